#pragma once

#include "coach/analyst.h"
#include "coach/puzzle.h"
#include "coach/review.h"
#include "coach/set_up_check.h"

#include <QCoreApplication>

namespace banmen {

/// The coach's findings in the current language, for the window and the terminal.
class CoachMessages {
    Q_DECLARE_TR_FUNCTIONS(CoachMessages)

public:
    [[nodiscard]] static QString name(Label label);
    /// The usual sign after a move, such as "??". Empty for a move that needs none.
    [[nodiscard]] static QString sign(Label label);
    /// A chance from 0 to 1.
    [[nodiscard]] static QString percent(double chance);
    /// "Accuracy: Black 87%, White 74%".
    [[nodiscard]] static QString accuracies(const Review& review);
    /// "+8" or "−2.5", with a decimal unless it is exact.
    [[nodiscard]] static QString discs(double score, bool isExact);
    /// "Discs lost: Black 31, White 19". Empty in a game that is not won by count.
    [[nodiscard]] static QString discsLost(const Review& review);
    /// "Black's score goes from +8 to −2". Empty likewise.
    [[nodiscard]] static QString scoreChange(const Position& position, const MoveReview& move);
    /// The winning chances before and after, and the discs lost.
    [[nodiscard]] static QString cost(const MoveReview& move);

    /// "23. Black f5: Mistake", of a ply that has been reviewed.
    [[nodiscard]] static QString headline(const Review& review, int ply);

    // In these, `position` is the one before the move. All but the first may be empty.
    /// "Black f5: Mistake".
    [[nodiscard]] static QString headline(const Position& position, const MoveReview& move);
    /// The reason if there is one, and the better move if there is one.
    [[nodiscard]] static QString advice(const Position& position, const MoveReview& move);
    /// A sentence or two.
    [[nodiscard]] static QString reason(const Position& position, const MoveReview& move);
    /// The part of the reason that is about the played move.
    [[nodiscard]] static QString fault(const Position& position, const MoveReview& move);
    /// The part that is about the better one, which can stand alone.
    [[nodiscard]] static QString merit(const Position& position, const MoveReview& move);

    [[nodiscard]] static QString fault(const Moral& moral);
    [[nodiscard]] static QString advice(const Moral& moral);
    [[nodiscard]] static QString name(const Idea& idea);
    [[nodiscard]] static QString lesson(const Idea& idea);
    [[nodiscard]] static QString name(const PuzzleTheme& theme);
    [[nodiscard]] static QString lesson(const PuzzleTheme& theme);
    [[nodiscard]] static QString name(Phase phase);
    /// Two sentences, spaced as the language wants. Either may be empty.
    [[nodiscard]] static QString joined(const QString& first, const QString& second);

    /// "+2.5" discs, or "+2" if that is exact. In a game not won by count, the winning chance.
    [[nodiscard]] static QString score(const Position& position, const Candidate& move);
    /// "f5 d6 c3".
    [[nodiscard]] static QString line(const Variant& variant, std::span<const Move> moves);

    [[nodiscard]] static QString objection(Flaw flaw, const Board& board);
};

} // namespace banmen
