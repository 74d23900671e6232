#include "cli/match/entrant.h"

#include "cli/console.h"
#include "players/cpu_seat.h"
#include "players/outside_seat.h"
#include "rules/notation.h"

#include <QRegularExpression>

#include <algorithm>

namespace banmen::cli {
namespace {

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
bool apply(EngineSettings& settings, const QString& name, const QString& value)
{
    const auto seconds = parseSeconds(value.toStdString());
    const int count = value.toInt();
    if (name == u"time" && seconds)
        settings.time = seconds;
    else if (name == u"timeout" && seconds)
        settings.timeout = *seconds;
    else if (name == u"clock" && parseClock(value))
        settings.clock = parseClock(value);
    else if (name == u"depth" && count > 0)
        settings.depth = count;
    else if (name == u"threads" && count > 0 && count <= mostThreads)
        settings.threads = count;
    else if (name == u"dir")
        settings.folder = value;
    else
        return false;
    return true;
}

} // namespace

Entrant Entrant::parse(const QString& text, const Options& options)
{
    // The colon of a drive, as in dir=C:\engines, does not start the command.
    static const QRegularExpression parts(
        QStringLiteral(R"(^((?:,dir=[A-Za-z]:(?=[/\\].*:)|[^:])*):?(.*))"),
        QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch found = parts.match(text);
    QStringList settings = found.captured(1).split(u',');
    const QString kind = settings.takeFirst().toLower();
    const auto protocol = findByName(allProtocols, kind.toStdString());
    Entrant entrant{.name = text,
                    .level = Level::parse(kind.toStdString()),
                    .settings = {.protocol = protocol.value_or(Protocol()),
                                 .command = found.captured(2).trimmed(),
                                 .time = options.time,
                                 .threads = options.threads,
                                 .timeout = options.timeout},
                    .useBook = options.useBook};
    if (entrant.settings.command.isEmpty() ? !entrant.level : !protocol)
        throw UsageError(Cli::tr("“%1” is neither a level nor PROTOCOL:COMMAND").arg(text));
    for (const QString& setting : settings) {
        if (!apply(entrant.settings, setting.section(u'=', 0, 0), setting.section(u'=', 1)))
            throw UsageError(Cli::tr("“%1” is not a setting for a player").arg(setting));
    }
    return entrant;
}

std::unique_ptr<Seat> Entrant::makeSeat() const
{
    if (level) {
        return std::make_unique<CpuSeat>(CpuSeat::Settings{.time = settings.time,
                                                           .depth = settings.depth,
                                                           .threads = settings.threads,
                                                           .useBook = useBook},
                                         QThread::NormalPriority);
    }
    auto seat = std::make_unique<OutsideSeat>(settings);
    if (!seat->launch())
        throw UsageError(Cli::tr("“%1” cannot be started").arg(settings.command));
    return seat;
}

} // namespace banmen::cli
