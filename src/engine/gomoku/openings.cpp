#include "engine/gomoku/openings.h"

#include "engine/embedded.h"
#include "rules/hash_mix.h"
#include "rules/notation.h"

#include <sstream>

namespace banmen::gomoku {
namespace {

Square oriented(Square square, int size, std::uint64_t symmetry)
{
    if ((symmetry & 1) != 0)
        square.column = size - 1 - square.column;
    if ((symmetry & 2) != 0)
        square.row = size - 1 - square.row;
    return (symmetry & 4) != 0 ? Square{square.row, square.column} : square;
}

} // namespace

std::string openingLine(const Variant& variant, const std::vector<Move>& moves)
{
    std::string line = std::string(nameOf(variant.rule)) + ' ' + std::to_string(variant.size);
    for (const Move move : moves)
        line += ' ' + moveName(variant, move);
    return line;
}

std::vector<Move> balancedOpening(const Variant& variant, std::uint64_t seed)
{
    const auto bytes = embedded::gomokuOpenings();
    std::istringstream text(std::string(bytes.begin(), bytes.end()));
    const std::string start = openingLine(variant, {}) + ' ';
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) {
        if (line.starts_with(start))
            lines.push_back(line.substr(start.size()));
    }
    if (lines.empty())
        return {};

    const std::uint64_t draw = hashMix(seed);
    std::istringstream words(lines[draw / 8 % lines.size()]);
    std::vector<Move> moves;
    for (std::string word; words >> word;)
        moves.emplace_back(oriented(parseSquare(variant, word).value(), variant.size, draw % 8));
    return moves;
}

} // namespace banmen::gomoku
