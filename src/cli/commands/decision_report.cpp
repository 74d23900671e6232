#include "cli/commands/decision_report.h"

#include "cli/console.h"
#include "cli/report.h"
#include "formats/io/text.h"
#include "rules/notation.h"
#include "text/messages.h"

namespace banmen::cli {
double scoreForBlack(const Position& position, const Candidate& candidate)
{
    // Adding zero turns -0 into 0.
    return (position.toMove() == Color::Black ? candidate.score : -candidate.score) + 0.0;
}

namespace {

QString thoroughness(const Decision& decision)
{
    const Iteration iteration = decision.search.iteration;
    if (decision.choice.exact)
        return Cli::tr("exact");
    if (iteration.confidence > 0)
        return Cli::tr("to the end at %1%").arg(iteration.confidence);
    return Cli::tr("depth %1").arg(iteration.depth);
}

} // namespace

QString decisionLine(const Position& position, const Decision& decision)
{
    QString move = Messages::name(position.variant(), decision.choice.move);
    const QString score = QString::asprintf("%+g", scoreForBlack(position, decision.choice));
    if (decision.isFromBook)
        return Cli::tr("%1  (score %2 for Black, from the book)").arg(move, score);
    if (decision.search.iteration.depth == 0)
        return move;
    return Cli::tr("%1  (score %2 for Black, %3, %4 nodes, %5 s)")
        .arg(move, score, thoroughness(decision))
        .arg(decision.search.nodes)
        .arg(decision.search.elapsed.count(), 0, 'f', 2);
}

QJsonObject decisionJson(const Position& position, const std::optional<Decision>& decision)
{
    const SearchResult search = decision ? decision->search : SearchResult();
    QJsonObject object{{"move", QJsonValue()},
                       {"score", QJsonValue()},
                       {"depth", search.iteration.depth},
                       {"nodes", static_cast<qint64>(search.nodes)},
                       {"seconds", search.elapsed.count()}};
    if (decision) {
        object["move"] = text::toQString(moveName(position.variant(), decision->choice.move));
        object["line"] = movesJson(position.variant(), decision->choice.line);
        object["exact"] = decision->choice.exact;
        object["book"] = decision->isFromBook;
        if (search.iteration.depth > 0 || decision->isFromBook)
            object["score"] = scoreForBlack(position, decision->choice);
        if (const auto chance = decision->choice.winningChance)
            object["chance"] = position.toMove() == Color::Black ? *chance : 1 - *chance;
    } else if (const auto margin = position.finalMargin()) {
        object["score"] = *margin;
        object["exact"] = true;
    }
    return object;
}

std::optional<Decision>
decideWithProgress(const Position& position,
                   const std::function<Decision(const ProgressHandler&)>& decide)
{
    if (position.isOver())
        return std::nullopt;
    ProgressLine progress;
    return decide([&](const SearchResult& soFar) {
        progress.show(decisionLine(position, {soFar.candidates.front(), soFar}));
    });
}

} // namespace banmen::cli
