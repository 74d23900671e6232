#include "engine/othello/openings.h"

#include "engine/embedded.h"
#include "engine/othello/symmetry.h"
#include "rules/hash_mix.h"
#include "rules/notation.h"
#include "rules/othello/othello_rules.h"

#include <cstdint>
#include <iterator>
#include <sstream>

namespace banmen::othello {
namespace {

Discs start()
{
    static const Discs discs = discsOf(Position());
    return discs;
}

} // namespace

std::optional<std::vector<int>> parseLine(std::string_view text)
{
    std::vector<int> line;
    for (Discs discs = start(); !text.empty(); text.remove_prefix(2)) {
        const auto square = parseSquare({}, text.substr(0, 2));
        if (!square || !Board(boardSize).contains(*square)
            || (discs.legalMoves() & bitAt(indexOf(*square))) == 0)
            return std::nullopt;
        line.push_back(indexOf(*square));
        discs = discs.after(line.back());
    }
    return line;
}

Discs discsAfter(std::span<const int> line)
{
    Discs discs = start();
    for (const int move : line)
        discs = discs.after(move);
    return discs;
}

std::vector<Move> balancedOpening(std::uint64_t seed)
{
    std::istringstream words(embedded::textOf(embedded::othelloOpenings()));
    const std::vector<std::string> lines{std::istream_iterator<std::string>(words), {}};

    // None, a half turn, and the two diagonal mirrors.
    constexpr std::array symmetries{0, 3, 4, 7};
    const std::uint64_t draw = hashMix(seed);
    const auto line = parseLine(lines.at(draw / symmetries.size() % lines.size()));
    std::vector<Move> moves;
    for (const int move : line.value())
        moves.emplace_back(squareAt(transformed(move, symmetries[draw % symmetries.size()])));
    return moves;
}

} // namespace banmen::othello
