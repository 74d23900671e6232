#pragma once

#include "coach/idea.h"
#include "coach/position_facts.h"
#include "rules/game.h"

#include <cstdint>

namespace banmen {

enum class Label : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder, Forced };

inline constexpr std::array allLabels{Label::Best,    Label::Good,    Label::Inaccuracy,
                                      Label::Mistake, Label::Blunder, Label::Forced};

/// As in JSON and in the library.
[[nodiscard]] std::string_view nameOf(Label label);

/// What a move did to a proved result.
enum class Forced : std::uint8_t { MissedWin, AllowedLoss };

/// As in JSON.
[[nodiscard]] std::string_view nameOf(Forced forced);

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
    // As in a Candidate.
    double bestScore = 0;
    double playedScore = 0;
    /// Even the best move is proved to lose.
    bool isHopeless = false;
    /// The score of the played move is proved.
    bool isProved = false;
    /// It comes from "Look deeper".
    bool isDeep = false;
    /// Both scores are the opening book's.
    bool isFromBook = false;
    /// A search as thorough as Look deeper's finds no forced loss after the best move.
    bool bestHolds = false;
    /// Of the coach that made it. The first kept no scores.
    int edition = currentEdition;

    static constexpr int currentEdition = 3;
    /// A loss of so many discs is never good, even where the game is decided.
    static constexpr double heavyLoss = 8;

    [[nodiscard]] double drop() const { return bestChance - playedChance; }
    [[nodiscard]] bool isMistake() const
    {
        return label == Label::Mistake || label == Label::Blunder;
    }
    [[nodiscard]] bool hasScores() const { return edition > 1; }
    // Nothing where the score is an estimate.
    [[nodiscard]] std::optional<double> provedBestScore() const;
    [[nodiscard]] std::optional<double> provedPlayedScore() const;
    /// A move that does both has missed a win.
    [[nodiscard]] std::optional<Forced> forced() const;
    /// As if the better move had been played and the played one were better: a control for tests.
    [[nodiscard]] MoveReview exchanged() const;
    [[nodiscard]] const Idea* idea() const { return reason ? reason->idea : nullptr; }
    /// Whether the move is looked at twice, and gets a reason if there is one.
    [[nodiscard]] bool needsReason() const
    {
        return isMistake()
               || (label == Label::Inaccuracy && (loss >= heavyLoss || reason || forced()));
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
    /// As on a score sheet, where a pass takes no number.
    [[nodiscard]] int numberOf(int ply) const;
    /// Whether the move was made to even the chances, under an opening rule.
    [[nodiscard]] bool isBargaining(int ply) const { return ply < m_bargainingPlies; }
    /// Whether the move belongs to a random or set opening.
    [[nodiscard]] bool isGiven(int ply) const { return ply < m_givenPlies; }
    [[nodiscard]] bool isJudged(int ply) const { return !isBargaining(ply) && !isGiven(ply); }

    [[nodiscard]] const std::optional<MoveReview>& at(int ply) const { return m_reviews[ply]; }
    void set(int ply, MoveReview review) { m_reviews[ply] = std::move(review); }
    /// Whether the move is reviewed, and was a choice that `color` had to make.
    [[nodiscard]] bool isChoiceOf(int ply, Color color) const;
    [[nodiscard]] int reviewedCount() const;
    [[nodiscard]] bool isComplete() const { return reviewedCount() == plies(); }

    /// Whether all of it comes from "Look deeper".
    [[nodiscard]] bool isDeep() const;
    /// Takes over the verdicts of another review, as far as the two games agree.
    void adopt(const Review& other);
    /// Whether it is of the same moves, of which it judges the same.
    [[nodiscard]] bool isOfSameGame(const Review& other) const;

    /// Whether any of it comes from an earlier edition of the coach.
    [[nodiscard]] bool isOutdated() const;
    [[nodiscard]] bool hasScores() const;

    /// For the graph, in position(ply). Nothing until a move next to it is reviewed.
    [[nodiscard]] std::optional<double> blackChance(int ply) const;
    /// Black's lead in position(ply), as the move that led there was judged. Nothing until then.
    [[nodiscard]] std::optional<double> blackScore(int ply) const;
    /// In a game that is won by count: the discs that a side's moves have lost, together.
    [[nodiscard]] double discsLost(Color color) const;
    /// From 0 to 100. Nothing if the side has had no choice yet, or none in that phase.
    [[nodiscard]] std::optional<double> accuracy(Color color,
                                                 std::optional<Phase> phase = {}) const;
    /// The plies of the mistakes and blunders.
    [[nodiscard]] std::vector<int> mistakes(std::optional<Color> color = {}) const;
    /// The worst mistake of the side that ends up behind, since it last stood better, or for
    /// want of one the move where its chances fell most. In a draw, the last that threw a win away.
    [[nodiscard]] std::optional<int> turningPoint() const;

private:
    std::vector<Position> m_positions;
    std::vector<Move> m_moves;
    int m_bargainingPlies = 0;
    int m_givenPlies;
    std::vector<std::optional<MoveReview>> m_reviews;
};

} // namespace banmen
