#include "library/coach_store.h"
#include "library/draft_store.h"
#include "library/library_status.h"
#include "library/restorer.h"
#include "library/result_store.h"
#include "library/schema.h"
#include "library/school_store.h"
#include "support/backed_up_library.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTest>

using namespace banmen;
using namespace banmen::test;
using Cause = LibraryProblem::Cause;

namespace {

QString fixture(int version)
{
    return QString(BANMEN_SOURCE_DIR "/tests/library/fixtures/version-%1.sqlite").arg(version);
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    void aRestoreCarriesEverythingAndARepeatAddsNothing()
    {
        BackedUp old;
        PrivateLibrary fresh;
        importAll(fresh.database, "d3c5");
        QCOMPARE(restore(fresh.database, old.backup).added, everything);
        QCOMPARE(restore(fresh.database, old.backup).added, StoredCounts());
        QCOMPARE(restore(old.database, old.backup).added, StoredCounts());

        QCOMPARE(fresh.count(), 5U);
        QCOMPARE(tallies(fresh.database), tallies(old.database));
        QCOMPARE(movesOf(gameInProgress(fresh.database).value().game), "f5 d6");
        const GameId won = storedResults(fresh.database).at(0).id;
        QCOMPARE(loadReview(fresh.database, won, loadGame(fresh.database, won).value().game)
                     .reviewedCount(),
                 1);
        QCOMPARE(practicePlan(fresh.database, today.addYears(1)).due.size(), 1U);
        QCOMPARE(importAll(fresh.database, "c4c3\nc4c3\n").known, 2);
        QCOMPARE(fresh.count({.position = PositionFilter{gameFrom("f5d6").position()}}), 3U);
    }

    void aRestoreCarriesWhatTheSchoolKeeps()
    {
        PrivateLibrary old;
        const SolvedTask task{GameKind::Gomoku, "forks", 2};
        saveSolvedTask(old.database, task);
        saveAttempt(old.database,
                    {GameKind::Othello, "0123456789", 1200, true, false, today.startOfDay()});
        saveExperience(old.database, Experience::Club);
        saveCompleteLesson(old.database, GameKind::Othello, "walls");
        const QDateTime evening = QDateTime::fromString("2027-01-04T23:58:00+09:00", Qt::ISODate);
        saveDeed(old.database, {GameKind::Gomoku, Deed::Kind::Game, {}, evening, evening.date()});
        changeOwnNames(old.database, {"黒"}, {});
        addToRepertoire(old.database, {gameFrom("f5d6c3")}, Color::Black, today);
        saveStreak(old.database, loadSchoolRecord(old.database).repertoire.at(0).key, 2, today);
        const QString backup = old.folder.filePath("backup");
        old.database.backUp(backup);

        PrivateLibrary fresh;
        const StoredCounts all{.solvedTasks = 1,
                               .puzzleAttempts = 1,
                               .repertoireLines = 1,
                               .ownNames = 1,
                               .studyRecords = 3};
        QCOMPARE(restore(fresh.database, backup).added, all);
        QCOMPARE(restore(fresh.database, backup).added, StoredCounts());
        QCOMPARE(statusOf(fresh.database).readable, all);
        const SchoolRecord record = loadSchoolRecord(fresh.database);
        QVERIFY(record.solvedTasks.at(0) == task && record.ownNames == QStringList{"黒"});
        QVERIFY(record.attempts.at(0).rating == 1200
                && record.attempts.at(0).time == today.startOfDay());
        QVERIFY(record.experience == Experience::Club && record.completeLessons.size() == 1);
        QCOMPARE(record.deeds.at(0).time.toString(Qt::ISODate), "2027-01-04T23:58:00+09:00");
        QCOMPARE(record.repertoire.at(0).due, today.addDays(3));

        Query(fresh.database, "UPDATE repertoire SET line = substr(line, 1, 40)").run();
        QCOMPARE(statusOf(fresh.database).unreadable(), 1);
        QCOMPARE(loadSchoolRecord(fresh.database).solvedTasks.size(), 1U);
    }

    void aDraftOutlastsARestoreAndARepair()
    {
        BackedUp old;
        const Game changed = againstCpu("f5d6c3");
        const GameId id = old.unfinished.id;
        const DraftKey key = saveDraft(old.database, {}, id, changed);
        old.database.backUp(old.backup);
        QCOMPARE(restore(old.database, old.backup).added, StoredCounts());
        std::ignore =
            saveGame(old.database, loadGame(old.database, id).value().key, changed, SaveKind::Edit);
        deleteDraft(old.database, key);
        QCOMPARE(restore(old.database, old.backup).added.drafts, 0);

        for (const bool isRepair : {false, true}) {
            PrivateLibrary fresh;
            if (isRepair)
                writeFile(fresh.path, contentsOf(old.backup).replace(100, 8, "xxxxxxxx"));
            const RestoreProgress progress =
                isRepair ? salvage(fresh.database) : restore(fresh.database, old.backup);
            QCOMPARE(progress.added.drafts, 1);
            const Draft draft = latestDraft(fresh.database, 0).value();
            QCOMPARE(movesOf(draft.changed.game), "f5 d6 c3");
            QVERIFY(draft.key.id == key.id && draft.changed.key.id == id);
        }
    }

    void aRestoreKnowsEveryTable()
    {
        PrivateLibrary library;
        QStringList known(schema::carriedTables.begin(), schema::carriedTables.end());
        known << QStringList(schema::otherTables.begin(), schema::otherTables.end());
        QStringList tables;
        Query rows(library.database, "SELECT name FROM sqlite_master WHERE type = 'table' AND name "
                                     "!= 'sqlite_sequence' ORDER BY 1");
        for (rows.run(); rows.next();)
            tables << rows[0].toString();
        known.sort();
        QCOMPARE(known, tables);
    }

    void aGameThatWentOnIsNotAddedAgainAndADeletedOneComesBack()
    {
        BackedUp library;
        static_cast<void>(
            saveGame(library.database, library.unfinished, againstCpu("f5d6c3"), SaveKind::Play));
        deleteGames(library.database, {1});
        QCOMPARE(restore(library.database, library.backup).added.games, 1);
        QCOMPARE(statusOf(library.database).readable, everything);
        QCOMPARE(library.movesAt(library.unfinished.id), "f5 d6 c3");
    }

    void aCommentThatOnlyTheBackupHasIsNotLost()
    {
        BackedUp old;
        StoredGame annotated = loadGame(old.database, 3).value();
        annotated.game.setComment(NodeId::Root, "mine");
        static_cast<void>(saveGame(old.database, annotated.key, annotated.game, SaveKind::Edit));
        old.database.backUp(old.backup);

        PrivateLibrary fresh;
        importAll(fresh.database, "c4c3\nc4c3\n");
        QCOMPARE(restore(fresh.database, old.backup).added.games, 3);
        QCOMPARE(
            Query(fresh.database, "SELECT count(*) FROM records WHERE sgf LIKE '%mine%'").single(),
            1);
        QCOMPARE(restore(fresh.database, old.backup).added.games, 0);
    }

    void anotherVersionOfAPlayedGameDoesNotCountAsOneMore()
    {
        for (const char* change : {"'junk'", "replace(sgf, ';W[f4]', ';W[f4]C[mine]')"}) {
            BackedUp library;
            const auto before = tallies(library.database);
            const QString changed = library.folder.filePath("changed");
            Query(library.database,
                  QString("UPDATE records SET sgf = %1 WHERE game_id = 1").arg(change))
                .run();
            library.database.backUp(changed);
            PrivateLibrary other;
            for (const QString& backup : {library.backup, changed, library.backup, changed}) {
                for (Database* database : {&library.database, &other.database}) {
                    restore(*database, backup);
                    QCOMPARE(storedResults(*database).size(), 1U);
                    QCOMPARE(tallies(*database), before);
                }
            }
        }
    }

    void aLibraryOfAnEarlierVersionIsABackup()
    {
        PrivateLibrary library;
        const QByteArray before = contentsOf(fixture(2));
        QCOMPARE(restore(library.database, fixture(1)).added, (StoredCounts{.games = 3}));
        QCOMPARE(restore(library.database, fixture(2)).added, (StoredCounts{1, 1, 1, 0}));
        QCOMPARE(restore(library.database, fixture(3)).added, (StoredCounts{1, 1, 1, 1}));
        QCOMPARE(restore(library.database, fixture(4)).added,
                 (StoredCounts{7, 1, 1, 1, 1, 1, 1, 1}));
        QCOMPARE(contentsOf(fixture(2)), before);
    }

    /// Even of a game that had lost a comment and gained a move before the upgrade.
    void whatWasImportedBeforeAnUpgradeIsStillKnown()
    {
        const QByteArray file = "(;GM[4]RU[renju]PB[Ann]PW[Bob];B[hh];W[ig];B[ii];W[];B[])"
                                "(;GM[4]RU[renju];B[hh];W[hg];B[ig]C[花月黑必胜])";
        const auto changed = [](PrivateLibrary& library, const char* change) {
            writeFile(library.path, contentsOf(fixture(4)));
            QSqlDatabase sql = QSqlDatabase::addDatabase("QSQLITE", change);
            sql.setDatabaseName(library.path);
            const bool isDone = sql.open() && QSqlQuery(sql).exec(change);
            sql.close();
            return isDone;
        };
        PrivateLibrary edited;
        QVERIFY(changed(
            edited,
            "UPDATE records SET sgf = replace(sgf, 'C[花月黑必胜]', ';W[aa]') WHERE game_id = 7"));
        QCOMPARE(importAll(edited.database, file).known, 2);
        QCOMPARE(Query(edited.database, "SELECT group_concat(id) FROM games WHERE text_fingerprint")
                     .single(),
                 "7");

        PrivateLibrary annotated;
        QVERIFY(
            changed(annotated,
                    "UPDATE records SET sgf = replace(sgf, '胜]', '胜];W[aa]') WHERE game_id = 7"));
        QCOMPARE(restore(annotated.database, fixture(4)).added, StoredCounts());
    }

    void aMigrationLeavesABackupOfTheOldVersion()
    {
        PrivateLibrary library;
        writeFile(library.path, contentsOf(fixture(2)));
        QCOMPARE(library.count(), 1U);
        const QFileInfoList backups =
            QDir(library.folder.path()).entryInfoList({"library-version-2-*"});
        QCOMPARE(backups.size(), 1);
        constexpr int userVersionByte = 63;
        QCOMPARE(contentsOf(backups[0].filePath()).at(userVersionByte), 2);
        PrivateLibrary other;
        QCOMPARE(restore(other.database, backups[0].filePath()).added, (StoredCounts{1, 1, 1, 0}));
    }

    void whatIsNoBackupIsRefusedAndTheLibraryGoesOn()
    {
        BackedUp library;
        const auto restoring = [&](const char* change) {
            library.database.backUp(library.backup);
            {
                Database backup(library.backup);
                Query(backup, change).run();
            }
            return problemWith([&] { restore(library.database, library.backup); });
        };
        QCOMPARE(restoring("PRAGMA user_version = 999"), Cause::BackupNewer);
        QCOMPARE(restoring("PRAGMA application_id = 7"), Cause::BackupNotRead);
        QCOMPARE(restoring("ALTER TABLE results ADD COLUMN more"), Cause::BackupNotRead);
        for (const QString& path :
             {library.path, library.folder.path(), library.folder.filePath("no/such")})
            QCOMPARE(problemWith([&] { library.database.backUp(path); }), Cause::BackupNotWritten);
        QCOMPARE(statusOf(library.database).readable, everything);
    }

    void anEmptyLibraryReplacesNoBackup()
    {
        const BackedUp full;
        const QByteArray before = contentsOf(full.backup);
        PrivateLibrary cutToNothing;
        writeFile(cutToNothing.path, "");
        QCOMPARE(problemWith([&] { cutToNothing.database.backUp(full.backup); }), Cause::Damaged);
        PrivateLibrary fresh;
        QCOMPARE(problemWith([&] { fresh.database.backUp(full.backup); }), Cause::BackupWouldEmpty);
        QCOMPARE(contentsOf(full.backup), before);
        QCOMPARE(problemWith([&] { fresh.database.backUp(full.backup + "2"); }), std::nullopt);
    }

    void aLineThatALongerOneReplacedStaysAway()
    {
        PrivateLibrary library;
        const QString backup = library.folder.filePath("backup");
        addToRepertoire(library.database, {gameFrom("f5d6c3")}, Color::Black, today);
        library.database.backUp(backup);
        addToRepertoire(library.database, {gameFrom("f5d6c3d3c4")}, Color::Black, today);
        QCOMPARE(restore(library.database, backup).added, StoredCounts());
    }
};

QTEST_GUILESS_MAIN(BackupTest)
#include "backup_test.moc"
