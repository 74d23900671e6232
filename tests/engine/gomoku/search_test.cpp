#include "engine/gomoku/search.h"
#include "support/games.h"
#include "support/property.h"

#include <QTest>

using namespace banmen;
using namespace banmen::gomoku;
using namespace banmen::test;

namespace {

bool agreesWithRules(const ThreatBoard& board, const Position& position)
{
    const ThreatBoard fresh(position);
    const Color mover = position.toMove();
    return board.key() == fresh.key() && board.totalValue(mover) == fresh.totalValue(mover)
           && std::ranges::all_of(position.board().squares(), [&](Square square) {
                  const auto point = ThreatBoard::pointOf(square);
                  if (!board.isEmpty(point))
                      return position.board().at(square).has_value();
                  const bool wins = position.after(square).outcome() == winFor(mover);
                  return board.threat(point, mover) == fresh.threat(point, mover)
                         && (board.threat(point, mover) == Threat::Five) == wins
                         && board.isLegal(point, mover) == !position.check(square);
              });
}

Candidate bestAt(const Position& position, int depth)
{
    return makeEngine(GameKind::Gomoku)->search(position, {.depth = depth}, {}, {}).candidates[0];
}

} // namespace

class GomokuSearchTest : public QObject {
    Q_OBJECT

private slots:
    void threatsAgreeWithTheRulesThroughPlayAndUndo()
    {
        QVERIFY(holds([](Dice& dice) {
            Game game{Position(dice.gomokuVariant())};
            ThreatBoard board(game.position());
            while (dice.hasMore()) {
                if (!game.position().isOver() && (dice.roll(8) > 0 || !game.lastStone())) {
                    game.play(dice.move(game.position()));
                    board.play(ThreatBoard::pointOf(*game.lastStone()));
                } else {
                    board.undo(ThreatBoard::pointOf(*game.lastStone()));
                    game.stepBack();
                }
                if (!game.position().isOver() && !agreesWithRules(board, game.position()))
                    return false;
            }
            return true;
        }));
    }

    void findsAFourThree()
    {
        const Candidate best = bestAt(stones(freestyle, "e8 f8 g8 h9 h10", "d8 a1 a3 o1 o3"), 4);
        QVERIFY(best.score > winScore / 2.0);
    }

    void blocksAnOpenThree()
    {
        const Candidate best = bestAt(stones(freestyle, "g8 h8 i8", "a1 a3", Color::White), 2);
        QVERIFY(best.move == at("f8", freestyle) || best.move == at("j8", freestyle));
    }

    void winsAsWhiteByAFourThatBlackMayNotBlock()
    {
        // White's g7 makes a four that only h8 stops, and h8 is a double four for Black.
        const auto position = [](const Variant& variant) {
            return stones(variant, "e8 f8 g8 h9 h10 h11 c3", "d8 h12 d4 e5 f6", Color::White);
        };
        const Candidate best = bestAt(position(renju), 2);
        QCOMPARE(best.move, at("g7", renju));
        QVERIFY(best.score > winScore / 2.0);
        QVERIFY(bestAt(position(freestyle), 2).score < winScore / 2.0);
    }
};

QTEST_APPLESS_MAIN(GomokuSearchTest)
#include "search_test.moc"
