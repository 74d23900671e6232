#pragma once

#include "engine/cpu_player.h"
#include "rules/game.h"

#include <QString>

namespace banmen::cli {

struct Options;
struct Protocol;

/// One side of a match, as the command line gives it: "7", "10,time=0.1" or
/// "nboard,depth=16:ntest x".
struct Entrant {
    QString name = {};
    /// A level, or else a protocol and a command.
    std::optional<Level> level = {};
    const Protocol* protocol = nullptr;
    QString command = {};
    QString folder = {}; ///< Where the command runs.

    std::optional<Seconds> time = {};
    std::optional<TimeControl> clock = {};
    std::optional<int> depth = {};
    int threads = 1;
    bool useBook = true;
    /// How long a silence means that an outside engine hangs.
    Seconds timeout = {};

    /// The options give what the text leaves unsaid. Throws UsageError.
    [[nodiscard]] static Entrant parse(const QString& text, const Options& options);
};

/// Thrown by a contestant that loses the game away from the board.
struct Forfeit {
    enum class Cause : std::uint8_t { Hung, Died, IllegalMove, Refused, OutOfTime, Resigned };

    Cause cause = Cause::Died;
    QString detail = {};
};

/// A level or an outside engine in a match.
class Contestant {
public:
    virtual ~Contestant() = default;

    /// Both may throw Forfeit.
    virtual void startGame(const Game& opening, std::uint64_t seed) = 0;
    /// Called before each move, off the clock.
    virtual void getReady() {}
    /// A legal move at the cursor, where the game must not be over.
    [[nodiscard]] virtual Square move(const Game& game, std::optional<TimeLeft> clock) = 0;

    /// Ends the match, and tells the CPU time that it took, where the system can.
    virtual std::optional<Seconds> retire() = 0;
};

/// Throws UsageError if a command cannot be started.
[[nodiscard]] std::unique_ptr<Contestant> makeContestant(const Entrant& entrant);

} // namespace banmen::cli
