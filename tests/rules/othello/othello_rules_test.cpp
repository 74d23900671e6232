#include "rules/gomoku/lines.h"
#include "rules/othello/othello_rules.h"
#include "rules/othello/perft.h"
#include "support/games.h"
#include "support/property.h"

#include <QTest>

#include <algorithm>
#include <cstdint>

using namespace banmen;
using namespace banmen::test;

namespace {

/// The slow, obvious way to move: the oracle for the bitboards. Nothing if no disc flips.
std::optional<Board> plainMove(const Board& before, Square square, Color mover)
{
    Board board = before;
    for (const Direction line : gomoku::lineDirections) {
        for (const Direction direction : {line, -line}) {
            const int run = before.runLength(square, direction, opponent(mover));
            if (!before.holds(square + direction * (run + 1), mover))
                continue;
            for (int step = 1; step <= run; ++step)
                board.set(square + direction * step, mover);
        }
    }
    if (before.at(square) || board == before)
        return std::nullopt;
    board.set(square, mover);
    return board;
}

bool agreesWithPlainRules(const Position& position)
{
    const othello::Bitboard legal = othello::discsOf(position).legalMoves();
    return std::ranges::all_of(position.board().squares(), [&](Square square) {
        const auto expected = plainMove(position.board(), square, position.toMove());
        const bool generated = (legal & othello::bitAt(othello::indexOf(square))) != 0;
        return generated == expected.has_value() && generated == !position.check(square)
               && (!expected || position.after(square).board() == *expected);
    });
}

} // namespace

class OthelloRulesTest : public QObject {
    Q_OBJECT

private slots:
    void startsWithFourDiscs()
    {
        const Position start;
        QCOMPARE(start.board().stoneCount(), 4);
        QVERIFY(start.board().holds(at("d4"), Color::White)
                && start.board().holds(at("e5"), Color::White));
        QCOMPARE(start.toMove(), Color::Black);
        QCOMPARE(namesOf(start.legalMoves(), othelloBoard), "c4 d3 e6 f5");
    }

    void perftMatchesTheKnownCounts()
    {
        const std::array<std::uint64_t, 11> leaves{1,    4,     12,     56,      244,     1396,
                                                   8200, 55092, 390216, 3005288, 24571284};
        for (int depth = 0; depth < std::ssize(leaves); ++depth)
            QCOMPARE(othello::perft(othello::discsOf(Position()), depth), leaves[depth]);
    }

    void bitboardsAgreeWithPlainRulesInGames()
    {
        QVERIFY(holds([](Dice& dice) {
            Position position;
            while (dice.hasMore() && !position.isOver() && agreesWithPlainRules(position))
                position = position.after(dice.move(position));
            return agreesWithPlainRules(position);
        }));
    }

    void bitboardsAgreeWithPlainRulesOnAnyBoard()
    {
        QVERIFY(holds([](Dice& dice) {
            // Mostly white, for long runs.
            const std::array<std::optional<Color>, 5> cells{
                std::nullopt, Color::Black, Color::White, Color::White, Color::White};
            Board board(8);
            for (const Square square : board.squares())
                board.set(square, dice.pick(cells));
            return agreesWithPlainRules({othelloBoard, board, Color::Black});
        }));
    }

    void saysWhyAMoveIsRefused()
    {
        const Position start;
        QCOMPARE(start.check(at("d4")), Refusal::Occupied);
        QCOMPARE(start.check(at("a1")), Refusal::FlipsNothing);
        QCOMPARE(start.check(at("i1")), Refusal::OffBoard);
        QCOMPARE(start.checkRecorded(Move::pass()), Refusal::PassNotForced);
    }

    void endsWhenBothAreBlocked()
    {
        const Position end = gameFrom(earlyDraw).position();
        QCOMPARE(end.outcome(), Outcome::Draw);
        QCOMPARE(end.board().count(Color::Black), 12);
        QCOMPARE(end.check(at("a1")), Refusal::GameOver);
    }

    void givesTheEmptySquaresToTheWinner()
    {
        const Position wipeOut = gameFrom("e6f4e3f6g5d6e7f5c5").position();
        QCOMPARE(wipeOut.outcome(), Outcome::BlackWins);
        QCOMPARE(wipeOut.board().count(Color::Black), 13);
        QCOMPARE(othello::finalMarginForBlack(wipeOut), 64);
    }

    void handicapGivesCorners()
    {
        const Board board = Position(othelloBoard, {0, 2}).board();
        QCOMPARE(board.count(Color::White), 4);
        QVERIFY(board.holds(at("a1"), Color::White) && board.holds(at("h8"), Color::White));
    }
};

QTEST_APPLESS_MAIN(OthelloRulesTest)
#include "othello_rules_test.moc"
