#include "training/rounds.h"

#include <cstdint>
#include <stdexcept>

namespace banmen::training {
namespace {

QString shardName(int round, int shard)
{
    return QString("games-%1-%2").arg(round + 1).arg(shard);
}

} // namespace

Rounds::Rounds(std::vector<RoundSize> sizes, std::uint64_t seed, const Workspace& workspace)
    : m_sizes(std::move(sizes)), m_random(seed), m_workspace(workspace)
{
}

bool Rounds::run(Learner& learner, std::optional<Share> share) const
{
    for (int round = 0; round < count(); ++round) {
        const QString name = QString("model-%1").arg(round + 1);
        if (share && !m_workspace.has(name) && lacksGames(round)) {
            play(learner, round, *share);
            return false;
        }
        learner.adopt(m_workspace.step(name, [&] {
            play(learner, round, {});
            return improved(learner, round);
        }));
    }
    return true;
}

Random Rounds::randomFor(int round, Job job) const
{
    return m_random.branch(round).branch(static_cast<std::uint64_t>(job));
}

std::vector<Bytes> Rounds::records(int lastRound, int rounds) const
{
    std::vector<Bytes> found;
    for (int round = lastRound - rounds + 1; round <= lastRound; ++round) {
        for (int shard = 0; shard < m_sizes[round].shards; ++shard) {
            const QString name = shardName(round, shard);
            found.push_back(m_workspace.step(name, [&]() -> Bytes {
                throw std::runtime_error(name.toStdString() + " is missing");
            }));
        }
    }
    return found;
}

bool Rounds::lacksGames(int round) const
{
    for (int shard = 0; shard < m_sizes[round].shards; ++shard) {
        if (!m_workspace.has(shardName(round, shard)))
            return true;
    }
    return false;
}

void Rounds::play(const Learner& learner, int round, Share share) const
{
    m_workspace.log(QString("Round %1: playing").arg(round + 1));
    m_workspace.forEach(m_sizes[round].shards, [&](int shard) {
        if (shard % share.count == share.index) {
            m_workspace.step(shardName(round, shard), [&] {
                return learner.play(round, randomFor(round, Job::Games).branch(shard));
            });
        }
    });
}

/// A lower error does not always win more games, so new weights must beat the old.
Bytes Rounds::improved(const Learner& learner, int round) const
{
    m_workspace.log(QString("Round %1: fitting").arg(round + 1));
    const Bytes fitted = learner.fit(round, records(round, m_sizes[round].roundsFitted));
    const double score = learner.scoreOf(fitted, randomFor(round, Job::Trial));
    const bool accepted = score > 0.5;
    m_workspace.log(QString("Round %1: the new weights score %2% and are %3")
                        .arg(round + 1)
                        .arg(100 * score, 0, 'f', 1)
                        .arg(accepted ? "accepted" : "rejected"));
    return accepted ? fitted : learner.weights();
}

} // namespace banmen::training
