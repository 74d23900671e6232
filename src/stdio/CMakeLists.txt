# All that pbrain-banmen needs. Without Qt, that program is one file, as tournament managers want it.
banmen_add_layer(stdio ALONE streams.cpp USES banmen_engine)
banmen_optimize(banmen_stdio 1)
target_compile_definitions(banmen_stdio PUBLIC BANMEN_VERSION="${PROJECT_VERSION}")
