add_executable(banmen WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(banmen PRIVATE banmen_ui)
target_compile_definitions(banmen PRIVATE BANMEN_VERSION="${PROJECT_VERSION}")
