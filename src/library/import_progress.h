#pragma once

#include "formats/reading/read_warning.h"

#include <optional>

namespace banmen {

struct ImportProgress {
    int total = 0;
    int added = 0;
    int known = 0; ///< Already in the library.
    int unreadable = 0;
    std::optional<ReadError> firstError = {};
    Warnings warnings = {}; ///< Of all the games together.

    [[nodiscard]] int done() const { return added + known + unreadable; }
};

} // namespace banmen
