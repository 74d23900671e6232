add_library(banmen_cli STATIC
    best_command.cpp
    console.cpp
    convert_command.cpp
    decision_report.cpp
    engine_command.cpp
    inputs.cpp
    library_command.cpp
    match_command.cpp
    options.cpp
    perft_command.cpp
    play_command.cpp
    report.cpp
    review_command.cpp
    show_command.cpp
    solve_command.cpp
    match/contestant.cpp
    match/cpu_time.cpp
    match/match.cpp
    match/match_report.cpp
    match/outside_engine.cpp
    match/standings.cpp
    protocols/gomocup_driver.cpp
    protocols/gomocup_engine.cpp
    protocols/gomocup_settings.cpp
    protocols/gomocup_words.cpp
    protocols/gtp_driver.cpp
    protocols/gtp_engine.cpp
    protocols/inbox.cpp
    protocols/nboard_driver.cpp
    protocols/nboard_engine.cpp
    protocols/protocols.cpp
)
target_link_libraries(banmen_cli PUBLIC banmen_controller)
target_compile_definitions(banmen_cli PUBLIC BANMEN_VERSION="${PROJECT_VERSION}")

add_executable(banmen-cli main.cpp)
target_link_libraries(banmen-cli PRIVATE banmen_cli)

add_executable(pbrain-banmen pbrain_main.cpp)
target_link_libraries(pbrain-banmen PRIVATE banmen_cli)
