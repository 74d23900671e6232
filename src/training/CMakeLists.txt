banmen_add_layer(training EXCEPT main.cpp APART gomoku othello
    USES banmen_study Qt6::Concurrent
)
target_link_libraries(banmen_training PRIVATE hwy::hwy)
if(NOT MSVC)
    # Lets square roots and comparisons become vector code. It changes no result.
    target_compile_options(banmen_training PRIVATE -fno-math-errno -fno-trapping-math)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # It interleaves the sums of several rows, which are then no longer vectorized.
    target_compile_options(banmen_training PRIVATE -fno-loop-unroll-and-jam)
endif()

add_executable(banmen-train main.cpp)
target_link_libraries(banmen-train PRIVATE banmen_training)
banmen_use_headers(banmen-train core)
