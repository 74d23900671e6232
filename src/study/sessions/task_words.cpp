#include "study/sessions/task_words.h"

#include "coach/judge.h"
#include "text/coach_messages.h"
#include "text/messages.h"
#include "text/problem_messages.h"

#include <algorithm>

namespace banmen {

namespace {

QString paragraphs(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u"\n\n");
}

} // namespace

QString TaskWords::status() const
{
    const Position& position = m_drill.position();
    QStringList parts{m_session.status()};
    if (m_drill.stage() != Drill::Stage::Done) {
        if (position.traits().hasRuleChoice)
            parts << Messages::name(position.variant().rule);
        if (position.traits().wonByCount
            && (phaseOf(position) == Phase::Endgame || m_drill.task().goal == Goal::Flawless))
            parts << Messages::counts(m_drill.snapshot().board);
    }
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString TaskWords::headline() const
{
    using enum Drill::Stage;
    switch (m_drill.stage()) {
    case Showing:
        break;
    case Asking:
    case Guided:
        if (m_drill.task().manner == Task::Manner::Counted)
            return tr("Count it out");
        if (m_drill.task().manner == Task::Manner::Marked && m_drill.task().title.isEmpty())
            return tr("Forbidden points");
        return m_drill.task().title.isEmpty() ? Messages::status(Game(m_drill.position()))
                                              : m_drill.task().title.text();
    case Checking:
        return tr("Checking…");
    case Replying:
        return tr("Right");
    case Wrong:
        return reproach();
    case Right:
        if (!m_drill.verdict())
            return tr("Well done");
        return m_drill.verdict()->label == Label::Best ? tr("That is the best move")
                                                       : tr("That is a good move");
    case Revealed:
        return disclosure();
    case Done:
        return m_session.ending();
    }
    return {};
}

QString TaskWords::explanation() const
{
    using enum Drill::Stage;
    switch (m_drill.stage()) {
    case Checking:
    case Replying:
        break;
    case Showing:
        return m_drill.task().prompt.text();
    case Asking:
    case Guided:
        return paragraphs({question(), hint()});
    case Wrong:
        return refutation();
    case Right:
    case Revealed:
        return paragraphs({moral(), line(), m_session.afterword()});
    case Done:
        return m_session.ending().isEmpty() ? QString() : m_session.summary();
    }
    return {};
}

QString TaskWords::remark() const
{
    if (m_drill.refusal() && m_drill.task().manner == Task::Manner::Blind && !m_drill.isAtStart())
        return tr(
            "You cannot play there now. Remember your own stones, and those that blocked them.");
    if (m_drill.aside() == Drill::Aside::SlowWin)
        return tr("You could still win after that, but there is a much quicker way.");
    if (m_drill.aside() == Drill::Aside::Unproved)
        return tr("That may win too, but Banmen cannot prove it. Look for a surer way.");
    if (m_drill.aside() == Drill::Aside::NotAskedFor)
        return tr("That works too, but this problem asks for another move.");
    if (m_drill.hasWrongMarks()) {
        const auto isRight = [this](Square mark) {
            return std::ranges::count(m_drill.task().points, mark) > 0;
        };
        return std::ranges::all_of(m_drill.marks(), isRight)
                   ? tr("Not yet. At least one point is missing.")
                   : tr("Not yet. At least one mark is wrong.");
    }
    if (const auto refusal = m_drill.refusal())
        return Messages::refusal(*refusal);
    if (const auto count = m_drill.wrongCount())
        return tr("It is not %1. Add each of your moves and its flips, and subtract your "
                  "opponent's flips.")
            .arg(*count);
    if (m_drill.aside() == Drill::Aside::NotAChoice)
        return tr("Choose one of the lettered moves.");
    if (m_drill.aside() == Drill::Aside::Alternative)
        return tr("That is in your repertoire too, but this line goes another way.");
    if (m_drill.stage() != Drill::Stage::Guided)
        return {};
    return tr("Not that one. Try the ring at %1.").arg(nameOf(*m_drill.answer()));
}

QString TaskWords::nameOf(Move move) const
{
    return Messages::name(m_drill.position().variant(), move);
}

QString TaskWords::reproach() const
{
    const Task& task = m_drill.task();
    if (task.goal == Goal::Defend)
        return tr("That does not hold");
    if (task.goal == Goal::Win)
        return tr("That is not the way to win");
    return task.others == Task::Others::Refused ? tr("That is not the answer")
                                                : tr("There is a better move");
}

QString TaskWords::disclosure() const
{
    const Task& task = m_drill.task();
    if (task.manner == Task::Manner::Counted)
        return tr("The count is %1").arg(m_drill.finalCount());
    if (task.manner == Task::Manner::Marked)
        return tr("The answer");
    // A teacher's answer need not be the engine's.
    return (task.isProblem() && m_drill.game().hasNext() ? tr("The answer is %1")
                                                         : tr("The best move is %1"))
        .arg(nameOf(*m_drill.answer()));
}

QString TaskWords::question() const
{
    const Task& task = m_drill.task();
    if (task.manner == Task::Manner::Marked)
        return paragraphs({ProblemMessages::task(task.goal, m_drill.position()),
                           tr("Click each of them, and then Check. There may be none.")});
    if (task.isProblem() && m_drill.isAtStart())
        return ProblemMessages::task(task.goal, m_drill.position());
    if (task.isProblem() && task.goal != Goal::Win)
        return tr("Right so far. Go on.");
    if (task.goal == Goal::Win && !m_drill.isAtStart()) {
        return m_drill.game().justPassed() ? tr("Your opponent must pass. Play again.")
                                           : tr("Your opponent has played %1. Go on to the win.")
                                                 .arg(nameOf(*m_drill.game().lastStone()));
    }
    if (task.goal == Goal::Defend && !m_drill.isAtStart())
        return tr("Your opponent has blocked at %1, and still threatens to win. Go on defending.")
            .arg(nameOf(*m_drill.game().lastStone()));
    return task.prompt.isEmpty() ? m_session.question() : task.prompt.text();
}

QString TaskWords::hint() const
{
    const Task& task = m_drill.task();
    if (m_drill.help() == Drill::Help::None || m_drill.stage() != Drill::Stage::Asking)
        return {};
    if (m_drill.help() == Drill::Help::Square)
        return tr("Play the ring at %1.").arg(nameOf(*m_drill.answer()));
    return task.hint.isEmpty() ? tr("%1: %2").arg(CoachMessages::name(*task.theme),
                                                  CoachMessages::lesson(*task.theme))
                               : task.hint.text();
}

QString TaskWords::refutation() const
{
    const Position& position = m_drill.position();
    const MoveReview& verdict = *m_drill.verdict();
    const QString move = nameOf(verdict.playedLine.front());
    QStringList lines;
    // The coach's labels go by winning chances, which some tasks are not about.
    if (m_drill.task().goal == Goal::Balance)
        return tr("After %1, the winning chances of %2 are about %3. Another move leaves them more "
                  "even.")
            .arg(move, Messages::name(position.toMove()),
                 CoachMessages::percent(verdict.playedChance));
    const bool isFlawless = m_drill.task().goal == Goal::Flawless;
    const bool losesDiscs = m_drill.task().isProblem() && m_drill.task().goal == Goal::BestMove
                            && verdict.exact && verdict.loss > 0;
    if (m_drill.task().others == Task::Others::Refused && m_drill.task().goal == Goal::BestMove
        && !losesDiscs && isAboutAsGoodAsBest(verdict))
        return tr("This problem asks for another move.");
    if (isFlawless && !position.traits().wonByCount)
        lines << tr("After %1, there is no win by fours.").arg(move);
    else if (isFlawless || losesDiscs)
        lines << CoachMessages::scoreChange(position, verdict);
    else if (!isAboutAsGoodAsBest(verdict) && m_drill.showsFigures())
        lines << CoachMessages::headline(position, verdict) << CoachMessages::cost(verdict);
    else if (m_drill.task().goal == Goal::Win)
        lines << tr("After %1, Banmen finds no forced win.").arg(move);
    // The rest of the reason would name the answer.
    if (m_drill.showsFault())
        lines << CoachMessages::fault(position, verdict);
    else if (verdict.playedLine.size() > 1 && !verdict.playedLine[1].isPass())
        lines << tr("The best reply is %1.").arg(nameOf(verdict.playedLine[1]));
    // Where the coach cannot show the lesson's idea, the lesson's own hint recalls it.
    const Task& task = m_drill.task();
    const bool isInIdea = task.taught && m_drill.showsFault()
                          && std::ranges::count(*task.taught, verdict.idea()->id) > 0;
    return paragraphs({lines.join(u'\n'), task.taught && !isInIdea && m_drill.isAtStart()
                                              ? task.hint.text()
                                              : QString()});
}

QString TaskWords::moral() const
{
    const Task& task = m_drill.task();
    if (task.manner == Task::Manner::Marked)
        return ProblemMessages::forbiddenPoints(task.game.position(), task.points);
    if (!task.game.hasNext() && !isPlayedToTheEnd(task.goal))
        return m_drill.stage() == Drill::Stage::Right ? CoachMessages::cost(*m_drill.verdict())
                                                      : QString();
    if (!task.moral.isEmpty())
        return m_drill.hasOwnSolution()
                   ? tr("Your way wins too. To see the lesson's, try again and ask for the answer.")
                   : task.moral.text();
    if (!task.theme)
        return {};
    const QString why = m_drill.nearMiss()
                            ? CoachMessages::merit(task.game.position(), *m_drill.nearMiss())
                            : QString();
    return tr("%1: %2").arg(CoachMessages::name(*task.theme),
                            why.isEmpty() ? CoachMessages::lesson(*task.theme) : why);
}

/// The moves of a win that is shown.
QString TaskWords::line() const
{
    if (!m_drill.walk() || m_drill.stage() != Drill::Stage::Revealed)
        return {};
    return CoachMessages::line(m_drill.position().variant(), m_drill.walk()->line());
}

} // namespace banmen
