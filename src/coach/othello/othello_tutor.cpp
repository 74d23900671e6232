#include "coach/othello/othello_tutor.h"

#include "coach/othello/othello_ideas.h"
#include "coach/othello/reasons.h"
#include "rules/othello/othello_rules.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace banmen::othello {
namespace {

constexpr int solvedEmpties = 18;
class OthelloTutor final : public Tutor {
public:
    [[nodiscard]] Limits limits(const Position& position, double effort) const override
    {
        constexpr int deeplySolvedEmpties = 24;
        const bool isDeep = effort >= deepEffort;
        Limits limits{.hashBytes = (isDeep ? 32 : 8) * mebibyte};
        if (position.board().emptyCount() > (isDeep ? deeplySolvedEmpties : solvedEmpties))
            limits.nodes = static_cast<std::uint64_t>(effort * 800'000);
        return limits;
    }

    /// The evaluation favours whoever moves last before the horizon, so that is always one colour.
    [[nodiscard]] bool trusts(const Position& position, Iteration iteration) const override
    {
        return (position.board().emptyCount() - iteration.depth) % 2 == 0;
    }

    [[nodiscard]] BookStyle bookStyle() const override { return {20, 0.45}; }

    /// A lead is safer the fewer squares are left.
    [[nodiscard]] Features featuresOf(const Position& position,
                                      const Candidate& candidate) const override
    {
        const double left = position.board().emptyCount();
        return {candidate.score, candidate.score / left};
    }

    [[nodiscard]] Features weights() const override { return {0.0737, 1.425}; }

    [[nodiscard]] bool isOnlyMove(const Position& position, Square /*move*/) const override
    {
        return position.legalMoves().size() == 1;
    }

    [[nodiscard]] std::span<const Idea> ideaTable() const override { return ideas; }

    [[nodiscard]] const Vocabulary& vocabulary() const override { return othello::vocabulary; }

    [[nodiscard]] std::optional<Reason> elementaryError(const Position& position,
                                                        const Candidate& best,
                                                        const Candidate& played) const override
    {
        // In an open game, experts give corners for small gains that no line shows.
        constexpr double decidedLead = 0.3;
        constexpr double leastLoss = 0.5;
        if (std::abs(chanceOf(position, best) - 0.5) < decidedLead
            || best.score - played.score < leastLoss)
            return std::nullopt;
        const Discs start = discsOf(position);
        return cornerForNothing(start, {start, best.line}, {start, played.line});
    }

    [[nodiscard]] std::vector<Reason> findings(const Position& position, const Candidate& best,
                                               const Candidate& played) const override
    {
        // What loses a corner comes first, then what the move itself does, then what comes of it.
        using Finder = std::optional<Reason> (*)(const Contrast&);
        static constexpr auto ofMiddleGame = std::to_array<Finder>(
            {xSquare,        cSquare,      stonerTrap,   edgeAttack,   lostCorner, wedge,
             unbalancedEdge, openedCorner, missedCorner, lostEdge,     parity,     lostLastMove,
             lostTempo,      quietMove,    keySquare,    earlyCSquare, wall,       spareMove,
             widerFrontier,  access,       openedMoves,  safeMoves,    sweptEdge,  costlyFlip,
             lostMobility,   lostAccess,   missedWin});
        // Walls and spare moves no longer matter where the rest can be counted.
        static constexpr auto ofLastMoves =
            std::to_array<Finder>({xSquare, cSquare, edgeAttack, lostCorner, openedCorner,
                                   missedCorner, parity, lostLastMove, lostEdge, sweptEdge,
                                   keySquare, access, costlyFlip, lostAccess, missedWin});
        constexpr int lastMoves = 10;
        const Contrast contrast(discsOf(position), best, played);
        std::vector<Reason> found;
        for (const Finder finder : position.board().emptyCount() > lastMoves
                                       ? std::span<const Finder>(ofMiddleGame)
                                       : ofLastMoves) {
            if (auto reason = finder(contrast))
                found.push_back(std::move(*reason));
        }
        return found;
    }
};

} // namespace

const Tutor& tutor()
{
    static const OthelloTutor instance;
    return instance;
}

} // namespace banmen::othello
