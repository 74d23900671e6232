#pragma once

#include "coach/review.h"

namespace banmen {

/// One idea, and the moves of one player that it explains.
struct Takeaway {
    const Idea* idea = nullptr;
    std::vector<int> plies = {};
    double cost = 0;  ///< The winning chances that they lost, together.
    double discs = 0; ///< The same in discs, where the game is won by count.
    /// That of the first.
    const Moral* moral = nullptr;
};

/// The costliest first.
[[nodiscard]] std::vector<Takeaway> takeawaysOf(const Review& review, Color color);
/// The three costliest faults. An idea can have several, and each has its moral.
[[nodiscard]] std::vector<Takeaway> mainTakeawaysOf(const Review& review, Color color);

/// Something that a player did well, from ply `first` to ply `last`.
struct Praise {
    enum class Kind : std::uint8_t {
        Punished,  ///< Met a mistake with the best move.
        Steady,    ///< Made `count` good moves in a row.
        FoundBest, ///< Where the game was still open.
    };

    Kind kind;
    int first;
    int last;
    int count = 1;
};

[[nodiscard]] std::optional<Praise> praiseOf(const Review& review, Color color);

/// How a game that is not won by count was won.
struct Combination {
    Color winner;
    /// From here on, the loser had only forced moves, or was proved to lose.
    int firstPly;
    /// The game's moves from there, and then the engine's if the game was given up.
    std::vector<Move> moves = {};
    /// The first move whose verdict proves the result.
    std::optional<int> firstProof = {};
};

// These give nothing until the review is complete.
/// The loser's last choice in a position that is not proved lost.
[[nodiscard]] std::optional<int> lastOpenChoice(const Review& review);
/// That one, if its best move was not played and is known to hold.
[[nodiscard]] std::optional<int> lastChanceOf(const Review& review);
[[nodiscard]] std::optional<Combination> combinationOf(const Review& review);

} // namespace banmen
