#include "formats/reading/pgn_syntax.h"

#include "formats/io/text.h"
#include "formats/plain/move_list.h"
#include "formats/plain/move_tokens.h"
#include "formats/record/info_text.h"

#include <cstdint>

namespace banmen::pgn {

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

bool endsWithResult(std::string_view line)
{
    const std::string_view lastWord = line.substr(line.find_last_of(" \t") + 1);
    const MoveTokens tokens = tokensOf(lastWord.substr(0, 32));
    return lastWord == "*"
           || (tokens.size() == 1 && tokens[0].kind == MoveToken::Kind::Result
               && tokens[0].text == lastWord);
}

/// Whether a line of moves ends outside any comment. `inBraces` goes from line to line.
bool endsOutsideComments(std::string_view line, bool& inBraces)
{
    for (const char sign : line) {
        if (!inBraces && sign == ';')
            return false;
        inBraces = inBraces ? sign != '}' : sign == '{';
    }
    return !inBraces;
}

} // namespace

bool isTag(std::string_view line)
{
    return !takeTagName(line).empty();
}

std::vector<Section> splitGames(std::string_view file)
{
    enum class State : std::uint8_t { Between, InTags, InMoves };
    std::vector<Section> sections;
    State state = State::Between;
    std::string_view firstTag;
    bool inComment = false;
    for (int number = 1; !file.empty(); ++number) {
        const std::string_view line = text::trimmed(text::takeLine(file));
        std::string_view rest = line;
        const std::string_view tag = takeTagName(rest);
        if (line.empty() || (line.starts_with('%') && !inComment)
            || (state == State::Between && tag.empty() && !looksLikeMoves(tokensAtStartOf(line))))
            continue;

        if (state == State::Between
            || (!tag.empty() && (state == State::InMoves || tag == firstTag))) {
            addSection(sections, {line, number});
            firstTag = tag;
            inComment = false;
        }
        sections.back().extendOver(line);
        if (!tag.empty())
            state = State::InTags;
        else
            state = endsOutsideComments(line, inComment) && endsWithResult(line) ? State::Between
                                                                                 : State::InMoves;
    }
    return sections;
}

Tags takeTags(std::string_view& text)
{
    constexpr std::size_t most = 1000;
    Tags tags;
    for (auto name = takeTagName(text); !name.empty(); name = takeTagName(text)) {
        tags[text::lowered(name)] = takeTagValue(text);
        if (tags.size() > most)
            throw ReadFailure(Cause::Unexpected, name);
    }
    return tags;
}

GameInfo infoOf(Tags tags)
{
    return {.players = {{cleanName(tags["black"])}, {cleanName(tags["white"])}},
            .event = cleanName(tags["event"]),
            .date = isoDate(tags["date"]),
            .declared = parsePgnResult(tags["result"], text::lowered(tags["termination"]))};
}

void playMoveText(std::string_view moves, GameBuilder& builder)
{
    std::vector<GameBuilder::Mark> forks;
    while (!moves.empty()) {
        const auto plain = text::takeWhile(
            moves, [](char c) { return std::string_view("{;$()!?").find(c) == npos; });
        playMoveList(text::narrowed(plain), builder);
        if (text::takePrefix(moves, "{")) {
            builder.addNotes(
                {cleanComment(text::takeWhile(moves, [](char c) { return c != '}'; }))});
            if (!text::takePrefix(moves, "}"))
                throw ReadFailure(Cause::CutShort);
        } else if (text::takePrefix(moves, ";")) {
            builder.addNotes({std::string(text::trimmed(text::takeLine(moves)))});
        } else if (text::takePrefix(moves, "(")) {
            if (forks.size() == limits::nesting)
                throw ReadFailure(Cause::TooDeep);
            forks.push_back(builder.mark());
            builder.beginVariation(builder.markBeforeLast());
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

} // namespace banmen::pgn
