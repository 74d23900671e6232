#include "training/gomoku/book_plan.h"

#include "engine/mirror_images.h"
#include "rules/symmetry.h"

#include <set>

namespace banmen::training {
namespace {

constexpr Variant renjuBoard{GameKind::Gomoku, 15, Rule::Renju};
constexpr Variant freestyleBoard{GameKind::Gomoku, 15, Rule::Freestyle};
/// As many as Taraguchi-10 has Black offer.
constexpr int fifthMoves = 10;

using Line = std::vector<Square>;

Position renjuAfter(const Line& line)
{
    return Position(renjuBoard).afterLine(std::vector<Move>(line.begin(), line.end()));
}

/// Each line with each of the moves that `movesAt` gives at its end, and each position once.
std::vector<Line> extended(const std::vector<Line>& lines,
                           const std::function<std::vector<Square>(const Position&)>& movesAt)
{
    std::vector<Line> longer;
    std::set<std::uint64_t> seen;
    for (const Line& line : lines) {
        const Position position = renjuAfter(line);
        for (const Square move : movesAt(position)) {
            if (seen.insert(CanonicalPosition(position.after(move)).key()).second)
                longer.emplace_back(line).push_back(move);
        }
    }
    return longer;
}

/// With one more stone within `range` of the centre.
std::vector<Line> withStoneWithin(int range, const std::vector<Line>& lines)
{
    return extended(lines, [range](const Position& position) {
        const Square center = position.board().center();
        std::vector<Square> moves = position.legalMoves();
        std::erase_if(moves, [&](Square move) {
            return std::max(std::abs(move.column - center.column), std::abs(move.row - center.row))
                   > range;
        });
        return moves;
    });
}

std::vector<Line> withBestMoves(int count, const std::vector<Line>& lines, ValueStore& store)
{
    return extended(lines, [&](const Position& position) {
        std::vector<Candidate> ranked;
        for (const RankedMove& move : recall(store, position).ranking())
            ranked.push_back(move.value.candidate);
        std::vector<Square> moves;
        for (const Candidate& move : MirrorImages(position).distinct(ranked, count))
            moves.push_back(move.move);
        return moves;
    });
}

std::vector<BookJob> jobsBelow(const std::vector<Line>& lines, int positions, int breadth = 1)
{
    std::vector<BookJob> jobs;
    jobs.reserve(lines.size());
    for (const Line& line : lines)
        jobs.push_back({renjuBoard, line, positions, breadth});
    return jobs;
}

/// Those that no job has searched yet get their first search.
std::vector<BookJob> firstSearches(std::vector<Line> lines, ValueStore& store)
{
    std::erase_if(lines, [&](const Line& line) {
        return store.find(renjuAfter(line)).value_or(Evaluation()).effort.has_value();
    });
    return jobsBelow(lines, 1);
}

} // namespace

/// Under an opening rule, players choose fourth and fifth moves that are not the best, so those are
/// grown each for its own sake.
BookPlan gomokuBookPlan(bool quick)
{
    const std::vector<Line> none{Line()};
    const std::vector<Line> one = withStoneWithin(0, none);
    const std::vector<Line> two = withStoneWithin(1, one);
    std::vector<Line> openings = withStoneWithin(2, two);
    openings.resize(quick ? 2 : openings.size());
    const int fourthMoves = quick ? 2 : 6;
    const auto sized = [quick](int positions) { return quick ? 2 : positions; };

    const auto starts = [=](ValueStore& store) {
        std::vector<BookJob> jobs = firstSearches({none[0], one[0], two[0], two[1]}, store);
        jobs.push_back({.variant = freestyleBoard, .positions = sized(300)});
        std::ranges::copy(jobsBelow(openings, sized(30), fourthMoves), std::back_inserter(jobs));
        return jobs;
    };
    const auto fourths = [=](ValueStore& store) {
        return jobsBelow(withBestMoves(fourthMoves, openings, store), sized(16), fifthMoves);
    };
    const auto fifths = [=](ValueStore& store) {
        return firstSearches(
            withBestMoves(sized(fifthMoves), withBestMoves(fourthMoves, openings, store), store),
            store);
    };
    const auto mainLines = [=](ValueStore&) { return jobsBelow(openings, sized(98)); };
    return {quick ? 2 : 12,
            {renjuBoard, freestyleBoard},
            {starts, fourths, mainLines, fifths, mainLines}};
}

} // namespace banmen::training
