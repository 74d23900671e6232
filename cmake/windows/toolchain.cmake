# Builds for Windows on Linux, with the compiler and the libraries that make-kit has put in the
# folder that the environment's BANMEN_KIT names.

set(BANMEN_KIT $ENV{BANMEN_KIT} CACHE PATH "What cmake/windows/make-kit made")
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES BANMEN_KIT)

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(tools ${BANMEN_KIT}/compiler/bin/x86_64-w64-mingw32)
set(CMAKE_C_COMPILER ${tools}-gcc)
set(CMAKE_CXX_COMPILER ${tools}-g++)
set(CMAKE_RC_COMPILER ${tools}-windres)
# Qt's containers change themselves through a type that they do not have. With strict aliasing, this
# GCC can miss the change: QGraphicsView::mapToScene() returns an empty polygon.
set(CMAKE_CXX_FLAGS_INIT -fno-strict-aliasing)

set(CMAKE_FIND_ROOT_PATH ${BANMEN_KIT}/target)
set(CMAKE_PREFIX_PATH ${BANMEN_KIT}/target)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${BANMEN_KIT}/target/lib/pkgconfig)
set(QT_HOST_PATH ${BANMEN_KIT}/host CACHE PATH "Qt's tools for this machine")
