#include "coach/problem_check.h"

#include "coach/judge.h"
#include "coach/prover.h"
#include "coach/tutor.h"

namespace banmen {

namespace {

using Line = std::vector<Move>;

// In winning chances. Between the two, a move is neither shown to be as good nor to be worse.
constexpr double asGood = 0.05;
constexpr double clearlyWorse = 0.10;
/// An attack for which no win is proved and which has less than this is taken to have failed.
constexpr double fadedAttack = 0.75;
/// A win by five that takes so many plies more than the quickest is no second solution. The drill
/// sends such a move back.
constexpr std::size_t roundaboutPlies = 4;
constexpr int comparedMoves = 6;

struct Trial {
    std::optional<bool> works = {};
    /// From the move on: how it meets the goal, or how it is answered.
    Line line = {};
    bool isProved = false;
};

/// Tries moves of one position against a goal.
class Examiner {
public:
    Examiner(const Position& position, Goal goal, std::stop_token stop)
        : m_position(position), m_goal(goal), m_stop(std::move(stop))
    {
    }

    [[nodiscard]] Trial trial(Square move)
    {
        if (m_position.check(move))
            return {false, {move}, true};
        const Trial found = isCounted() || m_goal == Goal::BestMove ? byScore(move) : byProof(move);
        return m_stop.stop_requested() ? Trial() : found;
    }

    /// Up to `most` of them.
    [[nodiscard]] std::vector<Line> solutions(std::size_t most)
    {
        std::vector<Line> lines;
        for (const Square move : candidates()) {
            if (lines.size() == most || m_stop.stop_requested())
                break;
            if (Line line = solutionFrom(move); !line.empty() && !m_stop.stop_requested())
                lines.push_back(std::move(line));
        }
        if (isCounted() || !isPlayedToTheEnd(m_goal) || lines.empty())
            return lines;
        std::ranges::stable_sort(lines, {}, &Line::size);
        std::erase_if(lines, [longest = lines.front().size() + roundaboutPlies](const Line& line) {
            return line.size() > longest;
        });
        return lines;
    }

    [[nodiscard]] bool isLost()
    {
        return !isCounted() && ranked().front().exact && ranked().front().score < 0
               && !m_stop.stop_requested();
    }

    /// Whether it is certain that solutions() has missed none.
    [[nodiscard]] bool isExhaustive()
    {
        const bool isWhole = isCounted() ? ranked().front().exact : m_goal == Goal::Flawless;
        return isWhole && !m_stop.stop_requested();
    }

private:
    [[nodiscard]] bool isCounted() const { return m_position.traits().wonByCount; }
    [[nodiscard]] const Prover& prover() const { return proverOf(m_position.variant().game); }

    [[nodiscard]] double chanceOf(const Candidate& move) const
    {
        return tutorOf(m_position.variant().game).chanceOf(m_position, move);
    }

    /// The best moves, and `also` among them.
    const std::vector<Candidate>& ranked(std::optional<Square> also = {})
    {
        if (m_ranked.empty()
            || (also && std::ranges::count(m_ranked, *also, &Candidate::move) == 0))
            m_ranked = Judge(m_position.variant().game, deepEffort)
                           .rank(m_position, comparedMoves, also, m_stop);
        return m_ranked;
    }

    [[nodiscard]] std::optional<Candidate> scored(Square move)
    {
        const auto& moves = ranked(move);
        const auto found = std::ranges::find(moves, move, &Candidate::move);
        return found == moves.end() ? std::nullopt : std::optional(*found);
    }

    [[nodiscard]] std::vector<Square> candidates()
    {
        if (m_goal == Goal::Defend && !prover().isWon(m_position.withOtherToMove()))
            return {};
        if (!isCounted() && (m_goal == Goal::Flawless || m_goal == Goal::Defend))
            return m_position.legalMoves();
        std::vector<Square> moves;
        if (!isCounted() && m_goal == Goal::Win) {
            for (const Line& win : {prover().winningLine(m_position, {}, m_stop),
                                    prover().flawlessLine(m_position, {}, m_stop)}) {
                if (!win.empty() && std::ranges::count(moves, win.front().square()) == 0)
                    moves.push_back(win.front().square());
            }
        }
        for (const Candidate& each : ranked()) {
            const bool mayWin =
                isCounted() || m_goal != Goal::Win || (each.exact && each.score > 0);
            if (mayWin && std::ranges::count(moves, each.move) == 0)
                moves.push_back(each.move);
        }
        return moves;
    }

    /// Empty if the move is not found to work.
    [[nodiscard]] Line solutionFrom(Square move)
    {
        if (!isCounted() && m_goal != Goal::BestMove)
            return proofOf(move);
        if (byScore(move).works != true)
            return {};
        if (m_goal == Goal::BestMove)
            return {move};
        return m_goal == Goal::Win ? prover().winningLine(m_position, move, m_stop)
                                   : prover().flawlessLine(m_position, move, m_stop);
    }

    [[nodiscard]] Line proofOf(Square move) const
    {
        if (m_goal == Goal::Defend) {
            // The proof of a loss is much quicker than the search for a defence.
            const Position next = m_position.after(move);
            return !next.isOver() && prover().isWon(next)
                       ? Line()
                       : prover().holdingLine(m_position, move, m_stop);
        }
        const Line win =
            m_goal == Goal::Win ? prover().winningLine(m_position, move, m_stop) : Line();
        return win.empty() ? prover().flawlessLine(m_position, move, m_stop) : win;
    }

    [[nodiscard]] Trial byProof(Square move)
    {
        if (Line line = proofOf(move); !line.empty())
            return {true, std::move(line), m_goal != Goal::Defend};
        const auto found = scored(move);
        if (!found)
            return {};
        const bool loses = found->exact && found->score < 0;
        if (m_goal == Goal::Flawless)
            return {false, {move}, true};
        if (m_goal == Goal::Win && found->exact && found->score > 0)
            return {true, found->line, true};
        if (loses || m_goal == Goal::Defend || chanceOf(*found) < fadedAttack)
            return {false, found->line, loses};
        return {};
    }

    [[nodiscard]] Trial byScore(Square move)
    {
        const auto found = scored(move);
        if (!found)
            return {};
        const Candidate& best = m_ranked.front();
        if (found->exact && best.exact) {
            const bool needsBest = m_goal != Goal::Win && (isCounted() || best.score <= 0);
            return {needsBest ? found->score >= best.score : found->score > 0, found->line, true};
        }
        const double drop = chanceOf(best) - chanceOf(*found);
        // In a decided game the chances hardly differ, but the discs still do.
        const bool isNear = isCounted() ? best.score - found->score < 2 : !best.exact;
        if (m_goal != Goal::BestMove || (drop < clearlyWorse && (drop >= asGood || !isNear)))
            return {};
        return {drop < asGood, found->line};
    }

    Position m_position;
    Goal m_goal;
    std::stop_token m_stop;
    std::vector<Candidate> m_ranked;
};

/// Tries each of the solver's moves in a line. `atStart` is the examiner of the problem's position.
void checkLine(const Problem& problem, const Line& line, Examiner& atStart,
               const std::stop_token& stop, ProblemCheck& check)
{
    Position position = problem.position();
    for (auto move = line.begin(); move != line.end() && !check.refutation;
         position = position.after(*move++)) {
        if (move->isPass() || position.toMove() != problem.position().toMove())
            continue;
        const Trial trial = move == line.begin()
                                ? atStart.trial(move->square())
                                : Examiner(position, problem.goal, stop).trial(move->square());
        if (trial.works == false)
            check.refutation = {{line.begin(), move + 1},
                                {trial.line.begin() + 1, trial.line.end()},
                                trial.isProved};
        if (trial.works != true)
            check.isSound = trial.works;
    }
}

} // namespace

ProblemCheck checkProblem(const Problem& problem, const std::stop_token& stop)
{
    ProblemCheck check;
    if (problem.goal == Goal::Forbidden) {
        check.forbidden = problem.position().forbiddenPoints();
        check.isSound = std::ranges::is_permutation(check.forbidden, problem.forbidden);
        return check;
    }
    Examiner examiner(problem.position(), problem.goal, stop);
    const std::vector<Line> answers = problem.answers();
    check.isSound = true;
    for (const Line& line : answers)
        checkLine(problem, line, examiner, stop, check);
    check.solutions = examiner.solutions(comparedMoves);
    check.isLost = (check.solutions.empty() || problem.goal == Goal::BestMove) && examiner.isLost();
    if (answers.empty() && check.solutions.empty())
        check.isSound =
            examiner.isExhaustive() || check.isLost ? std::optional(false) : std::nullopt;
    return check;
}

Problem withSolution(Problem problem, const std::stop_token& stop)
{
    if (problem.goal != Goal::Forbidden && !problem.game.hasNext())
        problem.setAnswers(Examiner(problem.position(), problem.goal, stop).solutions(1));
    return problem;
}

} // namespace banmen
