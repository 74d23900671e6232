#include "coach/gomoku/gomoku_tutor.h"

#include "coach/gomoku/gomoku_ideas.h"
#include "coach/gomoku/reasons.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/score.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace banmen::gomoku {
namespace {

/// Whether one stone leaves the other side no open four.
bool canBlockThree(const ThreatBoard& board)
{
    for (const Point point : facesThree(board) ? defences(board) : PointSet()) {
        if (!board.isLegal(point, board.toMove()))
            continue;
        ThreatBoard next = board;
        next.play(point);
        if (next.legalPoint(Threat::Winning, next.toMove()) == noPoint)
            return true;
    }
    return false;
}

class GomokuTutor final : public Tutor {
public:
    [[nodiscard]] Limits limits(const Position& /*position*/, double effort) const override
    {
        return {.nodes = static_cast<std::uint64_t>(effort * 100'000), .hashBytes = 8 * mebibyte};
    }

    [[nodiscard]] bool trusts(const Position& /*position*/, Iteration /*iteration*/) const override
    {
        return true;
    }

    [[nodiscard]] BookStyle bookStyle() const override { return {12, 20}; }

    /// People often miss a proved win, the more so the longer it is.
    [[nodiscard]] Features featuresOf(const Position& /*position*/,
                                      const Candidate& candidate) const override
    {
        if (!candidate.exact)
            return {std::tanh(candidate.score / scoreUnit / 4), 0};
        const double side = candidate.score > 0 ? 1 : -1;
        return {side, side / (winScore - std::abs(candidate.score))};
    }

    [[nodiscard]] Features weights() const override { return {1.742, 12.90}; }

    [[nodiscard]] bool isOnlyMove(const Position& position, Square move) const override
    {
        const Tactics tactics = tacticsOf(ThreatBoard(position));
        const bool blocks = tactics.kind == Tactics::Kind::Forced && tactics.move == pointOf(move);
        return blocks || position.legalMoves().size() == 1;
    }

    [[nodiscard]] std::span<const Idea> ideaTable() const override { return ideas; }

    [[nodiscard]] std::optional<Reason> explainFoul(Square move) const override
    {
        return because("foul/foul", {move});
    }

    [[nodiscard]] const Vocabulary& vocabulary() const override { return gomoku::vocabulary; }

    [[nodiscard]] std::optional<Reason> elementaryError(const Position& position,
                                                        const Candidate& best,
                                                        const Candidate& played) const override
    {
        const Contrast moves(position, best, played);
        // Against an open four a block lasts no longer, but it is the only move that tries.
        const bool facesFour = !moves.board.points(Threat::Five, moves.other).isEmpty();
        return facesFour || (best.score > played.score && canBlockThree(moves.board))
                   ? ignoredFourOrThree(moves)
                   : std::nullopt;
    }

    [[nodiscard]] std::vector<Reason> findings(const Position& position, const Candidate& best,
                                               const Candidate& played) const override
    {
        using Finder = std::optional<Reason> (*)(const Contrast&);
        // What stood on the board comes first, then what the move itself does, then what comes of
        // it. Mere shape is no reason where a result is proved.
        static constexpr auto ofForcedPlay = std::to_array<Finder>(
            {missedFive, ignoredFourOrThree, missedAttack, allowedTrap, ignoredThreat, wrongBlock,
             wastedFour, counteredThree, prematureThree, allowedFork, distantFork, missedLongAttack,
             fatalOpenTwo, fatalFour, fatalSetUp, tooFar, missedWin, forcedLoss});
        static constexpr auto ofQuietPlay = std::to_array<Finder>(
            {wrongBlock, openGap, wastedFour, prematureThree, tooFar, needlessDefence, openTwo,
             keyPoint, busierPoint, laterOpenTwo, idleStone, lostInitiative});

        const Contrast contrast(position, best, played);
        std::vector<Reason> found;
        for (const Finder finder : isProved(best.score) || isProved(played.score)
                                       ? std::span<const Finder>(ofForcedPlay)
                                       : ofQuietPlay) {
            if (auto reason = finder(contrast))
                found.push_back(std::move(*reason));
        }
        return found;
    }
};

} // namespace

const Tutor& tutor()
{
    static const GomokuTutor instance;
    return instance;
}

} // namespace banmen::gomoku
