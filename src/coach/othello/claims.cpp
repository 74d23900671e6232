#include "coach/othello/claims.h"

#include "coach/othello/plain_board.h"

#include <algorithm>

namespace banmen::othello::claim {
namespace {

using namespace plain;

/// The most plies that "soon" can mean.
constexpr int soon = 9;
constexpr int oneTurn = 2;
constexpr int quietOpenness = 2;

bool isPartOf(std::span<const Square> part, std::span<const Square> whole)
{
    return !part.empty()
           && std::ranges::all_of(part, [&](Square square) { return contains(whole, square); });
}

bool isSameSet(std::span<const Square> one, std::span<const Square> other)
{
    return std::ranges::is_permutation(one, other);
}

std::optional<Square> cornerNextTo(const Scene& scene)
{
    return emptyCornerNextTo(scene.start().board(), scene.move());
}

std::vector<Square> flippedBy(const ShownLine& line, int ply)
{
    std::vector<Square> discs;
    for (const SquareChange& change :
         changesBetween(line.after(ply - 1).board(), line.after(ply).board())) {
        if (change.before)
            discs.push_back(change.square);
    }
    return discs;
}

int opennessOf(const ShownLine& line, int ply)
{
    int sum = 0;
    for (const Square disc : flippedBy(line, ply))
        sum += emptyNeighbors(line.after(ply).board(), disc);
    return sum;
}

std::vector<Square> opened(const Scene& scene)
{
    std::vector<Square> moves = scene.line.after(1).legalMoves();
    std::erase_if(moves, [&](Square move) { return canPlay(scene.start(), scene.other(), move); });
    return moves;
}

/// The ply after which the other side could first play the square.
std::optional<int> firstOffer(const ShownLine& line, Square square)
{
    for (int ply = 1; ply <= line.plies(); ply += 2) {
        if (!line.after(ply).check(square))
            return ply;
    }
    return std::nullopt;
}

int cornersTaken(const ShownLine& line, Color color)
{
    return static_cast<int>(std::ranges::count_if(cornerSquares, [&](Square corner) {
        return line.plyOf(corner, color).value_or(soon + 1) <= soon;
    }));
}

bool isWedge(const ShownLine& line, int ply)
{
    const auto move = line.stone(ply);
    return move && liesBetween(line.after(ply).board(), *move, line.after(ply).toMove());
}

/// If the move of a ply takes a diagonal by an X-square: its side's attack on an edge of that
/// corner, by which it gets the far one.
std::optional<Square> stonerAttack(const ShownLine& line, int ply)
{
    const Square move = line.stone(ply).value_or(Scene::nowhere);
    const auto corner = emptyCornerNextTo(line.after(ply).board(), move);
    if (!corner || isOnRim(move) || !line.after(ply).check(*corner))
        return std::nullopt;
    for (const int later : {ply + 2, ply + 4}) {
        const Square attack = line.stone(later).value_or(Scene::nowhere);
        if (const auto far = farCorner(*corner, attack);
            far && line.plyOf(*far, line.after(ply - 1).toMove()) > later)
            return attack;
    }
    return std::nullopt;
}

/// `test` gets each ply after which `color` is soon to move.
template <typename Test>
bool atSomeTurn(const ShownLine& line, Color color, Test test)
{
    for (int ply = 1; ply <= std::min(line.plies(), soon); ++ply) {
        if (line.after(ply).toMove() == color && test(ply))
            return true;
    }
    return false;
}

bool hasSafeMoves(const ShownLine& line, Color color, std::span<const Square> moves)
{
    return atSomeTurn(line, color, [&](int ply) {
        return !line.after(ply).legalMoves().empty()
               && isSameSet(moves, safeMoves(line.after(ply)));
    });
}

std::optional<Color> lastToFill(const ShownLine& line, std::span<const Square> region)
{
    for (int ply = 1; ply <= line.plies(); ++ply) {
        if (std::ranges::none_of(
                region, [&](Square square) { return line.after(ply).board().isEmpty(square); }))
            return line.after(ply - 1).toMove();
    }
    return std::nullopt;
}

bool ownsAtEnd(const Scene& scene, Color color)
{
    const Position& end = scene.line.after(scene.line.plies());
    return scene.line.provedScore() && end.isOver() && !scene.marks.empty()
           && std::ranges::all_of(scene.marks,
                                  [&](Square mark) { return end.board().holds(mark, color); });
}

} // namespace

bool markIsCorner(const Scene& scene)
{
    return isCorner(scene.mark());
}

bool isOnEdge(const Scene& scene)
{
    return isOnRim(scene.move());
}

bool takesCorner(const Scene& scene)
{
    return isCorner(scene.move());
}

bool isXSquareOfMark(const Scene& scene)
{
    return cornerNextTo(scene) == scene.mark() && !isOnRim(scene.move());
}

bool isCSquareOfMark(const Scene& scene)
{
    return cornerNextTo(scene) == scene.mark() && isOnRim(scene.move());
}

bool isXSquare(const Scene& scene)
{
    return isNextToEmptyCorner(scene) && !isOnRim(scene.move());
}

bool isNextToEmptyCorner(const Scene& scene)
{
    return cornerNextTo(scene).has_value();
}

bool couldPlayMark(const Scene& scene)
{
    return canPlay(scene.start(), scene.mover(), scene.mark());
}

bool wouldPlayMark(const Scene& scene)
{
    return canPlay(scene.line.after(1), scene.mover(), scene.mark());
}

bool cannotPlayMarkNext(const Scene& scene)
{
    return scene.line.plies() >= 2 && !canPlay(scene.line.after(2), scene.mover(), scene.mark());
}

bool takesMark(const Scene& scene)
{
    return scene.line.plyOf(scene.mark(), scene.mover()).has_value();
}

bool otherCouldPlayMark(const Scene& scene)
{
    return canPlay(scene.start(), scene.other(), scene.mark());
}

bool otherCanPlayMark(const Scene& scene)
{
    return canPlay(scene.line.after(1), scene.other(), scene.mark());
}

bool otherCanPlayAnyMark(const Scene& scene)
{
    return std::ranges::any_of(scene.marks, [&](Square mark) {
        return canPlay(scene.line.after(1), scene.other(), mark);
    });
}

bool otherReachesMark(const Scene& scene)
{
    return firstOffer(scene.line, scene.mark()).has_value();
}

bool otherTakesMark(const Scene& scene)
{
    return scene.line.plyOf(scene.mark(), scene.other()).has_value();
}

bool otherTakesMarkLater(const Scene& scene)
{
    const auto ply = scene.line.plyOf(scene.mark(), scene.other());
    const auto sooner = scene.rival.plyOf(scene.mark(), scene.other());
    return ply && sooner && ply > *sooner + oneTurn;
}

bool otherReachesMarkLater(const Scene& scene)
{
    const auto ply = firstOffer(scene.line, scene.mark());
    const auto sooner = firstOffer(scene.rival, scene.mark());
    return ply && sooner && ply > *sooner + oneTurn;
}

bool outlastsOffer(const Scene& scene)
{
    const auto ply = firstOffer(scene.rival, scene.mark());
    return ply && (scene.line.plies() >= ply || scene.line.after(*ply).isOver());
}

bool otherTakesMarkThroughMove(const Scene& scene)
{
    const auto ply = scene.line.plyOf(scene.mark(), scene.other());
    return ply && contains(flippedBy(scene.line, *ply), scene.move());
}

bool otherThreatensMarkAlongEdge(const Scene& scene)
{
    if (!isCorner(scene.mark()) || !otherCouldPlayMark(scene))
        return false;
    const ShownLine taken(scene.start().withOtherToMove(), {scene.mark()}, {});
    return std::ranges::any_of(flippedBy(taken, 1), isOnRim);
}

bool replyIsOnEdge(const Scene& scene)
{
    return isOnRim(scene.line.stone(2).value_or(Scene::nowhere));
}

bool winsCornerSoon(const Scene& scene)
{
    return cornersTaken(scene.line, scene.mover()) > 0;
}

bool winsMoreCorners(const Scene& scene)
{
    return cornersTaken(scene.line, scene.mover()) > cornersTaken(scene.rival, scene.mover());
}

bool setsStonerTrap(const Scene& scene)
{
    return stonerAttack(scene.line, 1) == scene.mark();
}

bool otherSetsStonerTrap(const Scene& scene)
{
    const auto ply = scene.line.plyOf(scene.mark(), scene.other());
    return ply && stonerAttack(scene.line, *ply);
}

bool wedges(const Scene& scene)
{
    return isWedge(scene.line, 1);
}

bool wedgesSoon(const Scene& scene)
{
    for (int ply = 3; ply <= soon; ply += 2) {
        if (isWedge(scene.line, ply))
            return true;
    }
    return false;
}

bool otherWedgesAtMark(const Scene& scene)
{
    const auto ply = scene.line.plyOf(scene.mark(), scene.other());
    return ply && isWedge(scene.line, *ply);
}

bool makesWing(const Scene& scene)
{
    return hasWing(scene.line.after(1).board(), scene.mover(), scene.mark());
}

bool everHasWing(const Scene& scene)
{
    for (int ply = 1; ply <= scene.line.plies(); ++ply) {
        if (hasWing(scene.line.after(ply).board(), scene.mover(), scene.mark()))
            return true;
    }
    return false;
}

bool attacksWing(const Scene& scene)
{
    const Position& next = scene.line.after(1);
    const auto corner = cornerNextTo(scene);
    if (!corner || !isXSquare(scene) || !touches(*corner, scene.mark())
        || !hasWing(next.board(), scene.other(), scene.mark()))
        return false;
    return canPlay(next.check(*corner) ? next : next.after(*corner), scene.mover(), scene.mark());
}

bool isTakenOnEdge(const Scene& scene)
{
    return isOnEdge(scene) && replyIsOnEdge(scene)
           && contains(flippedBy(scene.line, 2), scene.move());
}

bool isAnsweredOnItsEdge(const Scene& scene)
{
    const Square reply = scene.line.stone(2).value_or(Scene::nowhere);
    return std::ranges::any_of(cornerSquares, [&](Square corner) {
        const auto far = farCorner(corner, scene.move());
        return far && (far == farCorner(corner, reply) || reply == corner);
    });
}

bool replyOpensNoSafeMove(const Scene& scene)
{
    return scene.line.plies() >= 2
           && std::ranges::all_of(safeMoves(scene.line.after(2)), [&](Square move) {
                  return canPlay(scene.line.after(1), scene.mover(), move);
              });
}

bool opensMarks(const Scene& scene)
{
    return isPartOf(scene.marks, opened(scene));
}

bool opensOnlyMarks(const Scene& scene)
{
    return isSameSet(scene.marks, opened(scene));
}

bool opensNothing(const Scene& scene)
{
    return opened(scene).empty();
}

bool isQuiet(const Scene& scene)
{
    return opennessOf(scene.line, 1) <= quietOpenness;
}

bool replyIsQuiet(const Scene& scene)
{
    return hasReply(scene) && opennessOf(scene.line, 2) <= quietOpenness;
}

bool flipsMarksOutside(const Scene& scene)
{
    return isPartOf(scene.marks, flippedBy(scene.line, 1))
           && std::ranges::all_of(scene.marks, [&](Square disc) {
                  return emptyNeighbors(scene.line.after(1).board(), disc) > 0;
              });
}

bool flipsLastMark(const Scene& scene)
{
    return contains(flippedBy(scene.line, 1), scene.lastMark());
}

bool exposesLess(const Scene& scene)
{
    return opennessOf(scene.line, 1) < opennessOf(scene.rival, 1);
}

bool breaksWall(const Scene& scene)
{
    const std::vector<Square> near = neighborsOf(scene.move());
    const auto count = [&](Color color) {
        return std::ranges::count_if(
            near, [&](Square square) { return scene.start().board().holds(square, color); });
    };
    return count(scene.other()) > 1 && count(scene.mover()) == 0;
}

bool leavesFewerMoves(const Scene& scene)
{
    return scene.line.after(1).legalMoves().size() < scene.rival.after(1).legalMoves().size();
}

bool leavesMarksAsMoves(const Scene& scene)
{
    return isSameSet(scene.marks, scene.line.after(1).legalMoves());
}

bool hasMarksAsMovesNext(const Scene& scene)
{
    return scene.line.plies() >= 2 && isSameSet(scene.marks, scene.line.after(2).legalMoves());
}

bool soonHasMarksAsMoves(const Scene& scene)
{
    return atSomeTurn(scene.line, scene.mover(), [&](int ply) {
        return isSameSet(scene.marks, scene.line.after(ply).legalMoves());
    });
}

bool keepsMoreMoves(const Scene& scene)
{
    return atSomeTurn(scene.line, scene.mover(), [&](int ply) {
        return isSameSet(scene.marks, scene.rival.after(ply).legalMoves())
               && scene.line.after(ply).legalMoves().size() > scene.marks.size();
    });
}

bool runsOutOfSafeMoves(const Scene& scene)
{
    return hasSafeMoves(scene.line, scene.mover(), {});
}

bool otherRunsOutOfSafeMoves(const Scene& scene)
{
    return hasSafeMoves(scene.line, scene.other(), {});
}

bool keepsMarksAsSafeMoves(const Scene& scene)
{
    return !scene.marks.empty() && hasSafeMoves(scene.line, scene.mover(), scene.marks);
}

bool otherKeepsMarksAsSafeMoves(const Scene& scene)
{
    return !scene.marks.empty() && hasSafeMoves(scene.line, scene.other(), scene.marks);
}

bool marksAreRegion(const Scene& scene)
{
    return !scene.marks.empty()
           && isSameSet(scene.marks, regionAround(scene.start().board(), scene.mark()));
}

bool marksAreEvenRegion(const Scene& scene)
{
    return marksAreRegion(scene) && scene.marks.size() % 2 == 0;
}

bool marksAreOddRegion(const Scene& scene)
{
    return marksAreRegion(scene) && scene.marks.size() % 2 == 1;
}

bool isAmongMarks(const Scene& scene)
{
    return contains(scene.marks, scene.move());
}

bool fillsMarksLast(const Scene& scene)
{
    return lastToFill(scene.line, scene.marks) == scene.mover();
}

bool otherFillsMarksLast(const Scene& scene)
{
    return lastToFill(scene.line, scene.marks) == scene.other();
}

bool fillsOwnRegionLast(const Scene& scene)
{
    constexpr std::size_t largest = 7;
    const std::vector<Square> region = regionAround(scene.start().board(), scene.move());
    return region.size() <= largest && lastToFill(scene.line, region) == scene.mover();
}

bool otherSoonSecuresMarks(const Scene& scene)
{
    return !scene.marks.empty()
           && stableAmong(scene.start().board(), scene.other(), scene.marks) == 0
           && stableAmong(scene.line.after(soon).board(), scene.other(), scene.marks)
                  == scene.marks.size();
}

bool otherSecuresFewMarks(const Scene& scene)
{
    const Board& end = scene.line.after(scene.line.plies()).board();
    return 2 * stableAmong(end, scene.other(), scene.marks) <= scene.marks.size();
}

bool endsWithMarks(const Scene& scene)
{
    return ownsAtEnd(scene, scene.mover());
}

bool otherEndsWithMarks(const Scene& scene)
{
    return ownsAtEnd(scene, scene.other());
}

bool endsWithMoreDiscs(const Scene& scene)
{
    return scene.rival.provedScore() && scene.line.provedScore() > scene.rival.provedScore();
}

std::vector<Square> cornerGivenUp(const Scene& scene)
{
    for (const Square corner : cornerSquares) {
        const auto offer = firstOffer(scene.line, corner);
        const bool isThroughMove = cornerNextTo(scene) == corner
                                   && (isXSquare(scene) || scene.line.plyOf(corner, scene.other()));
        if (offer && !canPlay(scene.start(), scene.other(), corner)
            && (offer == 1 || (isThroughMove && offer <= soon)))
            return {corner};
    }
    return {};
}

} // namespace banmen::othello::claim
