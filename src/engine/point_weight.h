#pragma once

#include "rules/move.h"

namespace banmen {

/// What the Classic player makes of a point.
struct PointWeight {
    Square point;
    int weight = 0;

    bool operator==(const PointWeight&) const = default;
};

} // namespace banmen
