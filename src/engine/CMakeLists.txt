banmen_add_layer(engine
    SOURCES
        cpu_player.cpp
        deepening.cpp
        hash_table.cpp
        registry.cpp
        gomoku/classic.cpp
        gomoku/gomoku_engine.cpp
        gomoku/search.cpp
        gomoku/shapes.cpp
        gomoku/threat_board.cpp
        othello/evaluation.cpp
        othello/othello_engine.cpp
        othello/search.cpp
    USES banmen_rules Threads::Threads
)
