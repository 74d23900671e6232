#include "text/problem_messages.h"

#include "text/coach_messages.h"
#include "text/messages.h"

namespace banmen {

namespace {

QString listOf(const Variant& variant, const std::vector<Square>& squares)
{
    QStringList names;
    for (const Square square : squares)
        names << Messages::name(variant, square);
    return names.join(Messages::tr(", "));
}

/// The first moves of all the lines but one that begins with `except`.
std::vector<Square> firstMovesOf(const std::vector<std::vector<Move>>& lines,
                                 std::optional<Move> except)
{
    std::vector<Square> moves;
    for (const std::vector<Move>& line : lines) {
        if (line.front() != except)
            moves.push_back(line.front().square());
    }
    return moves;
}

} // namespace

QString ProblemMessages::name(Goal goal, GameKind game)
{
    switch (goal) {
    case Goal::BestMove:
    case Goal::Balance:
        break;
    case Goal::Win:
        return tr("Win");
    case Goal::Defend:
        return tr("Defend");
    case Goal::Flawless:
        return traitsOf(game).wonByCount ? tr("Get the best score") : tr("Win by fours");
    case Goal::Forbidden:
        return tr("Which points are forbidden?");
    }
    return tr("Find the best move");
}

QString ProblemMessages::task(Goal goal, const Position& position)
{
    const QString side = Messages::name(position.toMove());
    switch (goal) {
    case Goal::BestMove:
    case Goal::Balance:
        break;
    case Goal::Win:
        return tr("%1 to play and win.").arg(side);
    case Goal::Defend:
        return tr("%1 to play and stop the attack.").arg(side);
    case Goal::Flawless:
        return (position.traits().wonByCount ? tr("%1 to play, and get the best score.")
                                             : tr("%1 to play and win by fours alone."))
            .arg(side);
    case Goal::Forbidden:
        return tr("Which points are forbidden to Black?");
    }
    return tr("%1 to play. Find the best move.").arg(side);
}

QString ProblemMessages::answer(const Problem& problem)
{
    const Position& position = problem.position();
    if (problem.goal == Goal::Forbidden)
        return forbiddenPoints(position, problem.forbidden);
    const auto answers = problem.answers();
    if (answers.empty())
        return tr("Banmen has found no solution.");
    const std::vector<Move>& solution = answers.front();
    QStringList lines{solution.size() == 1 ? Messages::name(position.variant(), solution.front())
                                           : CoachMessages::line(position.variant(), solution)};
    if (const Position end = position.afterLine(solution); end.isOver() && end.traits().wonByCount)
        lines << Messages::counts(end.board());
    if (answers.size() > 1)
        lines << tr("Also right: %1")
                     .arg(listOf(position.variant(), firstMovesOf(answers, solution.front())));
    return lines.join(u'\n');
}

QString ProblemMessages::forbiddenPoints(const Position& position,
                                         const std::vector<Square>& points)
{
    QStringList parts;
    for (const Square point : points) {
        const QString name = Messages::name(position.variant(), point);
        const auto foul = position.check(point);
        if (foul == Refusal::DoubleThree)
            parts << tr("%1 (double three)").arg(name);
        else if (foul == Refusal::DoubleFour)
            parts << tr("%1 (double four)").arg(name);
        else
            parts << (foul == Refusal::Overline ? tr("%1 (overline)").arg(name) : name);
    }
    return parts.isEmpty() ? tr("No point is forbidden.") : parts.join(Messages::tr(", "));
}

QStringList ProblemMessages::warnings(const Problem& problem, const ProblemCheck& check)
{
    const Position& position = problem.position();
    if (problem.goal == Goal::Forbidden)
        return check.isSound == true
                   ? QStringList()
                   : QStringList{tr("The rules give another answer: %1")
                                     .arg(forbiddenPoints(position, check.forbidden))};
    QStringList lines;
    if (check.isLost)
        lines << tr("Every move loses by force here.");
    else if (check.refutation)
        lines << refutation(problem, *check.refutation);
    else if (check.isSound == false)
        lines << tr("No move reaches this goal.");
    else if (!check.isSound)
        lines << (problem.game.hasNext() ? tr("Banmen can neither confirm nor refute this answer.")
                                         : tr("Banmen has found no solution."));
    const auto first = problem.game.hasNext() || check.solutions.empty()
                           ? problem.game.nextMove()
                           : check.solutions.front().front();
    if (const std::vector<Square> others = firstMovesOf(check.solutions, first); !others.empty())
        lines << (check.isSound == true ? tr("There is more than one solution. These work too: %1")
                                        : tr("Banmen's solution begins with: %1"))
                     .arg(listOf(position.variant(), others));
    return lines;
}

QString ProblemMessages::refutation(const Problem& problem,
                                    const ProblemCheck::Refutation& refutation)
{
    const Variant& variant = problem.position().variant();
    const QString move = Messages::name(variant, refutation.line.back());
    const QString which =
        refutation.line.size() == 1 ? move : tr("%1, later in the solution,").arg(move);
    QString words = (refutation.isProved ? tr("%1 does not reach the goal.")
                                         : tr("%1 does not seem to reach the goal."))
                        .arg(which);
    if (!refutation.reply.empty() && !refutation.reply.front().isPass())
        words = CoachMessages::joined(
            words,
            tr("The best reply is %1.").arg(Messages::name(variant, refutation.reply.front())));
    return words;
}

QString ProblemMessages::fault(const BadProblem& bad)
{
    ReadError error = bad.error;
    const QString number = QString::number(std::exchange(error.game, 0));
    return bad.title.isEmpty()
               ? tr("Problem %1: %2").arg(number, Messages::readError(error))
               : tr("Problem %1, “%2”: %3").arg(number, bad.title, Messages::readError(error));
}

QString ProblemMessages::result(const ProblemResult& result)
{
    QString state = result.wasHelped ? tr("With help") : tr("Solved");
    if (!result.isSolved)
        state = result.wasHelped ? tr("Not solved, despite help") : tr("Not solved");
    const qint64 seconds = std::chrono::ceil<std::chrono::seconds>(result.time).count();
    return QStringList{state, result.tries == 1 ? tr("1 try") : tr("%1 tries").arg(result.tries),
                       QString::asprintf("%lld:%02lld", seconds / 60, seconds % 60)}
        .join(u" · ");
}

QString ProblemMessages::name(const Profile& player)
{
    return player.name.isEmpty() ? tr("Player %1").arg(player.id) : player.name;
}

QString ProblemMessages::refusal(ProfileRefusal refusal)
{
    switch (refusal) {
    case ProfileRefusal::NoName:
        break;
    case ProfileRefusal::LongName:
        return tr("A name can have at most %1 characters.").arg(Profile::longestName);
    case ProfileRefusal::NameTaken:
        return tr("Another player has this name.");
    case ProfileRefusal::NameOfRemoved:
        return tr("A removed player has this name. Bring them back, or rename them.");
    case ProfileRefusal::LastPlayer:
        return tr("One player must stay. Add another first.");
    }
    return tr("Type a name first.");
}

} // namespace banmen
