#include "support/cli.h"
#include "support/games.h"
#include "support/private_home.h"
#include "support/private_library.h"

#include <QDir>
#include <QProcess>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

constexpr int manyGames = 6000;

QString libraryPath(const PrivateHome& home)
{
    return home.path("data/banmen/library.sqlite");
}

void removeLibrary(const PrivateHome& home)
{
    QVERIFY(QFileInfo(libraryPath(home)).dir().removeRecursively());
    QVERIFY(QFileInfo(libraryPath(home)).dir().mkpath("."));
}

int storedGames()
{
    return runCli("library status --json").object()["games"].toInt(-1);
}

void execute(const QString& path, const QStringList& statements)
{
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
        database.setDatabaseName(path);
        QVERIFY(database.open());
        for (const QString& statement : statements)
            QVERIFY2(QSqlQuery(database).exec(statement), qPrintable(statement));
    }
    QSqlDatabase::removeDatabase("test");
}

/// Leaves a backup of many games, and no library.
QString makeBackup(const PrivateHome& home)
{
    QByteArray games;
    for (int number = 0; number < manyGames; ++number)
        games += "(;GM[2]PB[" + QByteArray::number(number % 5000) + "];B[f5];W[d6])";
    static_cast<void>(runCli("library import -", games));
    static_cast<void>(runCli("library backup " + home.path("backup")));
    removeLibrary(home);
    return home.path("backup");
}

QByteArray asVersionTwo(const QString& backup)
{
    execute(backup, {"DROP TABLE solved_tasks",
                     "DROP TABLE puzzle_attempts",
                     "DROP TABLE repertoire",
                     "DROP TABLE own_names",
                     "DROP TABLE results",
                     "DROP TABLE drafts",
                     "DROP TABLE repertoire_notes",
                     "DROP TABLE profile",
                     "DROP TABLE deeds",
                     "DROP TABLE complete_lessons",
                     "DROP TABLE players",
                     "DROP INDEX games_with_text_fingerprint",
                     "ALTER TABLE games DROP COLUMN text_fingerprint",
                     "DROP TABLE listings",
                     "DROP TABLE problem_sets",
                     "DROP TABLE problem_results",
                     "ALTER TABLE games DROP COLUMN player",
                     "ALTER TABLE games DROP COLUMN shared",
                     "DROP TABLE exercises",
                     "CREATE TABLE exercises (position TEXT PRIMARY KEY, last_move, streak, due)",
                     "ALTER TABLE games DROP COLUMN analysis",
                     "ALTER TABLE games DROP COLUMN title",
                     "ALTER TABLE games DROP COLUMN own_color",
                     "ALTER TABLE games DROP COLUMN assisted",
                     "PRAGMA user_version = 2"});
    return contentsOf(backup);
}

std::unique_ptr<QProcess> start(const QStringList& arguments)
{
    auto process = std::make_unique<QProcess>();
    process->start(BANMEN_BIN_DIR "/banmen-cli", arguments);
    process->waitForStarted();
    return process;
}

/// Kills the command as soon as `isUnderWay`. False if it ended before.
bool killWhen(const QStringList& arguments, const std::function<bool()>& isUnderWay)
{
    const auto process = start(arguments);
    while (!isUnderWay() && !process->waitForFinished(1)) {
    }
    process->kill();
    process->waitForFinished();
    return process->exitStatus() == QProcess::CrashExit;
}

} // namespace

/// The promises about what is stored, under real faults.
class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aKilledRestoreIsCompletedByTheNext()
    {
        const PrivateHome home;
        const QString backup = makeBackup(home);
        // The log grows with each transaction.
        const auto hasWritten = [&] {
            return QFileInfo(libraryPath(home) + "-wal").size() > 200'000;
        };
        QVERIFY(killWhen({"library", "restore", backup}, hasWritten));
        QVERIFY(storedGames() >= 0);
        QCOMPARE(runCli("library restore " + backup).status, 0);
        QCOMPARE(storedGames(), manyGames);
    }

    void aKilledMigrationLosesNothing()
    {
        const PrivateHome home;
        const QByteArray old = asVersionTwo(makeBackup(home));
        const QDir folder = QFileInfo(libraryPath(home)).dir();
        // While the backup is written, when it is there, and when the log is opened for the
        // upgrade.
        for (const char* sign :
             {"banmen-draft-*.place", "library-version-2-*.sqlite", "library.sqlite-wal"}) {
            removeLibrary(home);
            writeFile(libraryPath(home), old);
            QVERIFY(
                killWhen({"library", "list"}, [&] { return !folder.entryList({sign}).isEmpty(); }));
            QCOMPARE(storedGames(), manyGames);
            const QFileInfoList backups = folder.entryInfoList({"library-version-2-*.sqlite"});
            QCOMPARE(backups.size(), 1);
            QCOMPARE(runCli("library restore --json " + backups[0].filePath()).object()["damaged"],
                     false);
        }
    }

    void aKilledBackupOrRestoreLeavesNoDraftForGood()
    {
        const PrivateHome home;
        const QString backup = makeBackup(home);
        QCOMPARE(runCli("library restore " + backup).status, 0);
        const QDir elsewhere(home.path("elsewhere"));
        QVERIFY(elsewhere.mkpath("."));
        const QDir own = QFileInfo(libraryPath(home)).dir();
        const auto drafts = [&] { return elsewhere.entryList({"banmen-draft-*"}); };
        const auto temporary = qScopeGuard([before = qgetenv("TMPDIR"), windows = qgetenv("TMP")] {
            qputenv("TMPDIR", before);
            qputenv("TMP", windows);
        });
        for (const char* variable : {"TMPDIR", "TMP"})
            qputenv(variable, QFile::encodeName(elsewhere.path()));

        for (const QStringList& command : {QStringList{"library", "restore", backup},
                                           {"library", "backup", elsewhere.filePath("new")}}) {
            // A backup may be through before it can be killed.
            for (int tries = 0; tries < 20 && drafts().isEmpty(); ++tries)
                killWhen(command, [&] { return !drafts().isEmpty(); });
            QCOMPARE(drafts().size(), 1);
            QCOMPARE(storedGames(), manyGames);
            QCOMPARE(drafts() + own.entryList({"banmen-draft-*"}), QStringList());
        }
    }

    /// As a file dialog does, to find their types.
    void theLibrarySurvivesItsFilesBeingOpenedAndClosed()
    {
        const PrivateHome home;
        {
            Database window(libraryPath(home));
            importAll(window, "f5d6");
            for (const char* suffix : {"", "-wal", "-shm"})
                QVERIFY(!contentsOf(libraryPath(home) + suffix).isEmpty());
            QCOMPARE(storedGames(), 1);
            importAll(window, "f5f6");
            QCOMPARE(runCli("library import -", QByteArray("f5f4\n").repeated(50)).status, 0);
            importAll(window, "c4c3");
        }
        QCOMPARE(storedGames(), 53);
    }

    void twoCopiesRestoreAndMigrateAtOnce()
    {
        const PrivateHome home;
        const QString backup = makeBackup(home);
        for (const bool migrates : {false, true}) {
            removeLibrary(home);
            if (migrates)
                writeFile(libraryPath(home), asVersionTwo(backup));
            for (const auto& copy :
                 {start({"library", "restore", backup}), start({"library", "restore", backup})}) {
                QVERIFY(copy->waitForFinished(120'000));
                QVERIFY2(copy->exitCode() == 0, copy->readAllStandardError());
            }
            QCOMPARE(storedGames(), manyGames);
        }
    }

    void withoutRoomNothingIsLost()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no ulimit");
#endif
        const PrivateHome home;
        const QString backup = makeBackup(home);
        QCOMPARE(runCli("library restore " + backup).status, 0);
        const QByteArray before = contentsOf(backup);
        const CliRun run = runCliWithin("-f 100", "library backup " + backup);
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("could not be written"));
        QCOMPARE(contentsOf(backup), before);

        removeLibrary(home);
        const QByteArray old = asVersionTwo(backup);
        writeFile(libraryPath(home), old);
        QCOMPARE(runCliWithin("-f 100", "library list").status, 1);
        QCOMPARE(contentsOf(libraryPath(home)), old);
        QCOMPARE(storedGames(), manyGames);
    }

    void aRecordThatIsCutShortIsListedAsUnreadable()
    {
        const PrivateHome home;
        QCOMPARE(runCli("library import -", "f5d6\ne6f4\nc4c3").status, 0);
        execute(libraryPath(home),
                {"UPDATE records SET sgf = substr(sgf, 1, 60) WHERE game_id = 2"});
        QCOMPARE(runCli("library import -", "d3c5").status, 0);
        const CliRun list = runCli("library list --json");
        QCOMPARE(list.status, 1);
        QVERIFY(list.objects().value(1)["error"].toString().contains("unreadable"));
        QCOMPARE(joined(list.objects().value(3)["moves"]), "d3 c5");
        QCOMPARE(runCli("library export").output.count("(;"), 3);
        QCOMPARE(runCli("library status --json").object(), (QJsonObject{{"games", 3},
                                                                        {"reviews", 0},
                                                                        {"exercises", 0},
                                                                        {"results", 0},
                                                                        {"solved_tasks", 0},
                                                                        {"puzzle_attempts", 0},
                                                                        {"repertoire_lines", 0},
                                                                        {"repertoire_notes", 0},
                                                                        {"evaluations", 0},
                                                                        {"own_names", 0},
                                                                        {"study_records", 0},
                                                                        {"problem_sets", 0},
                                                                        {"problem_results", 0},
                                                                        {"drafts", 0},
                                                                        {"unreadable", 1}}));
    }

    void repairTouchesOnlyADamagedLibrary()
    {
        const PrivateHome home;
        QByteArray bytes = contentsOf(makeBackup(home));
        writeFile(libraryPath(home), bytes);
        QCOMPARE(runCli("library repair").output, "");
        removeLibrary(home);
        writeFile(libraryPath(home),
                  bytes.replace(bytes.size() / 8192 * 4096, 4096, QByteArray(4096, 'x')));
        QVERIFY(runCli("library import -", "f5").errors.contains("library repair"));
        QVERIFY(runCli("library repair").output.contains("library-damaged-"));
        QVERIFY(storedGames() > manyGames - 100);
    }

    void anExportRestoresItsGames()
    {
        const PrivateHome home;
        writeFile(home.path("export.sgf"), "(;GM[2];B[f5])(;GM[4];B[hh])");
        QCOMPARE(runCli("library restore " + home.path("export.sgf")).status, 0);
        QCOMPARE(storedGames(), 2);
    }

    void aSearchGoesOnWithTheThreadsAndMemoryThatItCanHave()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no ulimit");
#endif
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer needs more address space than any cap");
#endif
        for (const char* cap : {"-v 1048576", "-v 350000"}) {
            for (const auto& [command, moves] : {std::pair("best", "f5d6c3"),
                                                 {"best", "h8i9"},
                                                 {"review", "f5d6c3d3c4f4f6f3e6e7d7g6"}}) {
                const CliRun run = runCliWithin(
                    cap, QString(command) + " - --json --no-book --threads 128 --time 0.2", moves);
                QVERIFY2(run.status == 0 && !run.object().isEmpty(), qPrintable(run.errors));
            }
        }
    }
};

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults_test.moc"
