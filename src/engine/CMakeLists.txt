banmen_add_layer(engine
    SOURCES
        cpu_player.cpp
        deepening.cpp
        instructions.cpp
        opening_play.cpp
        registry.cpp
        team.cpp
        zeroed_memory.cpp
        gomoku/classic.cpp
        gomoku/evaluator.cpp
        gomoku/four_search.cpp
        gomoku/gomoku_engine.cpp
        gomoku/move_picker.cpp
        gomoku/moves.cpp
        gomoku/network.cpp
        gomoku/openings.cpp
        gomoku/search.cpp
        gomoku/shapes.cpp
        gomoku/sight.cpp
        gomoku/threat_board.cpp
        gomoku/threat_solver.cpp
        gomoku/tree_search.cpp
        othello/book.cpp
        othello/model.cpp
        othello/openings.cpp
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
banmen_embed(banmen_embedded gomokuNetwork ${trained}/gomoku-network.bin)
banmen_embed(banmen_embedded gomokuOpenings ${trained}/gomoku-openings.txt)
