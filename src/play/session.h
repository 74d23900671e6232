#pragma once

#include "library/library.h"
#include "library/values/value_library.h"
#include "play/game_controller.h"
#include "play/ratings.h"

#include <set>

namespace banmen {

/// The one game on Play, in progress or just ended. It keeps every change to it in the library, and
/// outlasts a library that does not work.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const QString& libraryPath = usualLibraryPath(),
                     std::optional<ProfileId> player = {});
    ~Session() override;

    [[nodiscard]] GameController& controller() { return m_controller; }
    [[nodiscard]] Library& library() { return m_library; }
    [[nodiscard]] ValueLibrary& values() { return m_values; }
    [[nodiscard]] Ratings& ratings() { return m_ratings; }

    /// The game's row. Null while there is no game.
    [[nodiscard]] const std::shared_ptr<RecordSlot>& slot() const { return m_slot; }
    /// Zero until the game has been stored.
    [[nodiscard]] GameId currentId() const { return m_slot ? m_slot->id() : 0; }
    /// Whether the game is against what the ladder suggested when it came onto Play.
    [[nodiscard]] bool isMatched() const;
    /// Null if there is no game, or if it is over.
    [[nodiscard]] const Game* gameInProgress() const;

    /// Begins a game. It enters the library with its first move.
    void play(Game game);
    /// Plays on from the moves to the cursor of another game. The new game enters the library with
    /// its next move, and stays out of the tally.
    void playOnFrom(const Game& game, const ByColor<Player>& players);
    /// Goes on with an unfinished game of one's own, from its cursor and in its row.
    void playOn(const Game& game, const std::shared_ptr<RecordSlot>& slot);
    /// Has the CPU and the clocks go on, unless an earlier position is shown.
    void resume();
    /// Has them rest, while the game is not on screen.
    void rest();
    /// Takes over what Analyse has added to the game, which has ended, and has stored in its row.
    void adoptEdit(const Game& game);
    /// Deletes stored games, of which the one on Play may be one.
    void remove(const std::vector<GameId>& ids);
    /// Marks the game in this row as assisted: at once if it is the one on Play, or else when it is
    /// played on.
    void noteHelpWith(const std::shared_ptr<RecordSlot>& slot);

signals:
    /// The controller has a game that should be on screen.
    void gameOpened();
    /// There is another game on Play, or none.
    void gameReplaced();
    /// The game has changed in what is kept of it.
    void gameSaved();

private:
    /// `savedSgf` is the text that needs no saving.
    void load(const Game& game, std::shared_ptr<RecordSlot> slot, GameController::Mode mode,
              std::string savedSgf);
    void restoreFromLibrary();
    void save();
    void keepFormerGame(const Game& next);

    Library m_library;
    ValueLibrary m_values;
    Ratings m_ratings{m_library};
    GameController m_controller;
    std::shared_ptr<RecordSlot> m_slot;
    Rung m_matched;
    Game m_kept;
    std::string m_savedSgf; ///< To tell a real change from a mere signal.
    std::set<GameId> m_helped;
};

} // namespace banmen
