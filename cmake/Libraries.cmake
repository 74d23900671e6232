# The libraries that Banmen is built with, for the About box and for each package's LIBRARIES.txt.

set(library_rows "")
set(library_text "")

# banmen_name_library(NAME VERSION LICENCE SOURCE)
macro(banmen_name_library name version licence source)
    string(APPEND library_rows "${name}\t${version}\t${licence}\t${source}\n")
    string(APPEND library_text "${name} ${version}\n    Licence: ${licence}\n    Source: ${source}\n")
endmacro()

find_package(SQLite3 QUIET)
banmen_name_library(Qt ${Qt6_VERSION} "LGPL 3" https://download.qt.io/archive/qt/)
if(NOT Iconv_IS_BUILT_IN)
    banmen_name_library("GNU libiconv" "${Iconv_VERSION}" "LGPL 2.1" https://ftp.gnu.org/gnu/libiconv/)
endif()
banmen_name_library(uchardet ${uchardet_VERSION} "MPL 1.1" https://www.freedesktop.org/software/uchardet/releases/)
banmen_name_library(Highway ${hwy_VERSION} "Apache 2.0" https://github.com/google/highway)
banmen_name_library(LZ4 ${lz4_VERSION} "BSD 2-Clause" https://github.com/lz4/lz4)
banmen_name_library(SQLite "${SQLite3_VERSION}" "Public domain" https://sqlite.org/download.html)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    banmen_name_library("GCC run-time libraries" ${CMAKE_CXX_COMPILER_VERSION}
        "GPL 3 with the GCC Runtime Library Exception" https://ftp.gnu.org/gnu/gcc/
    )
endif()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/libraries.tsv CONTENT "@library_rows@" @ONLY)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/LIBRARIES.txt @ONLY CONTENT
"Banmen @PROJECT_VERSION@ is under the MIT licence. It was built with these libraries.

@library_text@
The libraries under the LGPL are linked dynamically, so you may replace them with your own builds.
In Banmen's source, `./run sources` gathers the sources of the libraries that the packages bring.
")
