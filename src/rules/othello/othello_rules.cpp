#include "rules/othello/othello_rules.h"

namespace banmen::othello {
namespace {

/// The customary order: the second corner lies opposite the first.
constexpr std::array<Square, 4> handicapCorners{{{0, 0}, {7, 7}, {7, 0}, {0, 7}}};

class OthelloRules final : public Rules {
public:
    [[nodiscard]] GameTraits traits() const override
    {
        return {.name = "othello",
                .minSize = boardSize,
                .maxSize = boardSize,
                .defaultSize = boardSize,
                .maxHandicap = handicapCorners.size(),
                .wonByCount = true,
                .fewLegalMoves = true};
    }

    [[nodiscard]] Board initialBoard(int /*size*/, ByColor<int> handicap) const override
    {
        Board board(boardSize);
        board.set({3, 3}, Color::White);
        board.set({4, 4}, Color::White);
        board.set({3, 4}, Color::Black);
        board.set({4, 3}, Color::Black);
        std::size_t corner = 0;
        for (const Color color : bothColors) {
            for (int i = 0; i < handicap[color]; ++i)
                board.set(handicapCorners.at(corner++), color);
        }
        return board;
    }

    [[nodiscard]] std::optional<Refusal> check(const Position& position,
                                               Square square) const override
    {
        if (discsOf(position).flips(indexOf(square)) == 0)
            return Refusal::FlipsNothing;
        return std::nullopt;
    }

    [[nodiscard]] Board boardAfter(const Position& position, Square square) const override
    {
        const Discs next = discsOf(position).after(indexOf(square));
        ByColor<Board::Bits> stones;
        stones[position.toMove()] = next.other;
        stones[opponent(position.toMove())] = next.own;
        return Board(boardSize, stones);
    }

    [[nodiscard]] bool mustPass(const Position& position) const override
    {
        return discsOf(position).legalMoves() == 0;
    }

    [[nodiscard]] std::optional<Outcome> outcome(const Position& position,
                                                 std::optional<Square> /*last*/) const override
    {
        if (!discsOf(position).isOver())
            return std::nullopt;
        return outcomeOfMargin(finalMarginForBlack(position));
    }

    [[nodiscard]] std::vector<Square> winningLine(const Position& /*position*/) const override
    {
        return {};
    }

    [[nodiscard]] std::optional<int> finalMargin(const Position& position) const override
    {
        return finalMarginForBlack(position);
    }
};

} // namespace

const Rules& rules()
{
    static const OthelloRules instance;
    return instance;
}

Discs discsOf(const Position& position)
{
    const Color mover = position.toMove();
    return {position.board().stones(mover).to_ullong(),
            position.board().stones(opponent(mover)).to_ullong()};
}

int finalMarginForBlack(const Position& position)
{
    const int margin = discsOf(position).finalMargin();
    return position.toMove() == Color::Black ? margin : -margin;
}

} // namespace banmen::othello
