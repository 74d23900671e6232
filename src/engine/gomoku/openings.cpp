#include "engine/gomoku/openings.h"

#include "engine/embedded.h"
#include "rules/hash_mix.h"
#include "rules/notation.h"
#include "rules/symmetry.h"

#include <cstdint>
#include <sstream>

namespace banmen::gomoku {

std::string openingLine(const Variant& variant, const std::vector<Move>& moves)
{
    std::string line = std::string(nameOf(variant.rule)) + ' ' + std::to_string(variant.size);
    for (const Move move : moves)
        line += ' ' + moveName(variant, move);
    return line;
}

std::vector<Move> balancedOpening(const Variant& variant, std::uint64_t seed)
{
    std::istringstream text(embedded::textOf(embedded::gomokuOpenings()));
    const std::string start = openingLine(variant, {}) + ' ';
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) {
        if (line.starts_with(start))
            lines.push_back(line.substr(start.size()));
    }
    if (lines.empty())
        return {};

    const std::uint64_t draw = hashMix(seed);
    std::istringstream words(lines[draw / symmetryCount % lines.size()]);
    std::vector<Move> moves;
    for (std::string word; words >> word;)
        moves.emplace_back(
            mirrored(parseSquare(variant, word).value(), variant.size, draw % symmetryCount));
    return moves;
}

} // namespace banmen::gomoku
