#include "support/cli.h"

#include <QTest>

using namespace banmen::test;

class TerminalPlayTest : public QObject {
    Q_OBJECT

private slots:
    void speaksTheWindowsMessages()
    {
        const CliRun run = runCli("play --lang ja", "x\n09\n99\n５６\nquit\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output.count("指定された数字で入力してください"), 3);
        QCOMPARE(run.output.count("白(CPU)のターンです"), 1);
        QCOMPARE(run.output.count("黒のターンです"), 2);
        QVERIFY(run.output.contains("  5  .  .  .  X  X  X  .  ."));
    }

    void undoReturnsToThePersonsTurn()
    {
        QVERIFY(runCli("play", "undo\n").output.contains("There is nothing to undo"));
        const QJsonArray moves =
            runCli("play --json", "f5\nundo\nd3\n").object()["moves"].toArray();
        QCOMPARE(moves.size(), 2);
        QCOMPARE(moves[0], "d3");
    }

    void twoPeoplePlayToTheResult()
    {
        const CliRun run = runCli("play --white human", "e6\nf4\ne3\nf6\ng5\nd6\ne7\nf5\nc5\n");
        QVERIFY(run.output.endsWith("Black wins\nBlack: 13 White: 0\n"));
    }

    void aSeedRepeatsAGame()
    {
        const auto game = [](int seed) {
            return runCli(
                       QString(
                           "play --game gomoku --size 9 --black 1 --white random --json --seed %1")
                           .arg(seed))
                .object();
        };
        QVERIFY(game(1)["result"].isString());
        QCOMPARE(game(1), game(1));
        QVERIFY(game(1) != game(2));
    }
};

QTEST_GUILESS_MAIN(TerminalPlayTest)
#include "play_test.moc"
