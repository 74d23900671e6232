#include "formats/plain/text_facts.h"

#include "formats/io/text.h"
#include "formats/record/opening_text.h"
#include "rules/notation.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace banmen {
namespace {

template <typename Value>
using ByWords = std::map<std::string, Value, std::less<>>;

/// Sets `fact` if the words are known.
template <typename Value>
bool takeKnown(const ByWords<Value>& known, std::string_view words, std::optional<Value>& fact)
{
    const auto found = known.find(words);
    if (found != known.end())
        fact = found->second;
    return found != known.end();
}

bool takeRule(std::string_view name, TextFacts& facts)
{
    using enum Rule;
    static const ByWords<Rule> rules{{"freestyle", Freestyle}, {"自由ルール", Freestyle},
                                     {"无禁手", Freestyle},    {"standard", Standard},
                                     {"標準ルール", Standard}, {"标准规则", Standard},
                                     {"renju", Renju},         {"連珠", Renju},
                                     {"连珠", Renju},          {"无禁手(长连不胜)", Standard},
                                     {"有禁手(连珠)", Renju}};
    return takeKnown(rules, name, facts.rule);
}

/// "Othello", or "Gomoku · Renju · 15×15".
bool takeHeading(const std::string& line, TextFacts& facts)
{
    static const ByWords<GameKind> games{
        {"othello", GameKind::Othello}, {"オセロ", GameKind::Othello},
        {"黑白棋", GameKind::Othello},  {"gomoku", GameKind::Gomoku},
        {"五目並べ", GameKind::Gomoku}, {"五子棋", GameKind::Gomoku}};
    static const QRegularExpression heading(QStringLiteral(R"(^(\S+) · (\S+) · (\d\d?)×\3$)"));
    if (line.find("×") == std::string::npos)
        return takeKnown(games, line, facts.game);
    const auto match = heading.match(text::toQString(line));
    if (!takeKnown(games, match.captured(1).toStdString(), facts.game)
        || !takeRule(match.captured(2).toStdString(), facts))
        return false;
    facts.size = match.captured(3).toInt();
    return true;
}

bool takeResult(std::string_view line, TextFacts& facts)
{
    using enum Outcome;
    using enum DeclaredResult::Reason;
    static const ByWords<DeclaredResult> results{{"black wins", {BlackWins}},
                                                 {"黒の勝ちです", {BlackWins}},
                                                 {"黑方获胜", {BlackWins}},
                                                 {"white wins", {WhiteWins}},
                                                 {"白の勝ちです", {WhiteWins}},
                                                 {"白方获胜", {WhiteWins}},
                                                 {"it's a draw", {Draw}},
                                                 {"引き分けです", {Draw}},
                                                 {"和棋", {Draw}},
                                                 {"white resigned", {BlackWins, Resignation}},
                                                 {"白が投了しました", {BlackWins, Resignation}},
                                                 {"白方认输", {BlackWins, Resignation}},
                                                 {"black resigned", {WhiteWins, Resignation}},
                                                 {"黒が投了しました", {WhiteWins, Resignation}},
                                                 {"黑方认输", {WhiteWins, Resignation}},
                                                 {"white ran out of time", {BlackWins, Time}},
                                                 {"白の時間切れです", {BlackWins, Time}},
                                                 {"白方超时", {BlackWins, Time}},
                                                 {"black ran out of time", {WhiteWins, Time}},
                                                 {"黒の時間切れです", {WhiteWins, Time}},
                                                 {"黑方超时", {WhiteWins, Time}}};
    return takeKnown(results, line, facts.result);
}

/// An ending that the moves show by themselves.
bool tellsOfEnding(std::string_view line)
{
    return std::ranges::any_of(std::array{"both players passed", "両者がパスしました",
                                          "双方连续停一手",
                                          "forbidden for black:", "黒の禁手です:", "黑方禁手:"},
                               [&](const char* words) { return line.starts_with(words); });
}

bool takePasses(std::string_view numbers, TextFacts& facts)
{
    for (; !numbers.empty(); numbers = text::cutAt(' ', numbers).second) {
        const auto stone = text::toInt(text::cutAt(' ', numbers).first);
        if (!stone)
            return false;
        facts.passes.push_back(*stone);
    }
    return true;
}

bool takeFact(std::string_view written, TextFacts& facts)
{
    constexpr std::size_t longest = 400;
    if (written.size() > longest)
        return false;
    const std::string line = text::lowered(text::simplified(written));
    const std::string_view key = text::cutAt(':', line).first;
    const std::string_view value = text::trimmed(text::cutAt(':', line).second);
    if (key == "rule")
        return takeRule(value, facts);
    if (const auto size = key == "size" ? text::toInt(value) : std::nullopt;
        size && supportsSize(GameKind::Gomoku, *size)) {
        facts.game = GameKind::Gomoku;
        facts.size = size;
        return true;
    }
    if (key == "passes after")
        return takePasses(value, facts);
    if (key == "first move" && findByName(bothColors, value)) {
        facts.first = findByName(bothColors, value);
        return true;
    }
    if (key == "opening" && findByName(allOpeningRules, text::cutAt(' ', value).first)) {
        facts.opening = value;
        facts.game = GameKind::Gomoku;
        return true;
    }
    return takeHeading(line, facts) || takeResult(line, facts) || tellsOfEnding(line);
}

} // namespace

TextFacts factsIn(std::string_view lines)
{
    TextFacts facts;
    while (!lines.empty())
        takeFact(text::takeLine(lines), facts);
    return facts;
}

bool isFactLine(std::string_view line)
{
    TextFacts facts;
    return takeFact(line, facts);
}

std::string openingLine(const Game& game)
{
    Game soFar = game;
    soFar.dropLaterDeclarations();
    const auto& opening = soFar.info().opening;
    return opening ? "Opening: " + openingText(game.variant(), *opening) + '\n' : "";
}

std::string factLines(const Game& game)
{
    const GameTraits traits = game.start().traits();
    std::string lines;
    if (traits.hasRuleChoice)
        lines.append("Rule: ").append(nameOf(game.variant().rule)).append("\n");
    if (!game.start().isUsualStart())
        lines.append("First move: ").append(nameOf(game.start().toMove())).append("\n");
    std::string passes;
    int stones = 0;
    for (const Move move : game.moves()) {
        stones += move.isPass() ? 0 : 1;
        passes += move.isPass() && traits.recordsMayPass ? ' ' + std::to_string(stones) : "";
    }
    return lines + (passes.empty() ? "" : "Passes after:" + passes + '\n') + openingLine(game);
}

} // namespace banmen
