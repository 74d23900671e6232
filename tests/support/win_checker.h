#pragma once

#include "engine/gomoku/threat_solver.h"
#include "rules/gomoku/lines.h"

#include <algorithm>
#include <cstdint>

namespace banmen::test {

/// Checks claims of a forced win at Gomoku with nothing but the rules. The solver only suggests the
/// attacker's moves.
class WinChecker {
public:
    [[nodiscard]] static std::vector<Move> solve(const Position& position, std::uint64_t nodes)
    {
        Budget budget({.nodes = nodes});
        return gomoku::ThreatSolver(position, budget, mebibyte).winningLine();
    }

    /// Whether the line is legal, and ends with a five or with a four that cannot be blocked.
    [[nodiscard]] static bool endsInAWin(Position position, const std::vector<Move>& line)
    {
        const Color attacker = position.toMove();
        for (const Move move : line) {
            if (position.check(move))
                return false;
            position = position.after(move);
        }
        if (position.isOver())
            return position.outcome() == winFor(attacker);
        const auto fives = fivesOf(position, attacker);
        return position.toMove() != attacker && fivesOf(position, position.toMove()).empty()
               && fives.size() == 1 && position.check(fives.front()).has_value();
    }

    /// Whether the side to move wins with the first move of `known`, whatever the defence. The rest
    /// suggests how to meet one defence, which is often the hardest.
    [[nodiscard]] static bool winsWith(const Position& position, const std::vector<Move>& known)
    {
        const Move move = known.at(0);
        if (position.check(move))
            return false;
        const Position next = position.after(move);
        if (next.isOver())
            return next.outcome() == winFor(position.toMove());

        // The fours that beat one defence beat most of the others.
        std::vector<Move> fours;
        return std::ranges::all_of(next.legalMoves(), [&](Square defence) {
            const Position answered = next.after(defence);
            if (answered.isOver())
                return false;
            if (winsByFours(answered, fours))
                return true;
            if (known.size() > 2 && known[1] == Move(defence))
                return winsWith(answered, {known.begin() + 2, known.end()});
            const std::vector<Move> line = solve(answered, 5'000'000);
            if (!winsByFours(answered, line))
                return !line.empty() && winsWith(answered, line);
            fours = line;
            return true;
        });
    }

private:
    /// Where `color` would win at once.
    [[nodiscard]] static std::vector<Square> fivesOf(const Position& position, Color color)
    {
        const Board& board = position.board();
        std::vector<Square> fives = board.squares();
        std::erase_if(fives, [&](Square square) {
            return !board.isEmpty(square)
                   || std::ranges::none_of(gomoku::lineDirections, [&](Direction direction) {
                          const int length = gomoku::lineLength(board, square, direction, color);
                          return length == gomoku::five
                                 || (length > gomoku::five
                                     && gomoku::overlineWins(position.variant().rule, color));
                      });
        });
        return fives;
    }

    /// Plays the attacker's moves of the line, as long as each leaves one answer.
    [[nodiscard]] static bool winsByFours(Position position, const std::vector<Move>& line)
    {
        const Color attacker = position.toMove();
        for (std::size_t ply = 0; ply < line.size() && !position.check(line[ply]); ply += 2) {
            position = position.after(line[ply]);
            if (position.isOver())
                return position.outcome() == winFor(attacker);
            const auto fives = fivesOf(position, attacker);
            if (fives.empty() || !fivesOf(position, opponent(attacker)).empty())
                return false;
            if (fives.size() > 1 || position.check(fives.front()))
                return true;
            position = position.after(fives.front());
        }
        return false;
    }
};

} // namespace banmen::test
