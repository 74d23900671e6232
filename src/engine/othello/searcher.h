#pragma once

#include "engine/budget.h"
#include "engine/instructions.h"
#include "engine/othello/hash_entry.h"

#include <algorithm>

namespace banmen::othello {

struct ScoredMove {
    int score = 0;
    int move = noMove;
};

/// What all the threads of a search share.
struct SearchContext {
    const Model& model;
    Table& table;
    Budget& budget;
};

/// The alpha-beta search. It is compiled once for each set of instructions, behind this door.
class Searcher {
public:
    /// The processor must have the instructions.
    [[nodiscard]] static std::unique_ptr<Searcher>
    make(const SearchContext& context, int threads = 1,
         Instructions instructions = fastestInstructions());

    virtual ~Searcher() = default;

    /// The score for the side to move: an upper bound if it is at most alpha, a lower bound if it
    /// is at least beta. A window wider than one point gives the best move too, unless the depth is
    /// zero or there is none.
    [[nodiscard]] virtual ScoredMove search(Discs discs, Horizon horizon, int alpha, int beta) = 0;

    [[nodiscard]] ScoredMove bestMove(Discs discs, Horizon horizon)
    {
        return search(discs, horizon, -wipeOutScore, wipeOutScore);
    }
};

} // namespace banmen::othello
