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

/// The names of a pattern's shared factors. None if it holds no stone.
std::vector<std::string> factorsOf(int pattern)
{
    std::vector<std::string> names;
    if (pattern >= emptyRing) {
        for (const int digit : {1, 2}) {
            int ring = emptyRing;
            for (int value = 1; value < ringCount; value *= 3)
                ring += (pattern - emptyRing) / value % 3 == digit ? digit * value : 0;
            if (ring != emptyRing)
                names.push_back("ring " + std::to_string(twinOf(ring)));
        }
    } else if ((pointsOf(pattern / sideCount) + pointsOf(pattern % sideCount)).find_first_of("12")
               != std::string::npos) {
        for (const char stone : {'1', '2'}) {
            const std::string stretch = stretchFor(pattern, stone);
            names.push_back("stretch " + (stone + stretch));
            names.push_back("prospects " + (stone + prospectsIn(stretch, stone)));
        }
    }
    return names;
}

} // namespace

PatternFactors::PatternFactors()
{
    std::map<int, std::vector<int>> families;
    for (int pattern = 0; pattern < patternCount; ++pattern)
        families[twinOf(pattern)].push_back(pattern);

    std::map<std::string, int> numbers;
    for (const auto& [pattern, twins] : families) {
        std::vector<int> factors;
        for (const std::string& name : factorsOf(pattern)) {
            const auto [place, isNew] = numbers.try_emplace(name, static_cast<int>(numbers.size()));
            factors.push_back(place->second);
            if (isNew && name.starts_with("prospects"))
                prospects.push_back(place->second);
        }
        if (!factors.empty())
            entries.push_back({twins, factors});
    }
    factorCount = sharedCount = static_cast<int>(numbers.size());
    for (Entry& entry : entries)
        entry.factors.push_back(factorCount++);
}

} // namespace banmen::training
