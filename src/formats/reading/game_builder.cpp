#include "formats/reading/game_builder.h"

#include "formats/io/text.h"
#include "formats/reading/limits.h"
#include "formats/reading/read_error.h"
#include "rules/notation.h"

#include <utility>

namespace banmen {

void GameBuilder::play(Move move, std::optional<Color> color)
{
    if (m_mark.isLost)
        return;
    const Position& position = m_game.position();
    // The game has made a forced pass by itself, or the record closes with passes, as some do.
    const bool passIsMade = m_game.cursor() != m_mark.node && color != position.toMove();
    if (move.isPass() && (passIsMade || position.isOver())) {
        m_mark.node = m_game.cursor();
        ++m_mark.movesWritten;
        return;
    }

    const bool isOutOfTurn = color && color != position.toMove() && !position.isOver();
    if (const auto refusal = isOutOfTurn ? Refusal::NotYourTurn : position.checkRecorded(move)) {
        refuse(move, *refusal);
        return;
    }
    const int ply = m_game.tree().ply(m_game.cursor());
    if (ply >= limits::movesInLine || m_game.tree().size() >= limits::movesInGame)
        throw ReadFailure(ReadError::Cause::TooManyMoves);

    m_game.play(move);
    const NodeId reached = m_game.cursor();
    const bool forcedAPass = m_game.tree().ply(reached) > ply + 1;
    m_mark.node = forcedAPass ? m_game.tree().parent(reached) : reached;
    ++m_mark.movesWritten;
}

void GameBuilder::play(std::string_view moveText, std::optional<Color> color)
{
    const std::string word = text::lowered(text::trimmed(moveText));
    if (const auto square = parseSquare(m_game.variant(), word))
        play(Move(*square), color);
    else if (word == "pass" || word == "pa" || word == "ps" || word == "--")
        play(Move::pass(), color);
    else
        reject(moveText);
}

void GameBuilder::reject(std::string_view text)
{
    fail({.cause = ReadError::Cause::NotAMove,
          .text = excerptOf(text),
          .move = m_mark.movesWritten + 1});
}

void GameBuilder::fail(const ReadError& error)
{
    if (!m_mark.isVariation)
        throw ReadFailure(error);
    if (!std::exchange(m_mark.isLost, true))
        m_warnings.add({.kind = ReadWarning::Kind::BadVariation, .error = error});
}

void GameBuilder::addNotes(const Notes& notes)
{
    if (!m_mark.isLost)
        m_game.addNotes(m_mark.node, notes);
}

GameBuilder::Mark GameBuilder::markBeforeLast() const
{
    return {m_game.tree().parent(m_mark.node), std::max(0, m_mark.movesWritten - 1),
            m_mark.isVariation, m_mark.isLost};
}

void GameBuilder::rewind(Mark mark)
{
    m_mark = mark;
    m_game.goTo(mark.node);
}

void GameBuilder::beginVariation(Mark mark)
{
    mark.isVariation = true;
    rewind(mark);
}

Game GameBuilder::finish()
{
    m_game.goTo(m_game.mainLineEnd());
    const auto outcome = m_game.outcomeOfMoves();
    if (outcome && info().declared == DeclaredResult{*outcome})
        info().declared.reset();
    else if (outcome && info().declared
             && info().declared->reason == DeclaredResult::Reason::Unstated)
        m_warnings.add({ReadWarning::Kind::WrongResult});
    return std::move(m_game);
}

void GameBuilder::refuse(Move move, Refusal refusal)
{
    // A binary record can name a column that has no letter.
    const bool hasName = move.isPass() || (move.square().column >= 0 && move.square().column < 26);
    fail({.cause = ReadError::Cause::IllegalMove,
          .text = hasName ? text::toQString(moveName(m_game.variant(), move)) : QStringLiteral("?"),
          .refusal = refusal,
          .move = m_mark.movesWritten + 1});
}

} // namespace banmen
