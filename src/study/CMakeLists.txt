set(CMAKE_AUTOMOC ON)
banmen_add_layer(study HEADERS core USES banmen_play)
qt_add_resources(banmen_study lessons
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${BANMEN_LESSON_FILES}
)
