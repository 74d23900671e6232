#pragma once

#include "engine/engine.h"

#include <cstdint>

namespace banmen {

/// One of the levels below the top: a fixed amount of work, and a way to err.
struct LevelRow {
    int depth = 0;
    std::uint64_t nodes = 0;
    int candidates = 1;
    double temperature = 0;
    double carelessness = 0;
    double form = 1;
    double naivety = 0;
    std::size_t foresight = 0;
};

using LevelTable = std::array<LevelRow, Level::strongest - 1>;

[[nodiscard]] inline Strength strengthFrom(const LevelTable& table, Level level)
{
    if (level.number() == Level::strongest)
        return {.limits = {.time = usualThinkingTime, .hashBytes = 64 * mebibyte}};

    const LevelRow& row = table.at(level.number() - Level::weakest);
    return {.limits = {.depth = row.depth, .nodes = row.nodes, .candidates = row.candidates},
            .temperature = row.temperature,
            .carelessness = row.carelessness,
            .form = row.form,
            .foresight = row.foresight,
            .naivety = row.naivety};
}

} // namespace banmen
