#include "cli/commands/commands.h"
#include "cli/commands/decision_report.h"
#include "cli/commands/inputs.h"
#include "cli/report.h"
#include "formats/io/text.h"
#include "rules/notation.h"
#include "text/coach_messages.h"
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

QJsonArray linesJson(const Position& position, const std::vector<Candidate>& lines)
{
    QJsonArray array;
    for (const Candidate& move : lines)
        array << QJsonObject{{"move", text::toQString(moveName(position.variant(), move.move))},
                             {"score", scoreForBlack(position, move)},
                             {"exact", move.exact},
                             {"line", movesJson(position.variant(), move.line)}};
    return array;
}

} // namespace

ExitStatus runBest(const Options& options)
{
    const Level level = options.levelOrStrongest();
    if (options.lines && !level.searches())
        throw UsageError(Cli::tr("--lines needs a level from 1 to 10"));
    CpuPlayer cpu;
    return forEachGame(options, [&](const Game& game) {
        const Position& position = game.position();
        requireLevelFits(level, game.variant().game);
        const auto decision = decideWithProgress(position, [&](const ProgressHandler& progress) {
            MoveRequest request = options.request(position, level);
            request.lines = options.lines;
            return cpu.decide(request, {}, progress);
        });
        const std::vector<Candidate> lines =
            decision && options.lines ? decision->search.candidates : std::vector<Candidate>();

        if (options.json) {
            QJsonObject object = decisionJson(position, decision);
            if (level == Level::classic())
                object["weights"] = weightsJson(cpu.engineFor(game.variant().game), position);
            if (options.lines)
                object["lines"] = linesJson(position, lines);
            printJson(object);
        } else {
            printLine(decision ? decisionLine(position, *decision)
                               : Messages::refusal(Refusal::GameOver));
            for (const Candidate& move : lines)
                printLine(QString::asprintf("%+8g  ", scoreForBlack(position, move))
                          + CoachMessages::line(position.variant(), move.line));
        }
        return std::nullopt;
    });
}

} // namespace banmen::cli
