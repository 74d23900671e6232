#include "formats/record/labels.h"
#include "formats/sgf/sgf.h"
#include "support/games.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;
using Cause = ReadError::Cause;

namespace {

/// An empty board, but for its first two rows.
std::string diagram(int size, const QString& first, const QString& second)
{
    QStringList rows(size, QString(size, '.'));
    rows[0].replace(0, first.size(), first);
    rows[1].replace(0, second.size(), second);
    return rows.join('\n').toStdString();
}

} // namespace

class GomokuRecordsTest : public QObject {
    Q_OBJECT

private slots:
    void aDiagramHasItsOwnSizeAndSide()
    {
        const Game game = gameFrom(diagram(19, "XX", "O"), freestyle);
        QCOMPARE(game.variant().size, 19);
        QCOMPARE(game.position().toMove(), Color::White);
        QVERIFY(warningsIn(diagram(19, "XX", "O")).has(ReadWarning::Kind::GuessedSide));
        QCOMPARE(gameFrom(diagram(15, "XX", "O") + "\nBlack to move").position().toMove(),
                 Color::Black);
        QCOMPARE(gameFrom(diagram(15, "oo", "x")).position().board().at({0, 0}), Color::Black);
        QCOMPARE(gameFrom(diagram(15, "xx", "o")).position().board().at({0, 0}), Color::Black);
    }

    void aDiagramThatIsNoGomokuBoardIsRefused()
    {
        const std::string whole = diagram(15, "XX", "O");
        QCOMPARE(faultIn(whole.substr(0, whole.size() - 16)).value().cause, Cause::BadDiagram);
        QCOMPARE(faultIn(whole + '.').value().cause, Cause::BadDiagram);
        std::string numbered;
        for (int row = 15; row > 0; --row)
            numbered +=
                std::to_string(row) + (row == 9 ? " X" : " X .") + " . . . . . . . . . . . . O\n";
        QCOMPARE(faultIn(numbered).value().cause, Cause::BadDiagram);
        std::string othello = diagram(10, "", "");
        othello.replace(48, 2, "OX").replace(59, 2, "XO");
        QCOMPARE(faultIn(othello).value().cause, Cause::UnsupportedSize);
        QVERIFY(!faultIn(othello, {.game = GameKind::Gomoku}));
    }

    void aSetOpeningIsGivenAndAnOldRecordOfOursStaysAsItWas()
    {
        QCOMPARE(gameFrom("(;GM[4];QPR[hh,ig,ii];QSLW[gg];B[jj])").info().givenPlies, 4);
        QCOMPARE(movesOf(fromSgfText("(;GM[4]AP[Banmen:1]QPR[hh,ig,ii]QSLW[gg];B[jj])").value()),
                 "j6");
    }

    void fifthMovesThatWereOfferedBecomeVariations()
    {
        for (const char* record : {"(;GM[5]5A[ie];B[hh];W[hg];B[jf];W[ig];B[gg])",
                                   "Cup=[Ann,Bob,=,8889AA9979,9B,,nice, really]"}) {
            Game game = gameFrom(record, renju);
            game.stepBack();
            QVERIFY(game.tree().hasChild(game.cursor(), at("i11", renju)));
            QVERIFY(game.nextMove() == Move(at("g9", renju)));
        }
    }

    void competitionRecordsComeInSeveralShapes()
    {
        for (const char* record :
             {"B(H,8);W(I,9)", "{C5}[a][b][后手胜][][];B(H,8);\r\nW(I,9)MARK[-2]",
              "{[C5][a][b][和棋][2025.05.10][x];B(H,8);W(I,9)}\n"})
            QCOMPARE(movesOf(gameFrom(record)), "h8 i9");
        QCOMPARE(
            GameFile::fromBytes("{[C5][a][b][][][];B(H,8)}{[C5][c][d][][][];B(H,8)}").gameCount(),
            2);
        QCOMPARE(movesOf(gameFrom("[F5][D6][C5][F4][E3][C6][D3][F6]")), "f5 d6 c5 f4 e3 c6 d3 f6");
        QCOMPARE(movesOf(gameFrom("[C5][H8][I9][J10]", freestyle)), "c5 h8 i9 j10");
        QCOMPARE(faultIn("{[C6][a][b][][][];B(J,10)}").value().cause, Cause::UnsupportedGame);
        QCOMPARE(faultIn("{[C5][a][b][][][];B(H,8);W(I,9);oops}").value().cause, Cause::NotAMove);
        QCOMPARE(faultIn("x=[a,b,+,88G9,,,]").value().cause, Cause::NotAMove);
    }

    void aRecordThatIsQuotedInAnotherIsOnlyText()
    {
        QCOMPARE(movesOf(gameFrom("(;GM[4]C[Cup=[Ann,Bob,+,8889,,,]\n;B[aa])")), "a15");
        QCOMPARE(movesOf(gameFrom("[Event \"Cup=[Ann,Bob,+,88\"]\n\n1. F5 D6")), "f5 d6");
        QCOMPARE(movesOf(gameFrom("[Event \"{[C5][a][b]\"]\n\n1. F5 D6")), "f5 d6");
        QCOMPARE(movesOf(gameFrom("Cup=[Ann,Bob,+,8889,,,as in (;B[aa])]")), "h8 h9");
    }

    void aLabelHasNoControlCharacters()
    {
        const Game game = gameFrom("(;GM[4]LB[hh:a\x01\xef\xbf\xbf])");
        QCOMPARE(labelsOf(game, NodeId::Root).at(0).text, "a  ");
    }
};

QTEST_GUILESS_MAIN(GomokuRecordsTest)
#include "gomoku_records_test.moc"
