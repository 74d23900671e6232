#pragma once

#include "coach/review.h"

#include <cstdint>
#include <stop_token>

namespace banmen {

/// What a player is asked to do in a position.
enum class Goal : std::uint8_t {
    BestMove,
    Win,       ///< Played to the end against the best defence. Any move that keeps the win will do.
    Defend,    ///< Any other first move loses by force. It is played on until the threat is gone.
    Balance,   ///< Leave the most even chances, as in a swap opening.
    Flawless,  ///< Played to the end: for the best score where discs count, or else by fours alone.
    Forbidden, ///< No move: mark the points that Black may not play.
};

inline constexpr std::array allGoals{Goal::BestMove, Goal::Win,      Goal::Defend,
                                     Goal::Balance,  Goal::Flawless, Goal::Forbidden};

[[nodiscard]] constexpr bool isPlayedToTheEnd(Goal goal)
{
    return goal == Goal::Win || goal == Goal::Flawless;
}

/// As in the files of lessons and puzzles.
[[nodiscard]] std::string_view nameOf(Goal goal);

/// What a puzzle is about: one of the coach's ideas, or a kind of task. Its texts are translated as
/// those of an Idea are.
struct PuzzleTheme {
    std::string_view id;
    const char* name = nullptr;
    const char* lesson = nullptr;
};

/// The kinds of task, and then the ideas.
[[nodiscard]] std::vector<PuzzleTheme> themesOf(GameKind game);
[[nodiscard]] std::optional<PuzzleTheme> findTheme(GameKind game, std::string_view id);

struct Puzzle {
    /// The game that it comes from, up to the position.
    Game game;
    Goal goal = Goal::BestMove;
    /// Both sides' moves, with forced passes.
    std::vector<Move> solution = {};
    /// The most telling first. Never empty.
    std::vector<std::string> themes = {};
    int rating = 0;

    /// The same for every orientation of the position.
    [[nodiscard]] std::string id() const;
    /// Where the solution ends.
    [[nodiscard]] Position end() const;
    /// Black's lead after perfect play, in an ending that is won by count.
    [[nodiscard]] std::optional<int> score() const;
};

/// The coach's verdict on a legal move. Where the goal is to defend, its line goes on with the
/// whole of the opponent's win. Nothing if it was stopped.
[[nodiscard]] std::optional<MoveReview> verdictOnTry(const Position& position, Square move,
                                                     Goal goal, const std::stop_token& stop = {});

/// The verdict with its reason among those ideas, or with none. A loss by force is always told.
[[nodiscard]] MoveReview inTermsOf(std::span<const std::string> ideas, const Position& position,
                                   MoveReview verdict);

/// The coach's verdicts on the moves that come nearest to the solution, as far as an idea tells
/// them from it. They are the same on every machine. Empty if the coach prefers another move.
[[nodiscard]] std::vector<MoveReview> nearMissesOf(const Position& position, Move solution,
                                                   const std::stop_token& stop = {});

} // namespace banmen
