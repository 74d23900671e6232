#include "formats/othello/diagram.h"

#include "formats/io/text.h"
#include "formats/othello/board_text.h"
#include "formats/plain/numbered_grid.h"
#include "formats/reading/read_error.h"
#include "rules/othello/bitboard.h"

#include <algorithm>
#include <map>
#include <span>

namespace banmen::othello {

namespace {

using Fields = std::vector<std::string>;

struct Row {
    Fields cells;
    std::optional<Color> sideSign;
};

/// With ASCII for the signs that stand for discs and lines, and without quotes and brackets.
std::string inAscii(std::string_view line)
{
    static const std::map<QString, QString> signs{
        {"●", "X"}, {"⚫", "X"}, {"○", "O"}, {"◯", "O"},    {"⚪", "O"}, {"·", "."},
        {"☆", "."}, {"★", "."}, {"□", "."}, {"🟩", "."}, {"│", "|"}, {"\uFE0F", ""}};
    std::string plain(line);
    if (!std::ranges::all_of(line, text::isAscii)) {
        QString wide = text::toQString(line);
        for (const auto& [sign, ascii] : signs)
            wide.replace(sign, ascii);
        plain = wide.toStdString();
    }
    // A mail or a chat may have quoted it.
    plain.erase(0, plain.starts_with('>') ? plain.find_first_not_of('>') : 0);
    std::erase_if(plain, [](char c) { return c == '[' || c == ']' || c == '"' || c == '\''; });
    return plain;
}

bool isFieldGap(char c)
{
    return text::isSpace(c) || c == '|' || c == ',';
}

/// Between bars, commas or tabs, a blank is a field too.
Fields fieldsOf(std::string_view line)
{
    Fields fields;
    for (const char bar : {'|', ',', '\t'}) {
        if (std::ranges::count(line, bar) < boardSize - 1)
            continue;
        if (bar == '|' && text::trimmed(line).starts_with(bar))
            line.remove_prefix(line.find(bar) + 1);
        for (bool more = true; more; more = text::takePrefix(line, {&bar, 1}))
            fields.emplace_back(
                text::trimmed(text::takeWhile(line, [&](char c) { return c != bar; })));
        return fields;
    }
    for (text::takeWhile(line, isFieldGap); !line.empty(); text::takeWhile(line, isFieldGap))
        fields.emplace_back(text::takeWhile(line, [](char c) { return !isFieldGap(c); }));
    return fields;
}

int numberOf(const std::string& cell)
{
    return text::toInt(cell).value_or(0);
}

/// A disc, a number, or a sign such as the () and ## in the centre of a grid.
bool isOneCell(const std::string& field)
{
    const auto isPart = [](char c) {
        return isCell(c) || (text::isAscii(c) && !text::isLetter(c));
    };
    const bool isSquare =
        field.size() == 2 && text::isLetter(field[0]) && field[1] != '0' && text::isDigit(field[1]);
    return field.size() <= 2 && std::ranges::all_of(field, isPart) && !isSquare;
}

bool isWholeRow(const std::string& field)
{
    // Japanese pages write + for an empty square.
    return field.size() == boardSize
           && std::ranges::all_of(field, [](char c) { return isCell(c) || c == '+'; });
}

/// `fields` starts after the label, if there is one.
std::optional<Row> rowFrom(std::span<const std::string> fields, const std::string& label)
{
    Row row;
    const std::size_t used = !fields.empty() && isWholeRow(fields[0]) ? 1 : boardSize;
    if (fields.size() < used || (used > 1 && !std::ranges::all_of(fields.first(used), isOneCell)))
        return std::nullopt;
    for (std::size_t column = 0; column < boardSize; ++column)
        row.cells.push_back(used == 1 ? fields[0].substr(column, 1) : fields[column]);

    // Text may stand beside a row, but no more cells.
    const auto beside = fields.subspan(used);
    if (beside.empty() || beside[0].empty() || beside[0] == label
        || (!isOneCell(beside[0]) && !isWholeRow(beside[0])))
        return row;
    if (numberOf(beside[0]) > 0 && beside.size() > 1 && !isOneCell(beside[1]))
        return row;
    row.sideSign = beside[0].size() == 1 ? discOf(beside[0][0]) : std::nullopt;
    const bool isSide = row.sideSign && (beside.size() == 1 ? label == "8" : !isOneCell(beside[1]));
    return isSide ? std::optional(row) : std::nullopt;
}

std::optional<Row> rowOf(std::string_view line, std::size_t index)
{
    constexpr std::size_t longest = 240;
    // Most lines are turned away here, since they start with a word or a move and have few parts.
    const std::string_view start = text::trimmed(line);
    const bool startsWithText = !start.empty() && text::isLetter(start[0]) && !isCell(start[0]);
    if (line.size() > longest
        || (startsWithText && std::ranges::count_if(line, isFieldGap) < boardSize))
        return std::nullopt;
    Fields fields = fieldsOf(inAscii(line));
    if (fields.empty() || fields == Fields{"1", "2", "3", "4", "5", "6", "7", "8"})
        return std::nullopt;
    const std::string label = std::to_string(index % boardSize + 1);
    if (fields[0].starts_with(label) && isWholeRow(fields[0].substr(1)))
        fields[0].erase(0, 1);

    // Words may stand before a row, and then numbers that belong to them.
    std::span<const std::string> rest = fields;
    const bool hasWords = !isOneCell(fields[0]) && !isWholeRow(fields[0]);
    for (; !rest.empty(); rest = rest.subspan(1)) {
        const auto labeled = rest[0] == label || rest[0] == label + ':'
                                 ? rowFrom(rest.subspan(1), label)
                                 : std::nullopt;
        if (const auto row = labeled ? labeled : rowFrom(rest, label); row || !hasWords)
            return row;
        // A wider board has no row of eight.
        if (isOneCell(rest[0]) && numberOf(rest[0]) == 0 && !rest[0].ends_with(':'))
            break;
    }
    return std::nullopt;
}

bool isRuling(std::string_view line)
{
    return std::ranges::none_of(line.substr(0, 400), [](char c) {
        return text::isLetter(c) || text::isDigit(c) || c == '*';
    });
}

/// Removes the rows at the start of `text`, up to `most`.
std::vector<Row> takeRows(std::string_view& text, std::size_t most)
{
    constexpr int mostRulings = 3;
    std::vector<Row> rows;
    std::string_view rest = text;
    for (int rulings = 0; !rest.empty() && rows.size() < most && rulings <= mostRulings;) {
        const std::string_view line = text::takeLine(rest);
        if (auto row = rowOf(line, rows.size())) {
            rows.push_back(std::move(*row));
            text = rest;
            rulings = 0;
        } else if (rows.empty() || !isRuling(line)
                   || (rows.size() == boardSize && text::trimmed(line).empty())) {
            break;
        } else {
            ++rulings;
        }
    }
    return rows;
}

/// Removes a line of just the sign of a colour.
std::optional<Color> takeSideLine(std::string_view& text)
{
    std::string_view rest = text;
    text::takeWhile(rest, text::isSpace);
    const std::string_view line = text::trimmed(text::takeLine(rest));
    const auto side = line.size() == 1 ? discOf(line[0]) : std::nullopt;
    text = side ? rest : text;
    return side;
}

template <typename Predicate>
bool anyCell(const std::vector<Row>& rows, Predicate accepts)
{
    return std::ranges::any_of(
        rows, [&](const Row& row) { return std::ranges::any_of(row.cells, accepts); });
}

std::string movesOfRows(const std::vector<Row>& rows)
{
    std::multimap<int, Square> numbered;
    for (const Square square : Board(boardSize).squares()) {
        const std::string& cell = rows[square.row].cells[square.column];
        if (numberOf(cell) > 0)
            numbered.emplace(numberOf(cell), square);
        else if (cell.find_first_of("123456789") != std::string::npos)
            throw ReadFailure(ReadError::Cause::Unexpected, cell);
    }
    return movesOfGrid({}, numbered);
}

std::optional<Board> boardOfRows(const std::vector<Row>& rows)
{
    // Beside X, a star marks a legal move.
    const bool hasX =
        anyCell(rows, [](const std::string& cell) { return cell == "X" || cell == "x"; });
    Board board(boardSize);
    for (const Square square : board.squares()) {
        const std::string& cell = rows[square.row].cells[square.column];
        const char sign = cell.empty() || (hasX && cell == "*") || cell == "_" || cell == "+"
                                  || numberOf(cell) > 0
                              ? '-'
                              : cell.front();
        if (!isCell(sign)
            || (numberOf(cell) == 0
                && std::ranges::count(cell, cell.empty() ? ' ' : cell.front()) != std::ssize(cell)))
            return std::nullopt;
        board.set(square, discOf(sign));
    }
    return board;
}

} // namespace

std::size_t diagramLength(std::string_view text)
{
    std::string_view rest = text;
    const std::vector<Row> rows = takeRows(rest, std::size_t{2} * boardSize);
    const bool showsAnything = anyCell(rows, [](const std::string& cell) {
        return !cell.empty() && (discOf(cell[0]) || numberOf(cell) > 0);
    });
    if (rows.size() <= boardSize / 2 || !showsAnything)
        return 0;
    // Sixteen rows are two boards. Any other number is one that is wrong.
    if (rows.size() == std::size_t{2} * boardSize) {
        rest = text;
        takeRows(rest, boardSize);
    }
    takeSideLine(rest);
    return text.size() - rest.size();
}

Diagram readDiagram(std::string_view text)
{
    const std::vector<Row> rows = takeRows(text, boardSize + 1);
    if (rows.size() != boardSize)
        throw ReadFailure(ReadError::Cause::BadBoard);
    if (anyCell(rows, [](const std::string& cell) { return numberOf(cell) > 0; }))
        return {.board = boardOfRows(rows), .moves = movesOfRows(rows)};
    if (!boardOfRows(rows))
        throw ReadFailure(ReadError::Cause::BadBoard);
    return {boardOfRows(rows), rows.back().sideSign ? rows.back().sideSign : takeSideLine(text)};
}

} // namespace banmen::othello
