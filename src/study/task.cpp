#include "study/task.h"

#include <QRandomGenerator>

#include <algorithm>

namespace banmen {

void addLine(Game& game, std::span<const Move> line)
{
    const NodeId start = game.cursor();
    for (const Move move : line) {
        if (!move.isPass())
            game.play(move);
    }
    game.goTo(start);
}

std::vector<Move> lineAhead(const Game& game)
{
    Game end = game;
    end.goTo(game.tree().lineEnd(game.cursor()));
    const std::vector<Move> moves = end.moves();
    return {moves.begin() + std::ssize(game.moves()), moves.end()};
}

Task taskOf(const Puzzle& puzzle)
{
    Task task{.game = puzzle.game,
              .goal = puzzle.goal,
              .theme = findTheme(puzzle.game.variant().game, puzzle.themes.front())};
    addLine(task.game, puzzle.solution);
    return task;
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
