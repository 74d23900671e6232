#include "engine/gomoku/appeal.h"

#include "rules/gomoku/lines.h"

#include <algorithm>

namespace banmen::gomoku {
namespace {

struct RowAppeal {
    double closed;
    double open;
};

/// By the number of stones that the row has before the move.
using RowAppeals = std::array<RowAppeal, five>;
constexpr RowAppeals extending{{{0, 0}, {0.3, 0.8}, {0.8, 2}, {2, 4}, {6, 6}}};
constexpr RowAppeals blocking{{{0, 0}, {0.1, 0.4}, {0.3, 1.3}, {1.2, 4}, {8, 8}}};

double appealOfRow(const RowAppeals& appeals, int stones, bool isOpen)
{
    const RowAppeal& appeal = appeals[std::min(stones, five - 1)];
    return isOpen ? appeal.open : appeal.closed;
}

bool hasStoneWithin(const Board& board, Square point, int distance)
{
    for (int right = -distance; right <= distance; ++right) {
        for (int down = -distance; down <= distance; ++down) {
            if (board.at(point + Direction{right, down}))
                return true;
        }
    }
    return false;
}

} // namespace

std::optional<double> appealOf(const Board& board, Square point, Color mover)
{
    if (!hasStoneWithin(board, point, 2))
        return std::nullopt;

    double appeal = hasStoneWithin(board, point, 1) ? 1 : 0;
    for (const Direction line : lineDirections) {
        int ownStones = 0;
        bool isOwnOpen = true;
        double block = 0;
        for (const Direction way : {line, -line}) {
            const auto isOpenAfter = [&](int stones) {
                return board.isEmpty(point + way * (stones + 1));
            };
            const int own = board.runLength(point, way, mover);
            ownStones += own;
            isOwnOpen = isOwnOpen && isOpenAfter(own);
            const int others = board.runLength(point, way, opponent(mover));
            block += appealOfRow(blocking, others, isOpenAfter(others));
        }
        appeal += block + appealOfRow(extending, ownStones, isOwnOpen);
    }
    return appeal;
}

} // namespace banmen::gomoku
