#include "training/gomoku/factors.h"

#include <algorithm>
#include <map>
#include <string>

namespace banmen::training {

using namespace gomoku;

namespace {

/// From the nearest point outwards: '.' is empty, '1' and '2' are stones.
std::string pointsOf(int side)
{
    const auto length = std::ranges::upper_bound(emptySides, side) - emptySides.begin() - 1;
    std::string points;
    for (int digits = side - emptySides[length]; std::ssize(points) < length; digits /= 3)
        points += ".12"[digits % 3];
    return points;
}

/// The stretch through the middle that is open to the colour of `stone`, from its lesser end.
std::string stretchFor(int pattern, char stone)
{
    const auto open = [stone](int side) {
        const std::string points = pointsOf(side);
        return points.substr(0, points.find_first_not_of({'.', stone}));
    };
    std::string before = open(pattern / sideCount);
    std::string after = open(pattern % sideCount);
    if (before < after)
        before.swap(after);
    std::ranges::reverse(before);
    return before + '*' + after;
}

/// The most stones in any five points of the stretch, and how many fives have that many.
std::string prospectsIn(const std::string& stretch, char stone)
{
    std::vector<std::ptrdiff_t> counts;
    for (std::size_t start = 0; start + 5 <= stretch.size(); ++start)
        counts.push_back(std::ranges::count(stretch.substr(start, 5), stone));
    if (counts.empty())
        return "none";
    const std::ptrdiff_t most = std::ranges::max(counts);
    return std::to_string(most) + " in " + std::to_string(std::ranges::count(counts, most));
}

} // namespace

PatternFactors::PatternFactors()
{
    std::map<std::pair<int, std::string>, int> numbers;
    for (int pattern = 0; pattern < patternCount; ++pattern) {
        const std::string points = pointsOf(pattern / sideCount) + pointsOf(pattern % sideCount);
        if (pattern > mirrored(pattern) || points.find_first_not_of('.') == std::string::npos)
            continue;

        const std::string own = stretchFor(pattern, '1');
        const std::string other = stretchFor(pattern, '2');
        const std::array names{own, prospectsIn(own, '1'), other, prospectsIn(other, '2')};
        Entry& entry = entries.emplace_back(Entry{pattern});
        for (int kind = 0; kind < std::ssize(names); ++kind) {
            entry.factors[kind] =
                numbers.try_emplace({kind, names[kind]}, static_cast<int>(numbers.size()))
                    .first->second;
        }
    }
    factorCount = sharedCount = static_cast<int>(numbers.size());
    for (Entry& entry : entries)
        entry.factors.back() = factorCount++;
}

} // namespace banmen::training
