#include "engine/engine.h"
#include "engine/othello/evaluation.h"
#include "rules/othello/othello_rules.h"
#include "support/games.h"
#include "support/property.h"

#include <QTest>

using namespace banmen;
using namespace banmen::othello;
using namespace banmen::test;

namespace {

/// No pruning and no table. In hundredths of a disc.
int minimax(Discs discs, int depth)
{
    if (discs.isOver())
        return discs.finalMargin() * discScore;
    if (discs.legalMoves() == 0)
        return -minimax(discs.afterPass(), depth);
    if (depth == 0)
        return evaluate(discs);
    int best = INT_MIN;
    for (Bitboard moves = discs.legalMoves(); moves != 0;)
        best = std::max(best, -minimax(discs.after(takeFirst(moves)), depth - 1));
    return best;
}

/// Whether every move gets its minimax score, in a random position with `empties` empty squares.
bool scoresAsMinimax(Dice& dice, int empties, int depth)
{
    Game game;
    while (!game.position().isOver() && game.position().board().emptyCount() > empties)
        game.play(dice.move(game.position()));
    const Position& position = game.position();
    if (position.isOver())
        return true;

    const SearchResult result =
        makeEngine(GameKind::Othello)->search(position, {.depth = depth, .candidates = 64}, {}, {});
    return result.candidates.size() == position.legalMoves().size()
           && std::ranges::all_of(result.candidates, [&](const Candidate& candidate) {
                  const int expected =
                      -minimax(discsOf(position.after(candidate.move)), result.depth - 1);
                  return qRound(candidate.score * discScore) == expected
                         && (candidate.exact || result.depth < empties);
              });
}

} // namespace

class OthelloSearchTest : public QObject {
    Q_OBJECT

private slots:
    void solvesEndgamesAsMinimaxDoes()
    {
        QVERIFY(holds([](Dice& dice) { return scoresAsMinimax(dice, 1 + dice.roll(10), 10); }));
    }

    void scoresMidgamesAsMinimaxDoes()
    {
        QVERIFY(holds([](Dice& dice) { return scoresAsMinimax(dice, 20 + dice.roll(40), 4); }));
    }

    void solvesAfterASetUpPass()
    {
        const Position position = gameFrom(blackMustPassBoard).position();
        const Candidate best =
            makeEngine(GameKind::Othello)->search(position, {}, {}, {}).candidates[0];
        QCOMPARE(best.score, 48.0);
        QVERIFY(best.exact);
    }

    void edgeDiscsAreStableOnlyWhenAnchored()
    {
        const auto set = [](std::initializer_list<const char*> names) {
            Bitboard squares = 0;
            for (const char* name : names)
                squares |= bitAt(indexOf(at(name)));
            return squares;
        };
        QCOMPARE(stableEdgeDiscs({set({"a1", "b1", "a2", "b2", "d1", "h2"}), set({"c1", "h1"})}),
                 set({"a1", "b1", "a2", "h1"}));
    }
};

QTEST_APPLESS_MAIN(OthelloSearchTest)
#include "search_test.moc"
