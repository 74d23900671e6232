#include "formats/othello/pgn.h"

#include "formats/io/text.h"
#include "formats/othello/board_text.h"
#include "formats/reading/game_builder.h"
#include "formats/reading/pgn_syntax.h"
#include "formats/record/game_details.h"
#include "formats/record/info_text.h"
#include "rules/notation.h"
#include "rules/othello/bitboard.h"

#include <algorithm>
#include <utility>

namespace banmen::othello {
namespace {

using Cause = ReadError::Cause;
using Reason = DeclaredResult::Reason;
constexpr auto npos = std::string_view::npos;

/// Edax writes a board as chess does: row 8 first, p for Black, and digits for empty squares.
std::string boardOfFen(std::string_view fen)
{
    std::string cells;
    do {
        std::string row;
        for (const char sign : text::takeWhile(fen, [](char c) {
                                   return c != '/' && c != ' ';
                               }).substr(0, boardSize + 1)) {
            if (text::isDigit(sign))
                row.append(sign - '0', '-');
            else if (text::toLower(sign) == 'p')
                row += sign == 'p' ? 'X' : 'O';
            else
                throw ReadFailure(Cause::BadBoard);
        }
        if (row.size() != boardSize || cells.size() == squareCount)
            throw ReadFailure(Cause::BadBoard);
        cells.insert(0, row);
    } while (text::takePrefix(fen, "/"));
    return cells + std::string(fen.substr(0, 2));
}

Position pgnStart(const std::string& variant, std::string_view board, const ReadOptions& options)
{
    if (variant.find("anti") != npos)
        throw ReadFailure(Cause::UnsupportedGame, "anti-Othello");
    const Position usual(
        options.resolve(GameKind::Othello, variant.find("10") != npos ? 10 : boardSize));
    if (board.empty())
        return usual;
    const std::string cells = board.find('/') == npos ? std::string(board) : boardOfFen(board);
    board = cells;
    return takeBoard(board);
}

std::string pgnResult(const std::optional<FinalResult>& result)
{
    constexpr std::array points{"1-0", "0-1", "1/2-1/2"};
    if (!result)
        return "*";
    if (!result->margin)
        return points[static_cast<std::size_t>(result->outcome)];
    const int black = (squareCount + *result->margin) / 2;
    return std::to_string(black) + '-' + std::to_string(squareCount - black);
}

std::string tagLine(std::string_view name, std::string_view value)
{
    std::string line = '[' + std::string(name) + " \"";
    for (const char character : value.empty() ? std::string("?") : cleanName(value)) {
        if (character == '"' || character == '\\')
            line += '\\';
        line += character;
    }
    return line + "\"]\n";
}

/// A closing brace cannot be quoted, and a line that looks like a tag would begin the next game.
std::string pgnComment(const std::string& comment)
{
    const std::string plain = cleanComment(text::withoutControls(comment));
    if (plain.find('}') == npos && plain.find('"') == npos)
        return plain.empty() ? plain : '{' + plain + "} ";
    std::string lines;
    for (std::string_view rest = plain; !rest.empty();)
        lines.append("; ").append(text::takeLine(rest)).append("\n");
    return lines;
}

class MoveTextWriter {
public:
    explicit MoveTextWriter(const Game& game) : m_game(game), m_tree(game.tree()) {}

    std::string write()
    {
        m_out += pgnComment(m_tree.notes(NodeId::Root).comment);
        writeWhatFollows(NodeId::Root);
        return std::move(m_out);
    }

private:
    void writeMove(NodeId node)
    {
        const int place = m_tree.ply(node) + (m_game.start().toMove() == Color::Black ? 1 : 2);
        const Move move = m_tree.move(node);
        if (std::exchange(m_needsNumber, false) || place % 2 == 0)
            m_out += std::to_string(place / 2) + (place % 2 == 0 ? ". " : "... ");
        m_out += (move.isPass() ? "--" : moveName(m_game.variant(), move))
                 + (place % 14 == 1 ? '\n' : ' ');
        if (const std::string& comment = m_tree.notes(node).comment; !comment.empty()) {
            m_out += pgnComment(comment);
            m_needsNumber = true;
        }
    }

    void writeWhatFollows(NodeId node)
    {
        for (auto next = m_tree.firstChild(node); next; next = m_tree.firstChild(*next)) {
            writeMove(*next);
            for (auto other = m_tree.nextSibling(*next); other;
                 other = m_tree.nextSibling(*other)) {
                m_out += '(';
                m_needsNumber = true;
                writeMove(*other);
                writeWhatFollows(*other);
                if (m_out.ends_with(' '))
                    m_out.pop_back();
                m_out += ") ";
                m_needsNumber = true;
            }
        }
    }

    const Game& m_game;
    const MoveTree& m_tree;
    std::string m_out;
    bool m_needsNumber = true;
};

} // namespace

std::vector<Section> PgnReader::split(std::string_view file)
{
    return pgn::splitGames(file);
}

Game PgnReader::read(const Section& section, Reading& reading) const
{
    std::string_view rest = section.bytes;
    pgn::Tags tags = pgn::takeTags(rest);
    GameBuilder builder(pgnStart(text::lowered(tags["variant"]), tags["fen"], reading.options),
                        reading.warnings);
    builder.info() = pgn::infoOf(tags);
    pgn::playMoveText(rest, builder);
    builder.info().givenPlies = std::min(movesGivenAt(GameKind::Othello, tags["variant"]),
                                         builder.game().tree().ply(builder.game().mainLineEnd()));
    for (const char* kept : {"event", "date", "black", "white", "result", "termination", "fen"})
        tags.erase(kept);
    reading.leavesDetails =
        rest.find('$') != npos || std::ranges::any_of(tags, [](const auto& tag) {
            return !cleanName(tag.second).empty();
        });
    return builder.finish();
}

std::string pgnText(const Game& ended)
{
    const GameInfo& info = ended.info();
    const auto result = finalResult(ended);
    std::string date =
        info.date + std::string("????.??.??").substr(std::min<std::size_t>(info.date.size(), 10));
    std::ranges::replace(date, '-', '.');

    std::string out = tagLine("Event", info.event) + tagLine("Date", date)
                      + tagLine("Black", info.players[Color::Black].name)
                      + tagLine("White", info.players[Color::White].name)
                      + tagLine("Result", pgnResult(result));
    if (result && result->reason != Reason::Unstated)
        out +=
            tagLine("Termination", result->reason == Reason::Time ? "time forfeit" : "resignation");
    if (!ended.start().isUsualStart())
        out += tagLine("FEN", boardText(ended.start()));

    return out + '\n' + MoveTextWriter(ended).write() + pgnResult(result) + "\n\n";
}

} // namespace banmen::othello
