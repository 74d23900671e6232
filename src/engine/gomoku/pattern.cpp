#include "engine/gomoku/pattern.h"

#include "rules/gomoku/lines.h"

#include <algorithm>

namespace banmen::gomoku {

std::vector<Patterns> patternsOnEmptyBoard(int size)
{
    const Board board(size);
    const auto side = [&](Square square, Direction direction) {
        int points = 0;
        while (points < patternReach && board.contains(square + direction * (points + 1)))
            ++points;
        return emptySides[points];
    };

    std::vector<Patterns> patterns(gridSize);
    for (const Square square : board.squares()) {
        for (int line = 0; line < lineCount; ++line) {
            const Direction direction = lineDirections[line];
            const auto pattern = static_cast<Pattern>(side(square, -direction) * sideCount
                                                      + side(square, direction));
            patterns[pointOf(square)][line] = {pattern, pattern};
        }
        patterns[pointOf(square)][ringView] = {emptyRing, emptyRing};
    }
    return patterns;
}

int twinOf(int pattern)
{
    if (pattern < emptyRing)
        return std::min(pattern, pattern % sideCount * sideCount + pattern / sideCount);

    const int ring = pattern - emptyRing;
    int reflected = 0;
    for (int value = 1; value < ringCount; value *= 3)
        reflected = 3 * reflected + ring / value % 3;
    int least = ring;
    for (int image : {ring, reflected}) {
        // A quarter turn moves each stone two places on.
        for (int turns = 0; turns < 4; ++turns) {
            image = image / 9 + image % 9 * (ringCount / 9);
            least = std::min(least, image);
        }
    }
    return emptyRing + least;
}

} // namespace banmen::gomoku
