#include "coach/tutor.h"
#include "library/coach_store.h"
#include "study/days.h"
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

DayPlan planIn(Database& database, GameKind game = othelloGame, QDate day = today)
{
    PlanFacts facts{game, day.startOfDay()};
    facts.readFrom(database);
    return planFor(facts);
}

DrillRequest firstStep(Database& database, GameKind game = othelloGame, QDate day = today)
{
    return planIn(database, game, day).steps.front().drill.value();
}

Deed deedAt(const char* time)
{
    const QDateTime when = QDateTime::fromString(time, Qt::ISODate);
    return {.time = when, .day = when.date()};
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void aBeginnerGoesThroughTheCourseAndThenTrains()
    {
        PrivateLibrary library;
        QCOMPARE(firstStep(library.database).topic, "corners");
        finishLesson(library.database, "corners");
        QCOMPARE(firstStep(library.database).topic, "x-and-c-squares");
        finishLesson(library.database, "x-and-c-squares");
        QCOMPARE(firstStep(library.database).topic, "corners-test");
        QCOMPARE(firstStep(library.database, GameKind::Gomoku).topic, "fours-and-threes");
        for (const Lesson& lesson : courseOf(othelloGame))
            finishLesson(library.database, lesson.id());
        QCOMPARE(firstStep(library.database).kind, Kind::Trainer);
    }

    void theAnswerOfTheFirstDaySetsTheFirstStep()
    {
        PrivateLibrary library;
        saveExperience(library.database, Experience::Newcomer);
        QCOMPARE(firstStep(library.database).kind, Kind::HowToPlay);
        saveExperience(library.database, Experience::Club);
        QCOMPARE(firstStep(library.database).topic, "edges");
    }

    void theCostliestIdeaLeadsToItsLessonAndThenToItsPuzzles()
    {
        PrivateLibrary library;
        addLoss(library.database, "wall", 0.15);
        addLoss(library.database, "access", 0.45);
        QVERIFY(!progressIn(library.database).tells());
        QCOMPARE(firstStep(library.database).topic, "corners");

        addLoss(library.database, "wall", 0.15);
        const Progress progress = progressIn(library.database);
        QVERIFY(progress.costs.at(0).idea->id == "access"
                && progress.costs.at(1).positions.size() == 2);
        QCOMPARE(progress.costs.at(0).cost, 0.15);
        QVERIFY(progress.accuracy.at(1).value < progress.accuracy.at(2).value);
        QVERIFY(progress.phases[0].accuracy < 100 && progress.phases[0].accuracy > 50
                && !progress.phases[2].accuracy);
        QVERIFY(progress.openings.at(0).name == "Tiger"
                && progress.openings.at(0).results.losses == 3);

        QCOMPARE(firstStep(library.database).topic, "access");
        QCOMPARE(planIn(library.database).steps.at(1).drill->topic, "");
        finishLesson(library.database, "access");
        QCOMPARE(firstStep(library.database).topic, "corners");
        QCOMPARE(planIn(library.database).steps.at(1).drill->topic, "access");
    }

    void aWeaknessShrinksOnlyOnceTheGamesTell()
    {
        PrivateLibrary library;
        const auto changeOf = [&](std::string_view id) {
            const auto costs = progressIn(library.database).costs;
            return std::ranges::find(costs, id, [](const auto& row) { return row.idea->id; })
                ->change;
        };
        for (int game = 0; game < 9; ++game)
            addLoss(library.database, game < 5 ? "wall" : "access", 0.2 + 0.01 * game);
        QCOMPARE(changeOf("wall"), Progress::Change::Unclear);
        addLoss(library.database, "access", 0.2);
        QCOMPARE(changeOf("wall"), Progress::Change::Shrinking);
        QCOMPARE(changeOf("access"), Progress::Change::Growing);
    }

    void whatIsDueComesFirstButNotWhatWasMissedToday()
    {
        PrivateLibrary library;
        addToRepertoire(library.database, {gameFrom("f5d6c3")}, Color::Black, today);
        QCOMPARE(firstStep(library.database).kind, Kind::Repertoire);
        QCOMPARE(firstStep(library.database, GameKind::Gomoku).kind, Kind::Lesson);
        saveExercise(library.database, {gameFrom("f5").position()}, today);
        QCOMPARE(firstStep(library.database).kind, Kind::Repertoire);
        QCOMPARE(firstStep(library.database, othelloGame, today.addDays(1)).kind, Kind::Practice);
    }

    void daysInARowOutlastMidnightAndJourneys()
    {
        const auto days = [](const char* now, std::vector<Deed> deeds) {
            return daysInARow(deedAt(now).time, deeds);
        };
        const Deed monday = deedAt("2027-01-04T23:58:00-08:00");
        const Deed tuesday = deedAt("2027-01-05T00:02:00-08:00");
        QCOMPARE(days("2027-01-05T00:03:00-08:00", {monday, tuesday}), 2);
        QCOMPARE(days("2027-01-06T23:59:00-08:00", {monday, tuesday}), 2);
        QCOMPARE(days("2027-01-07T00:00:00-08:00", {monday, tuesday}), 0);
        QCOMPARE(days("2027-01-06T10:00:00-08:00", {monday, deedAt("2027-01-06T09:00:00-08:00")}),
                 1);
        // A flight from Los Angeles to Sydney has no Tuesday.
        const Deed sydney = deedAt("2027-01-06T09:00:00+11:00");
        QCOMPARE(days("2027-01-06T10:00:00+11:00", {monday, sydney}), 2);
        // On the way back, Wednesday is not undone.
        const std::vector deeds{monday, sydney};
        QCOMPARE(dayAt(deedAt("2027-01-05T20:00:00-08:00").time, deeds), sydney.day);
        QCOMPARE(days("2027-01-05T20:00:00-08:00", deeds), 2);
    }

    void aDateKnownByItsYearStaysAYear()
    {
        Game game = gameFrom("f5");
        game.info().date = "1990";
        Review review(game);
        review.set(0, {.label = Label::Best, .bestLine = {at("f5")}, .playedLine = {at("f5")}});
        QCOMPARE(
            progressOf({{1, QDate(1990, 1, 1), Color::Black, game, review}}).accuracy.at(0).date,
            "1990");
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
        QVERIFY(progress.openings.at(0).results.losses == 1
                && progress.openings.at(1).results.wins == 1);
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
