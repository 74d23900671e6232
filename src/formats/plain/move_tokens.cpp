#include "formats/plain/move_tokens.h"

#include "formats/io/text.h"

#include <algorithm>
#include <array>
#include <utility>

namespace banmen {

namespace {

using TokenKind = MoveToken::Kind;

struct Keyword {
    std::string_view word;
    TokenKind kind;
    Color color = Color::Black;
};

constexpr auto keywords = std::to_array<Keyword>({
    {"black", TokenKind::Color},
    {"white", TokenKind::Color, Color::White},
    {"●", TokenKind::Color},
    {"○", TokenKind::Color, Color::White},
    {"黒", TokenKind::Color},
    {"黑", TokenKind::Color},
    {"白", TokenKind::Color, Color::White},
    {"黒番", TokenKind::Color},
    {"白番", TokenKind::Color, Color::White},
    {"黑方", TokenKind::Color},
    {"白方", TokenKind::Color, Color::White},
    {"黑棋", TokenKind::Color},
    {"白棋", TokenKind::Color, Color::White},
    {"パス", TokenKind::Pass},
    {"停一手", TokenKind::Pass},
    {"resign", TokenKind::Resignation},
    {"resigns", TokenKind::Resignation},
    {"resigned", TokenKind::Resignation},
    {"投了", TokenKind::Resignation},
    {"认输", TokenKind::Resignation},
});

/// These go with a move's number, as in "Move 3" and "第3手".
constexpr std::array<std::string_view, 5> numberWords{"move", "Move", "第", "手", "手目"};

bool isAlphanumeric(char c)
{
    return text::isLetter(c) || text::isDigit(c);
}

MoveToken wordToken(std::string_view word)
{
    const std::string lower = text::lowered(word.substr(0, 16));
    if (const auto* known = std::ranges::find(keywords, lower, &Keyword::word);
        known != keywords.end())
        return {known->kind, word, known->color};
    if (std::ranges::all_of(word, text::isLetter))
        return {word.size() <= 2 ? TokenKind::ShortWord : TokenKind::Word, word};
    const bool isOrdinal =
        lower == "1st" || lower == "2nd" || lower == "3rd" || lower.ends_with("th");
    const bool isShort = word.size() <= 4 && std::ranges::count_if(word, text::isLetter) <= 2;
    return {text::isAscii(word[0]) && isShort && !isOrdinal ? TokenKind::Typo : TokenKind::Word,
            word};
}

/// The move that a run of letters and digits starts with. Its text is empty if there is none.
MoveToken leadingMove(std::string_view run)
{
    std::string_view rest = run.substr(1);
    if (const auto digits = text::takeWhile(rest, text::isDigit).size();
        text::isLetter(run[0]) && digits > 0 && digits <= 2)
        return {TokenKind::Square, run.substr(0, 1 + digits)};
    for (const std::string_view spelling : {"pass", "pa", "ps"}) {
        if (rest = run; text::takePrefix(rest, spelling))
            return {TokenKind::Pass, run.substr(0, spelling.size())};
    }
    return {};
}

class Tokenizer {
public:
    explicit Tokenizer(std::string_view text) : m_rest(text) {}

    MoveTokens run()
    {
        while (!m_rest.empty()) {
            if (!text::isAscii(m_rest[0]))
                takeForeignText();
            else if (isAlphanumeric(m_rest[0]))
                takeRun();
            else
                takePunctuation();
        }
        std::erase_if(m_tokens, [](const MoveToken& token) {
            return std::ranges::count(numberWords, token.text) > 0;
        });
        findColorLetters();
        return std::move(m_tokens);
    }

private:
    void takePunctuation()
    {
        // One hyphen separates, two are a pass, and more are a line.
        const bool followsSpace = std::exchange(
            m_afterSpace, text::isSpace(m_rest[0]) || m_rest[0] == '(' || m_rest[0] == ':');
        const std::string_view hyphens = text::takeWhile(m_rest, [](char c) { return c == '-'; });
        if (hyphens.size() == 2 && !m_rest.starts_with('>'))
            m_tokens.push_back({TokenKind::Pass, hyphens});
        m_afterSign = hyphens.empty() ? m_rest[0] == '+' : hyphens.size() == 1 && followsSpace;
        m_rest.remove_prefix(hyphens.empty() ? 1 : 0);
    }

    /// Letters make a word. All else is punctuation, but for the signs of the colours.
    void takeForeignText()
    {
        std::string_view run = text::takeWhile(m_rest, [](char c) { return !text::isAscii(c); });
        // Some Greek and Cyrillic letters look just like those of the columns.
        if (run.size() == 2 && text::toQString(run).front().isLetter() && !m_rest.empty()
            && text::isDigit(m_rest[0])) {
            m_tokens.push_back(
                {TokenKind::Typo,
                 {run.data(), run.size() + text::takeWhile(m_rest, text::isDigit).size()}});
            run = {};
        }
        const auto firstCharacter = [](std::string_view from) {
            std::string_view rest = from.substr(1);
            return from.substr(
                0, 1 + text::takeWhile(rest, [](char c) { return (c & 0xc0) == 0x80; }).size());
        };
        while (!run.empty()) {
            std::size_t length = 0;
            while (length < run.size()
                   && text::toQString(firstCharacter(run.substr(length))).front().isLetter())
                length += firstCharacter(run.substr(length)).size();
            const MoveToken token =
                wordToken(length > 0 ? run.substr(0, length) : firstCharacter(run));
            if (length > 0 || token.kind == TokenKind::Color)
                m_tokens.push_back(token);
            run.remove_prefix(token.text.size());
        }
        m_afterSpace = m_afterSign = false;
    }

    void takeRun()
    {
        const std::string_view start = m_rest;
        const std::string_view run = text::takeWhile(m_rest, isAlphanumeric);
        if (std::ranges::all_of(run, text::isDigit)) {
            const TokenKind kind = takeRestOfNumber();
            m_tokens.push_back({kind, start.substr(0, start.size() - m_rest.size())});
        } else if (isMateScore(run)) {
            m_tokens.push_back({TokenKind::Score, run});
        } else if (isBoardSize(run)) {
            m_tokens.push_back({TokenKind::Word, run});
        } else if (!addMoves(run)) {
            m_tokens.push_back(wordToken(run));
        } else {
            m_movesHaveSigns = m_movesHaveSigns.value_or(false) || m_afterSign;
        }
        m_afterSpace = m_afterSign = false;
    }

    /// An engine's "+M15", after moves that have no signs.
    [[nodiscard]] bool isMateScore(std::string_view run) const
    {
        return m_afterSign && m_movesHaveSigns == false && run.starts_with('M')
               && text::toInt(run.substr(1));
    }

    static bool isBoardSize(std::string_view run)
    {
        const std::string_view side = text::takeWhile(run, text::isDigit);
        return !side.empty() && text::takePrefix(run, "x") && run == side;
    }

    bool takeBeforeDigits(std::string_view sign)
    {
        if (!m_rest.starts_with(sign) || m_rest.size() == sign.size()
            || !text::isDigit(m_rest[sign.size()]))
            return false;
        m_rest.remove_prefix(sign.size());
        text::takeWhile(m_rest, text::isDigit);
        return true;
    }

    TokenKind takeRestOfNumber()
    {
        bool isResult = false;
        while (takeBeforeDigits("-") || takeBeforeDigits(" - ") || takeBeforeDigits("/")
               || takeBeforeDigits(":"))
            isResult = true;
        if (isResult)
            return TokenKind::Result;
        if (takeBeforeDigits(".") || m_afterSign || m_rest.starts_with('%')
            || m_rest.starts_with(".."))
            return TokenKind::Score;
        const bool isLabel =
            m_rest.starts_with('.') || m_rest.starts_with(')') || m_rest.starts_with(':');
        return isLabel ? TokenKind::Label : TokenKind::Number;
    }

    /// False if the run is a word: neither all moves, nor mostly moves with a slip among them.
    bool addMoves(std::string_view run)
    {
        const std::size_t first = m_tokens.size();
        std::string_view rest = run;
        if (const auto number = text::takeWhile(rest, text::isDigit); !number.empty())
            m_tokens.push_back({TokenKind::Number, number});
        std::size_t strayBytes = 0;
        while (!rest.empty()) {
            MoveToken token = leadingMove(rest);
            if (token.text.empty()) {
                std::size_t length = 1;
                while (length < rest.size()
                       && leadingMove(rest.substr(length)).kind != TokenKind::Square)
                    ++length;
                token = {TokenKind::Typo, rest.substr(0, length)};
                strayBytes += length;
            }
            token.isGlued = token.text.size() < run.size();
            m_tokens.push_back(token);
            rest.remove_prefix(token.text.size());
        }
        const int squares = countOf(std::span(m_tokens).subspan(first), TokenKind::Square);
        if (strayBytes == 0 || (squares >= 2 && 2 * strayBytes <= run.size()))
            return true;
        m_tokens.resize(first);
        return false;
    }

    /// B and W are colours only where both occur. Alone, either may be half a move.
    void findColorLetters()
    {
        const auto has = [&](std::string_view letter) {
            return std::ranges::count(m_tokens, letter, &MoveToken::text) > 0;
        };
        if (!has("W") || !has("B"))
            return;
        for (MoveToken& token : m_tokens) {
            if (token.text == "B" || token.text == "W")
                token = {TokenKind::Color, token.text,
                         token.text == "B" ? Color::Black : Color::White};
        }
    }

    std::string_view m_rest;
    MoveTokens m_tokens;
    bool m_afterSpace = true;
    bool m_afterSign = false;
    std::optional<bool> m_movesHaveSigns; ///< Nothing before the first.
};

} // namespace

MoveTokens tokensOf(std::string_view text)
{
    return Tokenizer(text).run();
}

MoveTokens tokensAtStartOf(std::string_view line)
{
    constexpr std::size_t enough = 1 << 14;
    return tokensOf(line.substr(0, enough));
}

int countOf(std::span<const MoveToken> tokens, MoveToken::Kind kind)
{
    return static_cast<int>(std::ranges::count(tokens, kind, &MoveToken::kind));
}

bool looksLikeMoves(std::span<const MoveToken> line)
{
    const int squares = countOf(line, TokenKind::Square);
    const auto words = std::ranges::count_if(line, &MoveToken::isWord);
    // Such as 56, which is a move only in the move box.
    const auto digitPairs = std::ranges::count_if(line, [](const MoveToken& token) {
        return token.kind == TokenKind::Number && token.text.size() == 2;
    });
    return squares >= 3 || squares > words || (squares > 0 && squares == words && !line[0].isWord())
           || (digitPairs >= 3 && words == 0);
}

} // namespace banmen
