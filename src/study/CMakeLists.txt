banmen_add_layer(study MOC HEADERS core APART problems sessions USES banmen_play)
file(GLOB puzzle_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/puzzles/*.txt)
qt_add_resources(banmen_study lessons
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${BANMEN_LESSON_FILES} ${puzzle_files}
)
