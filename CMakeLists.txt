cmake_minimum_required(VERSION 3.25)
project(Banmen VERSION 0.1.0 DESCRIPTION "Othello and Gomoku" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(BANMEN_FUZZ "Build the libFuzzer targets, with sanitizers; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wshadow)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # g++ 12 sees overlapping copies in `"a" + std::string()` where there are none.
        add_compile_options(-Wno-restrict)
    endif()
endif()

if(BANMEN_FUZZ)
    add_compile_options(-g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(Threads REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Sql Svg Widgets LinguistTools)

include(cmake/Embed.cmake)
include(cmake/Layer.cmake)
add_subdirectory(src)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
