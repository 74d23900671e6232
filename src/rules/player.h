#pragma once

#include "rules/variant.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace banmen {

/// Which CPU player. A record names its level; the engine decides what the level means.
class Level {
public:
    static constexpr int weakest = 1;
    static constexpr int usual = 3;
    static constexpr int strongest = 10;

    /// A level that searches, from `weakest` to `strongest`.
    constexpr explicit Level(int number = usual) : m_number(number) {}
    [[nodiscard]] static constexpr Level random() { return Level(-1); }
    [[nodiscard]] static constexpr Level classic() { return Level(0); }

    /// The levels that can play a game, weakest first.
    [[nodiscard]] static std::vector<Level> allFor(GameKind game);
    /// The inverse of name().
    [[nodiscard]] static std::optional<Level> parse(std::string_view name);

    [[nodiscard]] constexpr bool searches() const { return m_number >= weakest; }
    [[nodiscard]] constexpr int number() const { return m_number; }
    [[nodiscard]] bool canPlay(GameKind game) const;
    /// "random", "classic" or the number.
    [[nodiscard]] std::string name() const;

    bool operator==(const Level&) const = default;

private:
    int m_number;
};

struct Player {
    std::string name = {};         ///< UTF-8; empty unless a record gives one.
    std::optional<Level> cpu = {}; ///< Nothing for a person.

    [[nodiscard]] bool isPerson() const { return !cpu; }
    bool operator==(const Player&) const = default;
};

} // namespace banmen
