#include "cli/commands/gomoku/gomoku_solving.h"

#include "cli/console.h"
#include "cli/report.h"
#include "engine/gomoku/threat_solver.h"
#include "text/messages.h"

#include <QJsonArray>

namespace banmen::cli {

namespace {

constexpr Seconds usualGomokuTime{10};

QString winLine(const Position& position, const std::vector<Move>& line, const Budget& budget)
{
    if (position.isOver())
        return Messages::refusal(Refusal::GameOver);
    const QString side = Messages::name(position.toMove());
    QStringList names;
    for (const Move move : line)
        names << Messages::name(position.variant(), move);

    QString finding = Cli::tr("%1 wins: %2").arg(side, names.join(u' '));
    if (line.empty()) {
        finding = budget.isSpent() ? Cli::tr("No forced win for %1 was found in the time").arg(side)
                                   : Cli::tr("No win by threats was found for %1").arg(side);
    }
    return Cli::tr("%1  (%2 nodes, %3 s)")
        .arg(finding)
        .arg(budget.nodes())
        .arg(budget.elapsed().count(), 0, 'f', 2);
}

} // namespace

void solveGomoku(const Position& position, const Options& options)
{
    Budget budget({.time = options.time.value_or(usualGomokuTime)});
    std::vector<Move> line;
    if (!position.isOver()) {
        ProgressLine progress;
        progress.show(Cli::tr("Looking for a forced win…"));
        line = gomoku::ThreatSolver(position, budget, 64 * mebibyte).winningLine();
    }

    if (!options.json) {
        printLine(winLine(position, line, budget));
        return;
    }
    const QJsonArray moves = movesJson(position.variant(), line);
    printJson({{"win", !line.empty()},
               {"move", line.empty() ? QJsonValue() : moves.first()},
               {"line", moves},
               {"nodes", static_cast<qint64>(budget.nodes())},
               {"seconds", budget.elapsed().count()}});
}

} // namespace banmen::cli
