#include "players/engine_list.h"

#include "formats/io/text.h"
#include "rules/notation.h"

#include <QSettings>

#include <algorithm>

namespace banmen {

namespace {

constexpr QLatin1String enginesKey("engines");

} // namespace

std::vector<EngineSettings> addedEngines()
{
    QSettings settings;
    std::vector<EngineSettings> engines;
    for (int index = 0, count = settings.beginReadArray(enginesKey); index < count; ++index) {
        settings.setArrayIndex(index);
        const auto number = [&](const char* key, double usual, double most) {
            const double stored = settings.value(key).toDouble();
            return stored > 0 && stored <= most ? stored : usual;
        };
        const auto protocol =
            findByName(allProtocols, settings.value("protocol").toString().toStdString());
        if (!protocol)
            break;
        engines.push_back(
            {.protocol = *protocol,
             .command = settings.value("command").toString(),
             .folder = settings.value("folder").toString(),
             .time = Seconds(number("seconds", usualThinkingTime.count(), 3600)),
             .threads = static_cast<int>(number("threads", 1, 1024)),
             .timeout = Seconds(number("timeout", EngineSettings().timeout.count(), 86400)),
             .name = settings.value("name").toString(),
             .hasOwnGroup = true});
        if (const int depth = static_cast<int>(number("depth", 0, 60)); depth > 0)
            engines.back().depth = depth;
    }
    return engines;
}

void saveAddedEngines(const std::vector<EngineSettings>& engines)
{
    QSettings settings;
    settings.remove(enginesKey);
    settings.beginWriteArray(enginesKey);
    int index = 0;
    for (const EngineSettings& engine : engines) {
        settings.setArrayIndex(index++);
        settings.setValue("name", engine.name);
        settings.setValue("protocol", text::toQString(nameOf(engine.protocol)));
        settings.setValue("command", engine.command);
        settings.setValue("folder", engine.folder);
        settings.setValue("seconds", engine.time.value_or(usualThinkingTime).count());
        settings.setValue("depth", engine.depth.value_or(0));
        settings.setValue("threads", engine.threads);
        settings.setValue("timeout", engine.timeout.count());
    }
    settings.endArray();
}

std::optional<EngineSettings> findAddedEngine(const QString& name, GameKind game)
{
    const std::vector<EngineSettings> engines = addedEngines();
    const auto found = std::ranges::find_if(engines, [&](const EngineSettings& engine) {
        return engine.name == name && traitsOf(engine.protocol).game == game;
    });
    return found == engines.end() ? std::nullopt : std::optional(*found);
}

EngineFault faultOf(const QString& engine, const Forfeit& forfeit)
{
    using Cause = EngineFault::Cause;
    switch (forfeit.cause) {
    case Forfeit::Cause::NotStarted:
        return {Cause::NotStarted, engine};
    case Forfeit::Cause::Died:
        return {Cause::Died, engine};
    case Forfeit::Cause::IllegalMove:
        return {Cause::IllegalMove, engine, forfeit.detail};
    case Forfeit::Cause::Refused:
        return {Cause::Refused, engine, forfeit.detail};
    case Forfeit::Cause::Resigned:
        return {Cause::Resigned, engine};
    case Forfeit::Cause::Hung:
    case Forfeit::Cause::OutOfTime:
        break;
    }
    return {Cause::Hung, engine};
}

} // namespace banmen
