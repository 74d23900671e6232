set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A layer links only to those before it.
add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(coach)

set(CMAKE_AUTOMOC ON)
add_subdirectory(formats)
add_subdirectory(library)
add_subdirectory(controller)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(cli)
add_subdirectory(training)

add_custom_target(programs DEPENDS banmen banmen-cli pbrain-banmen)
