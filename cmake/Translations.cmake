# banmen_add_translations(TARGET)
#
# Compiles each translations/banmen_CODE.ts into TARGET, as :/i18n/banmen_CODE.qm. Adds the target
# update-translations, which brings those files up to date with the strings of the program.
function(banmen_add_translations target)
    file(GLOB ts_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    # qt_add_lrelease() takes other arguments from Qt 6.7 on.
    foreach(ts_file IN LISTS ts_files)
        cmake_path(GET ts_file STEM name)
        set(qm_file ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${qm_file}
            COMMAND Qt6::lrelease -silent ${ts_file} -qm ${qm_file}
            DEPENDS ${ts_file}
            VERBATIM
        )
        list(APPEND qm_files ${qm_file})
    endforeach()
    qt_add_resources(${target} translations
        PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files}
    )

    add_custom_target(update-translations
        COMMAND Qt6::lupdate ${BANMEN_LUPDATE_ARGUMENTS} -ts ${ts_files}
        VERBATIM
    )
endfunction()

# lupdate reads no JSON, so it gets a copy of the lessons in which each text is marked as in C++.
file(GLOB_RECURSE BANMEN_LESSON_FILES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${BANMEN_LESSON_FILES})
set(marked_lessons ${PROJECT_BINARY_DIR}/lesson_texts.cpp)
file(WRITE ${marked_lessons} "")
foreach(file IN LISTS BANMEN_LESSON_FILES)
    file(READ ${file} json)
    string(REGEX REPLACE [["(caption|chapter|footnote|hint|moral|prompt|recap|title)" *: *("([^"\]|\\.)*")]]
        [[QT_TRANSLATE_NOOP("Lessons", \2)]] marked "${json}"
    )
    file(APPEND ${marked_lessons} "${marked}")
endforeach()

set(BANMEN_LUPDATE_ARGUMENTS -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}/src
    -tr-function-alias QT_TRANSLATE_NOOP+=BANMEN_PHRASE,QT_TRANSLATE_N_NOOP+=BANMEN_COUNTED_PHRASE
    ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/forms ${marked_lessons}
)
