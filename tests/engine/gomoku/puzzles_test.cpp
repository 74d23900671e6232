#include "support/games.h"
#include "support/win_checker.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

/// The lines of a table in the corpus, split into their fields.
QList<QByteArrayList> rowsOf(const QString& name)
{
    QList<QByteArrayList> rows;
    for (const QByteArray& line : contentsOf(corpusFile("gomoku/" + name)).split('\n')) {
        if (!line.isEmpty() && !line.startsWith('#'))
            rows << line.split('\t');
    }
    return rows;
}

} // namespace

/// Renju problems and games that people made.
class GomokuPuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (corpusFile("gomoku").isEmpty())
            QSKIP("BANMEN_CORPUS is not set");
    }

    void solvesEveryPuzzleAgainstEveryDefence()
    {
        const auto rows = rowsOf("renju-vcf.tsv") + rowsOf("renju-vcf-vct-hard.tsv");
        QCOMPARE(rows.size(), 311);
        for (const QByteArrayList& row : rows) {
            const Position position = stones(renju, row[2].data(), row[3].data(),
                                             row[1] == "black" ? Color::Black : Color::White);
            const std::vector<Move> line = WinChecker::solve(position, 20'000'000);
            QVERIFY2(!line.empty() && WinChecker::endsInAWin(position, line), row[0].data());
            QVERIFY2(WinChecker::winsWith(position, line), row[0].data());
        }
    }

    void knowsTheForbiddenPointsOfRealGames()
    {
        const auto rows = rowsOf("renju-forbidden.tsv");
        QVERIFY(!rows.isEmpty());
        for (const QByteArrayList& row : rows) {
            const gomoku::ThreatBoard board(gameFrom(row[0].data(), renju).position());
            std::vector<Square> fouls;
            for (const gomoku::Point point : board.emptyPoints()) {
                if (!board.isLegal(point, Color::Black))
                    fouls.push_back(gomoku::squareOf(point));
            }
            QStringList expected = QString(row[1]).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
            expected.removeAll("-");
            expected.sort();
            QCOMPARE(namesOf(fouls, renju), expected.join(' '));
        }
    }
};

QTEST_APPLESS_MAIN(GomokuPuzzlesTest)
#include "puzzles_test.moc"
