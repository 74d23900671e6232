#include "engine/gomoku/line_pattern.h"

#include "rules/gomoku/lines.h"

namespace banmen::gomoku {

std::vector<LinePatterns> patternsOnEmptyBoard(int size)
{
    const Board board(size);
    const auto side = [&](Square square, Direction direction) {
        int points = 0;
        while (points < patternReach && board.contains(square + direction * (points + 1)))
            ++points;
        return emptySides[points];
    };

    std::vector<LinePatterns> patterns(gridSize);
    for (const Square square : board.squares()) {
        for (int line = 0; line < lineCount; ++line) {
            const Direction direction = lineDirections[line];
            const auto pattern = static_cast<LinePattern>(side(square, -direction) * sideCount
                                                          + side(square, direction));
            patterns[pointOf(square)][line] = {pattern, pattern};
        }
    }
    return patterns;
}

} // namespace banmen::gomoku
