banmen_add_layer(cli HEADERS core EXCEPT main.cpp pbrain_main.cpp APART commands match
    USES banmen_study
)

banmen_add_program(banmen-cli "Banmen on the command line" main.cpp)
target_link_libraries(banmen-cli PRIVATE banmen_cli)
banmen_use_headers(banmen-cli core)

banmen_add_program(pbrain-banmen "Banmen for Gomocup managers" pbrain_main.cpp)
target_link_libraries(pbrain-banmen PRIVATE banmen_stdio)
if(MINGW)
    target_link_options(pbrain-banmen PRIVATE -static)
endif()
