#pragma once

#include "coach/judge.h"

namespace banmen {

struct ReviewEffort {
    int threads = 1;
    double effort = 1; ///< Multiplies the usual work. The threads change nothing but the time.
};

/// Called on any of the threads, one at a time.
using ReviewHandler = std::function<void(int ply, const MoveReview& review)>;

/// Reviews the moves that have no review yet, roughly in order, until it is stopped. The search
/// for the last chance may then revise a few, which are told again.
void fillIn(Review& review, ReviewEffort effort, const std::stop_token& stop = {},
            const ReviewHandler& reviewed = {});

} // namespace banmen
