#include "study/drill.h"
#include "study/lessons.h"
#include "support/games.h"

#include <QSignalSpy>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

using Stage = Drill::Stage;

/// Black has an open three. Either open four is answered, and then the five must be made.
Task openFourAndFive()
{
    Game game = gameFrom(
        "(;GM[4]AB[gh][hh][ih]AW[aa][ac][ae](;B[fh];W[eh];B[jh])(;B[jh];W[kh];B[fh]))", freestyle);
    game.goTo(NodeId::Root);
    return {game};
}

void play(Drill& drill, const char* square)
{
    drill.tryMove(at(square, freestyle));
}

} // namespace

class DrillTest : public QObject {
    Q_OBJECT

private slots:
    void everySolutionIsAcceptedAndAnswered()
    {
        for (const auto& [first, reply, second] :
             {std::array{"f8", "e8", "j8"}, {"j8", "k8", "f8"}}) {
            Drill drill;
            drill.start({openFourAndFive()});
            play(drill, first);
            QCOMPARE(drill.stage(), Stage::Asking);
            QCOMPARE(drill.snapshot().lastMove, at(reply, freestyle));
            play(drill, second);
            QCOMPARE(drill.stage(), Stage::Right);
            QCOMPARE(drill.solvedAtOnce(), 1);
        }
    }

    void aWrongTryCountsOnceAndKeepsThePlace()
    {
        Drill drill;
        const QSignalSpy attempted(&drill, &Drill::attempted);
        drill.start({openFourAndFive()});
        play(drill, "f8");
        play(drill, "o1");
        QCOMPARE(drill.stage(), Stage::Wrong);
        QVERIFY(!drill.snapshot().hint && drill.snapshot().lastMove == at("o1", freestyle));

        drill.tryAgain();
        play(drill, "j8");
        QCOMPARE(drill.stage(), Stage::Right);
        QCOMPARE(attempted.size(), 1);
        QCOMPARE(drill.solvedAtOnce(), 0);
    }

    void theAnswerIsMarkedOnlyWhenAskedForOrGuided()
    {
        Task guided = openFourAndFive();
        guided.isGuided = true;
        Drill drill;
        drill.start({openFourAndFive(), guided});
        QCOMPARE(drill.answer(), std::nullopt);
        drill.reveal();
        QCOMPARE(drill.answer(), at("f8", freestyle));

        drill.next();
        QCOMPARE(drill.answer(), std::nullopt);
        play(drill, "o1");
        QCOMPARE(drill.answer(), at("f8", freestyle));
        QVERIFY(drill.snapshot().board == guided.game.position().board());
        play(drill, "j8");
        QCOMPARE(drill.stage(), Stage::Asking);
    }

    void everyGameHasItsPicturesAndLessons()
    {
        for (const GameKind game : allGames) {
            QVERIFY(showcaseOf(game).board.stoneCount() > 0);
            QCOMPARE(rulesCardOf(game).steps.size(), 3U);
            QVERIFY(!lessonsOf(game).empty());
            for (const Task& lesson : lessonsOf(game)) {
                QVERIFY(lesson.game.hasNext());
                QVERIFY(!lesson.title.isEmpty() && !lesson.prompt.isEmpty()
                        && !lesson.moral.isEmpty());
            }
        }
    }
};

QTEST_GUILESS_MAIN(DrillTest)
#include "drill_test.moc"
