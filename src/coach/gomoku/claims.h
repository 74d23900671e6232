#pragma once

#include "coach/claim.h"

/// What the coach can claim of a Gomoku move. "Mark" is the first of the marks.
namespace banmen::gomoku::claim {

using namespace banmen::claim;

[[nodiscard]] bool isForbidden(const Scene& scene);
[[nodiscard]] bool isFar(const Scene& scene);
[[nodiscard]] bool makesFour(const Scene& scene);
[[nodiscard]] bool makesOpenThree(const Scene& scene);
/// Two or more.
[[nodiscard]] bool makesOpenThrees(const Scene& scene);
[[nodiscard]] bool makesClosedThree(const Scene& scene);
[[nodiscard]] bool makesOpenTwo(const Scene& scene);
/// Several.
[[nodiscard]] bool makesOpenTwos(const Scene& scene);
/// An open two, or more.
[[nodiscard]] bool builds(const Scene& scene);
/// None is left.
[[nodiscard]] bool blocksFour(const Scene& scene);
[[nodiscard]] bool takesPointOfFive(const Scene& scene);
/// None is left.
[[nodiscard]] bool blocksOpenThree(const Scene& scene);
[[nodiscard]] bool blocksClosedThree(const Scene& scene);
/// It can no longer become an open three.
[[nodiscard]] bool blocksOpenTwo(const Scene& scene);
[[nodiscard]] bool blocksOpenTwos(const Scene& scene);
/// It still can, on its other side.
[[nodiscard]] bool hindersOpenTwo(const Scene& scene);
/// The other side would have made a three there, or more.
[[nodiscard]] bool blocks(const Scene& scene);
[[nodiscard]] bool blocksSeveralLines(const Scene& scene);
/// Of a split three.
[[nodiscard]] bool blocksInGap(const Scene& scene);
/// Than the rival move, in shapes that have a name.
[[nodiscard]] bool doesMore(const Scene& scene);
/// It makes more of some shape than the rival move, or blocks a line that the other does not.
[[nodiscard]] bool excels(const Scene& scene);
/// It makes a four or an open three, and the reply ends that threat.
[[nodiscard]] bool isBlockedByReply(const Scene& scene);
/// The one that the rival move makes.
[[nodiscard]] bool keepsFour(const Scene& scene);
[[nodiscard]] bool keepsThree(const Scene& scene);
/// For the other side, compared with the rival move.
[[nodiscard]] bool weakensMark(const Scene& scene);
[[nodiscard]] bool marksAreOthersStones(const Scene& scene);
[[nodiscard]] bool couldMakeFiveAtMark(const Scene& scene);
[[nodiscard]] bool leavesFiveAtMark(const Scene& scene);
/// It was there before, and the move is no four.
[[nodiscard]] bool leavesOpenFourAtMark(const Scene& scene);
/// Likewise.
[[nodiscard]] bool leavesTwoFoursAtMark(const Scene& scene);
[[nodiscard]] bool leavesFourThreeAtMark(const Scene& scene);
/// A win by fours.
[[nodiscard]] bool leavesFoursFromMark(const Scene& scene);
/// One that was not there before.
[[nodiscard]] bool setsUpFoursFromMark(const Scene& scene);
[[nodiscard]] bool replySetsUpFoursFromMark(const Scene& scene);
/// In the line, at the mark, out of an open two that is there now.
[[nodiscard]] bool otherMakesThreeOfMarks(const Scene& scene);
/// The open three that the other side could make there.
[[nodiscard]] bool spoilsThreeAtMark(const Scene& scene);
/// No win by fours is left.
[[nodiscard]] bool stopsFours(const Scene& scene);
/// No four, no open three and no win by fours.
[[nodiscard]] bool facedNoThreat(const Scene& scene);
[[nodiscard]] bool replyBuilds(const Scene& scene);
[[nodiscard]] bool replyThreatens(const Scene& scene);
[[nodiscard]] bool replyMakesOpenThree(const Scene& scene);
[[nodiscard]] bool replyMakesFour(const Scene& scene);
/// In the line, at the mark.
[[nodiscard]] bool reachesFourThree(const Scene& scene);
[[nodiscard]] bool reachesDoubleThree(const Scene& scene);
/// An open four, or two fours.
[[nodiscard]] bool reachesTwoFives(const Scene& scene);
/// To reach the first.
[[nodiscard]] bool takesAMoveForEachMark(const Scene& scene);
[[nodiscard]] bool otherReachesFourThree(const Scene& scene);
[[nodiscard]] bool otherReachesDoubleThree(const Scene& scene);
/// With a four that the mover may not block.
[[nodiscard]] bool endsInTrapAtMark(const Scene& scene);
/// At each, in the line.
[[nodiscard]] bool threatensAtMarks(const Scene& scene);
[[nodiscard]] bool otherThreatensAtMarks(const Scene& scene);

} // namespace banmen::gomoku::claim
