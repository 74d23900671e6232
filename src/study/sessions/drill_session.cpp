#include "study/sessions/drill_session.h"

namespace banmen {

QString DrillSession::question() const
{
    if (m_drill.task().goal == Goal::Defend)
        return tr("Your opponent threatens to win by force. Find the only defence.");
    if (m_drill.task().goal != Goal::Win)
        return tr("One move is much better than any other. Find it.");
    return m_drill.position().traits().wonByCount
               ? tr("You can win this ending. Play it out.")
               : tr("You can win by force. Play on until you have five in a row.");
}

QString DrillSession::summary() const
{
    return tr("Solved at the first try: %1 of %2").arg(m_drill.solvedAtOnce()).arg(m_drill.count());
}

std::optional<DrillSession::Offer> DrillSession::onward()
{
    if (isDone())
        return std::nullopt;
    const bool isThrough = m_drill.isAnswered() || m_drill.stage() == Drill::Stage::Showing;
    return Offer{isThrough ? tr("Next") : tr("Skip"), [this] { m_drill.next(); }};
}

QString DrillSession::counted(const QString& title) const
{
    return isDone() ? title
                    : tr("%1: %2 of %3")
                          .arg(title, QString::number(m_drill.index() + 1),
                               QString::number(m_drill.count()));
}

DrillSession::Offer DrillSession::offerOf(const QString& text, const DrillRequest& request)
{
    return {text, [this, request] { emit requested(request); }};
}

} // namespace banmen
