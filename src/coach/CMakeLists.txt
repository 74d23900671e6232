banmen_add_layer(coach
    SOURCES
        judge.cpp
        practice.cpp
        registry.cpp
        review.cpp
        reviewing.cpp
        gomoku/gomoku_tutor.cpp
        othello/othello_tutor.cpp
    USES banmen_engine
)
