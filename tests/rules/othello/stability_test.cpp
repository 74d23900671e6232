#include "rules/othello/othello_rules.h"
#include "rules/othello/stability.h"
#include "support/property.h"

#include <QTest>

#include <algorithm>

using namespace banmen;
using namespace banmen::test;

namespace {

bool isLineFull(const Board& board, Square through, Direction axis)
{
    for (int steps = 1 - board.size(); steps < board.size(); ++steps) {
        if (board.isEmpty(through + axis * steps))
            return false;
    }
    return true;
}

/// The definition, square by square.
othello::Bitboard plainStableDiscs(const Board& board, Color color)
{
    constexpr std::array<Direction, 4> axes{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    Board stable(board.size());
    const auto shields = [&](Square square) { return !stable.isEmpty(square); };
    for (int before = -1; stable.stoneCount() > before;) {
        before = stable.stoneCount();
        for (const Square disc : board.squares()) {
            const auto isSafeAlong = [&](Direction axis) {
                return shields(disc + axis) || shields(disc + -axis)
                       || isLineFull(board, disc, axis);
            };
            if (board.holds(disc, color) && std::ranges::all_of(axes, isSafeAlong))
                stable.set(disc, color);
        }
    }
    return stable.stones(color).to_ullong();
}

} // namespace

class StabilityTest : public QObject {
    Q_OBJECT

private slots:
    void theBitboardsAgreeWithTheDefinition()
    {
        int innerDiscs = 0;
        QVERIFY(holds([&](Dice& dice) {
            for (Position position; !position.isOver() && dice.hasMore();) {
                position = position.after(dice.move(position));
                const othello::Discs discs = othello::discsOf(position);
                const othello::Bitboard stable = othello::stableDiscs(discs.own, discs.empty());
                if (stable != plainStableDiscs(position.board(), position.toMove()))
                    return false;
                innerDiscs += std::popcount(stable & ~othello::edges);
            }
            return true;
        }));
        QVERIFY(innerDiscs > 1000);
    }
};

QTEST_GUILESS_MAIN(StabilityTest)
#include "stability_test.moc"
