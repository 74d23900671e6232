#include "coach/gomoku/claims.h"

#include "coach/gomoku/plain_board.h"
#include "rules/gomoku/lines.h"

#include <algorithm>
#include <cstdlib>

namespace banmen::gomoku::claim {
namespace {

using namespace plain;

Side own(const Scene& scene, int ply)
{
    return {scene.line.after(ply), scene.mover()};
}

Side others(const Scene& scene, int ply)
{
    return {scene.line.after(ply), scene.other()};
}

Square replyOf(const Scene& scene)
{
    return scene.line.stone(2).value_or(Scene::nowhere);
}

int distance(Square one, Square other)
{
    return std::max(std::abs(one.column - other.column), std::abs(one.row - other.row));
}

bool isFourThree(const Side& side, Square point)
{
    return side.count(point, Made::Four) > 0 && side.count(point, Made::OpenThree) > 0
           && side.mayPlay(point);
}

bool isDoubleThree(const Side& side, Square point)
{
    return side.count(point, Made::OpenThree) > 1 && side.mayPlay(point);
}

bool isTwoFives(const Side& side, Square point)
{
    return (side.countAtLeast(point, Made::TwoFours) > 0 || side.count(point, Made::Four) > 1)
           && side.mayPlay(point);
}

/// Of the other side's stones, both before the move and after it.
template <typename Test>
bool stands(const Scene& scene, Test test)
{
    return test(others(scene, 0)) && test(others(scene, 1));
}

bool reaches(const Scene& scene, Color color, bool (*isFork)(const Side&, Square))
{
    const auto ply = scene.line.plyOf(scene.mark(), color);
    return ply && isFork({scene.line.after(*ply - 1), color}, scene.mark());
}

bool threatensAtEach(const Scene& scene, Color color)
{
    return scene.marks.size() > 1 && std::ranges::all_of(scene.marks, [&](Square mark) {
               const auto ply = scene.line.plyOf(mark, color);
               return ply
                      && (Side(scene.line.after(*ply - 1), color)
                                  .countAtLeast(mark, Made::OpenThree)
                              > 0
                          || Side(scene.line.after(*ply), color).winsByFours() == true);
           });
}

/// The other side's open twos on the move's lines that it stops, or else that it only hinders.
int twosTouched(const Scene& scene, bool isStopped)
{
    const Side after = others(scene, 1);
    return static_cast<int>(std::ranges::count_if(lineDirections, [&](Direction line) {
        bool lives = false;
        for (int offset = 1 - five; offset < five; ++offset)
            lives = lives
                    || after.along(scene.move() + line * offset, line, Made::OpenThree)
                           == Made::OpenThree;
        return others(scene, 0).along(scene.move(), line) == Made::OpenThree && lives != isStopped;
    }));
}

int valueOf(const Side& side, Square point)
{
    return side.countAtLeast(point, Made::OpenTwo) + side.countAtLeast(point, Made::OpenThree);
}

int workOf(const Scene& scene)
{
    return valueOf(own(scene, 0), scene.move())
           + others(scene, 0).countAtLeast(scene.move(), Made::OpenThree);
}

} // namespace

bool isForbidden(const Scene& scene)
{
    return !own(scene, 0).mayPlay(scene.move());
}

bool isFar(const Scene& scene)
{
    constexpr int near = 2;
    return std::ranges::none_of(scene.start().board().squares(), [&](Square point) {
        return scene.start().board().at(point) && distance(point, scene.move()) <= near;
    });
}

bool makesFour(const Scene& scene)
{
    return own(scene, 0).countAtLeast(scene.move(), Made::Four) > 0;
}

bool makesOpenThree(const Scene& scene)
{
    return own(scene, 0).count(scene.move(), Made::OpenThree) > 0;
}

bool makesOpenThrees(const Scene& scene)
{
    return own(scene, 0).count(scene.move(), Made::OpenThree) > 1;
}

bool makesClosedThree(const Scene& scene)
{
    return own(scene, 0).count(scene.move(), Made::ClosedThree) > 0;
}

bool makesOpenTwo(const Scene& scene)
{
    return own(scene, 0).count(scene.move(), Made::OpenTwo) > 0;
}

bool makesOpenTwos(const Scene& scene)
{
    return own(scene, 0).count(scene.move(), Made::OpenTwo) > 1;
}

bool builds(const Scene& scene)
{
    return own(scene, 0).countAtLeast(scene.move(), Made::OpenTwo) > 0;
}

bool blocksFour(const Scene& scene)
{
    return takesPointOfFive(scene) && others(scene, 1).pointsFor(Made::Five).empty();
}

bool takesPointOfFive(const Scene& scene)
{
    return others(scene, 0).count(scene.move(), Made::Five) > 0;
}

bool blocksOpenThree(const Scene& scene)
{
    return others(scene, 0).hasOpenThree() && !others(scene, 1).hasOpenThree();
}

bool blocksClosedThree(const Scene& scene)
{
    return others(scene, 0).count(scene.move(), Made::Four) > 0 && !others(scene, 0).hasOpenThree();
}

bool blocksOpenTwo(const Scene& scene)
{
    return twosTouched(scene, true) > 0;
}

bool blocksOpenTwos(const Scene& scene)
{
    return twosTouched(scene, true) > 1;
}

bool hindersOpenTwo(const Scene& scene)
{
    return twosTouched(scene, false) > 0;
}

bool blocks(const Scene& scene)
{
    return others(scene, 0).countAtLeast(scene.move(), Made::ClosedThree) > 0;
}

bool blocksSeveralLines(const Scene& scene)
{
    return others(scene, 0).countAtLeast(scene.move(), Made::OpenTwo) > 1;
}

bool blocksInGap(const Scene& scene)
{
    const Board& board = scene.start().board();
    return std::ranges::any_of(lineDirections, [&](Direction line) {
        return others(scene, 0).along(scene.move(), line) == Made::OpenFour
               && board.holds(scene.move() + line, scene.other())
               && board.holds(scene.move() + -line, scene.other());
    });
}

bool doesMore(const Scene& scene)
{
    return workOf(scene) > workOf(scene.exchanged());
}

bool excels(const Scene& scene)
{
    const Square rival = scene.exchanged().move();
    const auto makesMore = [&](Made made) {
        return own(scene, 0).countAtLeast(scene.move(), made)
               > own(scene, 0).countAtLeast(rival, made);
    };
    const auto blocksAlone = [&](Direction line) {
        return others(scene, 0).along(scene.move(), line) >= Made::ClosedThree
               && others(scene.exchanged(), 1).along(scene.move(), line)
                      >= others(scene, 0).along(scene.move(), line);
    };
    return std::ranges::any_of(
               std::array{Made::OpenTwo, Made::ClosedThree, Made::OpenThree, Made::Four}, makesMore)
           || std::ranges::any_of(lineDirections, blocksAlone)
           || twosTouched(scene, true) > twosTouched(scene.exchanged(), true)
           || (blocksOpenThree(scene) && !blocksOpenThree(scene.exchanged()));
}

bool isBlockedByReply(const Scene& scene)
{
    if (makesFour(scene))
        return own(scene, 1).count(replyOf(scene), Made::Five) > 0;
    return makesOpenThree(scene) && hasReply(scene) && !own(scene, 2).hasOpenThree();
}

bool keepsFour(const Scene& scene)
{
    return own(scene, 1).countAtLeast(scene.exchanged().move(), Made::Four) > 0;
}

bool keepsThree(const Scene& scene)
{
    return own(scene, 1).countAtLeast(scene.exchanged().move(), Made::OpenThree) > 0;
}

bool weakensMark(const Scene& scene)
{
    return valueOf(others(scene, 1), scene.mark())
           < valueOf(others(scene.exchanged(), 1), scene.mark());
}

bool marksAreOthersStones(const Scene& scene)
{
    return !scene.marks.empty() && std::ranges::all_of(scene.marks, [&](Square mark) {
        return scene.start().board().holds(mark, scene.other());
    });
}

bool couldMakeFiveAtMark(const Scene& scene)
{
    return own(scene, 0).count(scene.mark(), Made::Five) > 0;
}

bool leavesFiveAtMark(const Scene& scene)
{
    return others(scene, 1).count(scene.mark(), Made::Five) > 0;
}

bool leavesOpenFourAtMark(const Scene& scene)
{
    return !makesFour(scene) && stands(scene, [&](const Side& side) {
        return side.count(scene.mark(), Made::OpenFour) > 0 && side.mayPlay(scene.mark());
    });
}

bool leavesTwoFoursAtMark(const Scene& scene)
{
    return !makesFour(scene)
           && stands(scene, [&](const Side& side) { return isTwoFives(side, scene.mark()); });
}

bool leavesFourThreeAtMark(const Scene& scene)
{
    return stands(scene, [&](const Side& side) { return isFourThree(side, scene.mark()); });
}

bool leavesFoursFromMark(const Scene& scene)
{
    return stands(scene, [&](const Side& side) {
        return side.winsByFours(scene.mark(), scene.marks) == true;
    });
}

bool setsUpFoursFromMark(const Scene& scene)
{
    return own(scene, 1).winsByFours(scene.mark(), scene.marks) == true
           && own(scene, 0).winsByFours(scene.mark(), scene.marks) != true;
}

bool replySetsUpFoursFromMark(const Scene& scene)
{
    return hasReply(scene)
           && setsUpFoursFromMark({scene.line.fromReply(), scene.line, scene.marks});
}

bool otherMakesThreeOfMarks(const Scene& scene)
{
    const auto ply = scene.line.plyOf(scene.mark(), scene.other());
    return ply && others(scene, 0).count(scene.mark(), Made::OpenThree) > 0
           && others(scene, *ply - 1).countAtLeast(scene.mark(), Made::OpenThree) > 0;
}

bool spoilsThreeAtMark(const Scene& scene)
{
    return others(scene, 1).count(scene.mark(), Made::OpenThree)
           < others(scene, 0).count(scene.mark(), Made::OpenThree);
}

bool stopsFours(const Scene& scene)
{
    return !makesFour(scene) && others(scene, 1).winsByFours() == false;
}

bool facedNoThreat(const Scene& scene)
{
    return !others(scene, 0).hasOpenThree() && others(scene, 0).winsByFours() == false;
}

bool replyBuilds(const Scene& scene)
{
    return others(scene, 1).countAtLeast(replyOf(scene), Made::OpenTwo) > 0;
}

bool replyThreatens(const Scene& scene)
{
    return others(scene, 1).countAtLeast(replyOf(scene), Made::OpenThree) > 0;
}

bool replyMakesOpenThree(const Scene& scene)
{
    return others(scene, 1).count(replyOf(scene), Made::OpenThree) > 0;
}

bool replyMakesFour(const Scene& scene)
{
    return others(scene, 1).countAtLeast(replyOf(scene), Made::Four) > 0;
}

bool reachesFourThree(const Scene& scene)
{
    return reaches(scene, scene.mover(), isFourThree);
}

bool reachesDoubleThree(const Scene& scene)
{
    return reaches(scene, scene.mover(), isDoubleThree);
}

bool reachesTwoFives(const Scene& scene)
{
    return reaches(scene, scene.mover(), isTwoFives);
}

bool takesAMoveForEachMark(const Scene& scene)
{
    return scene.line.plyOf(scene.mark(), scene.mover()) == 2 * std::ssize(scene.marks) - 1;
}

bool otherReachesFourThree(const Scene& scene)
{
    return reaches(scene, scene.other(), isFourThree);
}

bool otherReachesDoubleThree(const Scene& scene)
{
    return reaches(scene, scene.other(), isDoubleThree);
}

bool endsInTrapAtMark(const Scene& scene)
{
    const int end = scene.line.plies();
    return scene.line.after(end).toMove() == scene.mover()
           && others(scene, end).count(scene.mark(), Made::Five) > 0
           && !own(scene, end).mayPlay(scene.mark());
}

bool threatensAtMarks(const Scene& scene)
{
    return threatensAtEach(scene, scene.mover());
}

bool otherThreatensAtMarks(const Scene& scene)
{
    return threatensAtEach(scene, scene.other());
}

} // namespace banmen::gomoku::claim
