#include "engine/gomoku/classic.h"

#include "rules/gomoku/lines.h"

#include <algorithm>

namespace banmen::gomoku {
namespace {

// By the length of the run, from 1 to 4 or more. A blocked three does outweigh an open one: these
// figures define the player.
constexpr std::array openRunWeights{10, 50, 100, 5000};
constexpr std::array blockedRunWeights{8, 40, 800, 5000};

int runWeight(const Board& board, Square point, Direction direction)
{
    const auto color = board.at(point + direction);
    if (!color)
        return 0;
    const int length = board.runLength(point, direction, *color);
    const bool open = board.isEmpty(point + direction * (length + 1));
    return (open ? openRunWeights : blockedRunWeights)[std::min(length, 4) - 1];
}

int weightAt(const Board& board, Square point)
{
    int weight = 0;
    for (const Direction direction : lineDirections)
        weight += runWeight(board, point, direction) + runWeight(board, point, -direction);
    return weight;
}

} // namespace

std::vector<PointWeight> classicWeights(const Board& board)
{
    std::vector<PointWeight> weights;
    for (const Square point : board.squares()) {
        if (const int weight = board.isEmpty(point) ? weightAt(board, point) : 0; weight != 0)
            weights.push_back({point, weight});
    }
    return weights;
}

Square classicMove(const Position& position)
{
    const Board& board = position.board();
    if (board.stoneCount() == 0)
        return board.center();
    return std::ranges::max(position.legalMoves(), {},
                            [&](Square point) { return weightAt(board, point); });
}

} // namespace banmen::gomoku
