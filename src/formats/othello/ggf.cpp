#include "formats/othello/ggf.h"

#include "formats/io/text.h"
#include "formats/othello/board_text.h"
#include "formats/reading/game_builder.h"
#include "formats/record/info_text.h"
#include "formats/sgf/bracket_syntax.h"
#include "formats/sgf/sgf.h"
#include "rules/notation.h"
#include "rules/othello/bitboard.h"

#include <algorithm>
#include <cmath>

namespace banmen::othello {
namespace {

using Cause = ReadError::Cause;
using Reason = DeclaredResult::Reason;

/// Removes the board size from the start of `value`, and refuses any but 8.
void takeSize(std::string_view& value, const ReadOptions& options)
{
    const auto size = text::toInt(text::takeWhile(value, text::isDigit));
    if (size == 88)
        throw ReadFailure(Cause::UnsupportedGame, "Octagonal Othello");
    options.require(GameKind::Othello, size);
}

/// The size among flags, as in "s8r18". The flag "a" makes the fewest discs win.
void checkType(std::string_view type, const ReadOptions& options)
{
    if (text::lowered(type).find('a') != std::string::npos)
        throw ReadFailure(Cause::UnsupportedGame, "anti-Othello");
    text::takeWhile(type, [](char c) { return !text::isDigit(c); });
    takeSize(type, options);
}

Position ggfStart(std::string_view game, const ReadOptions& options)
{
    Position start(options.resolve(GameKind::Othello));
    BracketScanner scanner(game);
    while (const auto token = scanner.next()) {
        std::string_view value = text::trimmed(token->value);
        if (token->name == "GM" && text::lowered(value) != "othello"
            && text::lowered(value) != "reversi")
            throw ReadFailure(Cause::UnsupportedGame, value);
        if (token->name == "TY")
            checkType(value, options);
        if (token->name == "BO") {
            takeSize(value, options);
            start = takeBoard(value);
        }
    }
    return start;
}

/// Black's margin, and perhaps ":r" for a resignation or ":t" for time.
std::optional<DeclaredResult> parseGgfResult(std::string_view value)
{
    bool isNumber = false;
    const double margin = text::toQString(value.substr(0, value.find(':'))).toDouble(&isNumber);
    // Edax writes -127 for an unfinished game.
    if (!isNumber || !(std::abs(margin) < 100))
        return std::nullopt;
    DeclaredResult result{outcomeOfMargin(margin)};
    if (margin != 0 && value.ends_with(":r"))
        result.reason = Reason::Resignation;
    if (margin != 0 && value.ends_with(":t"))
        result.reason = Reason::Time;
    return result;
}

/// Such as a rating, a clock, or the evaluation and the time of a move.
bool isDetail(const BracketToken& token)
{
    constexpr std::array<std::string_view, 8> kept{"GM", "PC", "DT", "PB", "PW", "RE", "TY", "BO"};
    if (sgf::colorOf(sgf::moveProperty, token.name))
        return token.value.find('/') != std::string_view::npos;
    return !token.value.empty() && std::ranges::count(kept, token.name) == 0;
}

std::string ggfResult(const std::optional<FinalResult>& result)
{
    if (!result)
        return "?";
    // GGF needs a margin even for a game that was not played out. The winner takes all.
    constexpr std::array wholeBoard{squareCount, -squareCount, 0};
    constexpr std::array reasons{":s", ":r", ":t"};
    const int margin =
        result->margin.value_or(wholeBoard[static_cast<std::size_t>(result->outcome)]);
    return (margin < 0 ? "" : "+") + std::to_string(margin) + ".000"
           + (result->margin ? "" : reasons[static_cast<std::size_t>(result->reason)]);
}

std::string durationValue(std::chrono::seconds time)
{
    const auto seconds = time.count() % 60;
    return std::to_string(time.count() / 60) + (seconds < 10 ? ":0" : ":")
           + std::to_string(seconds);
}

/// In whole seconds, since a dot would set days apart. A time of zero would mean no clock.
std::string clockValue(TimeControl control)
{
    using std::chrono::seconds;
    return durationValue(std::max(seconds(1), std::chrono::floor<seconds>(control.total))) + '/'
           + durationValue(std::chrono::floor<seconds>(control.increment));
}

} // namespace

bool isGgf(std::string_view tree)
{
    try {
        BracketScanner scanner(tree);
        while (const auto token = scanner.next()) {
            if (token->name == "GM")
                return !text::toInt(token->value);
            if (token->name == "BO" && token->value.size() > squareCount)
                return true;
        }
    } catch (const ReadFailure&) {
        // Either reader will report it.
    }
    return false;
}

std::vector<Section> GgfReader::split(std::string_view file)
{
    return splitTrees(file);
}

Game GgfReader::read(const Section& section, Reading& reading) const
{
    requireClosedValues(section.bytes, reading.warnings);
    GameBuilder builder(ggfStart(section.bytes, reading.options), reading.warnings);
    GameInfo& info = builder.info();
    BracketScanner scanner(section.bytes);
    while (const auto token = scanner.next()) {
        // A move may be followed by "/evaluation/seconds".
        if (const auto mover = sgf::colorOf(sgf::moveProperty, token->name))
            builder.play(token->value.substr(0, token->value.find('/')), mover);
        else if (const auto named = sgf::colorOf(sgf::nameProperty, token->name))
            info.players[*named].name = cleanName(token->value);
        else if (token->name == "PC")
            info.event = cleanName(token->value);
        else if (token->name == "DT")
            info.date = isoDate(token->value);
        else if (token->name == "RE")
            info.declared = parseGgfResult(text::trimmed(token->value));
        reading.leavesDetails = reading.leavesDetails || isDetail(*token);
    }
    return builder.finish();
}

std::string ggfText(const Game& ended)
{
    std::string out = "(;GM[Othello]";
    const auto write = [&](std::string_view name, std::string_view value) {
        // GGF has no way to quote.
        out.append(name).append("[").append(cleanName(value, "[]\\")).append("]");
    };
    const GameInfo& info = ended.info();
    write("PC", info.event);
    if (!info.date.empty())
        write("DT", text::toQString(info.date).replace(u'-', u'.').toStdString());
    for (const Color color : bothColors)
        write(sgf::nameProperty[color], info.players[color].name);
    if (info.clock)
        write("TI", clockValue(info.clock->control));
    write("TY", "8");
    out += "RE[" + ggfResult(finalResult(ended)) + ']';
    write("BO", "8 " + boardText(ended.start(), '*'));
    for (const NodeId node : ended.line()) {
        const Move move = ended.tree().move(node);
        write(sgf::moveProperty[ended.mover(node)],
              move.isPass() ? "PA" : moveName(ended.variant(), move));
    }
    return out + ";)\n";
}

} // namespace banmen::othello
