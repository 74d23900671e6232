#include "study/sessions/puzzle_session.h"

#include "study/puzzle_draw.h"
#include "text/coach_messages.h"

#include <utility>

namespace banmen {

PuzzleSession::PuzzleSession(Drill& drill, School& school, const DrillRequest& request)
    : DrillSession(drill),
      m_school(school),
      m_request(request),
      m_set(PuzzleSet::builtIn(request.game))
{
    connect(&drill, &Drill::attempted, this, &PuzzleSession::record);
    connect(&drill, &Drill::taskBegun, this, [this] { m_ratingBefore = rating(); });
    if (request.kind == DrillRequest::Kind::OnePuzzle)
        start({m_set.indexOf(request.topic).value_or(m_set.ofTheDay(school.today()))});
    else
        drawSet();
}

QString PuzzleSession::heading() const
{
    if (m_request.kind == DrillRequest::Kind::OnePuzzle)
        return m_drawn.front() == m_set.ofTheDay(m_school.today()) ? tr("Puzzle of the day")
                                                                   : tr("Puzzle");
    const auto theme = findTheme(m_request.game, m_request.filter.theme.toStdString());
    return counted(theme ? CoachMessages::name(*theme) : tr("Puzzles"));
}

QString PuzzleSession::ratingText(double before) const
{
    const int now = qRound(rating());
    const int change = now - qRound(before);
    return change == 0 ? QString::number(now) : QString::asprintf("%d (%+d)", now, change);
}

QString PuzzleSession::status() const
{
    if (isDone())
        return {};
    const QString own = ratingText(m_ratingBefore);
    const QString status = drill().isAnswered() ? tr("Your rating: %1 · This puzzle: about %2")
                                                      .arg(own)
                                                      .arg(entry(drill().index()).rating)
                                                : tr("Your rating: %1").arg(own);
    return drill().wasHelped() && rating() == m_ratingBefore
               ? tr("%1 · Not rated, after a hint").arg(status)
               : status;
}

QString PuzzleSession::afterword() const
{
    return m_missed.contains(drill().index()) ? tr("This position will come back in Practice.")
                                              : QString();
}

QString PuzzleSession::ending() const
{
    return tr("%1 of %2 solved").arg(drill().solvedAtOnce()).arg(drill().count());
}

QString PuzzleSession::summary() const
{
    QStringList lines{tr("Your rating: %1").arg(ratingText(m_ratingAtStart))};
    if (!m_missed.empty())
        lines << tr("The %n that you missed will come back in Practice.", nullptr,
                    static_cast<int>(m_missed.size()));
    return lines.join(u'\n');
}

std::optional<DrillSession::Offer> PuzzleSession::onward()
{
    if (m_request.kind == DrillRequest::Kind::OnePuzzle)
        return offerOf(tr("Five puzzles"), DrillRequest::puzzlesOn(m_request.game));
    return isDone() ? Offer{tr("Five more"), [this] { drawSet(); }} : DrillSession::onward();
}

std::optional<DrillSession::Offer> PuzzleSession::sideOffer()
{
    const auto lesson =
        drill().isAnswered() ? lessonOn(m_request.game, drill().task().theme->id) : std::nullopt;
    if (!lesson)
        return std::nullopt;
    return offerOf(tr("Open the lesson"),
                   {DrillRequest::Kind::Lesson, m_request.game, lesson->id()});
}

void PuzzleSession::drawSet()
{
    start(drawPuzzles(
        m_school.record(),
        {m_request.game, m_request.filter, m_request.topic, rating(), m_school.seed()}, m_seen));
}

void PuzzleSession::start(std::vector<std::size_t> drawn)
{
    m_drawn = std::move(drawn);
    m_missed.clear();
    m_ratingAtStart = rating();
    std::vector<Task> tasks;
    for (const std::size_t index : m_drawn) {
        m_seen.insert(m_set.entries()[index].id);
        tasks.push_back(taskOf(m_set.at(index)));
    }
    drill().start(std::move(tasks));
}

void PuzzleSession::record(int index, bool isSolved)
{
    const GameKind game = m_request.game;
    m_school.noteAttempt({game, entry(index).id, entry(index).rating, isSolved, drill().wasHelped(),
                          m_school.now()});
    m_school.noteDeed(game, Deed::Kind::Puzzle, entry(index).id);
    if (!isSolved) {
        m_missed.insert(index);
        m_school.keepExercise({drill().position(), 0, drill().game().lastStone()});
    }
}

} // namespace banmen
