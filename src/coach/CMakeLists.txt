banmen_add_layer(coach
    SOURCES
        analyst.cpp
        judge.cpp
        practice.cpp
        rating.cpp
        registry.cpp
        review.cpp
        reviewing.cpp
        tutor.cpp
        gomoku/gomoku_handbook.cpp
        gomoku/gomoku_tutor.cpp
        othello/othello_handbook.cpp
        othello/othello_tutor.cpp
        othello/regions.cpp
    USES banmen_engine
)
