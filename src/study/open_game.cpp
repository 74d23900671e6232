#include "study/open_game.h"

#include "formats/record/foreign_values.h"
#include "formats/record/info_text.h"
#include "library/game_matcher.h"
#include "library/player_settings.h"
#include "play/new_games.h"
#include "rules/symmetry.h"

#include <algorithm>
#include <utility>

namespace banmen {
namespace {

std::shared_ptr<RecordSlot> unstoredSlot(std::optional<Game> source = {})
{
    return std::make_shared<RecordSlot>(RecordKey{.imported = true, .source = std::move(source)});
}

std::vector<Move> mainLineOf(const Game& game)
{
    return game.atMainLineEnd().moves();
}

/// As far as the tree has the moves.
NodeId nodeAfter(const MoveTree& tree, const std::vector<Move>& moves)
{
    NodeId node = NodeId::Root;
    for (const Move move : moves) {
        const std::vector<NodeId> children = tree.children(node);
        const auto found =
            std::ranges::find(children, move, [&](NodeId child) { return tree.move(child); });
        if (found == children.end())
            break;
        node = *found;
    }
    return node;
}

/// Puts the cursor where the main line reaches `position` in any orientation, or else at its end.
void seek(Game& game, const std::optional<Position>& position)
{
    if (!position) {
        game.goTo(game.mainLineEnd());
        return;
    }
    const std::uint64_t wanted = CanonicalPosition(*position).key();
    game.goTo(NodeId::Root);
    while (CanonicalPosition(game.position()).key() != wanted && game.stepForward()) {
    }
}

} // namespace

OpenGame::OpenGame(Session& session) : m_session(session), m_drafts(session.library())
{
    openBlank(GameSetup::load(PlayerSettings(), GameSetup::lastGame(PlayerSettings())).variant);
    const ReplayEditor* editor = &m_controller.replay();
    connect(editor, &ReplayEditor::edited, this, &OpenGame::takeEdit);
    connect(editor, &ReplayEditor::becameAnother, this, [this] {
        m_slot = unstoredSlot();
        m_storedLine.reset();
    });
    connect(&m_controller, &GameController::helpTaken, this,
            [this] { m_session.noteHelpWith(m_played ? m_played : m_slot); });
    // A deleted game that is brought back can come onto Play while it is open here.
    connect(&session, &Session::gameReplaced, this, [this] {
        const auto& onPlay = m_session.slot();
        if (onPlay && onPlay != m_slot && onPlay->id() != 0 && onPlay->id() == m_slot->id()
            && !m_hasChanges)
            openPlayed();
    });
    connect(&session, &Session::gameSaved, this, &OpenGame::followPlay);
    connect(&m_drafts, &DraftKeeper::waitingChanged, this, [this] {
        if (hasWaitingDraft() && m_requests == 1 && !m_hasChanges)
            openWaitingDraft();
        emit stateChanged();
    });
    connect(&session.library(), &Library::restoreEnded, this,
            [this](const RestoreProgress& progress) {
                // A library that takes the place of a damaged one may number its games anew.
                if (progress.setAside.isEmpty())
                    return;
                forgetRow();
                if (m_hasChanges)
                    m_drafts.save(gameToKeep(), m_slot);
            });
    connect(&session.library(), &Library::removed, this, [this](const std::vector<GameId>& ids) {
        if (std::ranges::count(ids, m_slot->id()) > 0)
            forgetRow();
    });
}

bool OpenGame::isStoredAsItIs() const
{
    return m_storedLine == mainLineOf(game());
}

bool OpenGame::showsGameInProgress() const
{
    return m_played && m_played == m_session.slot() && m_session.gameInProgress() != nullptr;
}

bool OpenGame::canBeSetUp() const
{
    const std::vector<NodeId> first = game().tree().children(NodeId::Root);
    return m_slot->isImported() && first.size() <= 1 && game().moveNumber(game().mainLineEnd()) == 0
           && game().info().players[Color::Black].isPerson()
           && game().info().players[Color::White].isPerson();
}

Bookmark OpenGame::bookmark() const
{
    return {m_serial, m_played && !isStored() && game().tree().size() > 0 ? m_played : m_slot,
            game()};
}

bool OpenGame::isOther(const Subject& subject) const
{
    if (const auto* bookmark = std::get_if<Bookmark>(&subject))
        return bookmark->serial != m_serial;
    if (std::holds_alternative<PlayedGame>(subject) && m_hasChanges && showsGameInProgress())
        return !holdsAllOf(game().tree(), m_session.controller().game().tree())
               || game().start() != m_session.controller().game().start();
    return !std::holds_alternative<std::monostate>(subject);
}

void OpenGame::open(const Subject& subject)
{
    if (const auto* record = std::get_if<Game>(&subject))
        openRecord(*record);
    else if (const auto* file = std::get_if<GameOfFile>(&subject))
        openRecord(file->game, file->name);
    else if (const auto* stored = std::get_if<GameInHistory>(&subject))
        openStored(stored->id, stored->position);
    else if (const auto* empty = std::get_if<EmptyBoard>(&subject))
        openBlank(empty->variant);
    else if (const auto* bookmark = std::get_if<Bookmark>(&subject))
        returnTo(*bookmark);
    else if (std::holds_alternative<ShownPosition>(subject))
        openPosition();
    else if (std::holds_alternative<WaitingDraft>(subject) && hasWaitingDraft())
        openWaitingDraft();
    else if (std::holds_alternative<PlayedGame>(subject) && isOther(subject))
        openPlayed();
    else if (std::holds_alternative<PlayedGame>(subject))
        m_controller.goTo(nodeAfter(game().tree(), m_session.controller().game().moves()));
}

void OpenGame::returnTo(const Bookmark& bookmark)
{
    if (bookmark.serial == m_serial)
        m_controller.goTo(nodeAfter(game().tree(), bookmark.game.moves()));
    else if (bookmark.slot->id() != 0)
        openStored(bookmark.slot->id(), bookmark.game.position());
    else
        openRecord(bookmark.game);
}

void OpenGame::openRecord(const Game& game, const QString& fileName)
{
    show(game, unstoredSlot(game), false);
    if (game.info() == GameInfo())
        m_controller.replay().treatAsUnfinished();
    m_fileName = fileName;
    emit stateChanged();
}

void OpenGame::openBlank(const Variant& variant)
{
    show(Game(Position(variant)), unstoredSlot(), false);
    m_controller.replay().treatAsUnfinished();
}

void OpenGame::openPosition()
{
    // Made anew, so that a foul which ended the game is forgotten.
    const Position& shown = game().position();
    show(Game(Position(shown.variant(), shown.board(), shown.toMove())), unstoredSlot(), false,
         showsGameInProgress() ? m_played : nullptr);
    m_isPosition = true;
    m_controller.replay().treatAsUnfinished();
}

void OpenGame::openStored(GameId id, const std::optional<Position>& position)
{
    m_session.library().ask(
        [id](Database& database) { return loadGame(database, id); }, this,
        [this, position, request = ++m_requests](const std::optional<StoredGame>& stored) {
            if (request == m_requests && stored)
                openLoaded(*stored, position);
            else if (request == m_requests)
                emit unreadable();
        });
}

void OpenGame::openPlayed()
{
    const Game& played = m_session.controller().game();
    if (m_session.gameInProgress())
        show(played, unstoredSlot(), false, m_session.slot());
    else if (m_session.slot())
        show(played, m_session.slot(), played.tree().size() > 0);
}

void OpenGame::openWaitingDraft()
{
    if (m_hasChanges)
        m_drafts.drop();
    m_hasChanges = false;
    const auto [key, draft, review] = m_drafts.takeWaiting();
    show(draft.game, std::make_shared<RecordSlot>(draft.key), false);
    if (draft.key.id == 0)
        m_controller.replay().treatAsUnfinished();
    m_hasChanges = true;
    m_unchanged.reset();
    emit reviewFound(review);
    emit stateChanged();
}

void OpenGame::keep()
{
    if (m_hasChanges || isStored()) {
        const bool isNews = m_hasChanges;
        if (isNews)
            store();
        emit kept(isNews ? Remark::AddedToHistory : Remark::AlreadyInHistory);
        return;
    }
    const auto findStored = [shown = game()](Database& database) {
        const auto id = findCopy(database, shown);
        return id ? loadGame(database, *id) : std::nullopt;
    };
    m_session.library().ask(
        findStored, this, [this, serial = m_serial](const std::optional<StoredGame>& stored) {
            if (serial != m_serial)
                return;
            if (stored && !m_hasChanges)
                openLoaded(*stored, game().position());
            else
                store();
            emit kept(stored ? Remark::AlreadyInHistory : Remark::AddedToHistory);
        });
}

void OpenGame::discardChanges()
{
    if (const GameId id = m_slot->id(); !m_unchanged && id != 0) {
        openBlank(game().variant());
        openStored(id);
    } else if (m_unchanged) {
        const Unchanged before = *m_unchanged;
        show(before.game, before.slot, before.isInLibrary, m_played);
        if (before.game.tree().size() == 0)
            m_controller.replay().treatAsUnfinished();
    } else {
        openBlank(game().variant());
    }
}

void OpenGame::playFromHere()
{
    const bool isUnfinished = !game().atMainLineEnd().outcome();
    const bool isOnPlay = showsGameInProgress()
                          && game().start() == m_session.controller().game().start()
                          && holdsAllOf(game().tree(), m_session.controller().game().tree());
    if (isUnfinished && (isOnPlay || !m_slot->isImported())) {
        const auto slot = isOnPlay ? m_played : m_slot;
        const Game shown = game();
        // Its changes go on with it.
        show(shown, unstoredSlot(), false, slot);
        m_session.playOn(shown, slot);
    } else {
        playFrom(m_session, game(), wasPlayedHere() && game().tree().size() > 0);
    }
}

void OpenGame::show(const Game& game, std::shared_ptr<RecordSlot> slot, bool isInLibrary,
                    std::shared_ptr<RecordSlot> played)
{
    emit closing();
    if (std::exchange(m_hasChanges, false))
        m_drafts.drop();
    ++m_serial;
    m_fileName.clear();
    m_isPosition = false;
    ++m_requests;
    m_slot = std::move(slot);
    m_played = std::move(played);
    const bool isOwn = !m_slot->isImported() || m_slot == m_session.slot() || game.info().ownColor;
    m_keeping = isInLibrary && isOwn ? Keeping::AtOnce : Keeping::OnRequest;
    m_unchanged = {game, m_slot, isInLibrary};
    m_wasKept = false;
    m_storedLine = isInLibrary ? std::optional(mainLineOf(game)) : std::nullopt;
    m_controller.setGame(game, GameController::Mode::Replay);
    emit opened();
    emit stateChanged();
}

void OpenGame::openLoaded(const StoredGame& stored, const std::optional<Position>& position)
{
    const bool isOnPlay = m_session.currentId() == stored.key.id;
    Game game = isOnPlay ? m_session.controller().game() : stored.game;
    seek(game, position);
    if (isOnPlay && m_session.gameInProgress())
        show(game, unstoredSlot(), false, m_session.slot());
    else
        show(game, isOnPlay ? m_session.slot() : std::make_shared<RecordSlot>(stored.key), true);
}

void OpenGame::forgetRow()
{
    m_slot = unstoredSlot();
    m_keeping = Keeping::OnRequest;
    m_storedLine.reset();
    if (m_unchanged)
        m_unchanged = {m_unchanged->game, m_slot, false};
    emit stateChanged();
}

Game OpenGame::gameToKeep() const
{
    Game kept = game();
    if (!m_fileName.isEmpty() && kept.info().players == ByColor<Player>() && titleOf(kept).empty())
        banmen::setProperty(kept, NodeId::Root, "GN", cleanName(m_fileName.toStdString()));
    return kept;
}

void OpenGame::takeEdit()
{
    // A game that is still being read must not replace what has just been changed.
    ++m_requests;
    if (m_keeping == Keeping::AtOnce) {
        store();
        return;
    }
    // Undo has taken the last change back.
    if (m_unchanged && m_unchanged->slot == m_slot && m_controller.replay().isAsOpened()
        && !m_wasKept) {
        m_hasChanges = false;
        m_drafts.drop();
    } else {
        m_drafts.save(gameToKeep(), m_slot);
        if (!std::exchange(m_hasChanges, true))
            emit drafted();
    }
    emit stateChanged();
}

void OpenGame::store()
{
    m_session.library().save(m_slot, gameToKeep(), SaveKind::Edit);
    if (std::exchange(m_hasChanges, false))
        m_drafts.dropOnceStored(m_slot);
    if (game().info().ownColor)
        m_keeping = Keeping::AtOnce;
    m_unchanged = {game(), m_slot, true};
    m_wasKept = true;
    m_storedLine = mainLineOf(game());
    if (m_slot == m_session.slot())
        m_session.adoptEdit(game());
    emit stored();
    emit stateChanged();
}

/// Undo on Play has changed the game that is open here, whose next edit must not write over that.
void OpenGame::followPlay()
{
    if (m_slot == m_session.slot())
        openPlayed();
}

} // namespace banmen
