#pragma once

#include "library/catalog.h"
#include "study/drill_request.h"
#include "study/subject.h"

#include <cstdint>
#include <variant>

namespace banmen {

struct HomeRoute {};

struct PlayRoute {};

// In these, whatever is unset stays as it was left.

struct LearnRoute {
    /// In the order of the tabs.
    enum class Tab : std::uint8_t { Course, Puzzles, Practice, Repertoire, Problems, Progress };

    std::optional<GameKind> game = {};
    std::optional<Tab> tab = {};
};

struct DrillRoute {
    DrillRequest request;
    /// Goes on with the drill if it still is this one, where otherwise it begins anew.
    bool resumes = false;
};

struct AnalyseRoute {
    enum class Tool : std::uint8_t { Engine, Review, Openings, Solver, Tree, SetUp };

    Subject subject = {};
    std::optional<Tool> tool = {};
    /// To be played once the game is open.
    std::optional<Move> move = {};
    /// The colour whose repertoire is to be on the board.
    std::optional<Color> repertoire = {};
};

struct HistoryRoute {
    std::optional<GameFilter> filter = {};
    GameId selected = 0;
};

/// A place, and what it shows. There is one page for each kind.
using Route =
    std::variant<HomeRoute, PlayRoute, LearnRoute, DrillRoute, AnalyseRoute, HistoryRoute>;

} // namespace banmen
