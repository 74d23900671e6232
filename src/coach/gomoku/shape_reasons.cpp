#include "coach/gomoku/gomoku_ideas.h"
#include "coach/gomoku/reasons.h"
#include "coach/gomoku/stone_shapes.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/score.h"
#include "engine/gomoku/threat_solver.h"

#include <algorithm>
#include <iterator>

namespace banmen::gomoku {

namespace {

/// In the units of worthOf(), or in lines.
constexpr int clearlyMore = 2;
/// In king's moves to the nearest stone.
constexpr int farAway = 3;
constexpr std::size_t firstStones = 6;
constexpr std::uint64_t threatNodes = 20'000;

/// What the opponent's stone would make on a point after a move. Nothing if the move took it.
int worthToOpponent(const Branch& branch, Point point)
{
    return branch.after.isEmpty(point) ? worthOf(branch.after, point, branch.after.toMove()) : 0;
}

/// How many points would give the opponent an open three or more.
int openingsAfter(const Branch& branch)
{
    int count = 0;
    for (const Point point : branch.after.emptyPoints())
        count += linesWith(branch.after, point, branch.after.toMove(), Build::OpenThree);
    return count;
}

/// Whether the move makes no open two, and takes no point where the opponent would make a three.
bool isIdle(const Contrast& moves, const Branch& branch)
{
    return linesWith(moves.board, branch.move, moves.mover, Build::OpenTwo) == 0
           && linesWith(moves.board, branch.move, moves.other, Build::Three) == 0;
}

/// Whether the stones can no longer become an open three after the move.
bool closes(const Branch& branch, const std::vector<Square>& stones)
{
    for (const Point point : branch.after.emptyPoints()) {
        const auto partners =
            partnersOf(branch.after, point, branch.after.toMove(), Build::OpenThree);
        const auto isAmong = [&](Square stone) { return std::ranges::count(stones, stone) > 0; };
        if (std::ranges::count_if(partners, isAmong) >= 2)
            return false;
    }
    return true;
}

/// Whether the other side would win by threats if the player passed.
bool facesWinByThreats(const Contrast& moves)
{
    Budget budget({.nodes = threatNodes});
    return !ThreatSolver(moves.position.withOtherToMove(), budget, mebibyte).winningLine().empty();
}

/// Whether the stone that the played move forces makes an open three or two open twos. One open two
/// is enough if the game turns on the move.
bool isCostlyBlock(const Contrast& moves, Point block)
{
    return worthOf(moves.played.after, block, moves.other) >= (moves.isForced() ? 1 : clearlyMore);
}

} // namespace

std::optional<Reason> wrongBlock(const Contrast& moves)
{
    const ThreatBoard& board = moves.board;
    const Branch& best = moves.best;
    const Branch& played = moves.played;
    const auto blocks = [&](const Branch& branch) {
        return moves.threatOf(branch) < Threat::Four
               && branch.after.legalPoint(Threat::Winning, moves.other) == noPoint;
    };
    if (!facesThree(board) || !blocks(best) || !blocks(played))
        return std::nullopt;

    if (moves.losesByForce() && played.at(1) != noPoint)
        return because("wrong_block/fatal", withItsStones(played.after, played.at(1), moves.other));

    const int ownGain =
        worthOf(board, best.move, moves.mover) - worthOf(board, played.move, moves.mover);
    const int denied =
        worthOf(board, best.move, moves.other) - worthOf(board, played.move, moves.other);
    if (ownGain + denied <= 0)
        return std::nullopt;
    if (const Point next = played.at(1);
        next != noPoint && worthToOpponent(played, next) > worthToOpponent(best, next)
        && linesWith(played.after, next, moves.other, Build::OpenThree) > 0)
        return because("wrong_block/goes_on", withItsStones(played.after, next, moves.other));
    if (ownGain >= clearlyMore && worthOf(board, played.move, moves.mover) == 0)
        return because("wrong_block/builds_nothing", {},
                       partnersOf(board, best.move, moves.mover, Build::OpenTwo));
    if (denied > 0)
        return because("wrong_block/leaves_stones",
                       partnersOf(played.after, best.move, moves.other, Build::OpenTwo));
    return because("wrong_block/does_less", {},
                   partnersOf(board, best.move, moves.mover, Build::OpenTwo));
}

/// Blocked at an end, a split three can still become a four.
std::optional<Reason> openGap(const Contrast& moves)
{
    const Point gap = moves.best.move;
    if (moves.board.prospect(gap, moves.other).threat != Threat::Winning
        || moves.played.after.legalPoint(Threat::Winning, moves.other) != noPoint
        || moves.best.after.prospect(moves.played.move, moves.other).threat >= Threat::Four
        || moves.played.after.prospect(gap, moves.other).threat < Threat::Four)
        return std::nullopt;
    return because("wrong_block/not_in_gap", {},
                   partnersOf(moves.board, gap, moves.other, Build::Four));
}

std::optional<Reason> wastedFour(const Contrast& moves)
{
    const Tactics answer = tacticsOf(moves.played.after);
    if (tacticsOf(moves.board).kind != Tactics::Kind::Open || answer.kind != Tactics::Kind::Forced
        || isWin(moves.played.score) || moves.threatOf(moves.best) >= Threat::Four)
        return std::nullopt;
    std::vector<Square> marks =
        partnersOf(moves.played.after, answer.move, moves.other, Build::OpenTwo);
    if (!isCostlyBlock(moves, answer.move))
        return std::nullopt;
    marks.insert(marks.begin(), squareOf(answer.move));
    return because("wasted_four/wasted", marks);
}

std::optional<Reason> prematureThree(const Contrast& moves)
{
    const Branch& played = moves.played;
    const Point block = played.at(1);
    if (!moves.isCalm() || moves.threatOf(played) != Threat::Three
        || moves.threatOf(moves.best) != Threat::None || isWin(played.score) || block == noPoint
        || played.after.prospect(block, moves.other).threat >= Threat::Four)
        return std::nullopt;

    std::vector<Square> marks = partnersOf(played.after, block, moves.other, Build::OpenTwo);

    marks.insert(marks.begin(), squareOf(block));
    ThreatBoard blocked = played.after;
    blocked.play(block);
    const bool goesOn = played.at(2) == noPoint
                        || blocked.prospect(played.at(2), moves.mover).threat != Threat::None;
    const bool isCountered = played.after.prospect(block, moves.other).threat == Threat::Three;
    if ((goesOn && !moves.losesByForce()) || (!moves.isForced() && !isCountered)
        || !isCostlyBlock(moves, block))
        return std::nullopt;
    return because("premature_three/premature", marks);
}

std::optional<Reason> counteredThree(const Contrast& moves)
{
    const Point block = moves.played.at(1);
    if (!moves.losesByForce() || moves.threatOf(moves.played) != Threat::Three || block == noPoint
        || moves.played.after.prospect(block, moves.other).threat == Threat::None)
        return std::nullopt;
    return because("premature_three/countered",
                   withItsStones(moves.played.after, block, moves.other));
}

std::optional<Reason> tooFar(const Contrast& moves)
{
    if (!moves.isCalm() || !isIdle(moves, moves.played)
        || distanceToStones(moves.board, moves.played.move) < farAway
        || distanceToStones(moves.board, moves.best.move) >= farAway)
        return std::nullopt;
    return because("too_far/far", {squareOf(moves.played.move)});
}

std::optional<Reason> needlessDefence(const Contrast& moves)
{
    if (!moves.isCalm() || moves.threatOf(moves.played) != Threat::None)
        return std::nullopt;

    const Point move = moves.played.move;
    const bool attacks =
        moves.threatOf(moves.best) != Threat::None || !threatenedFours(moves.best.after).empty();
    const Point reply = moves.best.at(1);
    const bool isCountered =
        reply != noPoint && moves.best.after.prospect(reply, moves.other).threat != Threat::None;
    if (!attacks || isCountered || linesWith(moves.board, move, moves.other, Build::Three) == 0
        || linesWith(moves.board, move, moves.mover, Build::OpenTwo) > 1
        || !threatenedFours(moves.played.after).empty() || !threatenedFours(moves.board).empty()
        || facesWinByThreats(moves))
        return std::nullopt;
    return because("needless_defence/needless",
                   partnersOf(moves.board, move, moves.other, Build::Three),
                   partnersOf(moves.board, moves.best.move, moves.mover, Build::Three));
}

std::optional<Reason> openTwo(const Contrast& moves)
{
    const ThreatBoard& board = moves.board;
    const Branch& best = moves.best;
    const Branch& played = moves.played;
    if (!moves.isCalm() || moves.threatOf(played) != Threat::None)
        return std::nullopt;

    const auto blocked = [&](const Branch& branch) {
        return linesWith(board, branch.move, moves.other, Build::OpenThree);
    };
    if (blocked(best) > blocked(played) && openingsAfter(best) < openingsAfter(played)) {
        const Point start = played.at(1);
        if (start != noPoint && played.after.prospect(start, moves.other).threat == Threat::Three
            && closes(best, partnersOf(played.after, start, moves.other, Build::OpenThree)))
            return because("open_two/left", withItsStones(played.after, start, moves.other));
    }
    return std::nullopt;
}

/// The opponent need not hurry: an open two that only the better move spoils is used within three
/// turns.
std::optional<Reason> laterOpenTwo(const Contrast& moves)
{
    constexpr std::size_t lastPly = 5;
    const auto threesAt = [&](const ThreatBoard& board, Point point) {
        return board.isEmpty(point) ? linesWith(board, point, moves.other, Build::OpenThree) : 0;
    };
    if (!moves.isCalm() || openingsAfter(moves.best) >= openingsAfter(moves.played))
        return std::nullopt;
    for (std::size_t ply = 1; ply <= lastPly && moves.played.at(ply) != noPoint; ply += 2) {
        const Point point = moves.played.at(ply);
        if (threesAt(moves.best.after, point) < threesAt(moves.played.after, point))
            return because("open_two/left_for_later",
                           withItsStones(moves.played.after, point, moves.other));
    }
    return std::nullopt;
}

/// The better move need not touch the open two: it may answer with threats of its own.
std::optional<Reason> fatalOpenTwo(const Contrast& moves)
{
    const Branch& played = moves.played;
    const Point start = played.at(1);
    if (!moves.losesByForce() || moves.threatOf(played) != Threat::None || start == noPoint
        || played.after.prospect(start, moves.other).threat != Threat::Three)
        return std::nullopt;
    return because("open_two/fatal", withItsStones(played.after, start, moves.other));
}

std::optional<Reason> keyPoint(const Contrast& moves)
{
    const Point key = moves.best.move;
    if (!moves.isCalm() || moves.played.at(1) != key
        || worthToOpponent(moves.played, key) < clearlyMore)
        return std::nullopt;
    std::vector<Square> marks = partnersOf(moves.played.after, key, moves.other, Build::OpenTwo);
    marks.insert(marks.begin(), squareOf(key));
    return because("key_point/left", marks);
}

/// What a stone builds and what it denies the opponent, taken together.
std::optional<Reason> busierPoint(const Contrast& moves)
{
    const ThreatBoard& board = moves.board;
    const auto workOf = [&](const Branch& branch) {
        return worthOf(board, branch.move, moves.mover) + worthOf(board, branch.move, moves.other);
    };
    if (!moves.isCalm() || workOf(moves.best) < workOf(moves.played) + clearlyMore)
        return std::nullopt;
    std::vector<Square> marks = partnersOf(board, moves.best.move, moves.mover, Build::OpenTwo);
    std::ranges::copy(partnersOf(board, moves.best.move, moves.other, Build::Three),
                      std::back_inserter(marks));
    return because("key_point/does_less", {}, marks);
}

/// Among the first stones, one that is on no open line with the player's own.
std::optional<Reason> idleStone(const Contrast& moves)
{
    const std::vector<Square> partners =
        partnersOf(moves.board, moves.best.move, moves.mover, Build::OpenTwo);
    if (!moves.isCalm() || !isIdle(moves, moves.played) || partners.empty()
        || moves.board.stones().size() > firstStones)
        return std::nullopt;
    return because("too_far/idle", {squareOf(moves.played.move)}, partners);
}

} // namespace banmen::gomoku
