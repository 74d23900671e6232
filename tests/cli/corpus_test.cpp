#include "support/cli.h"
#include "support/games.h"

#include <QJsonDocument>
#include <QTest>

#include <cstdint>
#include <tuple>

using namespace banmen;
using namespace banmen::test;

/// Real files from other programs and sites.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (corpusFile("records").isEmpty())
            QSKIP("BANMEN_CORPUS is not set");
    }

    void showSaysWhatIsExpectedOfEveryRecord()
    {
        QMap<QString, QList<QJsonObject>> shown;
        for (const QByteArray& line :
             contentsOf(corpusFile("records/expected.jsonl")).trimmed().split('\n')) {
            QJsonObject expected = QJsonDocument::fromJson(line).object();
            const QString file = expected.take("file").toString();
            if (!shown.contains(file))
                shown[file] =
                    runCli(QString("show --json \"%1\"").arg(corpusFile("records/" + file)))
                        .objects();
            const QJsonObject actual = shown[file].value(expected.take("index").toInt());
            for (const QString& field : expected.keys()) {
                const bool agrees =
                    field == "error" ? actual[field].toString().contains(expected[field].toString())
                                     : actual[field] == expected[field];
                QVERIFY2(agrees, qPrintable(file + ": " + field));
            }
        }
        QVERIFY(shown.size() > 20);
    }

    void readsEveryWthorGame()
    {
        for (const auto& [year, games, stopEarly] :
             {std::tuple(1977, 12, 0), std::tuple(1990, 2986, 21), std::tuple(2024, 2891, 0)}) {
            const GameFile file =
                GameFile::open(corpusFile(QString("records/othello/WTH_%1.wtb").arg(year)));
            QCOMPARE(file.gameCount(), games);
            int unfinished = 0;
            for (int index = 0; index < games; ++index) {
                const Game game = std::get<Game>(file.game(index));
                QVERIFY(!game.info().event.empty() && game.info().date == std::to_string(year));
                unfinished += game.position().isOver() ? 0 : 1;
            }
            QCOMPARE(unfinished, stopEarly);
        }
    }

    void readsTheRenLibTrees()
    {
        for (const auto& [name, nodes, leaves] :
             {std::tuple("small", 348U, 46), std::tuple("all-renju-openings", 39884U, 4223)}) {
            const Game game = std::get<Game>(
                GameFile::open(corpusFile(QString("records/gomoku/%1.lib").arg(name))).game(0));
            QCOMPARE(game.tree().size(), nodes);
            int childless = 0;
            for (std::uint32_t id = 1; id <= nodes; ++id)
                childless += game.tree().firstChild(NodeId{id}) ? 0 : 1;
            QCOMPARE(childless, leaves);
        }
    }

    void solvesTheFirstFfoProblems()
    {
        for (const auto& [file, count, threads] :
             {std::tuple("ffo-1-19", 19, 1), std::tuple("ffo-20-39", 14, 2),
              std::tuple("ffo-40-59", 3, 1)}) {
            const QByteArrayList lines = contentsOf(corpusFile(QString("othello/%1.obf").arg(file)))
                                             .split('\n')
                                             .first(count);
            const auto answers =
                runCli(QString("solve --json - --threads %1").arg(threads), lines.join('\n'))
                    .objects();
            QCOMPARE(answers.size(), count);
            for (int i = 0; i < count; ++i) {
                // Each line goes on with its moves and their scores, best first: "; A2:+38".
                const QString line = lines[i];
                const int best = line.section(';', 1, 1).section(':', 1).toInt();
                QCOMPARE(answers[i]["score"], best * (line[65] == 'X' ? 1 : -1));
                QVERIFY(line.contains(answers[i]["move"].toString().toUpper()
                                      + QString::asprintf(":%+d;", best)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(CorpusTest)
#include "corpus_test.moc"
