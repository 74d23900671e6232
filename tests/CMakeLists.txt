find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)

add_library(banmen_test_support STATIC support/cli.cpp support/games.cpp support/property.cpp)
target_include_directories(banmen_test_support PUBLIC .)
target_link_libraries(banmen_test_support PUBLIC banmen_formats Qt6::Test PRIVATE rapidcheck)
target_compile_definitions(banmen_test_support PUBLIC
    BANMEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    BANMEN_BIN_DIR="${PROJECT_BINARY_DIR}/bin"
)

add_library(banmen_window_driver STATIC support/window_driver.cpp)
target_link_libraries(banmen_window_driver PUBLIC banmen_ui banmen_test_support)

# banmen_add_tests(USES target... FILES path... [LAUNCHER command...])
#
# One program and one CTest test for each PATH_test.cpp.
function(banmen_add_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "USES;FILES;LAUNCHER")
    foreach(path IN LISTS arg_FILES)
        string(REPLACE "/" "_" target "${path}_test")
        add_executable(${target} ${path}_test.cpp)
        target_link_libraries(${target} PRIVATE banmen_test_support ${arg_USES})
        add_test(NAME ${path} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${target}>)
        set_tests_properties(${path} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
    endforeach()
endfunction()

banmen_add_tests(FILES
    rules/game
    rules/gomoku/gomoku_rules
    rules/othello/othello_rules
    formats/move_entry
    formats/plain_text
    formats/readers
    formats/round_trip
    cli/commands
    cli/corpus
    cli/gomocup
    cli/match
    cli/play
    cli/protocols
)
add_executable(faulty-engine cli/faulty_engine.cpp)
target_compile_definitions(cli_match_test PRIVATE
    BANMEN_FAULTY_ENGINE="$<TARGET_FILE:faulty-engine>"
)
banmen_add_tests(USES banmen_engine FILES
    engine/cpu_player
    engine/gomoku/classic
    engine/gomoku/puzzles
    engine/gomoku/search
    engine/gomoku/threat_board
    engine/othello/model
    engine/othello/search
    engine/threads
)
banmen_add_tests(USES banmen_coach FILES coach/handbook coach/review)
banmen_add_tests(USES banmen_training FILES training/gomoku_training training/othello_training)
banmen_add_tests(USES banmen_library FILES
    library/database
    library/game_store
)
banmen_add_tests(USES banmen_controller FILES
    controller/commentary
    controller/crash
    controller/game_controller
    controller/game_setup
    controller/translations
)
target_compile_definitions(controller_translations_test PRIVATE
    BANMEN_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
)
add_executable(endless-player controller/endless_player.cpp)
target_link_libraries(endless-player PRIVATE banmen_controller banmen_test_support)
target_compile_definitions(controller_crash_test PRIVATE
    BANMEN_ENDLESS_PLAYER="$<TARGET_FILE:endless-player>"
)
banmen_add_tests(USES banmen_window_driver FILES
    ui/clock
    ui/coach
    ui/history
    ui/input
    ui/language
    ui/monkey
    ui/opening
    ui/play
    ui/study
    ui/view
)

add_subdirectory(engine/sanitized)
add_subdirectory(formats/fuzz)

find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    banmen_add_tests(USES Qt6::Gui FILES app/program
        LAUNCHER ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1280x1024x24"
    )
    set_tests_properties(app/program PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb)
    add_subdirectory(bench)
else()
    message(WARNING "Without xvfb-run, the test of the built program and the benchmarks are left out")
endif()

# The system's Python, since that is the one with its pyatspi.
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
find_program(AT_SPI_LAUNCHER at-spi-bus-launcher PATHS /usr/libexec)
if(XVFB_RUN AND SYSTEM_PYTHON AND AT_SPI_LAUNCHER)
    add_test(NAME app/screen_reader COMMAND ${XVFB_RUN} --auto-servernum dbus-run-session
        ${SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/app/screen_reader_test.py $<TARGET_FILE:banmen>
    )
    set_tests_properties(app/screen_reader PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb TIMEOUT 600)
else()
    message(WARNING "Without AT-SPI, the test for screen readers is left out")
endif()

find_program(APPSTREAMCLI appstreamcli)
if(APPSTREAMCLI)
    add_test(NAME app/install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/app/install_test.sh ${PROJECT_BINARY_DIR})
else()
    message(WARNING "Without appstreamcli, the test of the installed files is left out")
endif()
