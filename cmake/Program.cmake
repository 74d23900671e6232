# banmen_add_program(NAME DESCRIPTION ARGUMENT...)
#
# add_executable(), with the icon, the version data and the manifest that Windows expects.
function(banmen_add_program name description)
    add_executable(${name} ${ARGN})
    if(NOT WIN32)
        return()
    endif()
    set(folder ${PROJECT_SOURCE_DIR}/resources/windows)
    configure_file(${folder}/program.rc.in ${name}.rc @ONLY)
    # Microsoft's linker takes the manifest from the sources, and MinGW's from the resources.
    target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.rc ${folder}/program.manifest)
endfunction()
