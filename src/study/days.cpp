#include "study/days.h"

#include <algorithm>
#include <ranges>

namespace banmen {

QDate dayAt(const QDateTime& now, std::span<const Deed> deeds)
{
    const QDate date = now.date();
    const bool hasGoneBack =
        !deeds.empty() && deeds.back().day == date.addDays(1) && deeds.back().time <= now;
    return hasGoneBack ? deeds.back().day : date;
}

int daysInARow(const QDateTime& now, std::span<const Deed> deeds)
{
    int days = 0;
    Deed later{.time = now, .day = dayAt(now, deeds)};
    for (const Deed& deed : std::views::reverse(deeds)) {
        if (deed.day > later.day)
            continue;
        const QDate onLaterClock = deed.time.toOffsetFromUtc(later.time.offsetFromUtc()).date();
        if (std::max(deed.day, onLaterClock).daysTo(later.day) > 1)
            break;
        days += days == 0 || deed.day != later.day ? 1 : 0;
        later = deed;
    }
    return days;
}

} // namespace banmen
