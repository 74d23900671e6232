#include "rules/board.h"

namespace banmen {

std::vector<Square> Board::squares() const
{
    std::vector<Square> result;
    result.reserve(static_cast<std::size_t>(m_size) * m_size);
    for (int row = 0; row < m_size; ++row) {
        for (int column = 0; column < m_size; ++column)
            result.push_back({column, row});
    }
    return result;
}

int Board::runLength(Square from, Direction direction, Color color) const
{
    int length = 0;
    while (holds(from + direction * (length + 1), color))
        ++length;
    return length;
}

std::vector<SquareChange> changesBetween(const Board& before, const Board& after)
{
    std::vector<SquareChange> changes;
    for (const Square square : after.squares()) {
        if (before.at(square) != after.at(square))
            changes.push_back({square, before.at(square), after.at(square)});
    }
    return changes;
}

} // namespace banmen
