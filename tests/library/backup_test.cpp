#include "library/coach_store.h"
#include "library/draft_store.h"
#include "library/library.h"
#include "library/restorer.h"
#include "library/result_store.h"
#include "library/schema.h"
#include "library/school_store.h"
#include "support/private_library.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSemaphore>
#include <QSignalSpy>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTest>

using namespace banmen;
using namespace banmen::test;
using Cause = LibraryProblem::Cause;

namespace {

const QDate today(2026, 12, 1);

Game againstCpu(std::string_view moves)
{
    Game game = gameFrom(moves);
    game.info().players[Color::White].kind = Level(4);
    return game;
}

/// A won game with its review and its result, an unfinished one, two alike from a file, and an
/// exercise. Returns the key of the unfinished one.
RecordKey fill(Database& database)
{
    const Game won = againstCpu("e6f4e3f6g5d6e7f5c5");
    Review review(won);
    review.set(0, {.label = Label::Best, .bestLine = {at("e6")}, .playedLine = {at("e6")}});
    saveReview(database, saveGame(database, {}, won, SaveKind::Play).id, review);
    const RecordKey unfinished = saveGame(database, {}, againstCpu("f5d6"), SaveKind::Play);
    importAll(database, "c4c3\nc4c3\n");
    saveExercise(database, {gameFrom("f5").position()}, today);
    return unfinished;
}

constexpr StoredCounts everything{.games = 4, .reviews = 1, .exercises = 1, .results = 1};

RestoreProgress restore(Database& database, const QString& path)
{
    Restorer restorer(path, database);
    while (!restorer.isDone())
        restorer.restoreSome(database);
    return restorer.progress();
}

std::optional<Cause> problemWith(const std::function<void()>& work)
{
    try {
        work();
        return std::nullopt;
    } catch (const LibraryFailure& failure) {
        return failure.problem().cause;
    }
}

/// A library with a backup of what fill() puts into it.
struct BackedUp : PrivateLibrary {
    RecordKey unfinished = fill(database);
    QString backup = folder.filePath("backup");

    BackedUp() { database.backUp(backup); }
};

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

    void aDamagedRecordCostsOnlyItself()
    {
        BackedUp library;
        for (const char* damage : {"UPDATE records SET sgf = substr(sgf, 1, 70) WHERE game_id = 2",
                                   "UPDATE reviews SET moves = substr(moves, 1, 20)",
                                   "INSERT INTO exercises VALUES (')', '', 0, 0, '', 1)",
                                   "INSERT INTO unindexed VALUES (2)"})
            Query(library.database, damage).run();

        QCOMPARE(importAll(library.database, "d3").added, 1);
        QVERIFY(!gameInProgress(library.database));
        const auto summaries = summariesOf(library.database, {1, 2});
        QVERIFY(summaries[0].isReadable && !summaries[1].isReadable);
        QCOMPARE(practicePlan(library.database, today.addYears(1)).due.size(), 1U);
        const LibraryStatus status = statusOf(library.database);
        QCOMPARE(status.readable, (StoredCounts{4, 0, 1, 1}));
        QCOMPARE(status.unreadable(), 3);
        QCOMPARE(
            Query(library.database, "SELECT length(sgf) FROM records WHERE game_id = 2").single(),
            70);

        // A backup carries the damaged ones as they are, and an older one makes up for them.
        PrivateLibrary other;
        library.database.backUp(other.folder.filePath("later"));
        restore(other.database, other.folder.filePath("later"));
        QCOMPARE(restore(other.database, other.folder.filePath("later")).added, StoredCounts());
        QCOMPARE(statusOf(other.database).unreadable(), 3);
        QCOMPARE(restore(library.database, library.backup).added, (StoredCounts{1, 1, 0, 0}));
    }

    void whicheverPageIsDamagedTheRestIsSalvaged()
    {
        constexpr qsizetype page = 4096;
        constexpr int many = 300;
        BackedUp source;
        importAll(source.database, QByteArray("f5d6c3\n").repeated(many));
        source.database.backUp(source.backup);
        const QByteArray whole = contentsOf(source.backup);
        int wholeCount = 0;
        for (qsizetype at = 0; at < whole.size(); at += page) {
            PrivateLibrary library;
            const QByteArray damaged = QByteArray(whole).replace(at, page, QByteArray(page, 'x'));
            writeFile(library.path, damaged);
            QCOMPARE(problemWith([&] { library.database.write([] {}); }), Cause::Damaged);
            const RestoreProgress progress = salvage(library.database);
            QVERIFY(!progress.failure);
            QCOMPARE(contentsOf(progress.setAside), damaged);
            const StoredCounts kept = statusOf(library.database).readable;
            const bool isWhole = kept == StoredCounts{many + 4, 1, 1, 1};
            QVERIFY(isWhole || progress.isDamaged);
            wholeCount += isWhole ? 1 : 0;
            QVERIFY(kept.games > many * 3 / 4);
            QCOMPARE(importAll(library.database, "d3c5").added, 1);
        }
        QVERIFY(wholeCount > 0);
    }

    void aFileThatIsCutShortOrNoDatabaseIsKeptAside()
    {
        BackedUp source;
        importAll(source.database, QByteArray("f5d6c3\n").repeated(300));
        source.database.backUp(source.backup);
        for (const QByteArray& damaged :
             {contentsOf(source.backup).chopped(8192), QByteArray("Someone's file")}) {
            PrivateLibrary library;
            writeFile(library.path, damaged);
            const RestoreProgress progress = salvage(library.database);
            QCOMPARE(contentsOf(progress.setAside), damaged);
            QCOMPARE(progress.added.games > 0, damaged.size() > 100);
            QCOMPARE(importAll(library.database, "d3c5").added, 1);
        }
    }

    void aLibraryCutToHalfGivesUpEveryRecordThatIsLeft()
    {
        constexpr int many = 3000;
        QByteArray games;
        for (int number = 0; number < many; ++number)
            games += "(;GM[2]PB[p" + QByteArray::number(number) + "]C["
                     + QByteArray(number == 5 ? 20'000 : 9, 'c') + "];B[f5];W[d6])";
        PrivateLibrary library;
        {
            Database grown(library.path);
            importAll(grown, games);
        }
        const QByteArray whole = contentsOf(library.path);
        const QByteArray half = whole.left(whole.lastIndexOf("PB[p1500]"));
        writeFile(library.path, half);
        QSet<QString> left;
        for (const auto& match :
             QRegularExpression(R"(PB\[(p\d+)\])").globalMatch(QString::fromLatin1(half)))
            left << match.captured(1);
        QVERIFY(left.size() > many / 10 && left.size() < many);

        const RestoreProgress progress = salvage(library.database);
        QVERIFY(progress.isDamaged);
        QCOMPARE(progress.added.games, left.size());
        QCOMPARE(loadGame(library.database, 6).value().game.tree().notes(NodeId::Root).comment,
                 std::string(20'000, 'c'));
        QCOMPARE(importAll(library.database, games).added, many - left.size());
    }

    void randomDamageNeverStopsARepair()
    {
        const BackedUp source;
        const QByteArray whole = contentsOf(source.backup);
        QRandomGenerator random(1);
        for (int round = 0; round < 60; ++round) {
            QByteArray damaged = whole.left(whole.size() - random.bounded(9000));
            // The start of a page says where everything else is.
            for (int count = 0; count < 30; ++count)
                damaged[random.bounded(damaged.size() / 4096) * 4096
                        + (count % 2 == 0 ? random.bounded(16) : 4095 - random.bounded(300))] =
                    static_cast<char>(random.bounded(256));
            PrivateLibrary library;
            writeFile(library.path, damaged);
            QVERIFY(!salvage(library.database).failure);
            QCOMPARE(importAll(library.database, "d3c5").added, 1);
        }
    }

    void aDamagedIndexIsFoundAndCostsNothing()
    {
        const BackedUp source;
        {
            Database copy(source.backup);
            for (const char* change :
                 {"PRAGMA writable_schema = ON",
                  "UPDATE sqlite_master SET sql = replace(sql, '(fingerprint)', '(day)')"})
                Query(copy, change).run();
        }
        PrivateLibrary library;
        writeFile(library.path, contentsOf(source.backup));
        QCOMPARE(Query(library.database, "PRAGMA quick_check").single(), "ok");
        QCOMPARE(problemWith([&] { library.database.check(); }), Cause::Damaged);
        const RestoreProgress progress = salvage(library.database);
        QVERIFY(!progress.isDamaged);
        QCOMPARE(progress.added, everything);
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

    void theSourceOfADamagedGameCanBeImportedAgain()
    {
        PrivateLibrary library;
        importAll(library.database, "f5d6\nf5f6\n");
        Query(library.database, "UPDATE records SET sgf = substr(sgf, 1, 50) WHERE game_id = 1")
            .run();
        QCOMPARE(importAll(library.database, "f5d6\nf5f6\n").added, 1);
        QCOMPARE(library.movesAt(3), "f5 d6");
        QCOMPARE(importAll(library.database, "f5d6\nf5f6\n").added, 0);
    }

    void aStaleLineIsNotTakenForANewOne()
    {
        PrivateLibrary library;
        addToRepertoire(library.database, {gameFrom("f5d6c3")}, Color::Black, today);
        const LineKey stale = loadSchoolRecord(library.database).repertoire.at(0).key;
        removeFromRepertoire(library.database, {stale});
        addToRepertoire(library.database, {gameFrom("f5f6e6")}, Color::Black, today);
        saveStreak(library.database, stale, 3, today);
        removeFromRepertoire(library.database, {stale});
        QCOMPARE(loadSchoolRecord(library.database).repertoire.at(0).line.streak, 0);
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

    void editsThatWaitAreSavedOnce()
    {
        PrivateLibrary files;
        Library library(files.path);
        const QSignalSpy saves(&library, &Library::saved);
        QSemaphore gate;
        library.enqueue([&](Database&) { gate.acquire(); });
        const auto slot = std::make_shared<RecordSlot>(RecordKey{.imported = true});
        Game game = gameFrom("f5d6");
        for (const char* typed : {"g", "go", "goo", "good"}) {
            game.setComment(NodeId::Root, typed);
            library.save(slot, game, SaveKind::Edit);
        }
        gate.release();
        bool isIdle = false;
        library.ask([](Database&) { return true; }, this, [&](bool) { isIdle = true; });
        QTRY_VERIFY(isIdle);
        QCOMPARE(saves.count(), 1);
        QCOMPARE(
            loadGame(files.database, slot->id()).value().game.tree().notes(NodeId::Root).comment,
            "good");
    }
};

QTEST_GUILESS_MAIN(BackupTest)
#include "backup_test.moc"
