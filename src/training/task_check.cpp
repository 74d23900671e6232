#include "training/task_check.h"

#include "coach/judge.h"
#include "coach/prover.h"
#include "formats/io/text.h"
#include "formats/plain/move_names.h"

#include <algorithm>

namespace banmen::training {

namespace {

/// Many times a review's, so that the coach has nothing to add.
constexpr double checkingEffort = 5;
// In winning chances. Each other move is a mistake by the coach's labels, and each answer is good.
constexpr double clearMargin = 0.10;
constexpr double answerSpread = 0.05;

bool isAmong(const std::vector<Square>& squares, Square square)
{
    return std::ranges::count(squares, square) > 0;
}

QString about(const Position& position, Move move, const char* finding)
{
    return namesOf(position.variant(), {move}) + u' ' + QLatin1String(finding);
}

/// The moves that matter to the assertion, with how well each meets its goal.
std::vector<std::pair<Square, double>> meritsOf(const Assertion& assertion)
{
    const Position& position = assertion.position;
    const Tutor& tutor = tutorOf(position.variant().game);
    Judge judge(position.variant().game, checkingEffort);
    std::vector<Candidate> moves;
    if (assertion.choices.empty() || position.traits().fewLegalMoves)
        moves = judge.rank(position, static_cast<int>(assertion.answers.size()) + 1);
    std::erase_if(moves, [&](const Candidate& move) {
        return !assertion.choices.empty() && !isAmong(assertion.choices, move.move);
    });
    for (const Square move : assertion.choices.empty() ? assertion.answers : assertion.choices) {
        if (std::ranges::count(moves, move, &Candidate::move) == 0) {
            const std::vector<Candidate> ranked = judge.rank(position, 1, move);
            moves.push_back(*std::ranges::find(ranked, move, &Candidate::move));
        }
    }

    std::vector<std::pair<Square, double>> merits;
    for (const Candidate& move : moves) {
        const double chance = tutor.chanceOf(position, move);
        merits.emplace_back(move.move,
                            assertion.goal == Goal::Balance ? -std::abs(chance - 0.5) : chance);
    }
    return merits;
}

QString objectionToChoice(const Assertion& assertion)
{
    const auto merits = meritsOf(assertion);
    const double most = std::ranges::max(merits, {}, &std::pair<Square, double>::second).second;
    double least = most;
    for (const auto& [move, merit] : merits) {
        if (isAmong(assertion.answers, move) && most - merit >= answerSpread)
            return about(assertion.position, move, "is not as good as the best move");
        least = isAmong(assertion.answers, move) ? std::min(least, merit) : least;
    }
    for (const auto& [move, merit] : merits) {
        if (!isAmong(assertion.answers, move) && least - merit < clearMargin)
            return about(assertion.position, move, "is not clearly worse");
    }
    return {};
}

QString objectionToDefence(const Assertion& assertion)
{
    const Position& position = assertion.position;
    const GameKind game = position.variant().game;
    for (const Square move :
         assertion.choices.empty() ? position.legalMoves() : assertion.choices) {
        const Position next = position.after(move);
        const bool loses = !next.isOver() && !next.mustPass() && proverOf(game).isWon(next);
        if (loses == isAmong(assertion.answers, move))
            return about(position, move, loses ? "loses" : "is not proved to lose");
    }
    for (const Square move : assertion.answers) {
        const std::vector<Candidate> ranked = Judge(game, 2).rank(position, 1, move);
        const Candidate& answer = *std::ranges::find(ranked, move, &Candidate::move);
        if (tutorOf(game).chanceOf(position, answer) < 0.25)
            return about(position, move, "only puts the loss off");
    }
    return {};
}

QString objectionToWin(const Assertion& assertion)
{
    const Prover& prover = proverOf(assertion.position.variant().game);
    for (const Square move : assertion.choices.empty() ? assertion.answers : assertion.choices) {
        const bool wins = !prover.winningLine(assertion.position, move).empty();
        if (wins != isAmong(assertion.answers, move))
            return about(assertion.position, move, wins ? "wins too" : "is not proved to win");
    }
    return {};
}

/// In a game that is won by count, every move of both sides must be perfect.
QString objectionToLine(const Puzzle& puzzle)
{
    Position position = puzzle.game.position();
    if (puzzle.end().outcome() != winFor(position.toMove()))
        return QStringLiteral("the solution does not end in a win");
    const Color solver = position.toMove();
    Judge judge(position.variant().game);
    for (const Move move : puzzle.solution) {
        if (puzzle.score() && !move.isPass()) {
            const int score =
                position.toMove() == Color::Black ? *puzzle.score() : -*puzzle.score();
            if (const Candidate best = judge.rank(position, 1).front();
                !best.exact || best.score != score)
                return about(position, move, "is not perfect play");
        } else if (!puzzle.score() && position.toMove() == solver
                   && !proverOf(position.variant().game).isWon(position)) {
            return about(position, move, "is played where no win is proved");
        }
        position = position.after(move);
    }
    return {};
}

/// A defence goes on until the threat is gone.
QString objectionToEnd(const Puzzle& puzzle)
{
    const Position last = puzzle.game.position().afterLine(
        std::span(puzzle.solution).first(puzzle.solution.size() - 1));
    const Move move = puzzle.solution.back();
    if (last.toMove() != puzzle.game.position().toMove())
        return about(last, move, "is not the solver's");
    const std::vector<Move> rest = proverOf(last.variant().game).holdingLine(last, move.square());
    if (rest.size() == 1)
        return {};
    return rest.empty() ? about(last, move, "does not hold")
                        : about(last, move, "leaves a threat. This ends it: ")
                              + namesOf(last.variant(), rest);
}

/// For the solution of a task that starts at `first`.
QString objectionToLine(const Task& task, NodeId first)
{
    const Puzzle puzzle{task.game, task.goal, lineTo(task.game, task.game.tree().lineEnd(first))};
    if (task.goal == Goal::Win)
        return objectionToLine(puzzle);
    if (task.goal == Goal::Defend)
        return objectionToEnd(puzzle);
    const auto isStone = [](Move move) { return !move.isPass(); };
    return std::ranges::count_if(puzzle.solution, isStone) > 1
               ? QStringLiteral("only a win or a defence has a line")
               : QString();
}

} // namespace

QString objectionTo(const Assertion& assertion)
{
    if (assertion.answers.empty())
        return QStringLiteral("no move is right");
    for (const auto* moves : {&assertion.answers, &assertion.choices}) {
        for (const Square move : *moves) {
            if (assertion.position.check(move))
                return about(assertion.position, move, "is illegal");
        }
    }
    if (assertion.goal == Goal::Win)
        return objectionToWin(assertion);
    return assertion.goal == Goal::Defend ? objectionToDefence(assertion)
                                          : objectionToChoice(assertion);
}

QStringList objectionsTo(const Lesson& lesson)
{
    QStringList objections;
    int number = 0;
    for (const Task& task : lesson.steps()) {
        if (task.manner == Task::Manner::Shown)
            continue;
        // The puzzles have a check of their own.
        if (task.theme) {
            ++number;
            continue;
        }
        Assertion assertion{task.game.position(), task.goal, {}, task.choices};
        const MoveTree& tree = task.game.tree();
        QString objection;
        for (const NodeId node : tree.children(task.game.cursor())) {
            assertion.answers.push_back(tree.move(node).square());
            objection += objectionToLine(task, node);
        }
        objection += objectionTo(assertion);
        ++number;
        if (!objection.isEmpty())
            objections
                << QStringLiteral("%1, task %2: %3").arg(lesson.id()).arg(number).arg(objection);
    }
    return objections;
}

QString objectionTo(const Puzzle& puzzle)
{
    const Position& position = puzzle.game.position();
    for (const std::string& theme : puzzle.themes) {
        if (!findTheme(position.variant().game, theme))
            return text::toQString(theme + " is no theme");
    }
    QString objection =
        objectionTo(Assertion{position, puzzle.goal, {puzzle.solution.front().square()}});
    if (!objection.isEmpty() || puzzle.goal == Goal::BestMove)
        return objection;
    return puzzle.goal == Goal::Win ? objectionToLine(puzzle) : objectionToEnd(puzzle);
}

} // namespace banmen::training
