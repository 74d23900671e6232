#include "engine/gomoku/sight.h"

#include "rules/gomoku/lines.h"

namespace banmen::gomoku {

std::vector<Sights> sightsOnEmptyBoard(int size)
{
    const Board board(size);
    const auto side = [&](Square square, Direction direction) {
        int points = 0;
        while (points < sightReach && board.contains(square + direction * (points + 1)))
            ++points;
        return emptySides[points];
    };

    std::vector<Sights> sights(gridSize);
    for (const Square square : board.squares()) {
        for (int line = 0; line < lineCount; ++line) {
            const Direction direction = lineDirections[line];
            const auto sight =
                static_cast<Sight>(side(square, -direction) * sideCount + side(square, direction));
            sights[pointOf(square)][line] = {sight, sight};
        }
    }
    return sights;
}

} // namespace banmen::gomoku
