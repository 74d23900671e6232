set(CMAKE_AUTOMOC ON)
banmen_add_layer(study HEADERS core USES banmen_play)
