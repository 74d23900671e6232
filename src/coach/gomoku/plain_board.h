#pragma once

#include "rules/position.h"

#include <cstdint>

/// A Gomoku board read point by point, as a person checks it. Only the claims use this.
namespace banmen::gomoku::plain {

/// What a stone makes on one line, weakest first.
enum class Made : std::uint8_t {
    Nothing,
    OpenTwo,
    ClosedThree,
    OpenThree,
    Four,
    TwoFours,
    OpenFour,
    Five
};

/// The stones of one side, and what it could make of them. A point that is not empty makes nothing.
class Side {
public:
    Side(const Position& position, Color color)
        : m_board(position.board()), m_rule(position.variant().rule), m_color(color)
    {
    }

    [[nodiscard]] bool mayPlay(Square point) const;
    /// Less than `least` counts as nothing, and takes less time.
    [[nodiscard]] Made along(Square point, Direction line, Made least = Made::OpenTwo) const;
    /// On how many lines it makes exactly this.
    [[nodiscard]] int count(Square point, Made made) const;
    [[nodiscard]] int countAtLeast(Square point, Made least) const;
    /// Where it would make this much, whether or not it may.
    [[nodiscard]] std::vector<Square> pointsFor(Made least) const;
    [[nodiscard]] bool hasOpenThree() const;

    /// Whether it wins by one four after another if it is to move, starting at `first` if that is
    /// given. The points of `likely` are tried early. Nothing if that takes too long to tell.
    [[nodiscard]] std::optional<bool> winsByFours(std::optional<Square> first = {},
                                                  std::span<const Square> likely = {}) const;

private:
    [[nodiscard]] Side with(Square point, Color color) const;
    [[nodiscard]] Side opposed() const;
    [[nodiscard]] bool isFive(Square point, Direction line) const;
    /// What the stone on `point` is part of, if that is a four.
    [[nodiscard]] Made fourThrough(Square point, Direction line) const;
    [[nodiscard]] Made threeThrough(Square point, Direction line) const;
    [[nodiscard]] bool attacks(std::optional<Square> first, std::span<const Square> likely,
                               int& nodesLeft) const;

    Board m_board;
    Rule m_rule;
    Color m_color;
};

} // namespace banmen::gomoku::plain
