#include "support/cli.h"
#include "support/games.h"
#include "support/private_home.h"

#include <QTest>

using namespace banmen::test;

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void showWithoutInputIsTheStartPosition()
    {
        const QJsonObject game = runCli("show --json").object();
        QCOMPARE(game["game"], "othello");
        QCOMPARE(game["size"], 8);
        QCOMPARE(game["to_move"], "black");
        QCOMPARE(game["result"], QJsonValue::Null);
        QCOMPARE(joined(game["legal"]), "d3 c4 f5 e6");
        QCOMPARE(joined(game["discs"]), "2 2");
    }

    void showFillsInAPassAfterTheLastMove()
    {
        const QJsonObject game = runCli("show - --json", whiteMustPass).object();
        QVERIFY(joined(game["moves"]).endsWith("h3 pass"));
        QCOMPARE(game["to_move"], "black");
    }

    void puzzlesListsRecordsWithTheirSolutions()
    {
        const auto passes = runCli("puzzles --game othello --theme forced_pass --json").objects();
        QVERIFY(passes.size() > 100);
        const QJsonObject& puzzle = passes.front();
        QVERIFY(joined(puzzle["themes"]).contains("forced_pass")
                && joined(puzzle["solution"]).contains("pass"));
        const QJsonObject solved =
            runCli("solve - --json", puzzle["record"].toString().toUtf8()).object();
        QCOMPARE(solved["score"], puzzle["score"]);
        QCOMPARE(solved["move"], puzzle["solution"][0]);

        const QJsonObject trap = runCli("puzzles --theme forbidden_trap --json").object();
        QVERIFY(trap["game"] == "gomoku" && !trap.contains("score"));
        const CliRun unknown = runCli("puzzles --game gomoku --theme parity");
        QVERIFY(unknown.status == 2 && unknown.errors.contains("four_three"));
    }

    void showTellsAFinishedGame()
    {
        const QJsonObject game = runCli("show - --json", earlyDraw).object();
        QCOMPARE(game["result"], "draw");
        QCOMPARE(game["to_move"], QJsonValue::Null);
        QCOMPARE(joined(game["discs"]), "12 12");
        QVERIFY(
            runCli("show - --lang ja", earlyDraw).output.contains("引き分けです\n黒：12 白：12"));
    }

    void showListsForbiddenPoints()
    {
        const QJsonObject game = runCli("show - --json --rule renju", beforeOverline).object();
        QCOMPARE(game["rule"], "renju");
        QCOMPARE(joined(game["forbidden"]), "k8");
        QCOMPARE(game["legal"].toArray().size(), 225 - 10 - 1);
    }

    void aBadGameTakesItsPlaceAndTheOthersStillCome()
    {
        const CliRun run = runCli("show - --json --lang ja", "f5\nf5d6a1\ne6\n");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.objects().size(), 3);
        QCOMPARE(run.objects()[1]["error"],
                 "In game 2, line 2, move 3: a1 is illegal. A disc there would flip nothing");
        QCOMPARE(joined(run.objects()[2]["moves"]), "e6");
        QVERIFY(run.errors.contains("standard input: In game 2"));
    }

    void aMissingFileIsNamed()
    {
        const CliRun run = runCli("show no-such-file.txt");
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("no-such-file.txt"));
    }

    void bestScoresFromBlacksSide()
    {
        const QJsonObject best = runCli("best - --json", blackMustPassBoard).object();
        QCOMPARE(best["score"], -48);
        QVERIFY(best["depth"].toInt() > 0 && best["nodes"].toInt() > 0
                && best["seconds"].isDouble());
    }

    void bestHasNoMoveInAFinishedGame()
    {
        const QJsonObject best = runCli("best - --json", earlyDraw).object();
        QCOMPARE(best["move"], QJsonValue::Null);
        QCOMPARE(best["score"], 0);
    }

    void bestAtClassicGivesTheWeights()
    {
        const QJsonObject best =
            runCli("best - --game gomoku --level classic --json", "h8").object();
        QCOMPARE(best["move"], "g9");
        QCOMPARE(best["weights"].toObject().size(), 8);
        QCOMPARE(best["weights"]["i7"], 10);
    }

    void bestTellsWhenItsMoveIsFromTheBook()
    {
        QCOMPARE(runCli("best --json").object()["book"], true);
        const QJsonObject searched = runCli("best --json --no-book --time 0.05").object();
        QCOMPARE(searched["book"], false);
        QVERIFY(searched["nodes"].toInt() > 0);
    }

    void solveGivesThePerfectScoreForBlack()
    {
        const QByteArray input = QByteArray(blackMustPassBoard.data()) + "\ne6f4e3f6g5d6e7f5c5\n";
        const QList<QJsonObject> solved = runCli("solve --json -", input).objects();
        QCOMPARE(solved.value(0)["score"], -48);
        QCOMPARE(solved.value(0)["exact"], true);
        QCOMPARE(solved.value(1)["score"], 64);
        QVERIFY(solved.value(1)["move"].isNull());
        QVERIFY(runCli("solve -", input).output.contains("score -48 for Black, exact"));
    }

    void solveThatRunsOutOfTimeDoesNotClaimToBeExact()
    {
        const QJsonObject unfinished = runCli("solve --json --time 0.05").object();
        QCOMPARE(unfinished["exact"], false);
        QVERIFY(unfinished["move"].isString());
    }

    void aTimeLimitDoesNotHurryASolveOfTheOnlyMove()
    {
        const QByteArray moves =
            "c4e3f3c5e2b4a4a3d6c3b3d7c2e1d1a2c6d2f2g2c1b7e7f7g3d3a1e6f5f4f1b6b5h2g4g5a7b2a5";
        QCOMPARE(runCli("show --json -", moves).object()["legal"].toArray().size(), 1);
        const QJsonObject solved = runCli("solve --json --time 2 -", moves).object();
        QVERIFY(solved["exact"].toBool() || solved["seconds"].toDouble() >= 2);
    }

    void perftCounts()
    {
        QCOMPARE(runCli("perft 10 --json").object()["nodes"], 24571284);
        QCOMPARE(runCli("perft 12 - --json", earlyDraw).object()["nodes"], 1);
    }

    void convertWritesWhatItCanAndNamesTheRest()
    {
        const CliRun run = runCli("convert - --to ggf", "(;GM[4];B[hh])(;GM[2];B[f5];W[d6])");
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("game 1: GGF cannot hold"));
        QCOMPARE(runCli("convert - --to moves", run.output.toUtf8()).output, "f5d6\n");
    }

    void libraryImportsListsAndExports()
    {
        const PrivateHome home;
        const CliRun import = runCli("library import -", "f5d6\nf5a1\nh8i9\n");
        QCOMPARE(std::pair(import.status, import.output),
                 std::pair(1, QString("2 games added, 1 unreadable\n")));
        const auto games = runCli("library list --json").objects();
        QCOMPARE(games.size(), 2);
        QCOMPARE(games[1]["id"], 2);
        QCOMPARE(joined(games[1]["moves"]), "h8 i9");
        const QJsonObject again =
            runCli("library import - --json", runCli("library export").output.toUtf8()).object();
        QCOMPARE(std::pair(again["added"].toInt(), again["known"].toInt()), std::pair(0, 2));

        writeFile(home.path("data/banmen/library.sqlite"), "This is no database.");
        QCOMPARE(runCli("library list").status, 1);
    }

    void banmenHomeHoldsALibraryOfItsOwn()
    {
        const PrivateHome home;
        QCOMPARE(runCli("library import -", "f5d6").status, 0);
        qputenv("BANMEN_HOME", home.path("stick").toLocal8Bit());
        QCOMPARE(runCli("library import -", "h8i9").status, 0);
        QCOMPARE(joined(runCli("library list --json").object()["moves"]), "h8 i9");
        QVERIFY(QFile::exists(home.path("stick/banmen/library.sqlite")));
    }

    void japaneseAndChineseWorkInPathsAndPipes()
    {
        const PrivateHome home;
        const QString backup = home.path("棋譜 备份😀.sqlite");
        QCOMPARE(runCli("library import -", "(;GM[2]PB[表十]PW[连珠];B[f5])").status, 0);
        QCOMPARE(runCli("library backup \"" + backup + '"').status, 0);
        QVERIFY(QFile::exists(backup));

        const PrivateHome other;
        QCOMPARE(runCli("library restore \"" + backup + '"').status, 0);
        const QString record = runCli("library export").output;
        QVERIFY2(record.contains("PB[表十]") && record.contains("PW[连珠]"), qPrintable(record));
    }

    /// In RenLib's format, these moves are the bytes of LF, CR and Ctrl+Z.
    void binaryFilesPassThroughPipesWhole()
    {
        const QByteArray book = runCli("convert - --to lib --game gomoku", "j15m15j14").bytes;
        QVERIFY(book.contains('\n') && book.contains('\r') && book.contains('\x1a'));
        QCOMPARE(runCli("convert - --to moves", book).bytes, "j15m15j14\n");
    }

    void wrongUsageIsStatusTwo()
    {
        for (const char* arguments : {"",
                                      "fly",
                                      "show --nope",
                                      "show --game go",
                                      "show --size 21",
                                      "show --size 8",
                                      "show --game othello --rule renju",
                                      "best --level 11",
                                      "best --level classic",
                                      "best --time 0",
                                      "best --time nan",
                                      "best --threads 0",
                                      "best --seed x",
                                      "perft",
                                      "perft x",
                                      "perft 3 --game gomoku",
                                      "play --black nobody",
                                      "show --lang xx",
                                      "convert",
                                      "convert --to doc",
                                      "library",
                                      "library import"}) {
            const CliRun run = runCli(arguments);
            QVERIFY2(run.status == 2 && run.output.isEmpty() && !run.errors.isEmpty(), arguments);
        }
    }

    void helpAndVersionSucceed()
    {
        QVERIFY(runCli("--help").output.contains("perft DEPTH"));
        QVERIFY(runCli("--help --lang zh_CN").output.contains("命令"));
        QCOMPARE(runCli("--version").status, 0);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
