#include "support/private_library.h"

#include <QProcess>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

class CrashTest : public QObject {
    Q_OBJECT

private slots:
    /// Two copies write to one library as fast as they can, from its creation on, and are killed
    /// at a different moment in each round.
    void everyAcknowledgedMoveSurvivesAKill()
    {
        const PrivateLibrary library;
        QMap<QString, QString> acknowledged;
        for (int round = 0; round < 12; ++round) {
            std::array<QProcess, 2> copies;
            for (QProcess& copy : copies)
                copy.start(BANMEN_ENDLESS_PLAYER, {library.path});
            for (QProcess& copy : copies)
                QVERIFY(copy.waitForReadyRead());
            QTest::qWait(3 + 17 * round);
            for (QProcess& copy : copies) {
                copy.kill();
                QVERIFY(copy.waitForFinished());
                QCOMPARE(copy.exitStatus(), QProcess::CrashExit);
                while (copy.canReadLine()) {
                    const QString line = QString::fromUtf8(copy.readLine()).trimmed();
                    acknowledged[line.section('\t', 0, 0)] = line.section('\t', 1);
                }
            }
        }

        Database database(library.path);
        QCOMPARE(Query(database, "PRAGMA integrity_check").single(), "ok");
        QMultiMap<QString, QString> stored;
        for (const GameId id : findGames(database, {})) {
            const Game game = loadGame(database, id).value().game;
            stored.insert(QString::fromStdString(game.info().event), movesOf(game));
        }
        QVERIFY(acknowledged.size() >= 24);
        for (const auto& [name, moves] : acknowledged.asKeyValueRange()) {
            QCOMPARE(stored.count(name), 1);
            QVERIFY2(stored.value(name).startsWith(moves), qPrintable(name));
        }
    }
};

QTEST_GUILESS_MAIN(CrashTest)
#include "crash_test.moc"
