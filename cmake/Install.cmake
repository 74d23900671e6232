# What `cmake --install` puts in place, and the Debian package that CPack makes of it.

if(WIN32)
    install(TARGETS banmen banmen-cli banmen-sound pbrain-banmen DESTINATION .)
    set(documents .)
    install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
else()
    install(TARGETS banmen banmen-cli pbrain-banmen BUNDLE DESTINATION .)
    if(TARGET banmen-sound)
        install(TARGETS banmen-sound DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/banmen)
    endif()
    set(documents ${CMAKE_INSTALL_DATADIR}/doc/banmen)
    install(FILES LICENSE DESTINATION ${documents} RENAME copyright)
endif()
install(FILES README.md CHANGELOG.md CONTRIBUTING.md ${PROJECT_BINARY_DIR}/LIBRARIES.txt DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents})

if(WIN32 OR APPLE)
    return()
endif()

set(desktop resources/desktop)
install(FILES ${desktop}/org.banmen.Banmen.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
configure_file(${desktop}/org.banmen.Banmen.metainfo.xml.in org.banmen.Banmen.metainfo.xml @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/org.banmen.Banmen.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/org.banmen.Banmen.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/banmen.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME org.banmen.Banmen.svg
)
install(FILES resources/man/banmen.6 resources/man/banmen-cli.6 resources/man/pbrain-banmen.6
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man6
)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME banmen)
set(CPACK_PACKAGE_CONTACT "The Banmen authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Othello and Gomoku, with a coach")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Play Othello, Gomoku and Renju against ten levels or a friend, see why a game
was lost, and practise the mistakes. In Japanese, English and Chinese."
)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time, and so no linker knows of: the SQLite driver, the X11 and SVG plugins,
# Qt's own translations, and the font that the layouts are made for.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, libqt6svg6, qt6-translations-l10n, fonts-noto-cjk"
)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, hicolor-icon-theme, shared-mime-info")
include(CPack)
