#pragma once

#include "rules/player.h"
#include "rules/position.h"

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>

namespace banmen {

using Seconds = std::chrono::duration<double>;

/// How much a search may spend, and how much it must tell. It ends at the first limit it meets.
struct Limits {
    std::optional<int> depth = {};
    std::optional<std::uint64_t> nodes = {};
    std::optional<Seconds> time = {};
    int threads = 1;    ///< At most; a search may use fewer.
    int candidates = 1; ///< How many of the best moves need a score and a line of their own.
    std::size_t hashBytes = std::size_t{1} << 20;
};

struct Candidate {
    Square move;
    /// For the side to move. Othello: discs, with the empty squares to the winner. Gomoku: points,
    /// where about a million is a win.
    double score = 0;
    bool exact = false;          ///< The score is that of perfect play.
    std::vector<Move> line = {}; ///< The expected play, from `move` on.
};

struct SearchResult {
    std::vector<Candidate> candidates = {}; ///< Best first; never empty.
    int depth = 0;
    std::uint64_t nodes = 0;
    Seconds elapsed = {};
};

/// Called on the searching thread after each completed depth.
using ProgressHandler = std::function<void(const SearchResult&)>;

/// What a level means in one game.
struct Strength {
    Limits limits;
    /// The loss of score that makes a candidate e times less likely to be chosen. Zero always
    /// chooses the best.
    double temperature = 0;
    /// The least chance of any candidate, relative to the best one's: how often a weak player
    /// overlooks a disaster.
    double carelessness = 0;
};

/// The search of one game. An engine keeps its hash table between searches, and serves one thread
/// at a time.
class Engine {
public:
    virtual ~Engine() = default;

    /// The side to move must have a legal move. A search that is stopped, however early, still
    /// returns one.
    [[nodiscard]] virtual SearchResult search(const Position& position, const Limits& limits,
                                              std::stop_token stop,
                                              const ProgressHandler& progress) = 0;
    /// Forgets earlier searches, so that the next depends on nothing but its arguments.
    virtual void forget() = 0;
    /// The level must be one that searches.
    [[nodiscard]] virtual Strength strength(Level level) const = 0;
};

[[nodiscard]] std::unique_ptr<Engine> makeEngine(GameKind game);

} // namespace banmen
