#pragma once

#include "training/random.h"
#include "training/workspace.h"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace banmen::training {

struct RoundSize {
    int shards = 0;
    /// The weights are fitted to the games of this many rounds, this one included.
    int roundsFitted = 1;
};

/// One machine's part of a round: the shards whose number leaves `index` when divided by `count`.
struct Share {
    int index = 0;
    int count = 1;
};

/// One game's weights, and how they improve. Rounds count from zero.
class Learner {
public:
    virtual ~Learner() = default;

    /// Replaces the weights with encoded ones.
    virtual void adopt(const Bytes& weights) = 0;
    [[nodiscard]] virtual Bytes weights() const = 0;

    /// The record of one shard of games against itself. Any thread may call it.
    [[nodiscard]] virtual Bytes play(int round, Random random) const = 0;
    /// New weights from such records.
    [[nodiscard]] virtual Bytes fit(int round, const std::vector<Bytes>& records) const = 0;
    /// The share of the points that other weights take from the present ones.
    [[nodiscard]] virtual double scoreOf(const Bytes& challenger, Random random) const = 0;
};

/// Self-play in rounds: play, fit, and keep the new weights if they win a match.
class Rounds {
public:
    enum class Job : std::uint8_t { Games, Fitting, Calibration, Trial };

    Rounds(std::vector<RoundSize> sizes, std::uint64_t seed, const Workspace& workspace);

    /// Leaves the learner with the best weights. With a share, it stops after playing that part of
    /// the first round that lacks games, and returns false.
    [[nodiscard]] bool run(Learner& learner, std::optional<Share> share) const;

    [[nodiscard]] int count() const { return static_cast<int>(m_sizes.size()); }
    /// For the work after the last round, `round` is count().
    [[nodiscard]] Random randomFor(int round, Job job) const;
    /// The games of so many rounds, up to `lastRound`.
    [[nodiscard]] std::vector<Bytes> records(int lastRound, int rounds) const;

private:
    [[nodiscard]] bool lacksGames(int round) const;
    void play(const Learner& learner, int round, Share share) const;
    [[nodiscard]] Bytes improved(const Learner& learner, int round) const;

    std::vector<RoundSize> m_sizes;
    Random m_random;
    const Workspace& m_workspace;
};

/// The `size` of each of a schedule's rounds.
template <typename Round>
[[nodiscard]] std::vector<RoundSize> sizesOf(const std::vector<Round>& rounds)
{
    std::vector<RoundSize> sizes(rounds.size());
    std::ranges::transform(rounds, sizes.begin(), &Round::size);
    return sizes;
}

} // namespace banmen::training
