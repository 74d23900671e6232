#pragma once

#include "coach/idea.h"
#include "rules/game.h"

#include <cstdint>

namespace banmen {

enum class Label : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder, Forced };

inline constexpr std::array allLabels{Label::Best,    Label::Good,    Label::Inaccuracy,
                                      Label::Mistake, Label::Blunder, Label::Forced};

/// As in JSON and in the library.
[[nodiscard]] std::string_view nameOf(Label label);

/// The coach's word on one move. Chances are the mover's, from 0 to 1.
struct MoveReview {
    Label label = Label::Forced;
    double bestChance = 0.5;
    double playedChance = 0.5;
    /// Each starts with its move. `playedLine` goes on with the punishment.
    std::vector<Move> bestLine = {};
    std::vector<Move> playedLine = {};
    /// In a game that is won by count: the discs lost.
    std::optional<double> loss = {};
    bool exact = false; ///< Both moves were searched to the end.
    std::optional<Reason> reason = {};

    [[nodiscard]] double drop() const { return bestChance - playedChance; }
    [[nodiscard]] bool isMistake() const
    {
        return label == Label::Mistake || label == Label::Blunder;
    }
    bool operator==(const MoveReview&) const = default;
};

/// The review of a game's main line, which may still be filling in. Plies count from zero.
class Review {
public:
    explicit Review(const Game& game = Game());

    [[nodiscard]] int plies() const { return static_cast<int>(m_moves.size()); }
    /// Before the move of a ply; at plies(), the last position.
    [[nodiscard]] const Position& position(int ply) const { return m_positions[ply]; }
    [[nodiscard]] Move move(int ply) const { return m_moves[ply]; }
    /// Whether the move was made to even the chances, under an opening rule.
    [[nodiscard]] bool isBargaining(int ply) const { return ply < m_bargainingPlies; }

    [[nodiscard]] const std::optional<MoveReview>& at(int ply) const { return m_reviews[ply]; }
    void set(int ply, MoveReview review) { m_reviews[ply] = std::move(review); }
    [[nodiscard]] int reviewedCount() const;
    [[nodiscard]] bool isComplete() const { return reviewedCount() == plies(); }

    /// For the graph, in position(ply). Nothing until a move next to it is reviewed.
    [[nodiscard]] std::optional<double> blackChance(int ply) const;
    /// From 0 to 100. Nothing if the side has had no choice yet.
    [[nodiscard]] std::optional<double> accuracy(Color color) const;
    /// The plies of the mistakes and blunders.
    [[nodiscard]] std::vector<int> mistakes(std::optional<Color> color = {}) const;
    /// The worst mistake of the side that ends up behind, since it last stood better. A draw has
    /// none.
    [[nodiscard]] std::optional<int> turningPoint() const;

private:
    std::vector<Position> m_positions;
    std::vector<Move> m_moves;
    int m_bargainingPlies = 0;
    std::vector<std::optional<MoveReview>> m_reviews;
};

} // namespace banmen
