#include "library/coach_store.h"
#include "library/library_status.h"
#include "library/restorer.h"
#include "support/backed_up_library.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace banmen;
using namespace banmen::test;
using Cause = LibraryProblem::Cause;

class RepairTest : public QObject {
    Q_OBJECT

private slots:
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
};

QTEST_GUILESS_MAIN(RepairTest)
#include "repair_test.moc"
