#pragma once

#include "coach/review.h"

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
    /// The winning chances before and after, and the discs lost.
    [[nodiscard]] static QString cost(const MoveReview& move);

    // These are about a ply that has been reviewed.
    /// "23. Black f5: Mistake".
    [[nodiscard]] static QString headline(const Review& review, int ply);
    /// The reason if there is one, and the better move if there is one. May be empty.
    [[nodiscard]] static QString advice(const Review& review, int ply);

    /// One sentence. `position` is the one before the move.
    [[nodiscard]] static QString reason(const Position& position, const Reason& reason);
};

} // namespace banmen
