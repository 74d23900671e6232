find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    add_compile_options(-Wno-conversion) # Qt's own QTRY macros set it off.
endif()

# The tests' own code is never shipped.
set(BANMEN_QUICK_BUILD ON)

set(test_timeout 600)
if(BANMEN_SANITIZE)
    set(test_timeout 7200)
endif()

set(test_headers QSignalSpy QTemporaryDir QTest)
banmen_add_headers(core_test LEVEL 0 HEADERS ${BANMEN_CORE_HEADERS} ${test_headers} USES Qt6::Test)
banmen_add_headers(widget_test LEVEL 0
    HEADERS ${BANMEN_WIDGET_HEADERS} ${test_headers}
    USES Qt6::Test Qt6::Widgets
)
# The engines' tests hold slow searches of their own.
banmen_add_headers(engine_test LEVEL 1 HEADERS algorithm bitset functional QTest USES Qt6::Test)

add_library(banmen_test_support STATIC support/cli.cpp support/games.cpp support/property.cpp)
target_include_directories(banmen_test_support PUBLIC .)
target_link_libraries(banmen_test_support PUBLIC banmen_formats Qt6::Test PRIVATE rapidcheck)
target_compile_definitions(banmen_test_support PUBLIC
    BANMEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    BANMEN_BIN_DIR="${PROJECT_BINARY_DIR}/bin"
)
banmen_use_headers(banmen_test_support core_test)

add_library(banmen_window_driver STATIC support/window_driver.cpp)
target_link_libraries(banmen_window_driver PUBLIC banmen_ui banmen_test_support)
banmen_use_headers(banmen_window_driver widget_test)

# banmen_add_tests(FOLDER [HEADERS name] [USES target...] [RUNS target...] [LAUNCHER command...])
#
# For each PATH_test.cpp below FOLDER, a program and the CTest test PATH. RUNS names the programs that
# the tests start.
function(banmen_add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" HEADERS "USES;RUNS;LAUNCHER")
    file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        string(REPLACE _test.cpp "" path ${source})
        string(REPLACE / _ target ${path}_test)
        add_executable(${target} ${source})
        set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
        target_link_libraries(${target} PRIVATE banmen_test_support ${arg_USES})
        banmen_use_headers(${target} ${arg_HEADERS})
        if(arg_RUNS)
            add_dependencies(${target} ${arg_RUNS})
        endif()
        add_test(NAME ${path}
            COMMAND ${arg_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${target}>
        )
        # On Windows, Qt Test would otherwise report to the debugger.
        set_tests_properties(${path} PROPERTIES TIMEOUT ${test_timeout}
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_FORCE_STDERR_LOGGING=1"
        )
    endforeach()
endfunction()

add_executable(faulty-engine cli/faulty_engine.cpp)
add_executable(endless-player play/endless_player.cpp)
target_link_libraries(endless-player PRIVATE banmen_play banmen_test_support)
banmen_use_headers(endless-player core_test)

banmen_add_tests(rules HEADERS engine_test)
banmen_add_tests(engine HEADERS engine_test USES banmen_engine)
banmen_add_tests(coach HEADERS engine_test USES banmen_coach)
banmen_add_tests(formats HEADERS core_test)
banmen_add_tests(library HEADERS core_test USES banmen_library)
banmen_add_tests(text HEADERS core_test USES banmen_text)
banmen_add_tests(players HEADERS core_test USES banmen_players RUNS banmen-cli faulty-engine)
banmen_add_tests(play HEADERS core_test USES banmen_play RUNS endless-player)
banmen_add_tests(study HEADERS core_test USES banmen_study)
banmen_add_tests(ui HEADERS widget_test USES banmen_window_driver RUNS banmen-cli faulty-engine)
banmen_add_tests(cli HEADERS core_test USES banmen_library RUNS banmen-cli faulty-engine pbrain-banmen)
banmen_add_tests(training HEADERS engine_test USES banmen_training)

add_test(NAME ui/folders COMMAND ${CMAKE_COMMAND}
    -DUI=${PROJECT_SOURCE_DIR}/src/ui -P ${CMAKE_CURRENT_SOURCE_DIR}/ui/folders_test.cmake
)

foreach(target cli_match_test players_outside_seat_test ui_engines_test)
    target_compile_definitions(${target} PRIVATE BANMEN_FAULTY_ENGINE="$<TARGET_FILE:faulty-engine>")
endforeach()
target_link_libraries(cli_match_test PRIVATE banmen_cli)
target_link_libraries(cli_gomocup_test PRIVATE banmen_stdio)
target_compile_definitions(play_crash_test PRIVATE
    BANMEN_ENDLESS_PLAYER="$<TARGET_FILE:endless-player>"
)
list(JOIN BANMEN_LUPDATE_ARGUMENTS | lupdate_arguments)
target_compile_definitions(text_translations_test PRIVATE
    BANMEN_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
    BANMEN_LUPDATE_ARGUMENTS="${lupdate_arguments}"
    $<$<BOOL:${CMAKE_CROSSCOMPILING}>:BANMEN_CROSS_BUILD>
)

add_subdirectory(formats/fuzz)
if(WIN32)
    return() # The rest tests with the tools of Linux.
endif()
add_subdirectory(engine/sanitized)

find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    banmen_add_tests(app HEADERS widget_test USES Qt6::Widgets RUNS programs
        LAUNCHER ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1280x1024x24"
    )
    set_tests_properties(app/program PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb RESOURCE_LOCK xvfb)
    add_subdirectory(bench)
else()
    message(WARNING "Without xvfb-run, the test of the built program and the benchmarks are left out")
endif()

# The system's Python, since that is the one with its pyatspi.
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
find_program(AT_SPI_LAUNCHER at-spi-bus-launcher PATHS /usr/libexec)
if(XVFB_RUN AND SYSTEM_PYTHON AND AT_SPI_LAUNCHER AND QT_FEATURE_accessibility_atspi_bridge)
    add_test(NAME app/screen_reader COMMAND ${XVFB_RUN} --auto-servernum
        "--server-args=-screen 0 1280x1024x24 -noreset" dbus-run-session
        ${SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/app/screen_reader_test.py $<TARGET_FILE:banmen>
    )
    set_tests_properties(app/screen_reader PROPERTIES
        ENVIRONMENT QT_QPA_PLATFORM=xcb RESOURCE_LOCK xvfb TIMEOUT ${test_timeout}
    )
else()
    message(WARNING "Without AT-SPI, or a Qt that speaks it, the test for screen readers is left out")
endif()

find_program(APPSTREAMCLI appstreamcli)
if(APPSTREAMCLI)
    add_test(NAME app/install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/app/install_test.sh ${PROJECT_BINARY_DIR})
else()
    message(WARNING "Without appstreamcli, the test of the installed files is left out")
endif()
