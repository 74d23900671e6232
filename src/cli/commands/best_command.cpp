#include "cli/commands/commands.h"
#include "cli/commands/decision_report.h"
#include "cli/commands/inputs.h"
#include "formats/text.h"
#include "rules/notation.h"
#include "text/messages.h"

namespace banmen::cli {
namespace {

QJsonObject weightsJson(const Engine& engine, const Position& position)
{
    QJsonObject weights;
    for (const auto& [point, weight] : engine.classicWeights(position.board()))
        weights[text::toQString(moveName(position.variant(), point))] = weight;
    return weights;
}

} // namespace

ExitStatus runBest(const Options& options)
{
    const Level level = options.levelOrStrongest();
    CpuPlayer cpu;
    return forEachGame(options, [&](const Game& game) {
        const Position& position = game.position();
        requireLevelFits(level, game.variant().game);
        const auto decision = decideWithProgress(position, [&](const ProgressHandler& progress) {
            return cpu.decide(options.request(position, level), {}, progress);
        });

        if (options.json) {
            QJsonObject object = decisionJson(position, decision);
            if (level == Level::classic())
                object["weights"] = weightsJson(cpu.engineFor(game.variant().game), position);
            printJson(object);
        } else {
            printLine(decision ? decisionLine(position, *decision)
                               : Messages::refusal(Refusal::GameOver));
        }
        return std::nullopt;
    });
}

} // namespace banmen::cli
