banmen_add_layer(formats USES banmen_rules Qt6::Core)
banmen_optimize(banmen_formats 1)
target_link_libraries(banmen_formats PRIVATE Iconv::Iconv PkgConfig::lz4 PkgConfig::uchardet)
