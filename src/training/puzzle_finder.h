#pragma once

#include "coach/puzzle.h"
#include "engine/cpu_player.h"
#include "training/random.h"

#include <map>

namespace banmen::training {

/// Keeps the set varied: each puzzle belongs to a group, such as endings of one length.
class Quotas {
public:
    using Limit = std::function<int(const std::string& group)>;

    explicit Quotas(Limit limit) : m_limit(std::move(limit)) {}

    [[nodiscard]] int count(const std::string& group) const
    {
        return m_counts.contains(group) ? m_counts.at(group) : 0;
    }
    [[nodiscard]] bool hasRoom(const std::string& group) const
    {
        return count(group) < m_limit(group);
    }
    void add(const std::string& group) { ++m_counts[group]; }
    [[nodiscard]] const std::map<std::string, int>& counts() const { return m_counts; }

private:
    Limit m_limit;
    std::map<std::string, int> m_counts;
};

struct Find {
    Puzzle puzzle; ///< Without a rating, and not yet checked.
    std::string group;
};

/// A game gives at most one puzzle of each kind, so that no two are alike.
using Finds = std::array<std::optional<Find>, 2>;

/// Plays one game of its kind, and picks the positions that may make puzzles. It has no state.
class PuzzleFinder {
public:
    virtual ~PuzzleFinder() = default;

    /// The most of a group in a set of 5,000. Together they are well over that, so that no rare
    /// group has to be waited for.
    [[nodiscard]] virtual int quotaOf(const std::string& group) const = 0;
    [[nodiscard]] virtual Finds findInGame(Random random, const Quotas& quotas,
                                           CpuPlayer& cpu) const = 0;

    /// The coach's ideas that tell the solution from the next best moves, and may be its theme.
    [[nodiscard]] virtual std::vector<std::string> ideasOf(const Puzzle& puzzle) const;
    /// Those of its kind of task, and the one of `ideas` that the set has least of.
    [[nodiscard]] std::vector<std::string>
    themesOf(const Puzzle& puzzle, std::span<const std::string> ideas, const Quotas& quotas) const;
};

[[nodiscard]] const PuzzleFinder& finderOf(GameKind game);

/// A position of a game, with what the level that had the move made of it.
struct Moment {
    Game game;
    std::vector<Candidate> moves;
};

/// Plays on between two levels that are drawn from a range. The moments come in random order.
[[nodiscard]] std::vector<Moment> momentsOfGame(Game game, Level weakest, Level strongest,
                                                Random& random, CpuPlayer& cpu);

} // namespace banmen::training
