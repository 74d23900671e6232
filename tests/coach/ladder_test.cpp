#include "coach/ladder.h"
#include "support/games.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

/// The person has Black, and one side resigns.
Game gameAt(const Rung& rung, Outcome outcome, GameKind kind = GameKind::Othello)
{
    Game game(Position(defaultVariant(kind), {rung.corners, 0}));
    game.info().players[Color::White].kind = rung.level;
    game.declare({outcome});
    return game;
}

} // namespace

class LadderTest : public QObject {
    Q_OBJECT

private slots:
    void aWinLeadsUpEvenWithHelp()
    {
        Ladder ladder(GameKind::Othello, Level(2));
        Game game = gameAt({Level(2)}, Outcome::BlackWins);
        game.info().assisted = true;
        ladder.add(game);
        QCOMPARE(ladder.suggestion(), Rung{Level(3)});
        ladder.add(gameAt({Level(1)}, Outcome::BlackWins));
        ladder.add(gameAt({Level(9), 4}, Outcome::BlackWins));
        QCOMPARE(ladder.suggestion(), Rung{Level(3)});
        ladder.add(gameAt({Level(10)}, Outcome::BlackWins));
        QCOMPARE(ladder.suggestion(), Rung{Level(10)});
    }

    void twoHeavyLossesLeadDownToAHandicapAndToRandom()
    {
        for (const auto& [game, rungs] :
             {std::pair(GameKind::Othello, std::vector<Rung>{{Level(1)},
                                                             {Level(1), 2},
                                                             {Level(1), 4},
                                                             {Level::random()},
                                                             {Level::random()}}),
              {GameKind::Gomoku, {{Level(1)}, {Level::random()}}}}) {
            Ladder ladder(game, Level(2));
            for (const Rung& easier : rungs) {
                const Rung before = ladder.suggestion();
                ladder.add(gameAt(before, Outcome::WhiteWins, game));
                QCOMPARE(ladder.suggestion(), before);
                ladder.add(gameAt(before, Outcome::WhiteWins, game));
                QCOMPARE(ladder.suggestion(), easier);
            }
        }
    }

    void aLossToAnEasierLevelCountsAndOneToAHarderDoesNot()
    {
        Ladder ladder(GameKind::Othello, Level(3));
        for (int game = 0; game < 3; ++game)
            ladder.add(gameAt({Level(8)}, Outcome::WhiteWins));
        QCOMPARE(ladder.suggestion(), Rung{Level(3)});
        ladder.add(gameAt({Level(1)}, Outcome::WhiteWins));
        QCOMPARE(ladder.suggestion(), Rung{Level(1)});
    }
};

QTEST_APPLESS_MAIN(LadderTest)
#include "ladder_test.moc"
