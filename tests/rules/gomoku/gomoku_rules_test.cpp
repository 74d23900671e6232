#include "support/games.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

class GomokuRulesTest : public QObject {
    Q_OBJECT

private slots:
    void rowOneIsAtTheBottom()
    {
        QCOMPARE(at("a1", freestyle), Square(0, 14));
        QCOMPARE(at("h8", freestyle), Position(freestyle).board().center());
    }

    void fiveWinsAndIsTheWinningLine()
    {
        for (const Variant& variant : {freestyle, standard, renju}) {
            const Position end = gameFrom("a15b1b14b3c13b5d12b7e11", variant).position();
            QCOMPARE(end.outcome(), Outcome::BlackWins);
            QCOMPARE(namesOf(end.winningLine(), variant), "a15 b14 c13 d12 e11");
        }
    }

    void linesDoNotWrapAroundTheEdge()
    {
        QVERIFY(!stones(freestyle, "m8 n8 o8 a7 b7", "").isOver());
    }

    void sixInARowDependsOnTheRule()
    {
        const Square k8 = at("k8", freestyle);
        QCOMPARE(gameFrom(beforeOverline, freestyle).position().after(k8).outcome(),
                 Outcome::BlackWins);
        QVERIFY(!gameFrom(beforeOverline, standard).position().after(k8).isOver());
        QCOMPARE(gameFrom(beforeOverline, renju).position().check(k8), Refusal::Overline);
        QCOMPARE(stones(renju, "", "h8 i8 j8 l8 m8", Color::White).after(k8).outcome(),
                 Outcome::WhiteWins);
    }

    void aRecordedFoulLoses()
    {
        const Position end = gameFrom(std::string(beforeOverline) + "k8", renju).position();
        QCOMPARE(end.outcome(), Outcome::WhiteWins);
        QCOMPARE(end.foul(), Refusal::Overline);
    }

    void onlyARecordMayPass()
    {
        QCOMPARE(Position(renju).check(Move::pass()), Refusal::PassNotForced);
        QCOMPARE(movesOf(gameFrom("h8 pass i8", renju)), "h8 pass i8");
    }

    void judgesH8ForBlack_data()
    {
        QTest::addColumn<QByteArray>("black");
        QTest::addColumn<QByteArray>("white");
        QTest::addColumn<std::optional<Refusal>>("foul");
        const auto row = [](const char* name, const char* black, const char* white,
                            std::optional<Refusal> foul) {
            QTest::newRow(name) << QByteArray(black) << QByteArray(white) << foul;
        };
        row("two open threes", "f8 g8 h9 h10", "", Refusal::DoubleThree);
        row("split threes", "e8 g8 h10 h11", "", Refusal::DoubleThree);
        row("one three is blocked", "f8 g8 h9 h10", "e8", {});
        row("one three has no room", "f8 g8 h9 h10", "d8 j8", {});
        row("one three leads only to six", "f8 g8 c8 k8 h9 h10", "", {});
        row("one three needs a forbidden point", "e8 g8 h9 h10 f5 f6 f7 f9 f10", "", {});
        row("one three needs a five", "e8 g8 h9 h10 f4 f5 f6 f7", "f3", {});
        row("four and three", "e8 f8 g8 h9 h10", "", {});
        row("two fours", "e8 f8 g8 h9 h10 h11", "d8 h12", Refusal::DoubleFour);
        row("X.X*X.X", "e8 g8 i8 k8", "", Refusal::DoubleFour);
        row("XX.*X.XX", "e8 f8 i8 k8 l8", "", Refusal::DoubleFour);
        row("XXX.*.XXX", "d8 e8 f8 j8 k8 l8", "", Refusal::DoubleFour);
        row("five beats six", "d8 e8 f8 g8 h5 h6 h7 h9 h10", "", {});
    }

    void judgesH8ForBlack()
    {
        QFETCH(const QByteArray, black);
        QFETCH(const QByteArray, white);
        QFETCH(const std::optional<Refusal>, foul);
        QCOMPARE(stones(renju, black.data(), white.data()).check(at("h8", renju)), foul);
        QCOMPARE(stones(renju, white.data(), black.data(), Color::White).check(at("h8", renju)),
                 std::nullopt);
    }

    void drawnWhenNoPointIsLeft()
    {
        // Pairs that shift by two each row never make five.
        const Variant small{GameKind::Gomoku, 9, Rule::Renju};
        Board board(9);
        for (const Square point : board.squares())
            board.set(point, (point.column / 2 + point.row) % 2 == 0 ? Color::Black : Color::White);
        QCOMPARE(Position(small, board, Color::White).outcome(), Outcome::Draw);

        for (int column = 0; column < 6; ++column)
            board.set({column, 0}, Color::Black);
        board.set({2, 0}, std::nullopt);
        QCOMPARE(Position(small, board, Color::Black).outcome(), Outcome::Draw);
        QVERIFY(!Position(small, board, Color::White).isOver());
    }

    void findsEveryForbiddenPointOfTheCorpus()
    {
        const QString path = corpusFile("gomoku/renju-forbidden.tsv");
        if (path.isEmpty())
            QSKIP("BANMEN_CORPUS is not set");
        int checked = 0;
        for (const QByteArray& line : contentsOf(path).split('\n')) {
            if (line.isEmpty() || line.startsWith('#'))
                continue;
            const QByteArrayList fields = line.split('\t');
            QStringList expected = QString(fields[1]).split(u' ', Qt::SkipEmptyParts);
            expected.removeAll("-");
            expected.sort();
            const Position position = gameFrom(fields[0].data(), renju).position();
            QCOMPARE(namesOf(position.forbiddenPoints(), renju), expected.join(u' '));
            ++checked;
        }
        QCOMPARE(checked, 397);
    }
};

QTEST_APPLESS_MAIN(GomokuRulesTest)
#include "gomoku_rules_test.moc"
