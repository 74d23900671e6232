# The test of the engine's threads once more, with the engine compiled for ThreadSanitizer.

include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_FLAGS -fsanitize=thread)
set(CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=thread)
check_cxx_source_compiles("int main() {}" BANMEN_HAS_TSAN)
if(BANMEN_SANITIZE OR BANMEN_FUZZ OR NOT BANMEN_HAS_TSAN)
    message(WARNING "The test under ThreadSanitizer is left out")
    return()
endif()

get_target_property(sources banmen_engine SOURCES)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/src/engine/)
add_executable(engine_threads_tsan_test ../threads_test.cpp ${sources})
foreach(source IN LISTS sources)
    get_source_file_property(group ${source} TARGET_DIRECTORY banmen_engine UNITY_GROUP)
    if(group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
endforeach()
set_target_properties(engine_threads_tsan_test PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)
target_compile_options(engine_threads_tsan_test PRIVATE -fsanitize=thread -O1 -g1)
target_link_options(engine_threads_tsan_test PRIVATE -fsanitize=thread)
target_include_directories(engine_threads_tsan_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(engine_threads_tsan_test PRIVATE banmen_rules banmen_embedded hwy::hwy Qt6::Test)
# The same files are linted as part of their own targets.
set_target_properties(engine_threads_tsan_test PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# Older sanitizers cannot cope with the address randomization of newer kernels.
find_program(SETARCH setarch)
if(SETARCH)
    execute_process(COMMAND ${SETARCH} -R true RESULT_VARIABLE refused ERROR_QUIET)
    if(NOT refused)
        set(launcher ${SETARCH} -R)
    endif()
endif()
add_test(NAME engine/threads_tsan COMMAND ${launcher} $<TARGET_FILE:engine_threads_tsan_test>)
# Qt Test's watchdog thread locks in ways that the sanitizer cannot see.
set_tests_properties(engine/threads_tsan PROPERTIES TIMEOUT 600
    ENVIRONMENT "TSAN_OPTIONS=halt_on_error=1 ignore_noninstrumented_modules=1"
)
