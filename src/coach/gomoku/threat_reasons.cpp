#include "coach/gomoku/gomoku_ideas.h"
#include "coach/gomoku/reasons.h"
#include "coach/gomoku/stone_shapes.h"
#include "engine/gomoku/four_search.h"
#include "engine/gomoku/score.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace banmen::gomoku {

namespace {

/// A fork that is further off is no cause that a player could have seen.
constexpr std::size_t longestAttack = 5;
/// One threat is no initiative.
constexpr std::size_t shortestRun = 2;
constexpr std::uint64_t fourNodes = 2000;

/// A stone that makes two threats at once.
struct Fork {
    enum class Kind : std::uint8_t { FourThree, DoubleThree, OpenFour };

    Kind kind;
    std::vector<Square> shape;  ///< The point, and its stones.
    std::vector<Square> attack; ///< The point, and the attacker's moves before it.
    bool isByFours;             ///< Nothing but fours come before it.
};

bool blocksFour(const ThreatBoard& board, Point point)
{
    return board.points(Threat::Five, opponent(board.toMove())).has(point);
}

/// Such a block gains the time to stop the three of a four-three.
bool isBlockedWithFour(ThreatBoard board, Point four)
{
    const Color attacker = board.toMove();
    board.play(four);
    return board.prospect(board.points(Threat::Five, attacker).first(), board.toMove()).threat
           >= Threat::Four;
}

/// Whether, after the fork that a line starts with, the attacker needs only to answer fours before
/// the open four comes. As far as the line shows.
bool winsAtOnce(ThreatBoard board, std::span<const Point> line)
{
    const Color attacker = board.toMove();
    board.play(line.front());
    for (const Point point : line.subspan(1)) {
        if (board.toMove() == attacker && tacticsOf(board).kind != Tactics::Kind::Forced)
            return board.prospect(point, attacker).threat >= Threat::Winning;
        board.play(point);
    }
    return true;
}

/// Whether a stone would make four in an unbroken row. Two fours on one line have gaps.
bool isStraight(const ThreatBoard& board, Point point, Color color, int line)
{
    int length = 1;
    for (const int step : {lineSteps[line], -lineSteps[line]}) {
        for (int offset = step;
             std::ranges::count(board.stones(), Stone{point + offset, color}) > 0; offset += step)
            ++length;
    }
    return length == 4;
}

/// Where a side's open three would become four in a row with both ends free.
Point openFourPoint(const ThreatBoard& board, Color color)
{
    for (const Point point : board.points(Threat::Winning, color)) {
        for (int line = 0; line < lineCount && board.isLegal(point, color); ++line) {
            if (board.crossing(point, color)[line] == Shape::OpenFour
                && isStraight(board, point, color, line))
                return point;
        }
    }
    return noPoint;
}

/// The first fork of a line, unless the attacker pauses before it. It may begin with a quiet move
/// if `mayPrepare`.
std::optional<Fork> forkIn(ThreatBoard board, std::span<const Point> line, bool mayPrepare)
{
    const Color attacker = board.toMove();
    std::vector<Square> attack;
    bool isByFours = true;
    for (; !line.empty(); line = line.subspan(1)) {
        const Point point = line.front();
        if (board.toMove() != attacker) {
            board.play(point);
            continue;
        }
        const Threat threat = board.prospect(point, attacker).threat;
        const bool isDoubleThree =
            threat == Threat::Three && linesWith(board, point, attacker, Build::OpenThree) > 1;
        attack.insert(attack.begin(), squareOf(point));
        if (threat > Threat::FourThree || (isDoubleThree && winsAtOnce(board, line))
            || (threat == Threat::FourThree && !isBlockedWithFour(board, point))) {
            const auto byFour =
                threat == Threat::FourThree ? Fork::Kind::FourThree : Fork::Kind::OpenFour;
            return Fork{isDoubleThree ? Fork::Kind::DoubleThree : byFour,
                        withItsStones(board, point, attacker), attack, isByFours};
        }
        const bool isForced = tacticsOf(board).kind == Tactics::Kind::Forced;
        board.play(point);
        if (threat == Threat::None && !isForced && (!mayPrepare || attack.size() > 1)
            && threatenedFours(board).empty())
            break;
        isByFours = isByFours && threat >= Threat::Four;
    }
    return std::nullopt;
}

/// The fork that punishes the played move, by fours alone or else by other threats too.
std::optional<Reason> punishingFork(const Contrast& moves, bool byFours)
{
    if (!moves.losesByForce())
        return std::nullopt;
    const auto fork = forkIn(moves.played.after, std::span(moves.played.line).subspan(1), false);
    if (!fork || fork->kind == Fork::Kind::OpenFour || fork->attack.size() > longestAttack
        || fork->isByFours != byFours)
        return std::nullopt;
    const bool isAtOnce = fork->attack.size() == 1;
    if (fork->kind == Fork::Kind::FourThree)
        return isAtOnce ? because("four_three/at_once", fork->shape)
                        : because("four_three/by_attack", fork->shape);
    return isAtOnce ? because("double_three/at_once", fork->shape)
                    : because("double_three/by_attack", fork->shape);
}

/// The threats that one side makes in a line before its first pause. Blocking a four is no pause.
std::vector<Square> runOfThreats(ThreatBoard board, std::span<const Point> line, Color attacker)
{
    std::vector<Square> threats;
    for (const Point point : line) {
        const bool attacks = board.toMove() == attacker;
        const bool isForced = tacticsOf(board).kind == Tactics::Kind::Forced;
        const bool makesShape = board.prospect(point, attacker).threat != Threat::None;
        board.play(point);
        if (attacks && (makesShape || (!isForced && !threatenedFours(board).empty())))
            threats.push_back(squareOf(point));
        else if (attacks && !isForced)
            break;
    }
    return threats;
}

/// The attacker's stones in a win by fours.
std::vector<Square> foursOf(std::span<const Point> win)
{
    std::vector<Square> fours;
    for (std::size_t ply = 0; ply < win.size(); ply += 2)
        fours.push_back(squareOf(win[ply]));
    return fours;
}

} // namespace

std::vector<Point> winByFours(ThreatBoard board)
{
    Budget unlimited;
    NodeCounter nodes(unlimited);
    FourSearch search(board, nodes);
    // Short wins first, since they are the ones that a person can follow.
    for (const int fours : {0, 1, 2, 4, 12}) {
        if (search.finds(fours, fourNodes))
            return search.line();
    }
    return {};
}

std::vector<Point> threatenedFours(ThreatBoard board)
{
    board.pass();
    return winByFours(std::move(board));
}

std::optional<Reason> missedFive(const Contrast& moves)
{
    if (moves.threatOf(moves.best) != Threat::Five || moves.threatOf(moves.played) == Threat::Five)
        return std::nullopt;
    return because("missed_five/missed", withItsStones(moves.board, moves.best.move, moves.mover));
}

/// A threat that stood on the board, and that only the played move leaves standing.
std::optional<Reason> ignoredFourOrThree(const Contrast& moves)
{
    const Tactics reply = tacticsOf(moves.played.after);
    const Tactics otherReply = tacticsOf(moves.best.after);
    const bool isStopped =
        moves.threatOf(moves.best) == Threat::Five || otherReply.kind != Tactics::Kind::Won
        || otherReply.plies > reply.plies || blocksFour(moves.board, moves.best.move);
    if (reply.kind != Tactics::Kind::Won || !isStopped
        || moves.threatOf(moves.played) == Threat::Five
        || blocksFour(moves.board, moves.played.move)
        || (reply.plies > 1 && !facesThree(moves.board)))
        return std::nullopt;

    const auto shapeAt = [&](Point point) {
        return withItsStones(moves.played.after, point, moves.other);
    };
    if (reply.plies == 1)
        return because("ignored_four/ignored", shapeAt(reply.move));
    if (const Point point = openFourPoint(moves.played.after, moves.other); point != noPoint)
        return because("ignored_three/ignored", shapeAt(point));
    if (moves.played.after.prospect(reply.move, moves.other).threat != Threat::Winning)
        return std::nullopt;
    return because("ignored_threat/two_fours", shapeAt(reply.move));
}

std::optional<Reason> missedAttack(const Contrast& moves)
{
    const auto fork = moves.missesWin() ? forkIn(moves.board, moves.best.line, true) : std::nullopt;
    if (!fork || fork->attack.size() > longestAttack)
        return std::nullopt;
    const bool isAtOnce = fork->attack.size() == 1;
    switch (fork->kind) {
    case Fork::Kind::FourThree:
        return isAtOnce ? because("missed_attack/four_three", {}, fork->shape)
                        : because("missed_attack/to_four_three", {}, fork->attack);
    case Fork::Kind::DoubleThree:
        return isAtOnce ? because("missed_attack/double_three", {}, fork->shape)
                        : because("missed_attack/to_double_three", {}, fork->attack);
    case Fork::Kind::OpenFour:
        break;
    }
    return isAtOnce ? because("missed_attack/open_four", {}, fork->shape)
                    : because("missed_attack/to_open_four", {}, fork->attack);
}

/// Of a long win, only the first stone can be shown.
std::optional<Reason> missedLongAttack(const Contrast& moves)
{
    if (!moves.missesWin())
        return std::nullopt;
    const Point move = moves.best.move;
    if (moves.threatOf(moves.best) != Threat::None)
        return because("missed_attack/long", {}, withItsStones(moves.board, move, moves.mover));
    if (const std::vector<Point> win = threatenedFours(moves.best.after); !win.empty())
        return because("missed_attack/set_up", {}, foursOf(win));
    if (linesWith(moves.board, move, moves.mover, Build::OpenTwo) < 2)
        return std::nullopt;
    return because("missed_attack/long", {},
                   partnersOf(moves.board, move, moves.mover, Build::OpenTwo));
}

std::optional<Reason> allowedTrap(const Contrast& moves)
{
    if (!moves.losesByForce())
        return std::nullopt;
    ThreatBoard board = moves.board;
    for (const Point point : moves.played.line)
        board.play(point);
    const PointSet& fives = board.points(Threat::Five, moves.other);
    if (board.toMove() != moves.mover || fives.isEmpty()
        || board.isLegal(fives.first(), moves.mover))
        return std::nullopt;
    return because("forbidden_trap/allowed", {squareOf(fives.first())});
}

/// After a pass there is a win by fours, and after the played move too.
std::optional<Reason> ignoredThreat(const Contrast& moves)
{
    if (tacticsOf(moves.board).kind != Tactics::Kind::Open || facesThree(moves.board)
        || threatenedFours(moves.board).empty())
        return std::nullopt;
    const std::vector<Point> win = winByFours(moves.played.after);
    // A four only puts the threat off.
    if (win.empty() || moves.threatOf(moves.best) >= Threat::Four
        || !winByFours(moves.best.after).empty())
        return std::nullopt;

    if (moves.played.after.prospect(win.front(), moves.other).threat == Threat::FourThree
        && !isBlockedWithFour(moves.played.after, win.front()))
        return because("ignored_threat/four_three",
                       withItsStones(moves.played.after, win.front(), moves.other));
    return because("ignored_threat/fours", foursOf(win));
}

std::optional<Reason> allowedFork(const Contrast& moves)
{
    return punishingFork(moves, true);
}

std::optional<Reason> distantFork(const Contrast& moves)
{
    return punishingFork(moves, false);
}

std::optional<Reason> fatalFour(const Contrast& moves)
{
    const Point start = moves.played.at(1);
    if (!moves.losesByForce() || start == noPoint
        || moves.played.after.prospect(start, moves.other).threat < Threat::Four)
        return std::nullopt;
    return because("ignored_threat/from_four",
                   withItsStones(moves.played.after, start, moves.other));
}

std::optional<Reason> fatalSetUp(const Contrast& moves)
{
    const Point start = moves.played.at(1);
    if (!moves.losesByForce() || start == noPoint
        || moves.played.after.prospect(start, moves.other).threat != Threat::None)
        return std::nullopt;
    ThreatBoard next = moves.played.after;
    next.play(start);
    const std::vector<Point> win = threatenedFours(next);
    return win.empty() ? std::nullopt
                       : std::optional(because("ignored_threat/set_up", foursOf(win)));
}

std::optional<Reason> lostInitiative(const Contrast& moves)
{
    if (!moves.isCalm())
        return std::nullopt;
    // The start of one line's run, if the other's is much shorter.
    const auto surplus = [&](const Branch& branch, const Branch& other, Color attacker) {
        std::vector<Square> run = runOfThreats(moves.board, branch.line, attacker);
        const std::size_t others = runOfThreats(moves.board, other.line, attacker).size();
        run.resize(run.size() >= shortestRun + others + others / 2
                       ? std::min(run.size(), longestAttack)
                       : 0);
        return run;
    };
    if (auto run = surplus(moves.best, moves.played, moves.mover); !run.empty())
        return because("lost_initiative/not_kept", {}, std::move(run));
    if (auto run = surplus(moves.played, moves.best, moves.other); !run.empty())
        return because("lost_initiative/given", std::move(run));
    return std::nullopt;
}

std::optional<Reason> missedWin(const Contrast& moves)
{
    if (!moves.missesWin())
        return std::nullopt;
    return because("missed_win/missed", {squareOf(moves.best.move)});
}

std::optional<Reason> forcedLoss(const Contrast& moves)
{
    if (!moves.losesByForce())
        return std::nullopt;
    const Point reply = moves.played.at(1);
    return reply == noPoint ? std::nullopt
                            : std::optional(because("forced_loss/allowed", {squareOf(reply)}));
}

} // namespace banmen::gomoku
