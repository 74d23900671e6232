#include "rules/position.h"

namespace banmen {

Position::Position(Variant variant, ByColor<int> handicap)
    : Position(variant, rulesOf(variant.game).initialBoard(variant.size, handicap), Color::Black)
{
}

Position::Position(Variant variant, const Board& board, Color toMove)
    : m_board(board), m_variant(variant), m_toMove(toMove)
{
    m_outcome = rules().outcome(*this, std::nullopt);
}

std::vector<Square> Position::winningLine() const
{
    return isOver() ? rules().winningLine(*this) : std::vector<Square>{};
}

std::optional<Refusal> Position::check(Move move) const
{
    if (isOver())
        return Refusal::GameOver;
    if (move.isPass())
        return mustPass() ? std::nullopt : std::optional(Refusal::PassNotForced);
    if (!m_board.contains(move.square()))
        return Refusal::OffBoard;
    if (m_board.at(move.square()))
        return Refusal::Occupied;
    return rules().check(*this, move.square());
}

std::optional<Refusal> Position::checkRecorded(Move move) const
{
    // Where only a foul can be wrong with an empty point, there is no need to look for one.
    if (!traits().fewLegalMoves && !isOver() && m_board.isEmpty(move.square()))
        return std::nullopt;
    const auto refusal = check(move);
    if (!refusal || isFoul(*refusal))
        return std::nullopt;
    if (refusal == Refusal::PassNotForced && traits().recordsMayPass)
        return std::nullopt;
    return refusal;
}

bool Position::mustPass() const
{
    return !isOver() && rules().mustPass(*this);
}

std::vector<Square> Position::legalMoves() const
{
    auto squares = m_board.squares();
    std::erase_if(squares, [this](Square square) { return check(square).has_value(); });
    return squares;
}

std::vector<Square> Position::forbiddenPoints() const
{
    auto squares = m_board.squares();
    std::erase_if(squares, [this](Square square) {
        const auto refusal = check(square);
        return !refusal || !isFoul(*refusal);
    });
    return squares;
}

Position Position::after(Move move) const
{
    Position next = *this;
    next.m_toMove = opponent(m_toMove);
    if (move.isPass()) {
        next.m_outcome = rules().outcome(next, std::nullopt);
        return next;
    }
    next.m_board = rules().boardAfter(*this, move.square());
    next.m_foul = rules().check(*this, move.square());
    next.m_outcome = next.m_foul ? winFor(next.m_toMove) : rules().outcome(next, move.square());
    return next;
}

Position Position::afterLine(std::span<const Move> line) const
{
    Position position = *this;
    for (const Move move : line)
        position = position.after(move);
    return position;
}

} // namespace banmen
