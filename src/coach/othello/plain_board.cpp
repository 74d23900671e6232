#include "coach/othello/plain_board.h"

#include <algorithm>
#include <cstdlib>

namespace banmen::othello::plain {
namespace {

bool isOuter(int index)
{
    return index == 0 || index == lastIndex;
}

/// For a square of an edge.
Direction alongEdge(Square square)
{
    return isOuter(square.row) ? Direction{1, 0} : Direction{0, 1};
}

bool isStable(const Board& board, Color color, Square square)
{
    if (!isOnRim(square) || !board.holds(square, color))
        return false;
    const Direction step = alongEdge(square);
    const auto runsToCorner = [&](Direction way) {
        return !board.contains(square + way * (board.runLength(square, way, color) + 1));
    };
    bool isFull = true;
    for (int offset = -lastIndex; offset <= lastIndex; ++offset)
        isFull = isFull && !board.isEmpty(square + step * offset);
    return isFull || runsToCorner(step) || runsToCorner(-step);
}

} // namespace

bool contains(std::span<const Square> squares, Square square)
{
    return std::ranges::count(squares, square) > 0;
}

bool isCorner(Square square)
{
    return contains(cornerSquares, square);
}

bool isOnRim(Square square)
{
    return isOuter(square.column) || isOuter(square.row);
}

bool touches(Square one, Square other)
{
    return std::max(std::abs(one.column - other.column), std::abs(one.row - other.row)) == 1;
}

std::vector<Square> neighborsOf(Square square)
{
    std::vector<Square> squares;
    for (const Direction way : {Direction{1, 0}, {0, 1}, {1, 1}, {1, -1}})
        squares.insert(squares.end(), {square + way, square + -way});
    return squares;
}

std::optional<Square> farCorner(Square corner, Square square)
{
    if (square.row == corner.row)
        return Square{lastIndex - corner.column, corner.row};
    if (square.column == corner.column)
        return Square{corner.column, lastIndex - corner.row};
    return std::nullopt;
}

int emptyNeighbors(const Board& board, Square square)
{
    return static_cast<int>(std::ranges::count_if(
        neighborsOf(square), [&](Square near) { return board.isEmpty(near); }));
}

std::optional<Square> emptyCornerNextTo(const Board& board, Square square)
{
    for (const Square corner : cornerSquares) {
        if (touches(corner, square) && board.isEmpty(corner))
            return corner;
    }
    return std::nullopt;
}

std::vector<Square> regionAround(const Board& board, Square square)
{
    std::vector<Square> region(board.isEmpty(square) ? 1 : 0, square);
    for (std::size_t done = 0; done < region.size(); ++done) {
        for (const Square near : neighborsOf(region[done])) {
            if (board.isEmpty(near) && !contains(region, near))
                region.push_back(near);
        }
    }
    return region;
}

bool liesBetween(const Board& board, Square square, Color color)
{
    return isOnRim(square) && board.holds(square + alongEdge(square), color)
           && board.holds(square + -alongEdge(square), color);
}

bool hasWing(const Board& board, Color color, Square gap)
{
    constexpr int length = 5;
    const auto corner = emptyCornerNextTo(board, gap);
    if (!corner || !isOnRim(gap) || !board.isEmpty(gap))
        return false;
    const Direction away{gap.column - corner->column, gap.row - corner->row};
    return board.runLength(gap, away, color) == length && board.isEmpty(gap + away * (length + 1));
}

std::size_t stableAmong(const Board& board, Color color, std::span<const Square> squares)
{
    return std::ranges::count_if(squares,
                                 [&](Square square) { return isStable(board, color, square); });
}

bool canPlay(const Position& position, Color color, Square square)
{
    return !Position(position.variant(), position.board(), color).check(square);
}

std::vector<Square> safeMoves(const Position& position)
{
    std::vector<Square> moves = position.legalMoves();
    std::erase_if(moves, [&](Square move) {
        const Position next = position.after(move);
        const auto isOpened = [&](Square corner) {
            return !next.check(corner) && !canPlay(position, next.toMove(), corner);
        };
        return (!isOnRim(move) && emptyCornerNextTo(position.board(), move))
               || std::ranges::any_of(cornerSquares, isOpened);
    });
    return moves;
}

} // namespace banmen::othello::plain
