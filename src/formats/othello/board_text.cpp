#include "formats/othello/board_text.h"

#include "formats/io/text.h"
#include "formats/reading/read_error.h"
#include "rules/othello/bitboard.h"

#include <algorithm>

namespace banmen::othello {
namespace {

bool partsCells(char c)
{
    return text::isSpace(c) || c == '/' || c == '|' || c == ',';
}

bool startsLikeBoard(std::string_view line)
{
    const std::string_view start = line.substr(0, squareCount + boardSize);
    const bool hasX = start.find_first_of("Xx") != std::string::npos;
    // A row of dashes or stars under a title is no board.
    const bool hasDiscs = hasX || start.find_first_of("OoWw") != std::string::npos;
    return hasDiscs && std::ranges::count_if(start, isCell) >= squareCount / 2
           && std::ranges::none_of(start.substr(0, squareCount / 2),
                                   [&](char c) { return text::isDigit(c) && (c != '0' || !hasX); });
}

bool startsWithRow(std::string_view text)
{
    for (int cell = 0; cell < boardSize; ++cell) {
        if (text.empty() || !isCell(text.front()))
            return false;
        text.remove_prefix(1);
        text::takeWhile(text, partsCells);
    }
    return true;
}

} // namespace

std::optional<Color> discOf(char sign)
{
    if (std::string_view("Xx*Bb").find(sign) != std::string_view::npos)
        return Color::Black;
    if (std::string_view("Oo0Ww").find(sign) != std::string_view::npos)
        return Color::White;
    return std::nullopt;
}

bool isCell(char sign)
{
    return sign == '-' || sign == '.' || discOf(sign);
}

std::optional<std::size_t> findBoard(std::string_view line)
{
    constexpr std::size_t longestCaption = 200;
    for (std::size_t at = 0; at < longestCaption && at + squareCount / 2 <= line.size(); ++at) {
        const bool startsWord =
            at == 0
            || std::string_view(" \t[(\"'`=:,").find(line[at - 1]) != std::string_view::npos;
        if (startsWord && startsWithRow(line.substr(at)) && startsLikeBoard(line.substr(at)))
            return at;
    }
    return startsLikeBoard(line) ? std::optional<std::size_t>(0) : std::nullopt;
}

Board takeCells(std::string_view& text)
{
    Board board(boardSize);
    bool wasApart = true;
    for (const Square square : board.squares()) {
        const bool isApart = !text::takeWhile(text, partsCells).empty();
        // After a cell too few, the side to move must not pass for the last one.
        const bool isSideSign = isApart && !wasApart && square == squareAt(squareCount - 1);
        if (text.empty() || !isCell(text.front()) || isSideSign)
            throw ReadFailure(ReadError::Cause::BadBoard);
        board.set(square, discOf(text.front()));
        text.remove_prefix(1);
        wasApart = isApart;
    }
    return board;
}

std::optional<Color> takeSideSign(std::string_view& text)
{
    // A sign is not the start of a word or of a move, although a move may follow it at once.
    const auto startsWithSign = [](std::string_view rest) {
        const auto isAt = [&](std::size_t at, bool (*is)(char)) {
            return at < rest.size() && is(rest[at]);
        };
        return isAt(0, isCell) && !rest.starts_with("0-") && !isAt(1, text::isDigit)
               && (!isAt(1, text::isLetter) || isAt(1, isCell) || isAt(2, text::isDigit));
    };
    text::takeWhile(text, partsCells);
    if (!startsWithSign(text))
        return std::nullopt;
    const auto side = discOf(text.front());
    text.remove_prefix(1);
    const std::string_view rest = text::trimmed(text);
    if (!side || (startsWithSign(rest) && discOf(rest.front())))
        throw ReadFailure(ReadError::Cause::BadBoard);
    return side;
}

Position takeBoard(std::string_view& text)
{
    const Board board = takeCells(text);
    const auto toMove = takeSideSign(text);
    if (!toMove)
        throw ReadFailure(ReadError::Cause::BadBoard);
    return {defaultVariant(GameKind::Othello), board, *toMove};
}

std::string boardText(const Position& position, char black)
{
    const ByColor<char> signs(black, 'O');
    std::string line;
    for (const Square square : position.board().squares()) {
        const auto disc = position.board().at(square);
        line += disc ? signs[*disc] : '-';
    }
    return line + ' ' + signs[position.toMove()];
}

} // namespace banmen::othello
