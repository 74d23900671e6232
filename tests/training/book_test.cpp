#include "coach/judge.h"
#include "engine/cpu_player.h"
#include "engine/embedded.h"
#include "engine/opening_book.h"
#include "support/games.h"
#include "text/coach_messages.h"
#include "training/book_making.h"

#include <QTemporaryDir>
#include <QTest>

using namespace banmen;
using namespace banmen::test;
using namespace banmen::training;

namespace {

Position positionOf(std::string_view moves, const Variant& variant = othelloBoard)
{
    return gameFrom(moves, variant).position();
}

QString bookMovesAt(const OpeningBook& book, const Position& position)
{
    QStringList lines;
    for (const Candidate& move : book.movesAt(position))
        lines << CoachMessages::line(position.variant(), move.line) + ' '
                     + QString::number(move.score) + (move.exact ? "!" : "");
    return lines.join(", ");
}

Bytes grownIn(const QTemporaryDir& folder, GameKind game)
{
    return makeBook(bookPlanOf(game, true),
                    Workspace(folder.path(), "test", 2, [](const QString&) {}));
}

} // namespace

class BookTest : public QObject {
    Q_OBJECT

private slots:
    void aBookKnowsMirrorImagesAndNothingElse()
    {
        const Bytes bytes = OpeningBook::encoded(
            {{Position(), {{at("f5"), -0.5}}},
             {positionOf("f5"), {{at("d6"), 0.5}, {at("f6"), -1.25}}},
             {positionOf("h8h9j10", renju), {{at("i9", renju), -29'980, true}}}});
        const OpeningBook book(bytes);
        QCOMPARE(book.positionCount(), 3);
        QCOMPARE(book.movesAt(Position()).size(), 4U);
        QVERIFY(bookMovesAt(book, Position()).contains("f5 d6 -0.5"));
        QCOMPARE(bookMovesAt(book, positionOf("d3")), "c5 0.5, c3 -1.25");
        QCOMPARE(bookMovesAt(book, positionOf("f5d6")), "");
        QCOMPARE(bookMovesAt(book, positionOf("h8h7j6", renju)), "i7 -29980!");
        QCOMPARE(bookMovesAt(book, positionOf("h8h9j10", freestyle)), "");
        QCOMPARE(bookMovesAt(OpeningBook({}), Position()), "");
    }

    void aGrownBookIsBackedUpAndGoesOnWhereItStopped()
    {
        const QTemporaryDir folder;
        const Bytes bytes = grownIn(folder, GameKind::Othello);
        const OpeningBook book(bytes);
        QCOMPARE(book.positionCount(), 20);
        QCOMPARE(book.movesAt(positionOf("f5")).at(0).score, -book.movesAt(Position()).at(0).score);
        QCOMPARE(grownIn(folder, GameKind::Othello), bytes);

        QVERIFY(QFile::remove(folder.filePath("book-2-0")));
        QCOMPARE(OpeningBook(grownIn(folder, GameKind::Othello)).positionCount(), 30);
    }

    void aRenjuBookHasTenFifthMoves()
    {
        const QTemporaryDir folder;
        const Bytes bytes = grownIn(folder, GameKind::Gomoku);
        const OpeningBook book(bytes);
        int broad = 0;
        for (const char* start : {"h8g9", "h8h9"}) {
            const Position two = positionOf(start, renju);
            for (const Candidate& third : book.movesAt(two)) {
                for (const Candidate& fourth : book.movesAt(two.after(third.move)))
                    broad += book.movesAt(two.afterLine(std::vector<Move>{third.move, fourth.move}))
                                         .size()
                                     >= 10
                                 ? 1
                                 : 0;
            }
        }
        QVERIFY(broad >= 2);
        QVERIFY(!book.movesAt(positionOf("h8", freestyle)).empty());
    }

    void theBuiltInBooksAreSmallAndHaveThe26Openings()
    {
        QVERIFY(embedded::othelloBook().size() + embedded::gomokuBook().size() < 3 * mebibyte);
        QVERIFY(OpeningBook(embedded::othelloBook()).positionCount() >= 15'000);
        const OpeningBook book(embedded::gomokuBook());
        QVERIFY(book.positionCount() > 8'000);
        for (const char* start : {"h8h9", "h8i9"}) {
            const Position two = positionOf(start, renju);
            for (const Square third : two.legalMoves()) {
                if (std::abs(third.column - 7) <= 2 && std::abs(third.row - 7) <= 2)
                    QVERIFY(book.movesAt(two.after(third)).size() >= 6);
            }
        }
    }

    void onlyTheTopLevelPlaysGomokuFromTheBook()
    {
        const Position position = positionOf("h8h9j10", renju);
        CpuPlayer cpu;
        const Decision decision = cpu.decide({position, Level(10)});
        QVERIFY(decision.isFromBook && decision.choice.winningChance);
        QVERIFY(!cpu.decide({position, Level(9)}).isFromBook);
    }

    void aReviewTakesBothScoresFromTheBookOrNeither()
    {
        Judge judge(GameKind::Othello);
        const Position position = positionOf("f5");
        const auto moves = makeEngine(GameKind::Othello)->bookMoves(position);
        const MoveReview known = judge.review(position, moves.back().move).value();
        QVERIFY(known.isFromBook);
        QCOMPARE(known.bestScore, moves.front().score);
        QCOMPARE(known.playedScore, moves.back().score);
        QVERIFY(CoachMessages::cost(known).endsWith("(from the book)"));

        Position wild;
        for (int ply = 0; ply < 12; ++ply)
            wild = wild.after(wild.legalMoves().front());
        QVERIFY(!judge.review(wild, wild.legalMoves().front()).value().isFromBook);
    }
};

QTEST_GUILESS_MAIN(BookTest)
#include "book_test.moc"
