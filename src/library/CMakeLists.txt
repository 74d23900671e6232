set(CMAKE_AUTOMOC ON)
banmen_add_layer(library HEADERS core USES banmen_coach banmen_formats Qt6::Sql)
