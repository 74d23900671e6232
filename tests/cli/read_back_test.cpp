#include "formats/plain/numbered_grid.h"
#include "formats/plain/plain_text.h"
#include "formats/sgf/sgf.h"
#include "support/cli.h"
#include "support/games.h"
#include "support/private_home.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

void compareGames(const Game& back, const Game& game, bool keepsMoves)
{
    QCOMPARE(back.variant(), game.variant());
    QVERIFY(back.position().board() == game.position().board());
    QCOMPARE(back.position().toMove(), game.position().toMove());
    QVERIFY(back.info().opening == game.info().opening);
    if (keepsMoves)
        QCOMPARE(movesOf(back), movesOf(game));
}

Game onlyGameIn(const std::string& text)
{
    const GameFile file = GameFile::fromBytes(QByteArray::fromStdString(text));
    const ReadResult result = file.gameCount() == 1 ? file.game(0) : ReadResult(ReadError());
    if (!std::holds_alternative<Game>(result))
        qFatal("Not one game:\n%s", text.c_str());
    return std::get<Game>(result);
}

std::string withEachLine(const std::string& text, const char* before, const char* after)
{
    QStringList lines = QString::fromStdString(text).split('\n', Qt::SkipEmptyParts);
    for (QString& line : lines)
        line = line.contains(':') ? line : before + line + after;
    return lines.join('\n').toStdString();
}

} // namespace

/// Whatever Banmen prints or copies, it reads back.
class ReadBackTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("record");
        const auto row = [](const char* name, std::string_view record) {
            QTest::newRow(name) << QString::fromUtf8(QByteArrayView(record));
        };
        row("Othello", "(;GM[2]PB[Ann]PW[黒田]RE[W+R];B[f5];W[d6];B[c3])");
        row("one move", "f5");
        row("a forced pass", whiteMustPass);
        row("finished", earlyDraw);
        row("a handicap", "(;GM[2]AW[a1][h8]PL[B];B[f5];W[d6])");
        row("Gomoku", "(;GM[4]SZ[19]RU[standard]RE[B+T];B[jj];W[kk];B[aa])");
        row("small", "(;GM[4]SZ[9];B[ee];W[aa])");
        row("forbidden points",
            "(;GM[4]RU[renju];B[hh];W[aa];B[ih];W[ac];B[jf];W[ae];B[jg];W[ag])");
        row("like Othello", "(;GM[4]SZ[15];B[fk];W[dj];B[cm])");
        row("a foul", "(;GM[4]RU[renju];B[hh];W[aa];B[ih];W[ac];B[jf];W[ae];B[jg];W[ag];B[jh])");
        row("a pass", "(;GM[4]RU[renju];B[hh];W[ig];B[ii];W[];B[gg];W[aa])");
        row("two passes", "(;GM[4]RU[renju];B[hh];W[ig];B[ii];W[];B[])");
        row("set-up stones", "(;GM[4]RU[renju]AB[hh][gg]AW[aa][bb]PL[W];W[cc];B[ii];W[dc])");
        row("offers",
            "(;GM[4]RU[renju]XO[soosyrv8 swap 2 keep g8 g9];B[hh];W[hg];B[hi];W[hj];B[gg])");
    }

    void whatShowPrints()
    {
        QFETCH_GLOBAL(const QString, record);
        const PrivateHome home;
        const Game game = gameFrom(record.toStdString());
        for (const char* language : {"en", "ja", "zh_CN"}) {
            const QByteArray printed =
                runCli(QString("show - --lang ") + language, record.toUtf8()).bytes;
            const Game back = onlyGameIn(printed.toStdString());
            compareGames(back, game, game.start().isUsualStart());
            QVERIFY(back.info().declared == game.info().declared);
            QVERIFY(back.info().players == game.info().players);
            QVERIFY(!warningsIn(printed.toStdString()).has(ReadWarning::Kind::SkippedText));
            const GameFile twice = GameFile::fromBytes(printed + printed);
            QCOMPARE(twice.gameCount(), 2);
            compareGames(std::get<Game>(twice.game(1)), game, game.start().isUsualStart());
        }
    }

    void aNumberedGrid()
    {
        QFETCH_GLOBAL(const QString, record);
        const Game game = gameFrom(record.toStdString());
        const std::string grid = numberedGrid(game);
        for (const std::string& text :
             {grid, withEachLine(grid, "Ann wrote ", ""), withEachLine(grid, "Round 3: ", ""),
              withEachLine(grid, "", "   34 discs"), withEachLine(grid, "> ", "   see below")})
            compareGames(onlyGameIn(text), game, true);
    }

    void copiedMoves()
    {
        QFETCH_GLOBAL(const QString, record);
        const Game game = gameFrom(record.toStdString());
        compareGames(gameFrom(copiedText(game), game.variant()), game, true);
        const Game elsewhere = onlyGameIn(copiedText(game));
        QVERIFY(elsewhere.position().board() == game.position().board());
        QCOMPARE(elsewhere.outcomeOfMoves(), game.outcomeOfMoves());
    }
};

QTEST_GUILESS_MAIN(ReadBackTest)
#include "read_back_test.moc"
