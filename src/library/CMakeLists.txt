banmen_add_layer(library MOC HEADERS core APART problems values USES banmen_coach banmen_formats Qt6::Sql)

# file_locks.cpp must reach the same SQLite as Qt's driver, as it does with a distribution's Qt.
if(LINUX)
    find_package(SQLite3 REQUIRED)
    target_link_libraries(banmen_library PRIVATE SQLite::SQLite3)
endif()
