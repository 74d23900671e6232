#include "rules/gomoku/gomoku_rules.h"

#include "rules/gomoku/lines.h"
#include "rules/gomoku/renju.h"

#include <algorithm>

namespace banmen::gomoku {
namespace {

bool isInWinningLine(const Position& position, Square point)
{
    const auto color = position.board().at(point);
    return color && std::ranges::any_of(lineDirections, [&](Direction direction) {
               const int length = lineLength(position.board(), point, direction, *color);
               return length == five
                      || (length > five && overlineWins(position.variant().rule, *color));
           });
}

class GomokuRules final : public Rules {
public:
    [[nodiscard]] GameTraits traits() const override
    {
        return {.name = "gomoku",
                .minSize = 9,
                .maxSize = maxBoardSize,
                .defaultSize = 15,
                .hasRuleChoice = true,
                .hasClassicLevel = true,
                .hasOpeningRules = true,
                .rowOneAtBottom = true,
                .recordsMayPass = true};
    }

    [[nodiscard]] Board initialBoard(int size, ByColor<int> /*handicap*/) const override
    {
        return Board(size);
    }

    [[nodiscard]] std::optional<Refusal> check(const Position& position,
                                               Square square) const override
    {
        if (canFoul(position.variant().rule, position.toMove()))
            return renjuFoul(position.board(), square);
        return std::nullopt;
    }

    [[nodiscard]] Board boardAfter(const Position& position, Square square) const override
    {
        Board board = position.board();
        board.set(square, position.toMove());
        return board;
    }

    [[nodiscard]] bool mustPass(const Position& /*position*/) const override { return false; }

    [[nodiscard]] std::optional<Outcome> outcome(const Position& position,
                                                 std::optional<Square> last) const override
    {
        if (last ? isInWinningLine(position, *last) : position.board().stoneCount() >= five) {
            if (const auto line = winningLine(position); !line.empty())
                return winFor(*position.board().at(line.front()));
        }
        return hasLegalPoint(position) ? std::nullopt : std::optional(Outcome::Draw);
    }

    [[nodiscard]] std::vector<Square> winningLine(const Position& position) const override
    {
        auto points = position.board().squares();
        std::erase_if(points, [&](Square point) { return !isInWinningLine(position, point); });
        return points;
    }

private:
    [[nodiscard]] bool hasLegalPoint(const Position& position) const
    {
        const Board& board = position.board();
        for (int row = 0; row < board.size(); ++row) {
            for (int column = 0; column < board.size(); ++column) {
                if (board.isEmpty({column, row}) && !check(position, {column, row}))
                    return true;
            }
        }
        return false;
    }
};

} // namespace

const Rules& rules()
{
    static const GomokuRules instance;
    return instance;
}

} // namespace banmen::gomoku
