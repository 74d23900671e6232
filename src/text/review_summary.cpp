#include "text/review_summary.h"

#include "text/coach_messages.h"
#include "text/messages.h"

namespace banmen {

std::vector<ReviewSummary::Section> ReviewSummary::of(const Review& review,
                                                      std::optional<Color> player,
                                                      const Markup& markup,
                                                      std::span<const Departure> departures)
{
    const ReviewSummary summary(review, markup);
    std::vector<Section> sections;
    for (const Color color : bothColors) {
        if (player.value_or(color) == color)
            sections.push_back(summary.section(color));
    }
    if (const auto combination = combinationOf(review))
        sections.push_back(summary.section(*combination));
    for (const Departure& departure : departures)
        sections.push_back(summary.section(departure));
    return sections;
}

QString ReviewSummary::number(int ply) const
{
    return m_markup.ply(ply, QString::number(m_review.numberOf(ply)));
}

QString ReviewSummary::praise(const Praise& praise) const
{
    switch (praise.kind) {
    case Praise::Kind::Punished:
        return tr("Well done: move %1 was the best answer to a mistake.").arg(number(praise.last));
    case Praise::Kind::Steady:
        return tr("Well done: %n good move(s) in a row, from move %1 to move %2.", nullptr,
                  praise.count)
            .arg(number(praise.first), number(praise.last));
    case Praise::Kind::FoundBest:
        return tr("Well done: move %1 was the best move.").arg(number(praise.last));
    }
    return {};
}

QString ReviewSummary::withoutIdea(Color color) const
{
    if (const std::vector<int> mistakes = m_review.mistakes(color); !mistakes.empty())
        return tr("No one idea explains the mistakes. The first is move %1.")
            .arg(number(mistakes.front()));
    const std::optional<int> turn = m_review.turningPoint();
    return turn && m_review.position(*turn).toMove() == color
               ? tr("No big mistake. The game slipped away from move %1 on.").arg(number(*turn))
               : tr("No mistakes.");
}

ReviewSummary::Section ReviewSummary::section(Color color) const
{
    Section section{tr("Lessons for %1").arg(Messages::name(color)), {}};
    for (const Takeaway& takeaway : mainTakeawaysOf(m_review, color)) {
        QStringList numbers;
        for (const int ply : takeaway.plies)
            numbers << number(ply);
        section.lines << tr("%1: move(s) %2", nullptr, static_cast<int>(numbers.size()))
                             .arg(m_markup.idea(*takeaway.idea,
                                                CoachMessages::fault(*takeaway.moral)),
                                  numbers.join(tr(", ", "between move numbers")));
    }
    if (section.lines.isEmpty() && m_review.isComplete())
        section.lines << withoutIdea(color);
    if (const auto found = praiseOf(m_review, color))
        section.lines << praise(*found);
    return section;
}

ReviewSummary::Section ReviewSummary::section(const Combination& combination) const
{
    const Variant& variant = m_review.position(0).variant();
    Section section{
        tr("How %1 wins").arg(Messages::name(combination.winner)),
        {tr("From move %1: %2")
             .arg(number(combination.firstPly), CoachMessages::line(variant, combination.moves))}};
    if (const auto ply = lastChanceOf(m_review)) {
        section.lines << tr("The last chance to stop it was move %1: %2 instead of %3.")
                             .arg(number(*ply),
                                  Messages::name(variant, m_review.at(*ply)->bestLine.front()),
                                  Messages::name(variant, m_review.move(*ply)));
    } else if (combination.firstProof && !m_review.isOutdated()) {
        section.lines << tr("No last chance was found. The loss is first proved at move %1.")
                             .arg(number(*combination.firstProof));
    }
    return section;
}

ReviewSummary::Section ReviewSummary::section(const Departure& departure) const
{
    const QString title = tr("Your repertoire as %1").arg(Messages::name(departure.color));
    if (departure.prepared.empty())
        return {title,
                {tr("The game follows it to the end of a line, at move %1.")
                     .arg(number(departure.ply - 1))}};

    const Position& position = m_review.position(departure.ply);
    QStringList prepared;
    for (const Move move : departure.prepared)
        prepared << Messages::name(position.variant(), move);
    const QString sentence =
        position.toMove() == departure.color
            ? tr("You left it at move %1, with %2. You had prepared %3.")
            : tr("Your opponent left it at move %1, with %2. You had prepared for %3.");
    return {title,
            {sentence.arg(number(departure.ply),
                          Messages::name(position.variant(), m_review.move(departure.ply)),
                          prepared.join(tr(", ", "between move numbers")))}};
}

} // namespace banmen
