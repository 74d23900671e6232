#pragma once

#include "formats/plain/move_tokens.h"
#include "formats/reading/read_options.h"
#include "rules/position.h"

#include <functional>

namespace banmen {

/// Tells whether a line of moves goes on with the game before it, or is the next game.
class LineJoiner {
public:
    /// Where the game so far stands. Nothing if it has a fault.
    using PositionSoFar = std::function<std::optional<Position>()>;

    explicit LineJoiner(const ReadOptions& options) : m_options(options) {}

    void beginGame(const MoveTokens& line);
    void beginSetUp(GameKind game);
    /// At a line that is no part of any game.
    void endGame() { m_game.reset(); }
    /// If the line goes on with the game, it counts as part of it from now on.
    [[nodiscard]] bool joins(const MoveTokens& line, const PositionSoFar& soFar);

private:
    struct Numbering {
        int last = 0;
        int movesSince = 0;
        int mostMoves = 1; ///< After one number.
    };

    void follow(const MoveTokens& line);
    [[nodiscard]] bool numberingRunsOn(const MoveTokens& line) const;
    [[nodiscard]] bool isLegalOnlyAfter(const MoveTokens& line, const PositionSoFar& soFar) const;

    const ReadOptions& m_options;
    std::optional<GameKind> m_game;
    std::optional<Numbering> m_numbering; ///< If the game starts with a number.
    bool m_isWrapped = false;
};

} // namespace banmen
