#include "formats/plain/move_list.h"

#include "formats/io/text.h"
#include "formats/reading/game_builder.h"
#include "formats/reading/game_guess.h"
#include "formats/reading/limits.h"
#include "rules/notation.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

namespace banmen {

namespace {

using TokenKind = MoveToken::Kind;
using TokenSpan = std::span<const MoveToken>;

class ListPlayer {
public:
    ListPlayer(TokenSpan tokens, GameBuilder& builder) : m_builder(builder)
    {
        const auto firstMove = std::ranges::find_if(tokens, &MoveToken::isMoveLike);
        const int before = countOf({tokens.begin(), firstMove}, TokenKind::Color);
        const int among = countOf({firstMove, tokens.end()}, TokenKind::Color);
        m_namesMovers = before > 0 && among > 0;
        m_hasSlots = before == 0 && among == 1 && builder.game().start().traits().recordsMayPass;
    }

    void take(const MoveToken& token)
    {
        if (m_result && token.kind != TokenKind::Resignation)
            m_builder.reject(*m_result);
        m_turnsSinceNumber +=
            token.isMoveLike() || (m_hasSlots && token.kind == TokenKind::Color) ? 1 : 0;
        switch (token.kind) {
        case TokenKind::Square:
            m_builder.play(token.text, takeMover());
            break;
        case TokenKind::Pass:
            if (!m_hasSlots || token.text != "--")
                m_builder.play(Move::pass(), takeMover());
            break;
        case TokenKind::Label:
        case TokenKind::Number:
            takeNumber(token);
            break;
        case TokenKind::Score:
            break;
        case TokenKind::Result:
            m_result = token.text;
            break;
        case TokenKind::Color:
            m_named = token.color;
            m_isNamed = true;
            break;
        case TokenKind::Resignation:
            resign(token);
            break;
        case TokenKind::Typo:
        case TokenKind::ShortWord:
        case TokenKind::Word:
            m_builder.reject(token.text);
        }
    }

private:
    std::optional<Color> takeMover()
    {
        const bool isNamed = std::exchange(m_isNamed, false);
        return isNamed && m_namesMovers ? std::optional(m_named) : std::nullopt;
    }

    void takeNumber(const MoveToken& token)
    {
        // A bare number that is out of step is more likely a mistyped move.
        const int number = text::toInt(token.text).value_or(0);
        if (token.kind == TokenKind::Number
            && (number <= m_lastNumber || number - 2 > m_lastNumber))
            m_builder.reject(token.text);
        // Where any move is legal, only the numbers show that one is missing.
        const int step = number - m_lastNumber;
        if (m_lastNumber > 0 && m_turnsPerNumber == 0)
            m_turnsPerNumber = m_turnsSinceNumber > step ? 2 : 1;
        if (m_lastNumber > 0 && m_turnsSinceNumber != std::int64_t{step} * m_turnsPerNumber
            && !m_builder.game().start().traits().fewLegalMoves)
            m_builder.warnings().add({ReadWarning::Kind::WrongNumber, excerptOf(token.text)});
        m_lastNumber = number;
        m_turnsSinceNumber = 0;
    }

    void resign(const MoveToken& token)
    {
        m_result = token.text;
        const Color loser = m_isNamed ? m_named : m_builder.game().position().toMove();
        if (!m_builder.mark().isVariation && !m_builder.info().declared
            && !m_builder.game().position().isOver())
            m_builder.info().declared = {winFor(opponent(loser)),
                                         DeclaredResult::Reason::Resignation};
    }

    GameBuilder& m_builder;
    bool m_namesMovers;
    /// On PlayOK, a seat may choose a colour instead of moving, and "--" then only fills a turn.
    bool m_hasSlots;
    bool m_isNamed = false; ///< A colour has been named since the last move.
    Color m_named = Color::Black;
    std::optional<std::string_view> m_result;
    int m_lastNumber = 0;
    int m_turnsSinceNumber = 0;
    int m_turnsPerNumber = 0; ///< Not known before the second number.
};

void playTokens(TokenSpan tokens, GameBuilder& builder)
{
    ListPlayer player(tokens, builder);
    for (const MoveToken& token : tokens) {
        // A result may follow a resignation.
        if (token.kind != TokenKind::Result || &token != &tokens.back())
            player.take(token);
    }
}

/// The stretches between words that have a square in them.
std::vector<TokenSpan> runsIn(TokenSpan tokens)
{
    // A short word between two that are none is a typo, and so no end.
    const auto endsRun = [&](std::size_t at, std::size_t start) {
        const bool isInside = at > start && at + 1 < tokens.size() && !tokens[at + 1].isWord();
        return tokens[at].isWord() && (tokens[at].kind != TokenKind::ShortWord || !isInside);
    };
    std::vector<TokenSpan> runs;
    for (std::size_t start = 0, end = 0; start < tokens.size(); start = ++end) {
        while (end < tokens.size() && !endsRun(end, start))
            ++end;
        if (countOf(tokens.subspan(start, end - start), TokenKind::Square) > 0)
            runs.push_back(tokens.subspan(start, end - start));
    }
    return runs;
}

const MoveToken& firstSquareOf(TokenSpan run)
{
    return *std::ranges::find(run, TokenKind::Square, &MoveToken::kind);
}

/// From the first run of three moves to the last, or else all the runs.
TokenSpan spanOfMoves(TokenSpan tokens)
{
    const std::vector<TokenSpan> runs = runsIn(tokens);
    if (runs.empty())
        return {};
    const auto isLong = [](TokenSpan run) { return countOf(run, TokenKind::Square) >= 3; };
    auto first = std::ranges::find_if(runs, isLong);
    if (first == runs.end())
        return {runs.front().data(), runs.back().data() + runs.back().size()};

    // A shorter run before it belongs to the game if that must have begun earlier.
    if (!opensGame(firstSquareOf(*first)))
        first = std::find_if(runs.begin(), first, [](TokenSpan run) {
            return countOf(run, TokenKind::Square) > 1 || opensGame(firstSquareOf(run));
        });
    const TokenSpan last = *std::find_if(runs.rbegin(), runs.rend(), isLong);
    return {first->data(), last.data() + last.size()};
}

/// Drops what stands at either end of the moves and does not belong to them.
TokenSpan trimmedToMoves(TokenSpan span, bool endsText)
{
    // Beside moves that are written without a break, what stands apart is no slip in them.
    const auto compact = std::ranges::find_if(span, [](const MoveToken& token) {
        return token.kind == TokenKind::Square && token.isGlued;
    });
    const auto isMove = [&](std::size_t at) {
        const MoveToken& token = span[at];
        if (compact == span.end() || token.isGlued || token.kind == TokenKind::Pass)
            return token.isMoveLike();
        const auto square = parseSquare({}, token.text);
        const bool isLabel =
            &token < &*compact && opensGame(*compact) && !opensGame(firstSquareOf(span));
        return square && Board(maxBoardSize).contains(*square) && !isLabel;
    };
    std::size_t first = 0;
    while (!isMove(first))
        ++first;
    std::size_t end = span.size();
    // Before more words, "--" is a dash.
    while (!isMove(end - 1) || (span[end - 1].text == "--" && !endsText))
        --end;
    // The first move's colour and number, in either order.
    bool hasNumber = false;
    for (; first > 0; --first) {
        const MoveToken& before = span[first - 1];
        const bool isNumber = before.kind == TokenKind::Label || before.text == "1";
        if (before.kind != TokenKind::Color && (!isNumber || std::exchange(hasNumber, true)))
            break;
    }
    return span.subspan(first, end - first);
}

std::size_t closingBracket(std::string_view text, std::size_t open)
{
    int depth = 0;
    for (auto at = open; at != std::string_view::npos; at = text.find_first_of("()[]{}", at + 1)) {
        depth += text[at] == '(' || text[at] == '[' || text[at] == '{' ? 1 : -1;
        if (depth == 0)
            return at;
    }
    return std::string_view::npos;
}

} // namespace

void playMoveList(std::string_view text, GameBuilder& builder)
{
    if (text.size() > limits::plainGameBytes)
        throw ReadFailure(ReadError::Cause::TooManyMoves);
    playTokens(tokensOf(text), builder);
}

Game gameAfter(const Position& start, std::string_view moves)
{
    Warnings none;
    GameBuilder builder(start, none);
    playMoveList(moves, builder);
    return builder.finish();
}

MovesInText::MovesInText(std::string_view text)
{
    MoveTokens all = tokensOf(text);
    dropRemarks(text, all);
    // A caption may hold what looks like a move, as in "Group A1: f5 d6".
    const char* const colon = text.data() + std::min(text.find(':'), text.size());
    const TokenSpan caption(all.begin(), std::ranges::find_if(all, [&](const MoveToken& token) {
                                return token.text.data() > colon;
                            }));
    const bool hasCaption = caption.size() < all.size() && !looksLikeMoves(caption)
                            && std::ranges::any_of(caption, &MoveToken::isWord);
    // So may a nickname, or the code of an opening: "D4: h8 i9 j10".
    const bool hasCode =
        caption.size() == 1 && all.size() > 1 && opensGame(all[1]) && !opensGame(all[0]);

    TokenSpan span =
        spanOfMoves(TokenSpan(all).subspan(hasCaption || hasCode ? caption.size() : 0));
    if (span.empty()) {
        if (looksLikeMoves(all) && countOf(all, TokenKind::Square) == 0)
            m_moves = all;
        else
            skip(all);
        return;
    }
    const MoveToken* const last = all.data() + all.size();
    span = trimmedToMoves(span, span.data() + span.size() == last);
    skip({all.data(), span.data()});

    for (const MoveToken* token = span.data(); token != span.data() + span.size(); ++token) {
        const bool isProse =
            token->isWord()
            && (token->kind == TokenKind::Word || token[-1].isWord() || token[1].isWord());
        if (!isProse) {
            m_moves.push_back(*token);
            continue;
        }
        skip({token, 1});
        // It is not known whose move the colour goes with.
        if (!m_moves.empty() && m_moves.back().kind == TokenKind::Color)
            m_moves.pop_back();
    }

    const TokenSpan after(span.data() + span.size(), last);
    const auto telling = std::ranges::find_if(after, [](const MoveToken& token) {
        return token.isWord() || token.kind == TokenKind::Resignation;
    });
    const bool resigns = telling != after.end() && telling->kind == TokenKind::Resignation;
    const bool endsInTypo = telling != after.end() && telling + 1 == after.end()
                            && telling->kind == TokenKind::ShortWord && !span.back().isGlued;
    if (resigns && telling != after.begin() && telling[-1].kind == TokenKind::Color)
        m_moves.push_back(telling[-1]);
    if (resigns || endsInTypo)
        m_moves.push_back(*telling);
    skip(after);
}

void MovesInText::play(GameBuilder& builder) const
{
    playTokens(m_moves, builder);
    if (m_skipped)
        builder.warnings().skip(*m_skipped);
}

void MovesInText::skip(TokenSpan tokens)
{
    const auto first = std::ranges::find_if(tokens, [](const MoveToken& token) {
        return token.isWord() || token.isMoveLike() || token.kind == TokenKind::Number;
    });
    if (first != tokens.end() && !m_skipped)
        m_skipped = {first->text.data(), tokens.back().text.data() + tokens.back().text.size()};
}

/// What stands in brackets is a remark or a variation, unless the game itself does.
void MovesInText::dropRemarks(std::string_view text, MoveTokens& tokens)
{
    const int squares = countOf(tokens, TokenKind::Square);
    MoveTokens kept;
    bool followsMove = false;
    auto next = tokens.begin();
    const auto takeUpTo = [&](std::size_t offset) {
        const auto end = std::find_if(next, tokens.end(), [&](const MoveToken& token) {
            return token.text.data() >= text.data() + offset;
        });
        return TokenSpan(std::exchange(next, end), end);
    };
    for (auto open = text.find_first_of("([{"); open != std::string_view::npos;) {
        const auto close = closingBracket(text, open);
        if (close == std::string_view::npos)
            break;
        const TokenSpan outside = takeUpTo(open);
        followsMove = followsMove || countOf(outside, TokenKind::Square) > 0;
        std::ranges::copy(outside, std::back_inserter(kept));
        const TokenSpan inside = takeUpTo(close);
        const bool hasWords = std::ranges::any_of(inside, &MoveToken::isWord);
        const bool hasMoves = std::ranges::any_of(inside, &MoveToken::isMoveLike);
        const bool isVariation =
            text[open] == '(' && followsMove && countOf(inside, TokenKind::Square) > 0;
        if (!hasMoves || isVariation
            || (hasWords && 2 * countOf(inside, TokenKind::Square) <= squares))
            skip(hasWords || hasMoves ? inside : TokenSpan());
        else
            std::ranges::copy(inside, std::back_inserter(kept));
        open = text.find_first_of("([{", close);
    }
    kept.insert(kept.end(), next, tokens.end());
    tokens = std::move(kept);
}

} // namespace banmen
