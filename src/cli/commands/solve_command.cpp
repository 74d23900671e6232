#include "cli/commands/commands.h"
#include "cli/commands/decision_report.h"
#include "cli/commands/inputs.h"
#include "cli/report.h"
#include "engine/gomoku/threat_solver.h"
#include "text/messages.h"

#include <QJsonArray>

namespace banmen::cli {
namespace {

constexpr Seconds usualGomokuTime{10};

/// A table that is too large for its search only spreads it over more memory.
std::size_t hashBytesFor(const Position& position)
{
    const int empties = position.board().emptyCount();
    if (empties <= 20)
        return 8 * mebibyte;
    return empties <= 26 ? 32 * mebibyte : 256 * mebibyte;
}

void solveOthello(const Position& position, const Options& options)
{
    const Limits limits{
        .time = options.time, .threads = options.threads, .hashBytes = hashBytesFor(position)};
    const auto decision = decideWithProgress(position, [&](const ProgressHandler& progress) {
        const SearchResult result =
            makeEngine(GameKind::Othello)->search(position, limits, {}, progress);
        return Decision{result.candidates.front(), result};
    });

    if (options.json)
        printJson(decisionJson(position, decision));
    else
        printLine(decision ? decisionLine(position, *decision)
                           : Messages::refusal(Refusal::GameOver));
}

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

} // namespace

ExitStatus runSolve(const Options& options)
{
    return forEachGame(options, [&](const Game& game) {
        switch (game.variant().game) {
        case GameKind::Othello:
            solveOthello(game.position(), options);
            break;
        case GameKind::Gomoku:
            solveGomoku(game.position(), options);
            break;
        }
        return std::nullopt;
    });
}

} // namespace banmen::cli
