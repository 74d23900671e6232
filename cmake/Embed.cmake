# banmen_embed(TARGET FUNCTION FILE)
#
# Compiles FILE into TARGET as a byte array, which banmen::embedded::FUNCTION() returns.
function(banmen_embed target function file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DINPUT=${file} -DOUTPUT=${source}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        VERBATIM
    )
    target_sources(${target} PRIVATE ${source})
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
    # Compilers read a string far faster than a list of numbers. The zeros fill its last line.
    file(SIZE ${INPUT} size)
    file(READ ${INPUT} hex HEX)
    math(EXPR missing "8 - ${size} % 8")
    string(REPEAT 00 ${missing} zeros)
    string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)"
        [["\\x\1\\x\2\\x\3\\x\4\\x\5\\x\6\\x\7\\x\8"\n]] lines "${hex}${zeros}"
    )
    file(WRITE ${OUTPUT} "#include <cstdint>
#include <span>
namespace banmen::embedded {
std::span<const std::uint8_t> ${FUNCTION}()
{
    static const std::uint8_t bytes[] =\n${lines};
    return {bytes, ${size}};
}
}
")
endif()
