#include "engine/othello/patterns.h"

namespace banmen::othello {
namespace {

/// What each digit is worth after the symmetry that maps the shape onto itself, if it has one.
std::vector<int> mirroredDigitValues(std::string_view shape)
{
    const int digits = squareCountOf(shape);
    std::array<int, squareCount> valueAt{};
    for (int digit = 0, value = 1; digit < digits; ++digit, value *= 3)
        valueAt[squareOf(shape, digit, 0)] = value;

    std::size_t mirror = 0;
    for (std::size_t symmetry = 1; symmetry < symmetryCount; ++symmetry) {
        if (squaresOf(shape, symmetry) == squaresOf(shape, 0)
            && squareOf(shape, 1, symmetry) != squareOf(shape, 1, 0))
            mirror = symmetry;
    }
    std::vector<int> values(digits);
    for (int digit = 0; digit < digits; ++digit)
        values[digit] = valueAt[squareOf(shape, digit, mirror)];
    return values;
}

} // namespace

std::vector<int> mirrorTwins()
{
    std::vector<int> twins;
    twins.reserve(patternLayout.rowCount);
    for (const std::string_view shape : shapes) {
        // Each further digit triples the list.
        std::vector<int> mirrored{0};
        for (const int value : mirroredDigitValues(shape)) {
            const std::size_t shorter = mirrored.size();
            for (std::size_t i = 0; i < 2 * shorter; ++i)
                mirrored.push_back(mirrored[i] + value);
        }
        const auto first = static_cast<int>(twins.size());
        for (int contents = 0; contents < std::ssize(mirrored); ++contents)
            twins.push_back(first + std::min(contents, mirrored[contents]));
    }
    return twins;
}

} // namespace banmen::othello
