#pragma once

#include "coach/review.h"
#include "engine/engine.h"

namespace banmen {

/// The log-odds of winning are a weighted sum of these features of a score.
using Features = std::array<double, 2>;

/// The effort of "Look deeper", which also solves longer endings.
inline constexpr double deepEffort = 8;

/// How a book of one's own grows.
struct BookStyle {
    /// Of each search, or one less where the coach trusts only that.
    int depth = 0;
    /// The loss of score that makes a line as unpromising as one more move does.
    double costOfMove = 0;
};

/// What the coach must know about one game. It has no state.
class Tutor {
public:
    virtual ~Tutor() = default;

    /// The search for one move of a review. `effort` multiplies the usual work.
    [[nodiscard]] virtual Limits limits(const Position& position, double effort) const = 0;
    /// Whether this iteration's scores compare well with those of the moves before and after.
    [[nodiscard]] virtual bool trusts(const Position& position, Iteration iteration) const = 0;

    [[nodiscard]] virtual BookStyle bookStyle() const = 0;
    /// The curve from scores to winning chances. `banmen-train --chances` fits its weights.
    [[nodiscard]] virtual Features featuresOf(const Position& position,
                                              const Candidate& candidate) const = 0;
    [[nodiscard]] virtual Features weights() const = 0;
    /// For the side to move, between players of middling strength.
    [[nodiscard]] double chanceOf(const Position& position, const Candidate& candidate) const;

    /// Whether the player had no real choice but this move.
    [[nodiscard]] virtual bool isOnlyMove(const Position& position, Square move) const = 0;
    /// All that a Reason of this game can name.
    [[nodiscard]] virtual std::span<const Idea> ideaTable() const = 0;
    /// For a move that a record may hold, although it loses at once.
    [[nodiscard]] virtual std::optional<Reason> explainFoul(Square /*move*/) const
    {
        return std::nullopt;
    }
    [[nodiscard]] virtual const Vocabulary& vocabulary() const = 0;
    /// What a beginner must hear of even where the game is decided.
    [[nodiscard]] virtual std::optional<Reason> elementaryError(const Position& position,
                                                                const Candidate& best,
                                                                const Candidate& played) const = 0;
    /// Every idea that seems to tell `played` from `best`, in the order in which a teacher would
    /// bring them up. Evidence has yet to check them. Whether the move is bad at all is not for the
    /// tutor to say.
    [[nodiscard]] virtual std::vector<Reason>
    findings(const Position& position, const Candidate& best, const Candidate& played) const = 0;
};

[[nodiscard]] const Tutor& tutorOf(GameKind game);

} // namespace banmen
