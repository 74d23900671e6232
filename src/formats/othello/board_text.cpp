#include "formats/othello/board_text.h"

#include "formats/read_error.h"
#include "formats/text.h"
#include "rules/othello/bitboard.h"

#include <algorithm>

namespace banmen::othello {
namespace {

std::optional<Color> discOf(char sign)
{
    switch (text::toLower(sign)) {
    case 'x':
    case '*':
    case 'b':
        return Color::Black;
    case 'o':
    case 'w':
        return Color::White;
    default:
        return std::nullopt;
    }
}

bool isCell(char sign)
{
    return discOf(sign) || sign == '-' || sign == '.';
}

char takeSign(std::string_view& text)
{
    text::takeWhile(text, text::isSpace);
    if (text.empty() || !isCell(text.front()))
        throw ReadFailure(ReadError::Cause::BadBoard);
    const char sign = text.front();
    text.remove_prefix(1);
    return sign;
}

} // namespace

bool looksLikeBoard(std::string_view line)
{
    const std::string_view start = line.substr(0, squareCount + boardSize);
    const auto shows = [&](Color color) {
        return std::ranges::any_of(start, [&](char sign) { return discOf(sign) == color; });
    };
    // A row of dashes or stars under a title is no board.
    const bool hasDiscs = shows(Color::White) || start.find_first_of("Xx") != std::string::npos;
    return hasDiscs && std::ranges::count_if(start, isCell) >= squareCount / 2
           && std::ranges::none_of(start.substr(0, squareCount / 2), text::isDigit);
}

Position takeBoard(std::string_view& text)
{
    Board board(boardSize);
    for (const Square square : board.squares())
        board.set(square, discOf(takeSign(text)));
    const auto toMove = discOf(takeSign(text));
    // More signs mean that the board had too many cells.
    const std::string_view rest = text::trimmed(text.substr(0, 8));
    const bool moreSigns =
        !rest.empty() && discOf(rest[0]) && (rest.size() < 2 || !text::isDigit(rest[1]));
    if (!toMove || moreSigns)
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
