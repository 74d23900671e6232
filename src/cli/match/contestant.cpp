#include "cli/match/contestant.h"

#include "cli/console.h"
#include "cli/match/cpu_time.h"
#include "cli/serve/protocols.h"

namespace banmen::cli {
namespace {

class OwnLevel final : public Contestant {
public:
    explicit OwnLevel(Entrant entrant) : m_entrant(std::move(entrant)) {}

    void startGame(const Game& opening, std::uint64_t seed) override
    {
        m_cpu.engineFor(opening.variant().game).forget();
        m_seed = seed;
    }

    Square move(const Game& game, std::optional<TimeLeft> clock) override
    {
        const CpuMeter::Span span(m_meter);
        return m_cpu
            .decide({.position = game.position(),
                     .level = *m_entrant.level,
                     .seed = m_seed,
                     .time = m_entrant.time,
                     .threads = m_entrant.threads,
                     .useBook = m_entrant.useBook,
                     .clock = clock,
                     .depth = m_entrant.depth})
            .choice.move;
    }

    std::optional<Seconds> retire() override { return m_meter.total(); }

private:
    Entrant m_entrant;
    CpuPlayer m_cpu;
    std::uint64_t m_seed = 0;
    CpuMeter m_meter{CpuMeter::Of::ThisProcess};
};

/// "300" or "300+2", in seconds.
std::optional<TimeControl> parseClock(const QString& text)
{
    const auto total = parseSeconds(text.section(u'+', 0, 0).toStdString());
    const QString more = text.section(u'+', 1);
    const auto increment =
        text.contains(u'+') && more != u"0" ? parseSeconds(more.toStdString()) : Seconds();
    if (!total || !increment)
        return std::nullopt;
    return TimeControl{std::chrono::ceil<Milliseconds>(*total),
                       std::chrono::ceil<Milliseconds>(*increment)};
}

/// False if the name or the value is not allowed.
bool apply(Entrant& entrant, const QString& name, const QString& value)
{
    const auto seconds = parseSeconds(value.toStdString());
    const int count = value.toInt();
    if (name == u"time" && seconds)
        entrant.time = seconds;
    else if (name == u"timeout" && seconds)
        entrant.timeout = *seconds;
    else if (name == u"clock" && parseClock(value))
        entrant.clock = parseClock(value);
    else if (name == u"depth" && count > 0)
        entrant.depth = count;
    else if (name == u"threads" && count > 0 && count <= mostThreads)
        entrant.threads = count;
    else if (name == u"dir")
        entrant.folder = value;
    else
        return false;
    return true;
}

} // namespace

Entrant Entrant::parse(const QString& text, const Options& options)
{
    QStringList settings = text.section(u':', 0, 0).split(u',');
    const QString kind = settings.takeFirst().toLower();
    Entrant entrant{.name = text,
                    .level = Level::parse(kind.toStdString()),
                    .protocol = findProtocol(kind),
                    .command = text.section(u':', 1).trimmed(),
                    .time = options.time,
                    .threads = options.threads,
                    .useBook = options.useBook,
                    .timeout = options.timeout};
    if (entrant.command.isEmpty() ? !entrant.level : entrant.protocol == nullptr)
        throw UsageError(Cli::tr("“%1” is neither a level nor PROTOCOL:COMMAND").arg(text));
    for (const QString& setting : settings) {
        if (!apply(entrant, setting.section(u'=', 0, 0), setting.section(u'=', 1)))
            throw UsageError(Cli::tr("“%1” is not a setting for a player").arg(setting));
    }
    return entrant;
}

std::unique_ptr<Contestant> makeContestant(const Entrant& entrant)
{
    return entrant.level ? std::make_unique<OwnLevel>(entrant) : entrant.protocol->drive(entrant);
}

} // namespace banmen::cli
