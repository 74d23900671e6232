#include "rules/opening.h"
#include "support/cli.h"
#include "support/games.h"
#include "support/private_home.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

QJsonObject rowOf(const CliRun& run, const QString& move)
{
    const QJsonArray rows = run.object()["moves"].toArray();
    const auto found = std::find_if(rows.begin(), rows.end(),
                                    [&](const QJsonValue& row) { return row["move"] == move; });
    return found == rows.end() ? QJsonObject() : found->toObject();
}

} // namespace

class CliValuesTest : public QObject {
    Q_OBJECT

private slots:
    void exploreCountsGamesInTheInputsOrientation()
    {
        const PrivateHome home;
        QCOMPARE(runCli("library import -", "(;GM[2]PB[Ann]PW[Bo]DT[2020]RE[W+R];B[f5];W[d6])"
                                            "(;GM[2]PB[Bo]PW[Ann]DT[2024]RE[0];B[e6];W[f4])")
                     .status,
                 0);
        const QJsonObject row = rowOf(runCli("explore - --json", "d3"), "c5");
        QCOMPARE(QList({row["games"], row["black"], row["draw"], row["white"]}),
                 QList<QJsonValue>({2, 0, 1, 1}));
        QCOMPARE(row["source"], "book");
        QCOMPARE(rowOf(runCli("explore - --json --player ann --color white", "d3"), "c5")["draw"],
                 1);
        QCOMPARE(rowOf(runCli("explore - --json --until 2023", "d3"), "c5")["draw"], 0);
        QCOMPARE(runCli("explore --color white").status, 2);
    }

    void booksAreImportedGrownAndCounted()
    {
        const PrivateHome home;
        const QString book = BANMEN_SOURCE_DIR "/tests/library/books/edax-book.dat";
        QCOMPARE(runCli(QString("book import \"%1\" --json").arg(book)).object()["positions"], 48);
        const QJsonObject imported = rowOf(runCli("explore - --json", "f5"), "f4");
        QVERIFY(imported["score"] == 5 && imported["source"] == "imported");

        QCOMPARE(runCli("book grow - --positions 3 --json", "f5").object()["positions"], 3);
        QCOMPARE(runCli("book grow - --positions 2 --time 0.01 --json", "f5").object()["positions"],
                 2);
        QCOMPARE(runCli("library status --json").object()["evaluations"], 5);
        QCOMPARE(rowOf(runCli("explore - --json", "f5"), "f4")["source"], "analysis");

        QCOMPARE(runCli("book remove edax-book.dat").status, 0);
        QCOMPARE(runCli("book list").output, "");
        QCOMPARE(runCli("book remove edax-book.dat").status, 1);
        QCOMPARE(runCli("book import nowhere.dat").status, 1);
        QCOMPARE(runCli("book grow").status, 2);
    }

    void theLevelsAndTheReviewReadNoValues()
    {
        const PrivateHome home;
        const auto answers = [] {
            QJsonObject best = runCli("best - --level 9 --seed 1 --json", "f5f4e3f6").object();
            best.remove("seconds");
            return std::pair(best, runCli("review - --json", "f5f4e3f6").object().value("moves"));
        };
        const auto before = answers();
        QCOMPARE(runCli("book grow - --positions 4", "f5f4e3f6").status, 0);
        QCOMPARE(answers(), before);
    }

    void aReviewTellsWhatWasForcedAndTheLastChance()
    {
        const PrivateHome home;
        const QJsonObject review =
            runCli("review - --game gomoku --json", "h8h9i8i9f8o1a1").object();
        const QJsonArray moves = review["moves"].toArray();
        QVERIFY(moves[0]["forced"].isNull());
        QCOMPARE(moves[5]["forced"], "allowed_loss");
        QCOMPARE(moves[6]["forced"], "missed_win");
        const QJsonObject lost = runCli("review - --game gomoku --json", "h8h9i8i9f8o1g8").object();
        QCOMPARE(lost["last_chance"]["ply"], 6);
        QCOMPARE(lost["last_chance"]["move"], lost["moves"][5]["best"]);
    }

    void theBestLinesCountMirrorImagesOnce()
    {
        QCOMPARE(runCli("best --lines 4 --nodes 5000 --json").object()["lines"].toArray().size(),
                 1);
        // The second is symmetric as a shape, though not on the board.
        for (const char* stones : {"h8 h9 h10 h7", "h8 h9 i9 i8"}) {
            const QJsonObject best =
                runCli("best - --rule renju --lines 10 --nodes 30000 --json", QByteArray(stones))
                    .object();
            QVERIFY(best["nodes"].toInt() < 40'000);
            OpeningStep step{.task = OpeningStep::Task::Offer};
            const QJsonArray lines = best["lines"].toArray();
            for (const auto& line : lines) {
                const Square move = at(line[u"move"].toString().toStdString(), renju);
                QVERIFY(!step.check(gameFrom(stones, renju).position(), move));
                step.offers.push_back(move);
            }
            QCOMPARE(step.offers.size(), 10U);
            QCOMPARE(best["lines"][0][u"score"], best["score"]);
        }
    }
};

QTEST_GUILESS_MAIN(CliValuesTest)
#include "values_test.moc"
