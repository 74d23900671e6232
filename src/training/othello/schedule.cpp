#include "training/othello/schedule.h"

#include "training/othello/book_making.h"
#include "training/othello/fitting.h"

namespace banmen::training {

using namespace othello;

namespace {

Model modelFrom(const Bytes& bytes)
{
    auto model = Model::decode(bytes);
    if (!model)
        throw std::runtime_error("a model is damaged");
    return std::move(*model);
}

QString shardName(int round, int shard)
{
    return QString("games-%1-%2").arg(round + 1).arg(shard);
}

class Trainer {
public:
    Trainer(const OthelloSchedule& schedule, std::uint64_t seed, const Workshop& workshop)
        : m_schedule(schedule), m_random(seed), m_workshop(workshop)
    {
    }

    /// False if only a share of the games was played.
    bool runRound(int round, std::optional<Share> share)
    {
        const QString name = QString("model-%1").arg(round + 1);
        if (share && !m_workshop.has(name) && lacksGames(round)) {
            play(round, *share);
            return false;
        }
        m_model = modelFrom(m_workshop.step(name, [&] {
            play(round, {});
            return improved(round);
        }));
        return true;
    }

    void finish(const QDir& output)
    {
        const auto publish = [&](const QString& name, const std::function<Bytes()>& make) {
            Bytes bytes = m_workshop.step(name, make);
            writeBytes(output.filePath(name), bytes);
            m_workshop.log("Wrote " + output.filePath(name));
            return bytes;
        };
        const auto rounds = static_cast<int>(m_schedule.rounds.size());
        m_model = modelFrom(publish("othello-model.bin", [&] {
            calibrate(m_model, samplesOf(rounds - 1, 1), m_schedule.finalCalibration,
                      randomFor(rounds, Job::Calibration), m_workshop);
            return m_model.encoded();
        }));
        publish("othello-openings.txt", [&] {
            return makeOpenings(m_model, m_schedule.openings, m_schedule.bookDepth - 4,
                                randomFor(rounds, Job::Games), m_workshop);
        });
        publish("othello-book.txt", [&] {
            return makeBook(m_model, m_schedule.bookPositions, m_schedule.bookDepth, m_workshop);
        });
    }

private:
    enum class Job : std::uint8_t { Games, Fitting, Calibration, Trial };

    [[nodiscard]] Random randomFor(int round, Job job) const
    {
        return m_random.branch(round).branch(static_cast<std::uint64_t>(job));
    }

    [[nodiscard]] bool lacksGames(int round) const
    {
        for (int shard = 0; shard < m_schedule.rounds[round].shards; ++shard) {
            if (!m_workshop.has(shardName(round, shard)))
                return true;
        }
        return false;
    }

    void playShard(int round, int shard) const
    {
        m_workshop.step(shardName(round, shard), [&] {
            return playGames(m_model, m_schedule.rounds[round].style, m_schedule.gamesPerShard,
                             randomFor(round, Job::Games).branch(shard));
        });
    }

    void play(int round, Share share) const
    {
        m_workshop.log(QString("Round %1: playing").arg(round + 1));
        m_workshop.forEach(m_schedule.rounds[round].shards, [&](int shard) {
            if (shard % share.count == share.index)
                playShard(round, shard);
        });
    }

    [[nodiscard]] Samples samplesOf(int lastRound, int rounds) const
    {
        Samples samples;
        for (int round = lastRound - rounds + 1; round <= lastRound; ++round) {
            for (int shard = 0; shard < m_schedule.rounds[round].shards; ++shard) {
                const QString name = shardName(round, shard);
                addSamples(m_workshop.step(name,
                                           [&]() -> Bytes {
                                               throw std::runtime_error(name.toStdString()
                                                                        + " is missing");
                                           }),
                           samples);
            }
        }
        return samples;
    }

    /// A lower error does not always win more games, so new weights must beat the old.
    [[nodiscard]] Bytes improved(int round) const
    {
        m_workshop.log(QString("Round %1: fitting").arg(round + 1));
        const Samples samples = samplesOf(round, m_schedule.rounds[round].roundsFitted);
        Model fitted = fitWeights(samples, randomFor(round, Job::Fitting), m_workshop);
        calibrate(fitted, samples, m_schedule.roundCalibration, randomFor(round, Job::Calibration),
                  m_workshop);
        const double score = trialScore(fitted, m_model, m_schedule.trialPairs,
                                        randomFor(round, Job::Trial), m_workshop);
        const bool accepted = score > 0.5;
        m_workshop.log(QString("Round %1: the new weights score %2% and are %3")
                           .arg(round + 1)
                           .arg(100 * score, 0, 'f', 1)
                           .arg(accepted ? "accepted" : "rejected"));
        return (accepted ? fitted : m_model).encoded();
    }

    const OthelloSchedule& m_schedule;
    Random m_random;
    const Workshop& m_workshop;
    Model m_model;
};

} // namespace

OthelloSchedule OthelloSchedule::full()
{
    return {.rounds = {{{0, 8}, 8, 1},
                       {{1, 10}, 16, 1},
                       {{2, 10}, 24, 1},
                       {{2, 12}, 60, 1},
                       {{3, 12}, 100, 1},
                       {{4, 13}, 120, 2},
                       {{4, 13}, 60, 3}},
            .gamesPerShard = 5000,
            .trialPairs = 1000,
            .roundCalibration = {100, 6, 12},
            .finalCalibration = {120, 10, 20},
            .bookPositions = 1500,
            .openings = 500,
            .bookDepth = 16};
}

OthelloSchedule OthelloSchedule::quick()
{
    return {.rounds = {{{0, 6}, 2, 1}, {{2, 8}, 3, 1}},
            .gamesPerShard = 500,
            .trialPairs = 20,
            .roundCalibration = {10, 4, 10},
            .finalCalibration = {10, 5, 12},
            .bookPositions = 20,
            .openings = 5,
            .bookDepth = 6};
}

void trainOthello(const OthelloSchedule& schedule, std::uint64_t seed, const Workshop& workshop,
                  const QDir& output, std::optional<Share> share)
{
    Trainer trainer(schedule, seed, workshop);
    for (int round = 0; round < std::ssize(schedule.rounds); ++round) {
        if (!trainer.runRound(round, share))
            return;
    }
    trainer.finish(output);
}

} // namespace banmen::training
