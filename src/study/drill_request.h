#pragma once

#include "coach/practice.h"
#include "study/puzzle_filter.h"

#include <QString>

#include <cstdint>
#include <memory>

namespace banmen {

struct ProblemSet;

/// Something to work on at the board.
struct DrillRequest {
    enum class Kind : std::uint8_t {
        HowToPlay,
        Practice,
        Retry, ///< Of mistakes in one's own games.
        Lesson,
        Puzzles,
        OnePuzzle,
        Repertoire,
        Trainer, ///< Endings where discs count, and else wins by fours to read.
        Counting,
        Problems,
    };

    Kind kind = Kind::Practice;
    GameKind game = {};
    /// The id of the lesson, of the theme that puzzles are to stress, or of the one puzzle, which
    /// is otherwise that of the day.
    QString topic = {};
    PuzzleFilter filter = {};
    /// The most positions to practise if not zero, or a trainer's empty squares or fours.
    int size = 0;
    std::vector<Exercise> exercises = {}; ///< For a retry.
    /// For problems, of which `size` says where to begin.
    std::shared_ptr<const ProblemSet> set = {};

    [[nodiscard]] static DrillRequest puzzlesOn(GameKind game, const QString& theme = {})
    {
        return {.kind = Kind::Puzzles, .game = game, .filter = PuzzleFilter::usual(game, theme)};
    }

    bool operator==(const DrillRequest&) const = default;
};

} // namespace banmen
