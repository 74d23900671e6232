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

set(BANMEN_LUPDATE_ARGUMENTS -silent -locations none -no-obsolete
    ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/forms
)
