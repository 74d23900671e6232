#include "formats/sgf/sgf_start.h"

#include "formats/dialect.h"
#include "formats/io/text.h"
#include "formats/sgf/bracket_syntax.h"
#include "formats/sgf/sgf.h"
#include "rules/notation.h"

#include <algorithm>
#include <map>

namespace banmen::sgf {
namespace {

using Cause = ReadError::Cause;

struct Preamble {
    std::optional<int> gameNumber;
    std::optional<int> size;
    std::string rule;
    std::string title;
    std::optional<Color> statedMover;
    std::optional<Color> firstMover;
    std::vector<std::pair<std::optional<Color>, std::string_view>> setUp;
};

int numberIn(const BracketToken& token)
{
    // SZ may give columns and rows apart.
    const auto colon = token.value.find(':');
    const auto number = text::toInt(token.value.substr(0, colon));
    if (!number)
        throw ReadFailure(Cause::Unexpected,
                          token.name + '[' + std::string(token.value.substr(0, 32)) + ']');
    if (colon != std::string_view::npos && text::toInt(token.value.substr(colon + 1)) != number)
        throw ReadFailure(Cause::UnsupportedSize, token.value);
    return *number;
}

void note(Preamble& preamble, const BracketToken& token)
{
    constexpr std::size_t mostSetUpValues = 10'000;
    if (token.name == "GM") {
        preamble.gameNumber = numberIn(token);
    } else if (token.name == "SZ") {
        preamble.size = numberIn(token);
    } else if (token.name == "RU") {
        preamble.rule = text::lowered(token.value);
    } else if (token.name == "GN") {
        preamble.title = text::lowered(token.value);
    } else if (token.name == "QPR" && !preamble.firstMover) {
        preamble.statedMover = preamble.statedMover.value_or(Color::Black);
    } else if (token.name == "PL") {
        const std::string side = text::lowered(text::trimmed(token.value));
        preamble.statedMover = side.starts_with('w') || side == "2" ? Color::White : Color::Black;
    } else if (token.name == "AE" || colorOf(setUpProperty, token.name)) {
        if (preamble.setUp.size() == mostSetUpValues)
            throw ReadFailure(Cause::TooManyMoves);
        preamble.setUp.emplace_back(colorOf(setUpProperty, token.name), token.value);
    } else if (!preamble.firstMover) {
        preamble.firstMover = colorOf(moveProperty, token.name);
    }
}

Preamble readPreamble(std::string_view tree)
{
    Preamble preamble;
    BracketScanner scanner(tree);
    while (const auto token = scanner.next()) {
        if (token->kind == BracketToken::Kind::Value)
            note(preamble, *token);
        else if (preamble.firstMover || token->kind == BracketToken::Kind::Close)
            break;
    }
    return preamble;
}

GameKind gameOf(const Preamble& preamble, const ReadOptions& options)
{
    for (const GameKind game : allGames) {
        if (preamble.gameNumber == dialectOf(game).sgfNumber())
            return game;
    }
    for (const GameKind game : allGames) {
        if (dialectOf(game).claimsSgf(preamble.gameNumber, preamble.size, options.game == game))
            return game;
    }

    const int number = preamble.gameNumber.value_or(1);
    static const std::map<int, std::string> names{
        {1, "Go"},         {3, "Chess"}, {5, "Nine Men's Morris"},
        {6, "Backgammon"}, {8, "Shogi"}, {11, "Hex"}};
    throw ReadFailure(Cause::UnsupportedGame, names.contains(number)
                                                  ? names.at(number)
                                                  : "GM[" + std::to_string(number) + ']');
}

/// RU has no agreed values: a Gomocup bit sum, a rule's name, or that of a Renju opening rule.
std::optional<Rule> ruleOf(const std::string& stated)
{
    const int bits = text::toInt(stated).value_or(0);
    const auto mentions = [&](std::initializer_list<const char*> words) {
        return std::ranges::any_of(
            words, [&](const char* word) { return stated.find(word) != std::string::npos; });
    };
    if ((bits & 8) != 0 || mentions({"caro"}))
        throw ReadFailure(Cause::UnsupportedGame, "Caro");
    if ((bits & 4) != 0
        || mentions({"renju", "rif", "soosyrv", "taraguchi", "yamaguchi", "sakata", "tarannikov"}))
        return Rule::Renju;
    if ((bits & 1) != 0 || mentions({"standard"}))
        return Rule::Standard;
    if (text::toInt(stated) == 0 || mentions({"free"}))
        return Rule::Freestyle;
    return std::nullopt;
}

/// The ORC server names the opening rule only in a game's title, as in "Ann-Bob : RIF rule".
std::optional<Rule> ruleOf(const Preamble& preamble)
{
    if (const auto stated = ruleOf(preamble.rule))
        return stated;
    for (const char* name : {"rif", "sakata", "yamaguchi", "tarannikov", "jonsson"}) {
        if (preamble.title.find(name + std::string(" rule")) != std::string::npos)
            return Rule::Renju;
    }
    return std::nullopt;
}

/// `value` is a point, or a rectangle as in "aa:cc".
void fill(Board& board, const Variant& variant, std::string_view value, std::optional<Color> stone)
{
    const auto colon = value.find(':');
    const auto from = parsePoint(variant, value.substr(0, colon));
    const auto to =
        colon == std::string_view::npos ? from : parsePoint(variant, value.substr(colon + 1));
    if (!from || !to || !board.contains(*from) || !board.contains(*to))
        throw ReadFailure(Cause::Unexpected, value);
    for (int row = std::min(from->row, to->row); row <= std::max(from->row, to->row); ++row) {
        for (int column = std::min(from->column, to->column);
             column <= std::max(from->column, to->column); ++column)
            board.set({column, row}, stone);
    }
}

} // namespace

Position startOf(std::string_view tree, const ReadOptions& options, Warnings& warnings)
{
    const Preamble preamble = readPreamble(tree);
    const GameKind game = gameOf(preamble, options);
    const Variant variant =
        options.resolve(game, preamble.size.value_or(traitsOf(game).defaultSize),
                        traitsOf(game).hasRuleChoice ? ruleOf(preamble) : std::nullopt);

    Board board = Position(variant).board();
    for (const auto& [stone, value] : preamble.setUp) {
        if (!value.empty())
            fill(board, variant, value, stone);
    }
    if (const auto mover = preamble.statedMover ? preamble.statedMover : preamble.firstMover)
        return {variant, board, *mover};
    const Color byCount = dialectOf(game).sideByCount(board);
    if (board != Position(variant).board())
        warnings.add({.kind = ReadWarning::Kind::GuessedSide, .color = byCount});
    return {variant, board, byCount};
}

std::optional<Square> parsePoint(const Variant& variant, std::string_view value)
{
    value = text::trimmed(value);
    if (value.size() == 2 && text::isLetter(value[0]) && text::isLetter(value[1]))
        return Square{text::toLower(value[0]) - 'a', text::toLower(value[1]) - 'a'};
    return parseSquare(variant, value);
}

} // namespace banmen::sgf
