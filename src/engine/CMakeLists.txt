banmen_add_layer(engine
    SOURCES
        cpu_player.cpp
        deepening.cpp
        registry.cpp
        team.cpp
        zeroed_memory.cpp
        gomoku/classic.cpp
        gomoku/gomoku_engine.cpp
        gomoku/search.cpp
        gomoku/shapes.cpp
        gomoku/threat_board.cpp
        othello/book.cpp
        othello/model.cpp
        othello/othello_engine.cpp
        othello/patterns.cpp
        othello/search.cpp
        othello/searcher.cpp
    USES banmen_rules banmen_embedded Threads::Threads
)
target_link_libraries(banmen_engine PRIVATE hwy::hwy)

set(trained ${PROJECT_SOURCE_DIR}/resources/engine)
add_library(banmen_embedded STATIC)
banmen_embed(banmen_embedded othelloModel ${trained}/othello-model.bin)
banmen_embed(banmen_embedded othelloBook ${trained}/othello-book.txt)
banmen_embed(banmen_embedded othelloOpenings ${trained}/othello-openings.txt)
