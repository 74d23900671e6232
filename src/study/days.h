#pragma once

#include "library/school_store.h"

namespace banmen {

/// The date on the player's clock. After a journey westward, it is no earlier than the last deed's.
[[nodiscard]] QDate dayAt(const QDateTime& now, std::span<const Deed> deeds);

/// The days on end with any deed, up to today. One that is not over yet breaks no run, and nor
/// does a date that a journey eastward has left out.
[[nodiscard]] int daysInARow(const QDateTime& now, std::span<const Deed> deeds);

} // namespace banmen
