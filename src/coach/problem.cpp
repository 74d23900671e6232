#include "coach/problem.h"

#include "rules/game_lines.h"
#include "rules/notation.h"
#include "rules/symmetry.h"

#include <iomanip>
#include <sstream>

namespace banmen {

std::string Problem::key() const
{
    std::ostringstream text;
    text << std::hex << std::setfill('0') << std::setw(16) << CanonicalPosition(position()).key()
         << '-' << nameOf(position().variant().rule).front() << '-' << nameOf(goal);
    return text.str();
}

std::vector<std::vector<Move>> Problem::answers() const
{
    std::vector<std::vector<Move>> lines;
    for (const NodeId first : game.tree().children(NodeId::Root))
        lines.push_back(lineTo(game, game.tree().lineEnd(first)));
    return lines;
}

void Problem::setAnswers(const std::vector<std::vector<Move>>& lines)
{
    game = Game(Position(position()));
    for (const std::vector<Move>& line : lines) {
        auto end =
            position().traits().recordsMayPass ? std::ranges::find(line, Move::pass()) : line.end();
        if (goal == Goal::BestMove && end != line.begin())
            end = line.begin() + 1;
        addLine(game, {line.begin(), end});
    }
}

Problem problemOf(const Puzzle& puzzle)
{
    Problem problem{
        .game = Game(puzzle.game.position()), .goal = puzzle.goal, .theme = puzzle.themes.front()};
    problem.setAnswers({puzzle.solution});
    return problem;
}

Problem problemAt(const Review& review, int ply)
{
    Problem problem{Game(review.position(ply))};
    problem.setAnswers({review.at(ply).value().bestLine});
    return problem;
}

} // namespace banmen
