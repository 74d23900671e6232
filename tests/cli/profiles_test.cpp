#include "support/cli.h"
#include "support/games.h"
#include "support/private_home.h"

#include <QJsonArray>
#include <QTest>

using namespace banmen::test;

class ProfilesTest : public QObject {
    Q_OBJECT

private slots:
    void onlyImportAndRestoreAddAPlayer()
    {
        const PrivateHome home;
        for (const char* command : {"library list", "library status", "library backup x", "explore",
                                    "show", "book list", "problems list"}) {
            const CliRun run = runCli(QString("--profile Ann ") + command);
            QVERIFY2(run.status == 2 && run.errors.contains("Ann"), command);
        }
        QCOMPARE(runCli("--profile Ann library import no-such-file").status, 1);
        QCOMPARE(runCli("library players --json").objects().size(), 1);

        QCOMPARE(runCli("--profile Ann library import -", "f5d6\nf5f6\n").status, 0);
        QCOMPARE(runCli("--profile ann library list --json").objects().size(), 2);
        QCOMPARE(runCli("library list --json").objects().size(), 0);
        QCOMPARE(runCli("explore --json").object()["moves"][0]["games"], 2);

        QCOMPARE(runCli("--profile Ann library backup " + home.path("ann")).status, 0);
        QCOMPARE(
            runCli("--profile Bob library restore --json " + home.path("ann")).object()["games"],
            2);
        QCOMPARE(runCli("library backup --json " + home.path("all")).object()["games"], 2);
        const PrivateHome other;
        QCOMPARE(runCli("library restore " + home.path("all")).status, 0);
        QCOMPARE(runCli("library players").output, "Player 1\nAnn\nBob\n");
        QCOMPARE(runCli("--profile Bob library status --json").object()["games"], 2);
    }

    void aSetIsCheckedAndImported()
    {
        const PrivateHome home;
        const QByteArray three = "GM[4]SZ[15]AB[hh][ih][jh]AW[aa][ao][oa]PL[B]";
        writeFile(home.path("set.sgf"), "(;GN[Right]" + three + ";B[kh];W[lh];B[gh])(;GN[Taken]"
                                            + three + ";B[hh])(;GN[Wrong]" + three
                                            + ";B[cc])(;GN[Open]" + three + ")");
        const CliRun run = runCli("problems check --json " + home.path("set.sgf"));
        const QList<QJsonObject> checks = run.objects();
        QVERIFY(run.status == 1 && checks.size() == 4 && run.errors.contains("Taken"));
        QVERIFY(checks[0]["title"] == "Right" && checks[0]["sound"] == true
                && joined(checks[0]["others"]).contains("g8"));
        QCOMPARE(joined(checks[0]["solution"]), "k8 l8 g8");
        QVERIFY(checks[1].contains("error"));
        QVERIFY(checks[2]["sound"] == false && joined(checks[2]["refutation"]["line"]) == "c13");
        QVERIFY(checks[3]["sound"] == true
                && QStringList({"g8", "k8"}).contains(joined(checks[3]["solution"])));

        for (int round = 0; round < 2; ++round)
            QCOMPARE(runCli("problems import --json " + home.path("set.sgf"))
                         .objects()
                         .back()["problems"],
                     3);
        QCOMPARE(runCli("library status --json").object()["problem_sets"], 1);
    }

    void aCheckThatRunsOutOfTimeIsUndecided()
    {
        const CliRun run =
            runCli("problems check - --json --time 0.000001", "(;GM[2]AB[aa]PL[B];B[f5])");
        QVERIFY(run.status == 0 && run.object()["sound"].isNull());
    }
};

QTEST_GUILESS_MAIN(ProfilesTest)
#include "profiles_test.moc"
