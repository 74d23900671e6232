#include "play/replay_editor.h"

#include "formats/plain/move_entry.h"
#include "formats/reading/limits.h"
#include "formats/record/tree_merge.h"

#include <algorithm>
#include <utility>

namespace banmen {
namespace {

/// As opposed to a book or a problem, whose first line may end in a win too.
bool isPlayedGame(const Game& game)
{
    const GameInfo& info = game.info();
    const bool hasFacts = info.declared || !info.date.empty() || info.players != ByColor<Player>();
    return hasFacts && !info.isAnalysis && game.atMainLineEnd().outcome();
}

void makeAnalysis(Game& game)
{
    game.info().isAnalysis = true;
    game.info().ownColor.reset();
}

} // namespace

void ReplayEditor::promoteVariation()
{
    edit([this] { m_game.promote(); });
}

void ReplayEditor::removeVariation()
{
    if (const auto variation = m_game.tree().variationStart(m_game.cursor()))
        edit([&] { m_game.remove(*variation); }, Remark::VariationRemoved);
}

void ReplayEditor::removeBranch()
{
    if (m_game.previous())
        edit([this] { m_game.remove(m_game.cursor()); }, Remark::BranchRemoved);
}

std::optional<NodeId> ReplayEditor::neighbour(int direction) const
{
    if (!m_game.previous())
        return std::nullopt;
    const std::vector<NodeId> siblings = m_game.tree().children(*m_game.previous());
    const auto place = std::ranges::find(siblings, lastMove()) - siblings.begin() + direction;
    return place >= 0 && place < std::ssize(siblings) ? std::optional(siblings[place])
                                                      : std::nullopt;
}

void ReplayEditor::changePlacesWithNeighbour(int direction)
{
    if (const auto other = neighbour(direction)) {
        edit([&] {
            m_game.editTree(
                [&](MoveTree& tree) { tree.swapWithNext(direction > 0 ? lastMove() : *other); });
        });
    }
}

bool ReplayEditor::isMoveMarked() const
{
    return isMarked(m_game.tree().notes(lastMove()));
}

void ReplayEditor::markMove(bool marked)
{
    edit([&] { setMarked(m_game, lastMove(), marked); });
}

void ReplayEditor::setComment(const std::string& comment)
{
    if (!std::exchange(m_isTyping, true))
        remember();
    // No changed(): the position is the same, and whoever is typing already shows the text.
    m_game.setComment(m_game.commentedNode(), comment);
    m_isJustEdited = false;
    emit edited();
}

void ReplayEditor::labelPoint(const PointLabel& label)
{
    edit([&] { setLabel(m_game, m_game.commentedNode(), label); });
}

void ReplayEditor::copyBranch()
{
    m_copied = m_game;
    emit noticed(Remark::BranchCopied);
}

void ReplayEditor::pasteBranch()
{
    Game pasted = m_game;
    if (const Graft result = m_copied ? graft(pasted, *m_copied) : Graft(); result.tookSome)
        edit([&] { m_game = pasted; },
             result.leftSome ? Notice(Remark::BranchPastedInPart) : Notice());
    else
        emit noticed(Remark::NothingToPaste);
}

void ReplayEditor::addLine(const std::vector<Move>& line)
{
    edit(
        [&] {
            m_game.editTree([&](MoveTree& tree) {
                NodeId node = m_game.cursor();
                for (const Move move : line)
                    node = tree.add(node, move);
            });
        },
        Remark::LineAdded);
}

void ReplayEditor::replace(Game merged)
{
    edit([&] { m_game = std::move(merged); });
}

ReplayEditor::Entry ReplayEditor::playMoves(const QString& text)
{
    try {
        auto after = afterMoves(playable(), text);
        if (!after)
            return Entry::NoMoves;
        emit tried();
        take(std::move(*after));
        return Entry::Played;
    } catch (const ReadFailure& failure) {
        ReadError error = failure.error();
        error.move += error.move > 0 ? m_game.moveNumber(m_game.cursor()) : 0;
        emit noticed(error);
        return Entry::Refused;
    }
}

void ReplayEditor::setDetails(const GameDetails& details)
{
    if (details != detailsOf(m_game))
        edit([&] { banmen::setDetails(m_game, details); });
}

void ReplayEditor::setStart(const Position& start)
{
    Game game(start);
    if (start.variant().game == m_game.variant().game
        && start.variant().size == m_game.variant().size)
        game.addNotes(NodeId::Root, m_game.tree().notes(NodeId::Root));
    game.info() = m_game.info();
    if (start != m_game.start())
        edit([&] { m_game = std::move(game); });
}

void ReplayEditor::undoEdit()
{
    if (m_earlier.empty())
        return;
    m_game = std::move(m_earlier.back().game);
    m_earlier.pop_back();
    announceChange();
    emit edited();
}

void ReplayEditor::open()
{
    m_earlier.clear();
    m_hasForgotten = false;
    m_isEntered = false;
    announceChange();
}

std::optional<Refusal> ReplayEditor::refusalToMove() const
{
    return playable().outcome() ? std::optional(Refusal::GameOver) : std::nullopt;
}

std::optional<Refusal> ReplayEditor::play(Move move)
{
    Game played = playable();
    if (const auto refusal = played.check(move))
        return refusal;
    if (m_game.nextMove() != move)
        emit tried();
    played.play(move);
    take(std::move(played));
    return std::nullopt;
}

void ReplayEditor::undo()
{
    if (!m_isJustEdited) {
        m_game.stepBack();
        announceChange();
        return;
    }
    std::vector<Game> undone = std::move(m_undone);
    undone.push_back(m_game);
    const bool goesOn = m_earlier.back().wasJustEdited;
    undoEdit();
    m_undone = std::move(undone);
    m_isJustEdited = goesOn && !m_earlier.empty();
    emit noticed({});
}

void ReplayEditor::redo()
{
    if (m_undone.empty()) {
        m_game.stepForward();
        announceChange();
        return;
    }
    std::vector<Game> undone = std::move(m_undone);
    edit([&] { m_game = std::move(undone.back()); });
    undone.pop_back();
    m_undone = std::move(undone);
    emit noticed({});
}

void ReplayEditor::goTo(NodeId node)
{
    m_game.goTo(node);
    announceChange();
}

Game ReplayEditor::playable() const
{
    Game game = m_game;
    if (m_isEntered)
        game.info().declared.reset();
    return game;
}

void ReplayEditor::take(Game played)
{
    played.info().declared = m_game.info().declared;
    if (played.tree().size() == m_game.tree().size())
        goTo(played.cursor());
    else
        edit([&] { m_game = std::move(played); });
}

NodeId ReplayEditor::lastMove() const
{
    const auto before = m_game.previous();
    return before ? m_game.tree().pathTo(m_game.cursor())[m_game.tree().ply(*before)]
                  : NodeId::Root;
}

void ReplayEditor::remember()
{
    // A copy shares nearly all of its tree with the game.
    constexpr std::size_t mostEdits = 100;
    m_earlier.push_back({m_game, m_isJustEdited});
    m_undone.clear();
    if (m_earlier.size() > mostEdits) {
        m_earlier.pop_front();
        m_hasForgotten = true;
    }
}

void ReplayEditor::edit(const std::function<void()>& change, const Notice& notice)
{
    remember();
    change();
    const Game& before = m_earlier.back().game;
    if (m_game.tree().size() > limits::movesInGame) {
        m_game = before;
        m_earlier.pop_back();
        emit noticed(ReadError{ReadError::Cause::TooManyMoves});
        return;
    }
    const bool isCopy =
        !m_isEntered && m_game.mainLineEnd() != before.mainLineEnd() && isPlayedGame(before);
    if (isCopy) {
        makeAnalysis(m_game);
        std::ranges::for_each(m_earlier, makeAnalysis, &Earlier::game);
        emit becameAnother();
    }
    announceChange();
    emit edited();
    m_isJustEdited = true;
    emit noticed(isCopy ? Notice(Remark::BecameCopy) : notice);
}

void ReplayEditor::announceChange()
{
    m_isJustEdited = false;
    m_isTyping = false;
    m_undone.clear();
    emit changed();
}

} // namespace banmen
