add_executable(banmen-cli
    best_command.cpp
    console.cpp
    convert_command.cpp
    inputs.cpp
    library_command.cpp
    main.cpp
    options.cpp
    perft_command.cpp
    play_command.cpp
    report.cpp
    show_command.cpp
)
target_link_libraries(banmen-cli PRIVATE banmen_controller)
target_compile_definitions(banmen-cli PRIVATE BANMEN_VERSION="${PROJECT_VERSION}")
