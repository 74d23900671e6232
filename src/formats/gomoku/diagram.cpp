#include "formats/gomoku/diagram.h"

#include "formats/io/text.h"
#include "formats/reading/read_error.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <span>

namespace banmen::gomoku {
namespace {

constexpr qsizetype smallestBoard = 9;

/// Each is ".", the letter of a stone, or a number.
using Points = QStringList;

/// The longest run of points and labels in a line.
Points runIn(std::string_view line)
{
    static const QRegularExpression ruling(QStringLiteral("[─━\uFE0F]"));
    static const QRegularExpression empty(QStringLiteral("[-+!·\u250C-\u254B]"));
    static const QRegularExpression gap(QStringLiteral(R"([\s|│┃,>]+)"));
    static const QRegularExpression whole(
        QStringLiteral(R"(^(?:\d{0,2}[.XOxo]{9,}\d{0,2}|[.XOxo]|\d{1,3}:?)$)"));
    static const QRegularExpression point(QStringLiteral(R"(\d+|[.XOxo])"));
    QString plain = text::toQString(line).remove(ruling).replace(empty, QStringLiteral("."));
    plain.replace(u'●', u'X')
        .replace(u'⚫', u'X')
        .replace(u'○', u'O')
        .replace(u'◯', u'O')
        .replace(u'⚪', u'O');

    std::vector<Points> runs(1);
    for (const QString& field : plain.split(gap, Qt::SkipEmptyParts)) {
        if (!whole.match(field).hasMatch()) {
            runs.emplace_back();
            continue;
        }
        for (const auto& match : point.globalMatch(field))
            runs.back() << match.captured();
    }
    return std::ranges::max(runs, {}, &Points::size);
}

/// Quickly turns away most lines, which have words or moves.
bool mayBeOfDiagram(std::string_view line)
{
    constexpr std::size_t longest = 400;
    const auto isMove = [](char letter, char digit) {
        return text::isLetter(letter) && text::isDigit(digit);
    };
    const auto* const first = std::ranges::adjacent_find(line, isMove);
    return line.size() >= smallestBoard && line.size() <= longest
           && (first == line.end() || first - line.begin() >= smallestBoard);
}

/// The letters or the numbers of the columns, or a frame.
bool isEdgeLine(std::string_view line)
{
    static const QRegularExpression edge(
        QStringLiteral(
            R"(^\W*(?:a ?+b ?+c ?+d ?+e ?+f ?+g ?+h[ i-u]+|1 2 3 4 5 6 7 8 9[ \d]*|\+-{17,}\+)\W*$)"),
        QRegularExpression::CaseInsensitiveOption);
    return mayBeOfDiagram(line) && edge.match(text::toQString(text::simplified(line))).hasMatch();
}

void takeEdgeLines(std::string_view& text)
{
    constexpr int most = 3;
    std::string_view rest = text;
    for (int count = 0; count < most && isEdgeLine(text::takeLine(rest)); ++count)
        text = rest;
}

/// The points of a row, without its labels. Rows may be numbered from either end.
std::optional<Points> pointsOf(const Points& run, qsizetype size, qsizetype row)
{
    if (run.size() == size)
        return run;
    for (qsizetype at = 0; at + size < run.size(); ++at) {
        const qsizetype label = run[at].toInt();
        const Points after = run.mid(at + 1 + size);
        if (label == 0)
            break;
        if ((label == size - row || label == row + 1) && after.size() <= 2
            && (after.empty() || after.front().toInt() > 0))
            return run.mid(at + 1, size);
    }
    return std::nullopt;
}

/// Nothing unless the first lines make a board.
std::optional<std::vector<Points>> rowsOf(const std::vector<Points>& runs)
{
    // A second board may follow at once.
    const auto count = std::ssize(runs);
    for (qsizetype size = std::min<qsizetype>(count, maxBoardSize); size >= smallestBoard; --size) {
        std::vector<Points> rows;
        for (qsizetype row = 0; row < size && (count == size || count >= 2 * size); ++row) {
            if (const auto points = pointsOf(runs[row], size, row))
                rows.push_back(*points);
        }
        // Among numbered rows, one that is a point short would pass its number off as a stone.
        const auto first = std::span(runs).first(size);
        const auto bare = std::ranges::count(first, size, &Points::size);
        if (std::ssize(rows) == size && (bare == 0 || 2 * bare > size))
            return rows;
    }
    return std::nullopt;
}

/// Removes the lines that could be rows from the start of `text`.
std::vector<Points> takeRuns(std::string_view& text, std::size_t most)
{
    std::vector<Points> runs;
    for (std::string_view rest = text; runs.size() < most; text = rest) {
        const std::string_view line = text::takeLine(rest);
        const Points run = mayBeOfDiagram(line) && !isEdgeLine(line) ? runIn(line) : Points();
        if (run.size() < smallestBoard)
            break;
        runs.push_back(run);
    }
    return runs;
}

qsizetype countIn(const std::vector<Points>& rows, const char* point)
{
    qsizetype count = 0;
    for (const Points& row : rows)
        count += row.count(QLatin1String(point));
    return count;
}

} // namespace

std::size_t diagramLength(std::string_view text)
{
    std::string_view rest = text;
    takeEdgeLines(rest);
    const bool hasEdge = rest.size() < text.size();
    std::string_view ahead = rest;
    const std::vector<Points> runs = takeRuns(ahead, std::size_t{2} * maxBoardSize);
    const auto rows = rowsOf(runs);

    // Neither a table of numbers nor a few rulings are an attempt at a board.
    const qsizetype stones =
        countIn(runs, "X") + countIn(runs, "O") + countIn(runs, "x") + countIn(runs, "o");
    const bool hasNumbers = rows && countIn(*rows, "1") > 0;
    const bool hasEmpty = countIn(runs, ".") > 0;
    const bool isBoard =
        rows ? hasEdge || (hasEmpty && (stones > 0 || hasNumbers))
             : std::ssize(runs) > smallestBoard / 2 && hasEmpty && (stones > 0 || hasEdge);
    if (!isBoard)
        return 0;
    takeRuns(rest, rows ? rows->size() : runs.size());
    // Labels below the board are its own, unless they head the next.
    std::string_view below = rest;
    takeEdgeLines(below);
    ahead = below;
    return text.size() - (takeRuns(ahead, 1).empty() ? below : rest).size();
}

Diagram readDiagram(std::string_view text)
{
    takeEdgeLines(text);
    const auto rows = rowsOf(takeRuns(text, maxBoardSize));
    if (!rows)
        throw ReadFailure(ReadError::Cause::BadDiagram);

    // One program writes o for Black and x for White.
    const bool isReversed =
        countIn(*rows, "o") == countIn(*rows, "x") + 1 && countIn(*rows, "X") == 0;
    Diagram diagram{Board(static_cast<int>(rows->size()))};
    for (const Square square : diagram.board.squares()) {
        const QString point = (*rows)[square.row][square.column].toLower();
        if (point.front().isDigit())
            diagram.numbered.emplace(point.toInt(), square);
        else if (point != u".")
            diagram.board.set(square, (point == u"x") != isReversed ? Color::Black : Color::White);
    }
    return diagram;
}

} // namespace banmen::gomoku
