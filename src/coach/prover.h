#pragma once

#include "coach/puzzle.h"

namespace banmen {

/// Proves wins in one game, for puzzles and lessons. It has no state. At Othello it suits only
/// positions near the end.
class Prover {
public:
    virtual ~Prover() = default;

    /// Whether the side to move is proved to win. It must have a legal move.
    [[nodiscard]] virtual bool isWon(const Position& position) const = 0;
    /// Such a win, played to the end of the game against the best defence, and starting with the
    /// legal move `first` if that is given. Empty if none is found.
    [[nodiscard]] virtual std::vector<Move> winningLine(const Position& position,
                                                        std::optional<Square> first = {},
                                                        const std::stop_token& stop = {}) const = 0;
    /// Whether a move with this score, for which no win is found, is likely to win all the same.
    [[nodiscard]] virtual bool mayWinUnproved(double /*score*/) const { return false; }
    /// As winningLine(), for Goal::Flawless. Empty if `first` falls short of that.
    [[nodiscard]] virtual std::vector<Move>
    flawlessLine(const Position& position, std::optional<Square> first = {},
                 const std::stop_token& stop = {}) const = 0;
    /// A defence that starts with the legal move `first`, played on until the threat is gone. Empty
    /// if it loses by force.
    [[nodiscard]] virtual std::vector<Move> holdingLine(const Position& position, Square first,
                                                        const std::stop_token& stop = {}) const = 0;

    /// What a problem may ask in the position, the most usual first.
    [[nodiscard]] virtual std::vector<Goal> goalsFor(const Position& position) const = 0;
    /// The goal of a problem that states none, by the look of its solution. It searches nothing.
    [[nodiscard]] virtual Goal goalShownBy(const Position& position,
                                           std::span<const Move> solution) const = 0;

    /// The themes that are no idea of the coach's, or that need other words in a puzzle.
    [[nodiscard]] virtual std::span<const PuzzleTheme> themeTable() const = 0;
    /// What a puzzle's goal and solution show, the most telling first.
    [[nodiscard]] virtual std::vector<std::string> themesOf(const Puzzle& puzzle) const = 0;
};

[[nodiscard]] const Prover& proverOf(GameKind game);

} // namespace banmen
