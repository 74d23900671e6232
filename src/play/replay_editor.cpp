#include "play/replay_editor.h"

#include <utility>

namespace banmen {

void ReplayEditor::promoteVariation()
{
    m_game.promote();
    announceChange();
    emit edited();
}

void ReplayEditor::removeVariation()
{
    const auto variation = m_game.tree().variationStart(m_game.cursor());
    if (!variation)
        return;
    Game before = m_game;
    m_game.remove(*variation);
    announceChange();
    emit edited();
    m_beforeRemoval = std::move(before);
    emit noticed(Remark::VariationRemoved);
}

void ReplayEditor::setComment(const std::string& comment)
{
    // No changed(): the position is the same, and whoever is typing already shows the text.
    m_game.setComment(m_game.commentedNode(), comment);
    m_beforeRemoval.reset();
    emit edited();
}

std::optional<Refusal> ReplayEditor::refusalToMove() const
{
    return m_game.outcome() ? std::optional(Refusal::GameOver) : std::nullopt;
}

std::optional<Refusal> ReplayEditor::playSquare(Square square)
{
    if (const auto refusal = m_game.outcome() ? refusalToMove() : m_game.position().check(square))
        return refusal;
    if (m_game.nextMove() != Move(square))
        emit tried();
    const std::size_t movesBefore = m_game.tree().size();
    m_game.play(square);
    if (m_game.tree().size() > movesBefore)
        emit edited();
    announceChange();
    return std::nullopt;
}

void ReplayEditor::undo()
{
    if (!m_beforeRemoval) {
        m_game.stepBack();
        announceChange();
        return;
    }
    m_game = std::move(*m_beforeRemoval);
    announceChange();
    emit edited();
}

void ReplayEditor::redo()
{
    m_game.stepForward();
    announceChange();
}

void ReplayEditor::goTo(NodeId node)
{
    m_game.goTo(node);
    announceChange();
}

void ReplayEditor::announceChange()
{
    m_beforeRemoval.reset();
    emit changed();
}

} // namespace banmen
