banmen_add_layer(library
    SOURCES
        catalog.cpp
        coach_store.cpp
        database.cpp
        game_store.cpp
        game_summary.cpp
        importer.cpp
        library.cpp
        position_index.cpp
        query.cpp
        result_store.cpp
        schema.cpp
    USES banmen_coach banmen_formats Qt6::Sql
)
