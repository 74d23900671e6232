#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "controller/messages.h"
#include "engine/gomoku/classic.h"
#include "formats/text.h"
#include "rules/notation.h"
#include "rules/othello/othello_rules.h"

namespace banmen::cli {
namespace {

double scoreForBlack(const Position& position, const Candidate& candidate)
{
    // Adding zero turns -0 into 0.
    return (position.toMove() == Color::Black ? candidate.score : -candidate.score) + 0.0;
}

QString summary(const Position& position, const Candidate& choice, const SearchResult& search)
{
    QString move = Messages::name(position.variant(), choice.move);
    if (search.pass.depth == 0)
        return move;
    return Cli::tr("%1  (score %2 for Black, depth %3, %4 nodes, %5 s)")
        .arg(move, QString::asprintf("%+g", scoreForBlack(position, choice)))
        .arg(search.pass.depth)
        .arg(search.nodes)
        .arg(search.elapsed.count(), 0, 'f', 2);
}

QJsonObject weightsJson(const Position& position)
{
    QJsonObject weights;
    for (const auto& [point, weight] : gomoku::classicWeights(position.board()))
        weights[text::toQString(moveName(position.variant(), point))] = weight;
    return weights;
}

/// There is no decision when the game is over.
QJsonObject decisionJson(const Position& position, const std::optional<Decision>& decision)
{
    const SearchResult search = decision ? decision->search : SearchResult();
    QJsonObject object{{"move", QJsonValue()},
                       {"score", QJsonValue()},
                       {"depth", search.pass.depth},
                       {"nodes", static_cast<qint64>(search.nodes)},
                       {"seconds", search.elapsed.count()}};
    if (decision) {
        object["move"] = text::toQString(moveName(position.variant(), decision->choice.move));
        object["line"] = movesJson(position.variant(), decision->choice.line);
        object["exact"] = decision->choice.exact;
        if (search.pass.depth > 0)
            object["score"] = scoreForBlack(position, decision->choice);
    } else if (position.variant().game == GameKind::Othello) {
        object["score"] = othello::finalMarginForBlack(position);
    }
    return object;
}

} // namespace

ExitStatus runBest(const Options& options)
{
    const Level level = options.level.value_or(Level(Level::strongest));
    CpuPlayer cpu;
    return forEachGame(options, [&](const Game& game) {
        const Position& position = game.position();
        requireLevelFits(level, game.variant().game);

        std::optional<Decision> decision;
        if (!position.isOver()) {
            ProgressLine progress;
            decision =
                cpu.decide(options.request(position, level), {}, [&](const SearchResult& soFar) {
                    progress.show(summary(position, soFar.candidates.front(), soFar));
                });
        }

        if (options.json) {
            QJsonObject object = decisionJson(position, decision);
            if (level == Level::classic())
                object["weights"] = weightsJson(position);
            printJson(object);
        } else {
            printLine(decision ? summary(position, decision->choice, decision->search)
                               : Messages::refusal(Refusal::GameOver));
        }
        return std::nullopt;
    });
}

} // namespace banmen::cli
