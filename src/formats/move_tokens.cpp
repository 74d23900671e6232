#include "formats/move_tokens.h"

#include "formats/game_builder.h"
#include "formats/text.h"

namespace banmen {
namespace {

using Kind = MoveToken::Kind;

bool isSeparator(char c)
{
    return text::isSpace(c) || std::string_view(",;:.()[]|/\"'>\x1a").find(c) != std::string::npos;
}

bool startsWithSquare(std::string_view text)
{
    return text.size() >= 2 && text::isLetter(text[0]) && text::isDigit(text[1]);
}

/// "pa" must not be the start of a word such as "party", but a move may follow it at once.
bool takePass(std::string_view& text)
{
    for (const std::string_view spelling : {"pass", "pa", "ps", "--", "パス"}) {
        std::string_view rest = text;
        if (text::takePrefix(rest, spelling)
            && (rest.empty() || !text::isLetter(rest[0]) || startsWithSquare(rest)
                || text::toLower(rest[0]) == 'p')) {
            text = rest;
            return true;
        }
    }
    return false;
}

Kind takeNumber(std::string_view& text)
{
    text::takeWhile(text, text::isDigit);
    if (text.size() >= 2 && std::string_view("-/:").find(text[0]) != std::string::npos
        && text::isDigit(text[1])) {
        text::takeWhile(
            text, [](char c) { return text::isDigit(c) || c == '-' || c == '/' || c == ':'; });
        return Kind::Result;
    }
    const bool labeled = text.starts_with('.') || text.starts_with(')') || text.starts_with(':');
    return labeled ? Kind::Label : Kind::Number;
}

Kind takeToken(std::string_view& text)
{
    if (startsWithSquare(text)) {
        text.remove_prefix(1);
        text::takeWhile(text, text::isDigit);
        return Kind::Square;
    }
    if (takePass(text))
        return Kind::Pass;
    if (text::isDigit(text[0]))
        return takeNumber(text);
    if (text::takePrefix(text, "*"))
        return Kind::Result;
    text::takeWhile(text, [](char c) { return !isSeparator(c) && !text::isDigit(c); });
    text::takeWhile(text, text::isDigit);
    return Kind::Word;
}

} // namespace

std::optional<MoveToken> takeMoveToken(std::string_view& text)
{
    // One hyphen separates; two are a pass.
    while (!text.empty() && (isSeparator(text[0]) || (text[0] == '-' && !text.starts_with("--"))))
        text.remove_prefix(1);
    if (text.empty())
        return std::nullopt;

    const std::string_view start = text;
    const Kind kind = takeToken(text);
    return MoveToken{kind, start.substr(0, start.size() - text.size())};
}

void playMoveList(std::string_view text, GameBuilder& builder)
{
    int lastNumber = 0;
    std::optional<std::string_view> result;
    while (const auto token = takeMoveToken(text)) {
        if (result)
            builder.reject(*result);
        switch (token->kind) {
        case Kind::Square:
            builder.play(token->text);
            break;
        case Kind::Pass:
            builder.play(Move::pass());
            break;
        case Kind::Label:
        case Kind::Number: {
            // A bare number that is out of step is more likely a mistyped move.
            const int number = text::toInt(token->text).value_or(0);
            if (token->kind == Kind::Number && (number <= lastNumber || number - 2 > lastNumber))
                builder.reject(token->text);
            lastNumber = number;
            break;
        }
        case Kind::Result:
            result = token->text;
            break;
        case Kind::Word:
            builder.reject(token->text);
        }
    }
}

} // namespace banmen
