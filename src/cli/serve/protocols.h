#pragma once

#include "cli/match/contestant.h"
#include "cli/options.h"

namespace banmen::cli {

/// A language in which programs talk to engines. Banmen speaks both sides of each.
struct Protocol {
    QStringView name;
    GameKind game;
    bool takesSetUpPositions;
    /// Is the engine, on standard input and output, until the input ends.
    void (*serve)(const Options&);
    /// Runs somebody else's engine.
    std::unique_ptr<Contestant> (*drive)(const Entrant&);
};

/// Null if there is none of that name.
[[nodiscard]] const Protocol* findProtocol(QStringView name);
[[nodiscard]] QString protocolNames();
/// Throws UsageError if the protocol is for another game.
void requireProtocolFits(const Protocol& protocol, GameKind game);

void serveNBoard(const Options& options);
void serveGtp(const Options& options);
void serveGomocup(const Options& options);
[[nodiscard]] std::unique_ptr<Contestant> driveNBoard(const Entrant& entrant);
[[nodiscard]] std::unique_ptr<Contestant> driveGtp(const Entrant& entrant);
[[nodiscard]] std::unique_ptr<Contestant> driveGomocup(const Entrant& entrant);

/// For Othello: a square, or "pass" or "PA", in either case. It may be off the board.
[[nodiscard]] std::optional<Move> parseProtocolMove(const QString& word);
/// "F5", or "PA".
[[nodiscard]] QString nboardMove(Move move);

} // namespace banmen::cli
