#include "study/problems/problem_maker.h"

#include "coach/prover.h"
#include "formats/io/text.h"
#include "formats/record/info_text.h"
#include "rules/game_lines.h"
#include "rules/notation.h"

#include <QRegularExpression>

namespace banmen {

namespace {

using Lines = std::vector<std::vector<Move>>;

/// With that goal, and no answer.
Problem openProblem(Problem problem, const Position& position, Goal goal)
{
    problem.game =
        Game(goal == Goal::Forbidden ? Position(position.variant(), position.board(), Color::Black)
                                     : position);
    problem.goal = goal;
    problem.forbidden.clear();
    problem.isClosed = false;
    return problem;
}

Lines::const_iterator lineFrom(const Lines& lines, Move first)
{
    return std::ranges::find(lines, first,
                             [](const std::vector<Move>& line) { return line.front(); });
}

} // namespace

ProblemMaker::ProblemMaker(const Position& position) : m_position(position)
{
    std::vector<Goal> asked = goals();
    std::erase(asked, Goal::Forbidden);
    propose(asked);
}

ProblemMaker::ProblemMaker(const Problem& problem)
    : m_position(problem.position()), m_problem(problem)
{
    if (hasAnswer())
        recheck();
    else
        propose({problem.goal});
}

std::vector<Goal> ProblemMaker::goals() const
{
    return proverOf(m_position.variant().game).goalsFor(m_position);
}

BoardSnapshot ProblemMaker::snapshot() const
{
    BoardSnapshot snapshot = snapshotOf(m_problem.game, true);
    snapshot.flagged = m_problem.forbidden;
    for (const std::vector<Move>& line : m_problem.answers())
        snapshot.commended.push_back(line.front().square());
    return snapshot;
}

void ProblemMaker::setGoal(Goal goal)
{
    if (goal != m_problem.goal)
        m_problem.theme.clear();
    propose({goal});
}

std::optional<Refusal> ProblemMaker::toggle(Square square)
{
    const auto refusal = m_problem.position().check(square);
    if (refusal && (m_problem.goal != Goal::Forbidden || !isFoul(*refusal)))
        return refusal;
    Lines answers = m_problem.answers();
    const auto known = lineFrom(m_solutions, square);
    if (m_problem.goal == Goal::Forbidden) {
        if (std::erase(m_problem.forbidden, square) == 0)
            m_problem.forbidden.push_back(square);
    } else if (m_problem.accepts(square)) {
        answers.erase(lineFrom(answers, square));
        // Otherwise the drill would accept it all the same.
        m_problem.isClosed = m_problem.isClosed || known != m_solutions.end();
    } else {
        answers.push_back(known == m_solutions.end() ? std::vector<Move>{square} : *known);
    }
    m_problem.setAnswers(answers);
    recheck();
    return std::nullopt;
}

void ProblemMaker::setSolution(const std::vector<Move>& line)
{
    Lines answers = m_problem.answers();
    if (const auto same = lineFrom(answers, line.front()); same != answers.end())
        answers.erase(same);
    else if (!answers.empty())
        answers.erase(answers.begin());
    answers.insert(answers.begin(), line);
    m_problem.setAnswers(answers);
    recheck();
}

bool ProblemMaker::setSolution(const QString& moves)
{
    static const QRegularExpression name(QStringLiteral("[a-zA-Z][0-9]{1,2}"));
    Game game(m_problem.position());
    for (const auto& match : name.globalMatch(moves.normalized(QString::NormalizationForm_KC))) {
        const auto square = parseSquare(game.variant(), match.captured().toStdString());
        if (!square || game.position().check(*square))
            return false;
        game.play(*square);
    }
    if (game.moves().empty())
        return false;
    if (game.moves() != lineAhead(m_problem.game))
        setSolution(game.moves());
    return true;
}

void ProblemMaker::setClosed(bool isClosed)
{
    m_problem.isClosed = isClosed;
    emit changed();
}

void ProblemMaker::setWords(const QString& title, const QString& hint)
{
    m_problem.title = cleanName(title.toStdString());
    m_problem.hint = text::withoutControls(hint.trimmed().toStdString());
}

void ProblemMaker::propose(const std::vector<Goal>& goals)
{
    m_problem = openProblem(m_problem, m_position, goals.front());
    m_check.reset();
    m_solutions.clear();
    m_job.start([this, goals, position = m_position](const std::stop_token& stop,
                                                     const BackgroundJob::Reply& reply) {
        ProblemCheck check;
        Goal goal = goals.front();
        for (auto each = goals.begin();
             each != goals.end() && check.solutions.empty() && !stop.stop_requested(); ++each) {
            goal = *each;
            check = checkProblem(openProblem({}, position, goal), stop);
        }
        check.isSound = goal == Goal::Forbidden ? true : check.isSound;
        reply([this, goal, check] {
            m_problem = openProblem(m_problem, m_position, goal);
            m_problem.setAnswers(check.solutions);
            m_problem.forbidden = check.forbidden;
            m_solutions = check.solutions;
            m_check = check;
            emit changed();
        });
    });
    emit changed();
}

void ProblemMaker::recheck()
{
    m_check.reset();
    m_job.start([this, problem = m_problem](const std::stop_token& stop,
                                            const BackgroundJob::Reply& reply) {
        reply([this, check = checkProblem(problem, stop)] {
            m_solutions = check.solutions;
            m_check = check;
            emit changed();
        });
    });
    emit changed();
}

} // namespace banmen
