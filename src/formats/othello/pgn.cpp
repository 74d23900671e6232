#include "formats/othello/pgn.h"

#include "formats/game_builder.h"
#include "formats/info_text.h"
#include "formats/move_tokens.h"
#include "formats/othello/board_text.h"
#include "formats/plain_text.h"
#include "formats/text.h"
#include "rules/notation.h"
#include "rules/othello/bitboard.h"

#include <algorithm>
#include <cstdint>
#include <map>

namespace banmen::othello {
namespace {

using Cause = ReadError::Cause;
using Reason = DeclaredResult::Reason;
constexpr auto npos = std::string_view::npos;

/// Removes [Name and the opening quote, and returns the name; empty if `text` starts otherwise.
std::string_view takeTagName(std::string_view& text)
{
    std::string_view rest = text;
    text::takeWhile(rest, text::isSpace);
    if (!text::takePrefix(rest, "["))
        return {};
    const auto name = text::takeWhile(
        rest, [](char c) { return text::isLetter(c) || text::isDigit(c) || c == '_'; });
    text::takeWhile(rest, text::isSpace);
    if (name.empty() || !text::takePrefix(rest, "\""))
        return {};
    text = rest;
    return name;
}

/// Sites do not always quote a quote, so the value ends only at one that is followed by ].
std::string takeTagValue(std::string_view& text)
{
    std::string value;
    while (!text::takePrefix(text, "\"]") && !text::takePrefix(text, "\" ]")) {
        text::takePrefix(text, "\\");
        if (text.empty() || text.front() == '\n')
            throw ReadFailure(Cause::CutShort);
        value += text.front();
        text.remove_prefix(1);
    }
    return value;
}

/// The tags that we use, by their names in lower case.
std::map<std::string, std::string> takeTags(std::string_view& text)
{
    std::map<std::string, std::string> tags;
    for (const char* name :
         {"event", "date", "black", "white", "result", "termination", "variant", "fen"})
        tags[name] = {};
    for (auto name = takeTagName(text); !name.empty(); name = takeTagName(text)) {
        std::string value = takeTagValue(text);
        if (const auto tag = tags.find(text::lowered(name)); tag != tags.end())
            tag->second = std::move(value);
    }
    return tags;
}

/// Black's figure comes first, whether in discs ("47-17") or points ("0-1").
std::optional<DeclaredResult> parsePgnResult(std::string_view result,
                                             const std::string& termination)
{
    if (result == "1/2-1/2")
        return DeclaredResult{Outcome::Draw};
    const auto dash = result.find('-');
    const auto black = text::toInt(result.substr(0, dash));
    const auto white = dash == npos ? std::nullopt : text::toInt(result.substr(dash + 1));
    if (!black || !white)
        return std::nullopt;

    DeclaredResult declared{outcomeOfMargin(static_cast<double>(*black) - *white)};
    if (black != white && termination.find("resign") != npos)
        declared.reason = Reason::Resignation;
    if (black != white && termination.find("time") != npos)
        declared.reason = Reason::Time;
    return declared;
}

Position pgnStart(const std::string& variant, std::string_view board, const ReadOptions& options)
{
    if (variant.find("anti") != npos)
        throw ReadFailure(Cause::UnsupportedGame, "anti-Othello");
    const Position usual(
        options.resolve(GameKind::Othello, variant.find("10") != npos ? 10 : boardSize));
    return board.empty() ? usual : takeBoard(board);
}

/// Moves, with {comments}, ;comments, $1 marks and (alternatives to the move before).
void playMoveText(std::string_view moves, GameBuilder& builder)
{
    std::vector<GameBuilder::Mark> forks;
    while (!moves.empty()) {
        const auto plain = text::takeWhile(
            moves, [](char c) { return std::string_view("{;$()!?").find(c) == npos; });
        playMoveList(text::narrowed(plain), builder);
        if (text::takePrefix(moves, "{")) {
            builder.addNotes({std::string(
                text::trimmed(text::takeWhile(moves, [](char c) { return c != '}'; })))});
            if (!text::takePrefix(moves, "}"))
                throw ReadFailure(Cause::CutShort);
        } else if (text::takePrefix(moves, ";")) {
            builder.addNotes({std::string(text::trimmed(text::takeLine(moves)))});
        } else if (text::takePrefix(moves, "(")) {
            if (forks.size() == limits::nesting)
                throw ReadFailure(Cause::TooDeep);
            forks.push_back(builder.mark());
            builder.rewind(builder.markBeforeLast());
        } else if (!forks.empty() && text::takePrefix(moves, ")")) {
            builder.rewind(forks.back());
            forks.pop_back();
        } else if (!moves.empty()) {
            moves.remove_prefix(1);
            text::takeWhile(moves, text::isDigit);
        }
    }
    if (!forks.empty())
        throw ReadFailure(Cause::CutShort);
}

bool endsWithResult(std::string_view line)
{
    std::string_view lastWord = line.substr(line.find_last_of(" \t") + 1);
    const auto token = takeMoveToken(lastWord);
    return token && token->kind == MoveToken::Kind::Result && lastWord.empty();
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

} // namespace

bool isPgnTag(std::string_view line)
{
    return !takeTagName(line).empty();
}

std::vector<Section> PgnReader::split(std::string_view file) const
{
    enum class State : std::uint8_t { Between, Tags, Moves };
    std::vector<Section> sections;
    State state = State::Between;
    std::string_view firstTag;
    bool inComment = false;
    for (int number = 1; !file.empty(); ++number) {
        const std::string_view line = text::trimmed(text::takeLine(file));
        std::string_view rest = line;
        const std::string_view tag = takeTagName(rest);
        if (line.empty() || line.starts_with('%')
            || (state == State::Between && tag.empty() && !looksLikeMoves(line)))
            continue;

        if (state == State::Between
            || (!tag.empty() && (state == State::Moves || tag == firstTag))) {
            addSection(sections, {line, number});
            firstTag = tag;
            inComment = false;
        }
        sections.back().extendOver(line);
        if (const auto brace = line.find_last_of("{}"); tag.empty() && brace != npos)
            inComment = line[brace] == '{';
        if (!tag.empty())
            state = State::Tags;
        else
            state = !inComment && endsWithResult(line) ? State::Between : State::Moves;
    }
    return sections;
}

Game PgnReader::read(const Section& section, const ReadOptions& options) const
{
    std::string_view rest = section.bytes;
    auto tags = takeTags(rest);
    GameBuilder builder(pgnStart(text::lowered(tags["variant"]), tags["fen"], options));
    builder.info() = {.players = {{cleanName(tags["black"])}, {cleanName(tags["white"])}},
                      .event = cleanName(tags["event"]),
                      .date = isoDate(tags["date"]),
                      .declared =
                          parsePgnResult(tags["result"], text::lowered(tags["termination"]))};
    playMoveText(rest, builder);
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

    const int offset = ended.start().toMove() == Color::Black ? 1 : 2;
    std::string moves = "\n";
    for (const NodeId node : ended.line()) {
        const int place = ended.tree().ply(node) + offset;
        const Move move = ended.tree().move(node);
        if (place % 2 == 0 || ended.tree().ply(node) == 1)
            moves += std::to_string(place / 2) + (place % 2 == 0 ? ". " : "... ");
        moves += (move.isPass() ? "--" : moveName(ended.variant(), move))
                 + (place % 14 == 1 ? '\n' : ' ');
    }
    return out + moves + pgnResult(result) + "\n\n";
}

} // namespace banmen::othello
