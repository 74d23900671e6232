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
    file(READ ${INPUT} hex HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f].)" "0x\\1," bytes "${hex}")
    # The last zero keeps the array from being empty.
    file(WRITE ${OUTPUT} "#include <cstdint>
#include <span>
namespace banmen::embedded {
std::span<const std::uint8_t> ${FUNCTION}()
{
    static const std::uint8_t bytes[] = {\n${bytes}0};
    return {bytes, sizeof bytes - 1};
}
}
")
endif()
