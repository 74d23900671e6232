banmen_add_layer(training
    SOURCES
        chances.cpp
        rounds.cpp
        workshop.cpp
        gomoku/fitting.cpp
        gomoku/gradient.cpp
        gomoku/lessons.cpp
        gomoku/opening_making.cpp
        gomoku/schedule.cpp
        gomoku/self_play.cpp
        gomoku/traits.cpp
        othello/book_making.cpp
        othello/calibration.cpp
        othello/fitting.cpp
        othello/player.cpp
        othello/schedule.cpp
        othello/self_play.cpp
    USES banmen_coach banmen_formats
)
if(NOT MSVC)
    # Lets square roots and comparisons become vector code. It changes no result.
    target_compile_options(banmen_training PRIVATE -fno-math-errno -fno-trapping-math)
endif()

add_executable(banmen-train main.cpp)
target_link_libraries(banmen-train PRIVATE banmen_training)
