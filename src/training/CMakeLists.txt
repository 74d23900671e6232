banmen_add_layer(training
    SOURCES
        workshop.cpp
        othello/book_making.cpp
        othello/calibration.cpp
        othello/fitting.cpp
        othello/player.cpp
        othello/schedule.cpp
        othello/self_play.cpp
    USES banmen_engine banmen_formats
)

add_executable(banmen-train main.cpp)
target_link_libraries(banmen-train PRIVATE banmen_training)
