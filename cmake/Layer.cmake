# How the folders of src/ are compiled. Most of a compiler's time goes on reading Qt's headers, so
# each layer is a unity build on top of precompiled headers. BANMEN_FILE_BY_FILE turns both off.

# banmen_optimize(TARGET LEVEL)
#
# In a quick build, gives code whose speed does not matter a lower level of optimization. Otherwise
# the builder's own flags stand.
function(banmen_optimize target level)
    if(BANMEN_QUICK_BUILD AND NOT MSVC)
        banmen_compile_with(${target} "$<$<NOT:$<CONFIG:Debug>>:-O${level}>")
    endif()
endfunction()

function(banmen_compile_with target option)
    target_compile_options(${target} PRIVATE ${option})
    set_target_properties(${target} PROPERTIES BANMEN_LEVEL_OPTION ${option})
endfunction()

# banmen_add_headers(NAME LEVEL level HEADERS header... USES target...)
#
# A set of precompiled headers, for banmen_use_headers().
function(banmen_add_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" LEVEL "HEADERS;USES")
    set(target banmen_${name}_headers)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    list(TRANSFORM arg_HEADERS REPLACE ".+" "<\\0>")
    target_precompile_headers(${target} PRIVATE ${arg_HEADERS})
    target_link_libraries(${target} PRIVATE ${arg_USES})
    banmen_optimize(${target} ${arg_LEVEL})
endfunction()

# banmen_use_headers(TARGET NAME)
#
# Precompiled headers fit only the level of optimization that they were made with, so it comes along.
function(banmen_use_headers target name)
    get_target_property(option banmen_${name}_headers BANMEN_LEVEL_OPTION)
    if(option)
        banmen_compile_with(${target} ${option})
    endif()
    if(NOT BANMEN_FILE_BY_FILE)
        target_precompile_headers(${target} REUSE_FROM banmen_${name}_headers)
    endif()
endfunction()

# banmen_moc(HEADER OUTPUT_VARIABLE)
#
# AUTOMOC has moc read all of Qt and of the standard library again for each header, which takes
# forty times as long and gives the same code. A header without Q_OBJECT gives an empty file.
function(banmen_moc header output_variable)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/moc/${header}.cpp)
    cmake_path(GET output PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${output} DEPENDS ${header} VERBATIM
        COMMAND Qt6::moc --no-notes -I${PROJECT_SOURCE_DIR}/src -o ${output} ${CMAKE_CURRENT_SOURCE_DIR}/${header}
    )
    set(${output_variable} ${output} PARENT_SCOPE)
endfunction()

# banmen_add_layer(NAME [MOC] [FOLDERS folder...] [EXCEPT file...] [ALONE file...] [APART folder...]
#                  [HEADERS name] [USES target...])
#
# Makes the static library banmen_NAME of the sources in this folder and below it, or else in
# FOLDERS. Headers are included by their path below src/, as in "rules/game.h". With MOC, they may
# declare QObjects.
#
# Files that are compiled together must not give the same name to two local things. Those that are
# ALONE, such as all that include windows.h, are never joined with others.
# Each folder that is APART is a unity build of its own, so that an edit in a large layer compiles
# only a part of it. Without HEADERS, the layer is fully optimized even in a quick build.
function(banmen_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg MOC HEADERS "FOLDERS;EXCEPT;ALONE;APART;USES")
    set(patterns *.cpp *.h)
    if(arg_FOLDERS)
        list(TRANSFORM arg_FOLDERS REPLACE ".+" "\\0/*.cpp;\\0/*.h" OUTPUT_VARIABLE patterns)
    endif()
    file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
    foreach(pattern IN LISTS arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ^${pattern})
    endforeach()

    set(target banmen_${name})
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${target} PUBLIC ${arg_USES})
    if(arg_HEADERS)
        banmen_use_headers(${target} ${arg_HEADERS})
    endif()

    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    list(REMOVE_ITEM sources "" ${arg_ALONE})
    foreach(source IN LISTS sources)
        string(REGEX MATCH "^[a-z_]+" group ${source})
        if(NOT group IN_LIST arg_APART)
            set(group ${name})
        endif()
        if(arg_MOC AND source MATCHES "\\.h$")
            banmen_moc(${source} source)
            target_sources(${target} PRIVATE ${source})
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
