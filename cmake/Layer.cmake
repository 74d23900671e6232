# banmen_add_layer(NAME SOURCES file... [USES target...])
#
# Makes the static library banmen_NAME for one folder of src/. Headers are included by their path
# below src/, as in "rules/game.h".
function(banmen_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_library(banmen_${name} STATIC ${arg_SOURCES})
    target_include_directories(banmen_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(banmen_${name} PUBLIC ${arg_USES})
endfunction()
