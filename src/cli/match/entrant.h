#pragma once

#include "cli/options.h"
#include "players/protocol.h"
#include "players/seat.h"

#include <algorithm>
#include <memory>

namespace banmen::cli {

/// One side of a match, as the command line gives it: "7", "10,time=0.1" or
/// "nboard,depth=16:ntest x".
struct Entrant {
    QString name = {};
    /// Nothing for an outside engine.
    std::optional<Level> level = {};
    /// A level has the time, clock, depth and threads.
    EngineSettings settings = {};
    bool useBook = true;

    /// The options give what the text leaves unsaid. Throws UsageError.
    [[nodiscard]] static Entrant parse(const QString& text, const Options& options);
    /// Throws UsageError if a command cannot be started.
    [[nodiscard]] std::unique_ptr<Seat> makeSeat() const;
};

} // namespace banmen::cli
