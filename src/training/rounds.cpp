#include "training/rounds.h"

namespace banmen::training {
namespace {

QString shardName(int round, int shard)
{
    return QString("games-%1-%2").arg(round + 1).arg(shard);
}

} // namespace

Rounds::Rounds(std::vector<RoundSize> sizes, std::uint64_t seed, const Workshop& workshop)
    : m_sizes(std::move(sizes)), m_random(seed), m_workshop(workshop)
{
}

bool Rounds::run(Pupil& pupil, std::optional<Share> share) const
{
    for (int round = 0; round < count(); ++round) {
        const QString name = QString("model-%1").arg(round + 1);
        if (share && !m_workshop.has(name) && lacksGames(round)) {
            play(pupil, round, *share);
            return false;
        }
        pupil.adopt(m_workshop.step(name, [&] {
            play(pupil, round, {});
            return improved(pupil, round);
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
            found.push_back(m_workshop.step(name, [&]() -> Bytes {
                throw std::runtime_error(name.toStdString() + " is missing");
            }));
        }
    }
    return found;
}

bool Rounds::lacksGames(int round) const
{
    for (int shard = 0; shard < m_sizes[round].shards; ++shard) {
        if (!m_workshop.has(shardName(round, shard)))
            return true;
    }
    return false;
}

void Rounds::play(const Pupil& pupil, int round, Share share) const
{
    m_workshop.log(QString("Round %1: playing").arg(round + 1));
    m_workshop.forEach(m_sizes[round].shards, [&](int shard) {
        if (shard % share.count == share.index) {
            m_workshop.step(shardName(round, shard), [&] {
                return pupil.play(round, randomFor(round, Job::Games).branch(shard));
            });
        }
    });
}

/// A lower error does not always win more games, so new weights must beat the old.
Bytes Rounds::improved(const Pupil& pupil, int round) const
{
    m_workshop.log(QString("Round %1: fitting").arg(round + 1));
    const Bytes fitted = pupil.fit(round, records(round, m_sizes[round].roundsFitted));
    const double score = pupil.scoreOf(fitted, randomFor(round, Job::Trial));
    const bool accepted = score > 0.5;
    m_workshop.log(QString("Round %1: the new weights score %2% and are %3")
                       .arg(round + 1)
                       .arg(100 * score, 0, 'f', 1)
                       .arg(accepted ? "accepted" : "rejected"));
    return accepted ? fitted : pupil.weights();
}

} // namespace banmen::training
