banmen_add_layer(controller
    SOURCES
        autoplay.cpp
        background_job.cpp
        board_snapshot.cpp
        coach_messages.cpp
        commentator.cpp
        cpu_worker.cpp
        drill.cpp
        file_messages.cpp
        game_controller.cpp
        game_setup.cpp
        language.cpp
        live_analysis.cpp
        messages.cpp
        opening_messages.cpp
        opening_names.cpp
        position_editor.cpp
        ratings.cpp
        review_controller.cpp
        session.cpp
        sound_player.cpp
        sounds.cpp
        turn_timer.cpp
        undo_history.cpp
        gomoku/renju_openings.cpp
        othello/othello_openings.cpp
    USES banmen_engine banmen_library Qt6::Core
)

file(RELATIVE_PATH helper_dir ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/banmen)
set_source_files_properties(sound_player.cpp PROPERTIES
    COMPILE_DEFINITIONS BANMEN_HELPER_DIR="${helper_dir}"
)

set(ts_files en ja zh_CN)
list(TRANSFORM ts_files REPLACE ".+" "${PROJECT_SOURCE_DIR}/translations/banmen_\\0.ts")
qt_add_lrelease(banmen_controller TS_FILES ${ts_files} QM_FILES_OUTPUT_VARIABLE qm_files OPTIONS -silent)
qt_add_resources(banmen_controller translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})

# Brings the .ts files up to date with the strings in the code and the forms.
add_custom_target(update-translations
    COMMAND Qt6::lupdate -silent -locations none -no-obsolete src forms -ts ${ts_files}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
)
