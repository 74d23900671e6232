#include "coach/tutor.h"
#include "library/coach_store.h"
#include "study/plan.h"
#include "support/private_library.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

using Kind = DrillRequest::Kind;

const QDate today(2027, 1, 10);
constexpr GameKind othelloGame = GameKind::Othello;

/// Stores a game that the person resigns as Black, in which the third move fails by this idea.
void addLoss(Database& database, const char* id, double cost)
{
    const Idea* idea = findIdea(tutorOf(othelloGame).ideaTable(), id);
    // The library gives back only reasons that are true.
    const Square mark = at(idea->id == "wall" ? "d4" : "d3");
    Game game = gameFrom("f5d6c3d3c4");
    game.info().players[Color::White].kind = Level(3);
    game.declare({Outcome::WhiteWins});
    Review review(game);
    for (int ply = 0; ply < review.plies(); ++ply)
        review.set(ply, {.label = Label::Best,
                         .bestLine = {review.move(ply)},
                         .playedLine = {review.move(ply)}});
    review.set(2, {.label = Label::Blunder,
                   .playedChance = 0.5 - cost,
                   .bestLine = {at("c5")},
                   .playedLine = {at("c3"), at("d3")},
                   .reason = Reason{idea, &idea->wordings.front(), {mark}}});
    saveReview(database, saveGame(database, {}, game, SaveKind::Play).id, review);
}

Progress progressIn(Database& database)
{
    return progressOf(ownGames(database, othelloGame, OwnGames::All, Progress::mostGames));
}

void finishLesson(Database& database, const QString& id)
{
    for (int task = 0; task < findLesson(othelloGame, id).value().taskCount(); ++task)
        saveSolvedTask(database, {othelloGame, id, task});
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void aBeginnerGoesThroughTheCourse()
    {
        PrivateLibrary library;
        QCOMPARE(nextStep(library.database, othelloGame, today).topic, "corners");
        finishLesson(library.database, "corners");
        QCOMPARE(nextStep(library.database, othelloGame, today).topic, "x-and-c-squares");
        QCOMPARE(nextStep(library.database, GameKind::Gomoku, today).topic, "fours-and-threes");
        for (const Lesson& lesson : courseOf(othelloGame))
            finishLesson(library.database, lesson.id());
        QCOMPARE(nextStep(library.database, othelloGame, today),
                 (DrillRequest{Kind::Puzzles, othelloGame}));
    }

    void theCostliestIdeaLeadsToItsLessonAndThenToItsPuzzles()
    {
        PrivateLibrary library;
        addLoss(library.database, "wall", 0.15);
        addLoss(library.database, "access", 0.45);
        QVERIFY(!progressIn(library.database).tells());
        QCOMPARE(nextStep(library.database, othelloGame, today).topic, "corners");

        addLoss(library.database, "wall", 0.15);
        const Progress progress = progressIn(library.database);
        QVERIFY(progress.costs.at(0).idea->id == "access" && progress.costs.at(1).moves == 2);
        QCOMPARE(progress.costs.at(0).cost, 0.15);
        QVERIFY(progress.accuracy.at(1).value < progress.accuracy.at(2).value);
        QVERIFY(progress.accuracyByPhase[0] < 100 && progress.accuracyByPhase[0] > 50
                && !progress.accuracyByPhase[2]);
        QVERIFY(progress.openings.at(0).name == "Tiger" && progress.openings.at(0).losses == 3);

        const Idea* access = progress.costs.at(0).idea;
        QCOMPARE(nextStep(library.database, othelloGame, today),
                 (DrillRequest{Kind::Lesson, othelloGame, "access", 0, access}));
        finishLesson(library.database, "access");
        QCOMPARE(nextStep(library.database, othelloGame, today),
                 (DrillRequest{Kind::Puzzles, othelloGame, "access", 0, access}));
        for (int number = 0; number < 10; ++number)
            saveAttempt(library.database, {othelloGame, QString::number(number), 900, true, false,
                                           today.startOfDay()});
        QCOMPARE(nextStep(library.database, othelloGame, today).topic, "corners");
        QCOMPARE(nextStep(library.database, othelloGame, today.addDays(1)).kind, Kind::Puzzles);
    }

    void whatIsDueComesFirst()
    {
        PrivateLibrary library;
        addToRepertoire(library.database, {gameFrom("f5d6c3")}, Color::Black, today);
        QCOMPARE(nextStep(library.database, othelloGame, today).kind, Kind::Repertoire);
        QCOMPARE(nextStep(library.database, GameKind::Gomoku, today).kind, Kind::Lesson);
        saveExercise(library.database, {gameFrom("f5").position()}, today);
        QCOMPARE(nextStep(library.database, othelloGame, today).kind, Kind::Practice);
    }

    void importedGamesCountOnceTheirNameIsOwned()
    {
        PrivateLibrary library;
        importAll(library.database,
                  "(;GM[2]PB[Ann]PW[Bo]RE[B+R];B[f5];W[d6])(;GM[2]PB[Cy]PW[Ann]RE[B+R];B[f5];W[f6])"
                  "(;GM[2]PB[Bo]PW[Cy]RE[W+R];B[f5];W[f4])");
        QVERIFY(progressIn(library.database).unreviewed.empty());
        changeOwnNames(library.database, {"Ann"}, {});
        const auto games = ownGames(library.database, othelloGame, OwnGames::All, 10);
        QCOMPARE(games.size(), 2U);
        QVERIFY(games[0].color == Color::White && games[1].color == Color::Black);
        const Progress progress = progressIn(library.database);
        QVERIFY(progress.openings.at(0).losses == 1 && progress.openings.at(1).wins == 1);
    }

    void aLongerLineReplacesItsStartAndAMirrorImageAddsNothing()
    {
        PrivateLibrary library;
        QCOMPARE(addToRepertoire(library.database, {gameFrom("f5d6c3")}, Color::Black, today), 1);
        QCOMPARE(addToRepertoire(library.database, {gameFrom("c4e3f6")}, Color::Black, today), 0);
        QCOMPARE(addToRepertoire(library.database, {gameFrom("f5d6c3")}, Color::White, today), 1);
        QCOMPARE(addToRepertoire(library.database, {gameFrom("f5d6c3d3c4")}, Color::Black, today),
                 1);
        const auto lines = loadSchoolRecord(library.database).repertoire;
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(movesOf(lines[1].line.game), "f5 d6 c3 d3 c4");
    }
};

QTEST_GUILESS_MAIN(PlanTest)
#include "plan_test.moc"
