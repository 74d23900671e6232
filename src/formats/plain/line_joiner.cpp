#include "formats/plain/line_joiner.h"

#include "formats/io/text.h"
#include "formats/reading/game_guess.h"
#include "rules/notation.h"

#include <algorithm>

namespace banmen {

namespace {

bool isNumber(const MoveToken& token)
{
    return token.kind == MoveToken::Kind::Label || token.kind == MoveToken::Kind::Number;
}

/// How many of a line's squares can be played one after the other, up to `enough`.
int legalRun(Position position, const MoveTokens& line, int enough)
{
    int played = 0;
    for (const MoveToken& token : line) {
        if (token.kind != MoveToken::Kind::Square)
            continue;
        if (position.mustPass())
            position = position.after(Move::pass());
        const auto square = parseSquare(position.variant(), token.text);
        if (played == enough || !square || position.check(*square))
            break;
        position = position.after(*square);
        ++played;
    }
    return played;
}

} // namespace

void LineJoiner::beginGame(const MoveTokens& line)
{
    beginSetUp(guessGame(line, m_options));
    if (std::any_of(line.begin(), std::ranges::find_if(line, &MoveToken::isMoveLike), isNumber))
        m_numbering = Numbering();
    follow(line);
}

void LineJoiner::beginSetUp(GameKind game)
{
    m_game = game;
    m_numbering.reset();
    m_isWrapped = false;
}

bool LineJoiner::joins(const MoveTokens& line, const PositionSoFar& soFar)
{
    if (!m_game || line.empty() || (!numberingRunsOn(line) && !isLegalOnlyAfter(line, soFar)))
        return false;
    m_isWrapped = true;
    follow(line);
    return true;
}

void LineJoiner::follow(const MoveTokens& line)
{
    if (!m_numbering)
        return;
    auto& [last, movesSince, mostMoves] = *m_numbering;
    for (const MoveToken& token : line) {
        if (isNumber(token)) {
            last = text::toInt(token.text).value_or(0);
            movesSince = 0;
        } else if (token.isMoveLike()) {
            mostMoves = std::max(mostMoves, ++movesSince);
        }
    }
}

/// "2. c3 d3" goes on from "1. f5 d6", but "2. f5f6e6" after "1. f5d6c3" is the next game. A line
/// may also break between the two moves of a number.
bool LineJoiner::numberingRunsOn(const MoveTokens& line) const
{
    const bool hasMoves = std::ranges::any_of(line, [](const MoveToken& token) {
        return token.isMoveLike() || token.kind == MoveToken::Kind::Resignation
               || token.kind == MoveToken::Kind::Color;
    });
    if (!m_numbering || m_numbering->mostMoves > 2 || !hasMoves)
        return false;
    const auto number = std::ranges::find_if(line, isNumber);
    const auto moves = m_numbering->movesSince
                       + std::count_if(line.begin(), number,
                                       [](const MoveToken& token) { return token.isMoveLike(); });
    if (number == line.end())
        return moves <= m_numbering->mostMoves && std::ranges::none_of(line, &MoveToken::isWord);
    const int step = text::toInt(number->text).value_or(0) - m_numbering->last;
    return moves <= 2 && (step == 1 || step == 2);
}

/// Where few moves are legal, they tell which position they were played in.
bool LineJoiner::isLegalOnlyAfter(const MoveTokens& line, const PositionSoFar& soFar) const
{
    constexpr int telling = 6;
    if (!traitsOf(*m_game).fewLegalMoves || line.front().isWord() || !looksLikeMoves(line))
        return false;
    const int fromStart = legalRun(Position(defaultVariant(*m_game)), line, telling);
    const int squares = countOf(line, MoveToken::Kind::Square);
    // The last line of a wrapped game may be short enough to be an opening too.
    if (fromStart == telling || (fromStart == squares && !m_isWrapped))
        return false;
    const auto position = soFar();
    const int afterIt = position ? legalRun(*position, line, telling) : 0;
    return afterIt > fromStart || (afterIt == squares && squares > 0);
}

} // namespace banmen
