#include "study/task.h"

#include "library/problems/problem_text.h"

#include <QRandomGenerator>

#include <algorithm>

namespace banmen {

Task taskOf(const Puzzle& puzzle)
{
    Task task{.game = puzzle.game,
              .goal = puzzle.goal,
              .theme = findTheme(puzzle.game.variant().game, puzzle.themes.front())};
    addLine(task.game, puzzle.solution);
    return task;
}

Task taskOf(const Problem& problem)
{
    return {.game = problem.game,
            .manner =
                problem.goal == Goal::Forbidden ? Task::Manner::Marked : Task::Manner::Refuted,
            .goal = problem.goal,
            .others = problem.isClosed ? Task::Others::Refused : Task::Others::Judged,
            .points = problem.forbidden,
            .theme = problem.theme.empty()
                         ? std::nullopt
                         : findTheme(problem.position().variant().game, problem.theme),
            .title = {QByteArray::fromStdString(problem.title), true},
            .hint = {QByteArray::fromStdString(problem.hint), true}};
}

Task taskOf(const Exercise& exercise)
{
    const auto problem = fromProblemText(exercise.problem);
    return problem ? taskOf(*problem) : Task{Game(exercise.position), exercise.lastMove};
}

Task taskOf(const RepertoireLine& line, const std::shared_ptr<const Repertoire>& repertoire,
            std::uint32_t seed)
{
    Task task{.game = Game(line.game.start()),
              .manner = Task::Manner::Guided,
              .isAlternative = [repertoire](const Position& position, Square move) {
                  return repertoire->has(position, move);
              }};
    auto orientations = orientationsOf(line.game);
    std::ranges::shuffle(orientations, QRandomGenerator(seed));
    for (const std::vector<Move>& moves : orientations)
        addLine(task.game, moves);
    while (task.game.position().toMove() != line.color && task.game.hasNext())
        task.game.stepForward();
    return task;
}

} // namespace banmen
