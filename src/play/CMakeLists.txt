# banmen-sound takes sounds.cpp, and nothing else of this layer.
banmen_add_layer(play MOC HEADERS core ALONE sounds.cpp USES banmen_library banmen_players banmen_text)

file(RELATIVE_PATH helper_dir ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/banmen)
target_compile_definitions(banmen_play PRIVATE BANMEN_HELPER_DIR="${helper_dir}")
