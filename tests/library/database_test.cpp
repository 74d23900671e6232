#include "library/coach_store.h"
#include "library/library_status.h"
#include "library/result_store.h"
#include "library/schema.h"
#include "library/school_store.h"
#include "support/private_library.h"

#include <QFile>
#include <QTest>

using namespace banmen;
using namespace banmen::test;
using Cause = LibraryProblem::Cause;

namespace {

std::optional<Cause> problemSaving(Database& database, const Game& game = gameFrom("f5"))
{
    return problemWith([&] { static_cast<void>(saveGame(database, {}, game, SaveKind::Play)); });
}

/// Makes a library of 300 games, runs `sql` on it, and closes it.
void prepare(const QString& path, const char* sql)
{
    Database database(path);
    importAll(database, QByteArray("f5d6c3\n").repeated(300));
    Query(database, sql).run();
}

/// The problem that a save meets, provided that the file is left as it was.
std::optional<Cause> refusalOf(const QString& path)
{
    const QByteArray before = contentsOf(path);
    std::optional<Cause> cause;
    {
        Database database(path);
        cause = problemSaving(database);
    }
    return contentsOf(path) == before ? cause : std::nullopt;
}

} // namespace

class DatabaseTest : public QObject {
    Q_OBJECT

private slots:
    /// The fixture is never remade: every later version must open it, whole.
    void opensALibraryOfVersionOne()
    {
        PrivateLibrary library;
        writeFile(library.path,
                  contentsOf(BANMEN_SOURCE_DIR "/tests/library/fixtures/version-1.sqlite"));
        QCOMPARE(schema::versionOf(library.database), schema::latestVersion());
        QCOMPARE(library.count(), 3U);

        const Game imported = loadGame(library.database, 1).value().game;
        QCOMPARE(imported.variant(), renju);
        QCOMPARE(imported.info().players[Color::Black].name, "黒");
        QCOMPARE(imported.tree().children(imported.line()[0]).size(), 2U);
        QCOMPARE(imported.tree().notes(imported.line()[0]).comment, "centre");
        QCOMPARE(importAll(library.database,
                           "(;GM[4]RU[renju]PB[黒]PW[白]DT[2026];B[hh]C[centre](;W[ig])(;W[hg]))")
                     .known,
                 1);
        QCOMPARE(library.count({.position = PositionFilter{gameFrom("h8", renju).position(),
                                                           at("g7", renju)}}),
                 1U);

        QCOMPARE(tallies(library.database),
                 (std::vector<Tally>{{GameKind::Othello, Level(3), Color::Black, 0, 1, 0}}));
        const Game unfinished = gameInProgress(library.database).value().game;
        QCOMPARE(movesOf(unfinished), "");
        QCOMPARE(unfinished.line().size(), 2U);
        QCOMPARE(unfinished.info().players[Color::White].level(), Level(3));
        QCOMPARE(summariesOf(library.database, {3}).at(0), GameSummary::of(unfinished));
        QCOMPARE(problemSaving(library.database), std::nullopt);
    }

    void anOlderReviewKeepsItsScoresAndOnlyItsTrueReasons()
    {
        const Game game = gameFrom("h8h9i8i9f8o1", freestyle);
        const auto verdictWith = [&](const char* marks) {
            const QString text =
                QString(R"([{"move":"h8"},{"move":"h9"},{"move":"i8"},{"move":"i9"},{"move":"f8"},
                {"move":"o1","label":"blunder","bestLine":"g8","playedLine":"o1 g8","bestScore":-40,
                 "edition":2,"reason":"ignored_three","wording":0,"marks":"%1"}])")
                    .arg(marks);
            const Review review = reviewFromText(text, game);
            return review.isOutdated() ? review.at(5) : std::nullopt;
        };
        QVERIFY(verdictWith("g8 f8 h8 i8").value().reason.value().wording->id == "ignored");
        const MoveReview doubted = verdictWith("j8").value();
        QVERIFY(!doubted.reason && doubted.label == Label::Blunder && doubted.bestScore == -40);
    }

    void opensALibraryOfVersionTwo()
    {
        PrivateLibrary library;
        writeFile(library.path,
                  contentsOf(BANMEN_SOURCE_DIR "/tests/library/fixtures/version-2.sqlite"));
        const Game game = loadGame(library.database, 1).value().game;
        QCOMPARE(movesOf(game), "h8 h9 i8 i9 f8 o1 g8 e8 j8");
        QCOMPARE(summariesOf(library.database, {1}).at(0), GameSummary::of(game));

        const Review review = loadReview(library.database, 1, game);
        QVERIFY(review.isComplete());
        QCOMPARE(review.at(5)->reason.value().idea->id, "ignored_three");
        QCOMPARE(practicePlan(library.database, QDate(2030, 1, 1)).due.size(), 1U);
        QVERIFY(storedResults(library.database).empty());
        QCOMPARE(problemSaving(library.database), std::nullopt);
    }

    void opensALibraryOfVersionThree()
    {
        PrivateLibrary library;
        writeFile(library.path,
                  contentsOf(BANMEN_SOURCE_DIR "/tests/library/fixtures/version-3.sqlite"));
        const Game game = loadGame(library.database, 1).value().game;
        QCOMPARE(movesOf(game), "f5 f4 c3 f6 g7 e6 g5 g6 g4 f3 e7 f7");
        QCOMPARE(game.outcome(), Outcome::WhiteWins);
        QCOMPARE(summariesOf(library.database, {1}).at(0), GameSummary::of(game));

        const Review review = loadReview(library.database, 1, game);
        QVERIFY(review.isComplete() && review.at(2)->isMistake());
        const Exercise exercise = practicePlan(library.database, QDate(2030, 1, 1)).due.at(0);
        QVERIFY(exercise.position == gameFrom("f5f4").position() && exercise.lastMove == at("f4"));
        const StoredResult rated = storedResults(library.database).at(0);
        QVERIFY(rated.day == QDate(2026, 12, 29) && rated.result.level == Level(3));
        QCOMPARE(rated.result.points, 0.0);
        QCOMPARE(problemSaving(library.database), std::nullopt);
    }

    void opensALibraryOfVersionFour()
    {
        PrivateLibrary library;
        writeFile(library.path,
                  contentsOf(BANMEN_SOURCE_DIR "/tests/library/fixtures/version-4.sqlite"));
        const LibraryStatus status = statusOf(library.database);
        QCOMPARE(status.readable, (StoredCounts{7, 1, 1, 1, 1, 1, 1, 1}));
        QCOMPARE(status.unreadable(), 0);
        const auto game = [&](GameId id) { return loadGame(library.database, id).value().game; };
        QVERIFY(loadReview(library.database, 1, game(1)).isComplete());
        QCOMPARE(game(1).outcome(), Outcome::WhiteWins);

        // Its offers of g8 and g7 are one move by today's rule.
        QCOMPARE(movesOf(game(2)), "h8 h9 h7 h6 g7 i7");
        QCOMPARE(game(2).info().opening.value().declarations.size(), 14U);
        QCOMPARE(game(2).info().players[Color::Black].name, "黒田");
        // Two passes did not end a game then.
        QCOMPARE(movesOf(game(3)), "h8 i9 i7 pass pass g9 j6");
        QCOMPARE(movesOf(game(4)), "h8 i9 i7 pass pass");
        QCOMPARE(game(5).moves().size(), 9U);
        QCOMPARE(game(7).tree().notes(game(7).cursor()).comment, "花月黑必胜");
        QCOMPARE(movesOf(gameInProgress(library.database).value().game), "f5 f6");

        const SchoolRecord school = loadSchoolRecord(library.database);
        QVERIFY(school.solvedTasks.at(0) == (SolvedTask{GameKind::Othello, "corners", 0}));
        QCOMPARE(school.attempts.at(0).rating, 1030);
        QCOMPARE(movesOf(school.repertoire.at(0).line.game), "f5 f6");
        QCOMPARE(school.ownNames, QStringList{"Ann"});
        QCOMPARE(problemSaving(library.database), std::nullopt);
    }

    void aLessonThatWasCompleteStaysSoWithMoreTasks()
    {
        PrivateLibrary library;
        writeFile(library.path,
                  contentsOf(BANMEN_SOURCE_DIR "/tests/library/fixtures/version-4.sqlite"));
        {
            QSqlDatabase old = QSqlDatabase::addDatabase("QSQLITE", "old");
            old.setDatabaseName(library.path);
            QVERIFY(old.open());
            QVERIFY(QSqlQuery(old).exec(R"(INSERT INTO solved_tasks
                SELECT 'othello', lesson.column1, task.column1
                FROM (VALUES ('wedges'), ('walls'), ('tempo')) AS lesson, (VALUES (0), (1), (2), (3)) AS task
                UNION SELECT 'othello', 'tempo', 4)"));
        }
        QSqlDatabase::removeDatabase("old");
        using Lessons = std::set<std::pair<GameKind, QString>>;
        QCOMPARE(loadSchoolRecord(library.database).completeLessons,
                 (Lessons{{GameKind::Othello, "tempo"}, {GameKind::Othello, "wedges"}}));
    }

    void readersThatOverlapLeaveNoLockBehind()
    {
        const PrivateLibrary library;
        Database first(library.path);
        Database second(library.path);
        Query earlier(first, "SELECT name FROM sqlite_master");
        Query later(second, "SELECT name FROM sqlite_master");
        QVERIFY(earlier.run().next() && later.run().next());
        earlier.finish();
        later.finish();
        QCOMPARE(problemSaving(second), std::nullopt);
    }

    void aNewerLibraryIsLeftAlone()
    {
        const PrivateLibrary library;
        prepare(library.path, "PRAGMA user_version = 999");
        QCOMPARE(refusalOf(library.path), Cause::Newer);
    }

    void anUpgradeByAnotherCopyStopsOurWrites()
    {
        PrivateLibrary library;
        QCOMPARE(problemSaving(library.database), std::nullopt);
        prepare(library.path, "PRAGMA user_version = 999");
        QCOMPARE(problemSaving(library.database), Cause::Newer);
    }

    void aDamagedLibraryIsLeftAlone()
    {
        const PrivateLibrary library;
        prepare(library.path, "SELECT 1");
        const QByteArray whole = contentsOf(library.path);
        const qsizetype middle = whole.size() / 2 / 4096 * 4096;
        for (const QByteArray& damaged :
             {QByteArray("This is no database, but it is someone's file."), QByteArray(""),
              whole.left(middle), QByteArray(whole).replace(middle, 4096, QByteArray(4096, 'x'))}) {
            writeFile(library.path, damaged);
            QCOMPARE(refusalOf(library.path), Cause::Damaged);
        }
    }

    void anotherProgramsDatabaseIsLeftAlone()
    {
        const PrivateLibrary library;
        prepare(library.path, "PRAGMA application_id = 0");
        QCOMPARE(refusalOf(library.path), Cause::Damaged);
    }

    void aFullDiskLosesNothingAndMayPass()
    {
        PrivateLibrary library;
        QCOMPARE(problemSaving(library.database), std::nullopt);
        Game large = gameFrom("e6");
        large.setComment(large.cursor(), std::string(100'000, 'x'));

        Query(library.database, "PRAGMA max_page_count = 1").run();
        QCOMPARE(problemSaving(library.database, large), Cause::Unavailable);
        QCOMPARE(library.count(), 1U);
        Query(library.database, "PRAGMA max_page_count = 100000").run();
        QCOMPARE(problemSaving(library.database, large), std::nullopt);
    }

    void aFolderThatCannotBeMadeMayPass()
    {
        const PrivateLibrary library;
        writeFile(library.path, "");
        Database below(library.path + "/library.sqlite");
        QCOMPARE(problemSaving(below), Cause::Unavailable);
        QVERIFY(QFile::remove(library.path));
        QCOMPARE(problemSaving(below), std::nullopt);
    }
};

QTEST_GUILESS_MAIN(DatabaseTest)
#include "database_test.moc"
