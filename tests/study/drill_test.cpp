#include "coach/endings.h"
#include "coach/judge.h"
#include "coach/prover.h"
#include "study/course.h"
#include "study/drill.h"
#include "study/introduction.h"
#include "study/puzzle_set.h"
#include "study/sessions/task_words.h"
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

class PlainSession : public DrillSession {
public:
    using DrillSession::DrillSession;
    [[nodiscard]] QString heading() const override { return {}; }
};

void play(Drill& drill, const char* square)
{
    drill.tryMove(at(square, freestyle));
    QTRY_VERIFY_WITH_TIMEOUT(drill.stage() != Stage::Checking && drill.stage() != Stage::Replying,
                             60'000);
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
        QVERIFY(!drill.snapshot().hint
                && drill.snapshot().stonesInOrder.at(0) == at("o1", freestyle));

        drill.tryAgain();
        play(drill, "j8");
        QCOMPARE(drill.stage(), Stage::Right);
        QCOMPARE(attempted.size(), 1);
        QCOMPARE(drill.solvedAtOnce(), 0);
    }

    void theAnswerIsMarkedOnlyWhenAskedForOrGuided()
    {
        Task guided = openFourAndFive();
        guided.manner = Task::Manner::Guided;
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

    void anotherWinIsAcceptedAndPlayedOut()
    {
        Task task{.game = Game(openFourAndFive().game.position()), .goal = Goal::Win};
        addLine(task.game, gameFrom("f8 e8 j8", freestyle).moves());
        Drill drill;
        drill.start({task});
        play(drill, "j8");
        QVERIFY(drill.isAsking() && drill.hasOwnSolution());
        play(drill, drill.position().board().isEmpty(at("k8", freestyle)) ? "k8" : "f8");
        QCOMPARE(drill.solvedAtOnce(), 1);
        QCOMPARE(drill.position().outcome(), Outcome::BlackWins);
    }

    void aDefenceEndsWhenTheThreatIsGone()
    {
        const PuzzleSet& set = PuzzleSet::builtIn(GameKind::Gomoku);
        const auto entry =
            std::ranges::find(set.entries(), QString("ec6d318ca4"), &PuzzleSet::Entry::id);
        Drill drill;
        drill.start({taskOf(set.at(entry - set.entries().begin()))});
        play(drill, "g8");
        QCOMPARE(drill.stage(), Stage::Asking);
        play(drill, "o1");
        QCOMPARE(drill.stage(), Stage::Wrong);
        drill.tryAgain();
        drill.tryMove(drill.game().nextMove()->square());
        QCOMPARE(drill.stage(), Stage::Right);
    }

    void aLessonAnswersAWrongTryInItsOwnIdea()
    {
        const Lesson walls = findLesson(GameKind::Othello, "walls").value();
        Task task = walls.steps().at(walls.demonstrationCount());
        const auto wordsFor = [&](const std::optional<std::vector<std::string>>& taught) {
            task.taught = taught;
            Drill drill;
            drill.start({task});
            drill.tryMove(at("g6", othelloBoard));
            std::ignore = QTest::qWaitFor([&] { return drill.stage() == Stage::Wrong; }, 60'000);
            const PlainSession session(drill);
            const QString first = TaskWords(drill, session).explanation();
            drill.askForFigures();
            return std::pair(first, TaskWords(drill, session).explanation());
        };
        const auto [inLesson, onRequest] = wordsFor(task.taught);
        QVERIFY2(inLesson.contains("make a wall") && !inLesson.contains('%'), qPrintable(inLesson));
        QVERIFY(onRequest.contains("make a wall") && onRequest.contains('%'));
        const QString elsewhere = wordsFor(std::vector<std::string>{"parity"}).first;
        QVERIFY(!elsewhere.contains("wall") && elsewhere.endsWith(task.hint.text()));
        const QString inPuzzle = wordsFor(std::nullopt).first;
        QVERIFY(!inPuzzle.contains("wall") && inPuzzle.contains('%'));
    }

    void aRightAnswerIsToldWhyItWorks()
    {
        const PuzzleSet& set = PuzzleSet::builtIn(GameKind::Gomoku);
        for (const auto& [id, move] : {std::pair("005c04c278", "i4"), {"28042491c5", "g10"}}) {
            const auto entry = std::ranges::find(set.entries(), QString(id), &PuzzleSet::Entry::id);
            Drill drill;
            drill.start({taskOf(set.at(entry - set.entries().begin()))});
            play(drill, move);
            QTRY_VERIFY_WITH_TIMEOUT(drill.nearMiss(), 60'000);
            const QString words = TaskWords(drill, PlainSession(drill)).explanation();
            const QString miss =
                namesOf({drill.nearMiss()->playedLine.front().square()}, freestyle);
            QVERIFY2(words.contains(move) && !words.contains(miss), qPrintable(words));
        }
    }

    void anEndingIsPlayedForItsBestScoreOrCounted_data()
    {
        QTest::addColumn<int>("empties");
        for (const int empties : {shortestEnding, 7, longestEnding})
            QTest::addRow("%d", empties) << empties;
    }

    void anEndingIsPlayedForItsBestScoreOrCounted()
    {
        QFETCH(const int, empties);
        Task task{.game = makeEnding(GameKind::Othello, empties, 1).value(),
                  .goal = Goal::Flawless};
        const Position start = task.game.position();
        QCOMPARE(start.board().emptyCount(), empties);
        const std::vector<Move> line = proverOf(GameKind::Othello).flawlessLine(start);
        addLine(task.game, line);
        Drill drill;
        drill.start({task});
        drill.tryMove(Judge(GameKind::Othello, deepEffort).rank(start, everyMove).back().move);
        QTRY_COMPARE_WITH_TIMEOUT(drill.stage(), Stage::Wrong, 60'000);
        QVERIFY(drill.verdict()->exact && drill.verdict()->loss > 0);

        task.manner = Task::Manner::Counted;
        drill.start({task});
        QCOMPARE(drill.snapshot().labels.front().square, line.front().square());
        const int discs = start.afterLine(line).board().count(start.toMove());
        drill.tryCount(discs + 1);
        QVERIFY(drill.isAsking() && drill.snapshot().board == start.board());
        drill.tryCount(discs);
        QVERIFY(drill.stage() == Stage::Right && drill.solvedAtOnce() == 0);
    }

    void aWinByFoursIsReadOnABoardThatStays()
    {
        const PuzzleSet& set = PuzzleSet::builtIn(GameKind::Gomoku);
        const auto entry = std::ranges::find_if(set.entries(), [](const PuzzleSet::Entry& each) {
            return each.themes.front() == u"win_by_fours" && each.turns == 4;
        });
        const Puzzle puzzle = set.at(entry - set.entries().begin());
        // Without the solution, each four has to be proved.
        Drill drill;
        drill.start({{.game = puzzle.game, .manner = Task::Manner::Blind, .goal = Goal::Flawless}});
        play(drill, "a1");
        QCOMPARE(drill.stage(), Stage::Wrong);
        drill.tryAgain();
        for (Move move = puzzle.solution.front(); drill.isAsking();
             move = drill.game().nextMove().value_or(move)) {
            QVERIFY(drill.snapshot().board == puzzle.game.position().board());
            play(drill, qPrintable(namesOf({move.square()}, freestyle)));
        }
        QVERIFY(drill.stage() == Stage::Right && drill.position().isOver());
    }

    void aMuchSlowerWinIsNeitherTakenNorCounted()
    {
        const PuzzleSet& set = PuzzleSet::builtIn(GameKind::Gomoku);
        Drill drill;
        const QSignalSpy attempted(&drill, &Drill::attempted);
        // A stone in the corner wins only where the other side cannot stop all that is there.
        for (std::size_t index = 0; drill.count() == 0; ++index) {
            const Puzzle puzzle = set.at(index);
            const Square corner = at("a1", freestyle);
            if (puzzle.solution.size() != 3 || puzzle.goal != Goal::Win
                || puzzle.game.position().check(corner)
                || proverOf(GameKind::Gomoku).winningLine(puzzle.game.position(), corner).size()
                       <= 7)
                continue;
            drill.start({taskOf(puzzle)});
            play(drill, "a1");
        }
        QVERIFY(drill.aside() == Drill::Aside::SlowWin && drill.isAtStart() && attempted.isEmpty());
    }

    void aHintNamesTheIdeaBeforeTheSquare()
    {
        Task task = openFourAndFive();
        task.theme = findTheme(GameKind::Gomoku, "open_four");
        Drill drill;
        drill.start({task});
        drill.hint();
        QVERIFY(drill.help() == Drill::Help::Idea && !drill.answer());
        drill.hint();
        QCOMPARE(drill.answer(), at("f8", freestyle));
        QVERIFY(drill.wasHelped() && !drill.canHint());
    }

    void aMoveBesideTheChoicesDoesNotCount()
    {
        Task task = openFourAndFive();
        task.choices = {at("f8", freestyle), at("o1", freestyle)};
        Drill drill;
        const QSignalSpy attempted(&drill, &Drill::attempted);
        drill.start({task});
        QCOMPARE(drill.snapshot().labels.at(1).text, "Q");
        play(drill, "o2");
        QVERIFY(drill.aside() == Drill::Aside::NotAChoice && attempted.isEmpty());
    }

    void everyGameHasItsPicturesAndLessons()
    {
        for (const GameKind game : allGames) {
            QVERIFY(showcaseOf(game).board.stoneCount() > 0);
            QCOMPARE(rulesCardOf(game).steps.size(), 3U);
            QVERIFY(!howToPlay(game).empty());
            for (const Task& lesson : howToPlay(game)) {
                QVERIFY(lesson.game.hasNext());
                QVERIFY(!lesson.title.isEmpty() && !lesson.prompt.isEmpty()
                        && !lesson.moral.isEmpty());
            }
        }
    }
};

QTEST_GUILESS_MAIN(DrillTest)
#include "drill_test.moc"
