#pragma once

#include "coach/repertoire.h"
#include "coach/summary.h"

#include <QCoreApplication>

#include <functional>

namespace banmen {

/// Puts what a review has to teach into words, for the window and the terminal.
class ReviewSummary {
    Q_DECLARE_TR_FUNCTIONS(ReviewSummary)

public:
    /// How a medium shows the name of an idea, and the number of a move.
    struct Markup {
        std::function<QString(const Idea& idea, const QString& name)> idea;
        std::function<QString(int ply, const QString& number)> ply;
    };

    struct Section {
        QString title;
        QStringList lines;
    };

    /// One for the player, or else one for each side, one on the winning combination,
    /// and one on each departure from a repertoire.
    [[nodiscard]] static std::vector<Section> of(const Review& review, std::optional<Color> player,
                                                 const Markup& markup,
                                                 std::span<const Departure> departures = {});

private:
    ReviewSummary(const Review& review, const Markup& markup) : m_review(review), m_markup(markup)
    {
    }

    [[nodiscard]] QString number(int ply) const;
    [[nodiscard]] QString praise(const Praise& praise) const;
    [[nodiscard]] QString withoutIdea(Color color) const;
    [[nodiscard]] Section section(Color color) const;
    [[nodiscard]] Section section(const Combination& combination) const;
    [[nodiscard]] Section section(const Departure& departure) const;

    const Review& m_review;
    const Markup& m_markup;
};

} // namespace banmen
