#pragma once

#include "rules/player.h"

#include <array>
#include <cstdint>

namespace banmen {

/// What a player says of themselves on the first day.
enum class Experience : std::uint8_t { Newcomer, KnowsRules, Club };

inline constexpr std::array allExperiences{Experience::Newcomer, Experience::KnowsRules,
                                           Experience::Club};

/// As in the library.
[[nodiscard]] constexpr std::string_view nameOf(Experience experience)
{
    constexpr std::array names{"newcomer", "rules", "club"};
    return names.at(static_cast<std::size_t>(experience));
}

/// Whoever has not said is taken to know the rules.
[[nodiscard]] constexpr Level firstLevelFor(std::optional<Experience> experience)
{
    constexpr std::array levels{1, 2, 5};
    return Level(levels.at(static_cast<std::size_t>(experience.value_or(Experience::KnowsRules))));
}

} // namespace banmen
