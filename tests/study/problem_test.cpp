#include "study/drill.h"
#include "study/problems/problem_maker.h"
#include "study/problems/results_table.h"
#include "study/puzzle_set.h"
#include "support/games.h"
#include "support/patience.h"
#include "text/problem_messages.h"

#include <QSignalSpy>
#include <QTest>

using namespace banmen;
using namespace banmen::test;
using Stage = Drill::Stage;

namespace {

/// Either end makes an open four.
Position openThree()
{
    return stones(renju, "h8 i8 j8", "a1 a15 o1", Color::Black);
}

Square point(std::string_view name)
{
    return at(name, renju);
}

bool settles(const ProblemMaker& maker)
{
    return QTest::qWaitFor([&] { return maker.check().has_value(); }, patience);
}

QString warningsOf(const ProblemMaker& maker)
{
    return ProblemMessages::warnings(maker.problem(), maker.check().value()).join(' ');
}

Stage stageAfter(Drill& drill, Square move)
{
    drill.tryMove(move);
    std::ignore = QTest::qWaitFor(
        [&] { return drill.stage() != Stage::Checking && drill.stage() != Stage::Replying; },
        patience);
    return drill.stage();
}

Puzzle shortEnding()
{
    const PuzzleSet& set = PuzzleSet::builtIn(GameKind::Othello);
    return set.at(set.near(0, 1,
                           [](const PuzzleSet::Entry& entry) {
                               return entry.themes.contains("ending") && entry.turns == 3;
                           })
                      .value());
}

} // namespace

class ProblemTest : public QObject {
    Q_OBJECT

private slots:
    void theEngineProposesAndWarnsOfASecondSolution()
    {
        ProblemMaker maker(openThree());
        QVERIFY(settles(maker));
        QVERIFY(maker.problem().goal == Goal::Win && maker.problem().accepts(point("g8"))
                && maker.problem().accepts(point("k8")));
        QVERIFY(warningsOf(maker).contains("more than one solution"));

        // The teacher refuses one of them, which is then no miss.
        QCOMPARE(maker.toggle(point("g8")), std::nullopt);
        QVERIFY(maker.problem().isClosed);
        Drill drill;
        drill.start({taskOf(maker.problem())});
        QCOMPARE(stageAfter(drill, point("g8")), Stage::Asking);
        QCOMPARE(drill.aside(), Drill::Aside::NotAskedFor);
        maker.setClosed(false);
        drill.start({taskOf(maker.problem())});
        stageAfter(drill, point("g8"));
        QVERIFY(drill.hasOwnSolution());
    }

    void aRefutedAnswerIsToldAndMayStand()
    {
        ProblemMaker maker(stones(renju, "h8 i8 j8", "h12 i12 j12", Color::Black));
        QVERIFY(settles(maker));
        QVERIFY(!maker.setSolution(QString("c3 c3"))
                && maker.toggle(point("h8")) == Refusal::Occupied);
        QVERIFY(maker.setSolution(QString("Ｃ３")) && settles(maker));
        QCOMPARE(maker.check()->isSound, false);
        QVERIFY(warningsOf(maker).startsWith("c3 does not"));
        Drill drill;
        drill.start({taskOf(maker.problem())});
        QCOMPARE(stageAfter(drill, point("c3")), Stage::Right);

        // A slip after a right first move.
        QVERIFY(maker.toggle(point("c3")) == std::nullopt && maker.setSolution(QString("k8 l8 c3"))
                && settles(maker));
        QCOMPARE(maker.check()->refutation.value().line.size(), 3U);
    }

    void theFirstGoalThatHasASolutionIsChosen()
    {
        ProblemMaker maker(stones(renju, "h8 i8 j8", "i9 j7", Color::White));
        QVERIFY(settles(maker));
        QCOMPARE(maker.problem().goal, Goal::Defend);
        QVERIFY(maker.problem().accepts(point("g8")) || maker.problem().accepts(point("k8")));
        maker.setGoal(Goal::Flawless);
        QVERIFY(settles(maker) && !maker.hasAnswer());
        QCOMPARE(warningsOf(maker), "No move reaches this goal.");
    }

    void aStrongMoveThatIsNotProvedToWinIsNoMiss()
    {
        Problem problem{Game(openThree()), Goal::Win};
        problem.setAnswers({{point("k8")}});
        Drill drill;
        const QSignalSpy attempts(&drill, &Drill::attempted);
        drill.start({taskOf(problem)});
        QCOMPARE(stageAfter(drill, point("c3")), Stage::Asking);
        QVERIFY(drill.aside() == Drill::Aside::Unproved && attempts.isEmpty());
    }

    void aPositionThatIsLostAnywayIsCalledSo()
    {
        const ProblemMaker maker(openThree().withOtherToMove());
        QVERIFY(settles(maker));
        QVERIFY(warningsOf(maker).startsWith("Every move loses by force here."));
    }

    void inAnEndingEveryDiscCounts()
    {
        const Puzzle puzzle = shortEnding();
        const Position position = puzzle.game.position();
        QCOMPARE(checkProblem(problemOf(puzzle)).isSound, true);
        for (const Square move : position.legalMoves()) {
            const bool isBest = Move(move) == puzzle.solution.front();
            Problem problem{Game(position)};
            Drill drill;
            drill.start({taskOf(problem)});
            QCOMPARE(stageAfter(drill, move), isBest ? Stage::Right : Stage::Wrong);
            problem.setAnswers({{move}});
            QCOMPARE(checkProblem(problem).isSound, isBest);
        }
    }

    void forbiddenPointsAreMarkedAndNotShown()
    {
        ProblemMaker maker(stones(renju, "h8 i8 g9 g10", "a1 a15 o1", Color::White));
        maker.setGoal(Goal::Forbidden);
        QVERIFY(settles(maker));
        QCOMPARE(ProblemMessages::answer(maker.problem()), "g8 (double three)");

        Drill drill;
        drill.start({taskOf(maker.problem())});
        QVERIFY(drill.snapshot().forbidden.empty() && drill.snapshot().flagged.empty());
        QCOMPARE(std::ssize(drill.snapshot().playable), drill.position().board().emptyCount());
        drill.tryMarks();
        QVERIFY(drill.hasWrongMarks());
        for (const char* name : {"c3", "g8", "c3"})
            drill.tryMove(point(name));
        drill.tryMarks();
        QVERIFY(drill.stage() == Stage::Right && drill.solvedAtOnce() == 0);

        QVERIFY(maker.toggle(point("g8")) == std::nullopt && settles(maker));
        QCOMPARE(warningsOf(maker), "The rules give another answer: g8 (double three)");
    }

    void namesStayTextInASpreadsheet()
    {
        const auto set = std::make_shared<ProblemSet>(
            ProblemSet::of("Set", {{.game = Game(openThree()), .title = "=1+1"}}));
        std::vector<PlayerResults> players;
        for (const char* name :
             {"=HYPERLINK(\"x\",1)", "＠cmd", "007", "1-2", "Lee, \"Ann\"", "花子", "花子"})
            players.push_back(
                {{.name = name},
                 {{set->keys[0], {true, false, 2, std::chrono::milliseconds(1500)}}}});
        const QByteArray csv = ResultsTable(set, players).csv();
        QVERIFY(csv.startsWith("\xef\xbb\xbf\"Player\","));
        QStringList names;
        for (const QString& line : QString::fromUtf8(csv).trimmed().split("\r\n").mid(1)) {
            const QString rest = ",1,\"'=1+1\",1,0,2,2,7";
            QVERIFY2(line.endsWith(rest), qPrintable(line));
            names << line.chopped(rest.size());
        }
        QCOMPARE(names.join(' '), "\"'=HYPERLINK(\"\"x\"\",1)\" \"'＠cmd\" \"'007\" \"'1-2\" "
                                  "\"Lee, \"\"Ann\"\"\" \"花子\" \"花子 (2)\"");
    }
};

QTEST_GUILESS_MAIN(ProblemTest)
#include "problem_test.moc"
