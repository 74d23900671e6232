#include "coach/gomoku/stone_shapes.h"

#include "rules/gomoku/lines.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace banmen::gomoku {

namespace {

/// Whether another stone on the line would make an open three.
bool makesOpenTwo(const ThreatBoard& board, Point point, Color color, int line)
{
    for (int offset = 2 - five; offset < five - 1; ++offset) {
        if (offset != 0 && board.isEmpty(point + offset * lineSteps[line])
            && board.shapeWith(point, color, line, offset, ownDigit) == Shape::OpenThree)
            return true;
    }
    return false;
}

} // namespace

Build buildAlong(const ThreatBoard& board, Point point, Color color, int line)
{
    switch (board.crossing(point, color)[line]) {
    case Shape::None:
        return makesOpenTwo(board, point, color, line) ? Build::OpenTwo : Build::Nothing;
    case Shape::Three:
        return Build::Three;
    case Shape::OpenThree:
        return Build::OpenThree;
    case Shape::Four:
    case Shape::OpenFour:
    case Shape::Five:
        return Build::Four;
    case Shape::Foul:
        break;
    }
    return Build::Nothing;
}

int linesWith(const ThreatBoard& board, Point point, Color color, Build least)
{
    int count = 0;
    for (int line = 0; line < lineCount; ++line)
        count += buildAlong(board, point, color, line) >= least ? 1 : 0;
    return count;
}

int worthOf(const ThreatBoard& board, Point point, Color color)
{
    return linesWith(board, point, color, Build::OpenTwo)
           + linesWith(board, point, color, Build::OpenThree);
}

std::vector<Square> partnersOf(const ThreatBoard& board, Point point, Color color, Build least)
{
    std::vector<Square> squares;
    for (int line = 0; line < lineCount; ++line) {
        const Build build = buildAlong(board, point, color, line);
        const int range = build == Build::OpenTwo ? five - 2 : five - 1;
        for (int offset = -range; build >= least && offset <= range; ++offset) {
            const Stone stone{point + offset * lineSteps[line], color};
            if (std::ranges::count(board.stones(), stone) == 0)
                continue;
            // A stone belongs to a shape if the shape is less without it.
            if (build == Build::OpenTwo
                || board.shapeWith(point, color, line, offset, -ownDigit)
                       < board.crossing(point, color)[line])
                squares.push_back(squareOf(stone.point));
        }
    }
    return squares;
}

std::vector<Square> withItsStones(const ThreatBoard& board, Point point, Color color)
{
    std::vector<Square> squares{squareOf(point)};
    std::ranges::copy(partnersOf(board, point, color, Build::OpenThree),
                      std::back_inserter(squares));
    return squares;
}

int distanceToStones(const ThreatBoard& board, Point point)
{
    const Square from = squareOf(point);
    int least = maxBoardSize;
    for (const Stone stone : board.stones()) {
        const Square to = squareOf(stone.point);
        least = std::min(least,
                         std::max(std::abs(to.column - from.column), std::abs(to.row - from.row)));
    }
    return least;
}

} // namespace banmen::gomoku
