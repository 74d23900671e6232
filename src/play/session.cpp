#include "play/session.h"

#include "formats/sgf/sgf.h"
#include "library/game_matcher.h"
#include "library/player_settings.h"
#include "play/new_games.h"

#include <QDate>

#include <algorithm>
#include <utility>

namespace banmen {
namespace {

using Mode = GameController::Mode;

std::shared_ptr<RecordSlot> newSlot(bool imported)
{
    return std::make_shared<RecordSlot>(RecordKey{.imported = imported});
}

std::string today()
{
    return QDate::currentDate().toString(Qt::ISODate).toStdString();
}

} // namespace

Session::Session(const QString& libraryPath, std::optional<ProfileId> player)
    : m_library(libraryPath, player), m_values(libraryPath)
{
    m_controller.setGame(Game(), Mode::Replay);
    connect(&m_ratings, &Ratings::changed, this, [this] { followRatings(m_ratings); });
    connect(&m_controller, &GameController::gameChanged, this, &Session::save);
    connect(&m_controller, &GameController::helpTaken, this, &Session::save);
    connect(&m_library, &Library::restored, this, &Session::restoreFromLibrary);
    connect(&m_library, &Library::restoreEnded, this, [this](const RestoreProgress& progress) {
        // The moves that were played while the library was damaged go into the new one, in which
        // the old row's id may be another game's.
        if (m_slot && !progress.setAside.isEmpty()) {
            m_slot = newSlot(m_slot->isImported());
            m_savedSgf.clear();
            save();
        }
    });
    restoreFromLibrary();
}

Session::~Session()
{
    // Nobody is left to tell.
    disconnect();
    rest();
}

const Game* Session::gameInProgress() const
{
    return m_slot && !m_controller.live().hasEnded() ? &m_controller.game() : nullptr;
}

bool Session::isMatched() const
{
    const GameSetup setup = GameSetup::load(PlayerSettings(), m_controller.game().variant().game);
    const ByColor<Player> players = m_controller.live().players();
    return setup.isMatched()
           && (players[Color::Black].level() == m_matched.level
               || players[Color::White].level() == m_matched.level);
}

void Session::play(Game game)
{
    game.info().date = today();
    load(game, newSlot(false), Mode::Play, sgfText(game));
    emit gameOpened();
}

void Session::playOnFrom(const Game& game, const ByColor<Player>& players)
{
    Game copy = game.movesToCursor();
    copy.info() = {.players = players,
                   .date = today(),
                   .givenPlies = std::min(game.info().givenPlies, copy.tree().ply(copy.cursor()))};
    load(copy, newSlot(true), Mode::Play, sgfText(copy));
    emit gameOpened();
}

void Session::playOn(const Game& game, const std::shared_ptr<RecordSlot>& slot)
{
    const bool wasHelped = m_helped.contains(slot->id())
                           || game.tree().variationStart(game.cursor())
                           || (slot == m_slot && m_controller.game().info().assisted);
    load(game, slot, Mode::PausedPlay, {});
    if (wasHelped)
        m_controller.noteHelp();
    emit gameOpened();
    m_controller.setPaused(false);
}

void Session::resume()
{
    const LivePlay& live = m_controller.live();
    if (m_slot && !live.isThinking() && (live.isPaused() || !live.clock()))
        m_controller.setPaused(m_controller.game().hasNext());
}

void Session::rest()
{
    if (m_slot)
        m_controller.setPaused(true);
}

void Session::adoptEdit(const Game& game)
{
    const Game ended = game.atMainLineEnd();
    load(ended, m_slot, Mode::PausedPlay, sgfText(ended));
}

void Session::remove(const std::vector<GameId>& ids)
{
    // At once, or the game could be resumed before the library answers, and go on unsaved.
    if (m_slot && std::ranges::count(ids, m_slot->id()) > 0)
        load(Game(), nullptr, Mode::Replay, {});
    m_library.remove(ids);
}

void Session::noteHelpWith(const std::shared_ptr<RecordSlot>& slot)
{
    if (slot && m_slot && (slot == m_slot || (slot->id() != 0 && slot->id() == m_slot->id())))
        m_controller.noteHelp();
    if (slot && slot->id() != 0)
        m_helped.insert(slot->id());
}

void Session::load(const Game& game, std::shared_ptr<RecordSlot> slot, Mode mode,
                   std::string savedSgf)
{
    // The time of the turn so far belongs to the game that leaves.
    const GameSetup setup = GameSetup::load(PlayerSettings(), game.variant().game);
    if (slot != m_slot) {
        rest();
        m_matched = setup.matched;
    }
    m_slot = std::move(slot);
    m_kept = game;
    m_savedSgf = std::move(savedSgf);
    m_controller.live().setThinkingTime(setup.thinkingTime);
    m_controller.setGame(game, mode);
    emit gameReplaced();
}

void Session::restoreFromLibrary()
{
    m_library.ask(banmen::gameInProgress, this, [this](const std::optional<StoredGame>& stored) {
        if (stored && !m_slot)
            load(stored->game, std::make_shared<RecordSlot>(stored->key), Mode::PausedPlay,
                 sgfText(stored->game));
    });
}

void Session::save()
{
    if (!m_slot)
        return;
    const Game game = m_controller.live().gameToKeep();
    keepFormerGame(game);
    m_kept = game;
    const std::string sgf = sgfText(game);
    const bool changed = std::exchange(m_savedSgf, sgf) != sgf;
    // After a failure, even an unchanged game is worth another try.
    if ((changed || m_library.problem()) && game.tree().size() > 0)
        m_library.save(m_slot, game, SaveKind::Play);
    if (changed)
        emit gameSaved();
}

/// A record holds one course of an opening rule, so another choice leaves no room for the moves
/// that followed the first.
void Session::keepFormerGame(const Game& next)
{
    if (!m_kept.info().opening || holdsAllOf(next.tree(), m_kept.tree()))
        return;
    Game former = m_kept;
    former.info().isAnalysis = true;
    m_library.save(newSlot(true), former, SaveKind::Edit);
    m_controller.setNotice(Remark::FormerGameKept);
}

} // namespace banmen
