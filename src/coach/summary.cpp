#include "coach/summary.h"

#include <algorithm>
#include <functional>
#include <iterator>

namespace banmen {

namespace {

constexpr double leastOpenChance = 0.1;
/// In discs. A move that loses so many is not praised, whatever its label.
constexpr double leak = 1;

/// In a game that is decided, a good move is no feat.
bool isOpen(const MoveReview& move)
{
    return move.bestChance > leastOpenChance && !move.isHopeless;
}

std::optional<Praise> punishmentBy(const Review& review, Color color)
{
    std::optional<int> worst;
    for (const int ply : review.mistakes(opponent(color))) {
        const bool isPunished = ply + 1 < review.plies() && review.isChoiceOf(ply + 1, color)
                                && review.at(ply + 1)->label == Label::Best;
        if (isPunished && (!worst || review.at(ply)->drop() > review.at(*worst)->drop()))
            worst = ply;
    }
    return worst ? std::optional(Praise{Praise::Kind::Punished, *worst, *worst + 1}) : std::nullopt;
}

std::optional<Praise> longestRunOf(const Review& review, Color color)
{
    constexpr int shortest = 4;
    Praise longest{Praise::Kind::Steady, 0, 0, 0};
    Praise run = longest;
    for (int ply = 0; ply < review.plies(); ++ply) {
        if (!review.isChoiceOf(ply, color))
            continue;
        const MoveReview& move = *review.at(ply);
        const bool isGood =
            move.label <= Label::Good && move.loss < leak && !move.forced() && isOpen(move);
        run = {Praise::Kind::Steady, run.count > 0 ? run.first : ply, ply,
               isGood ? run.count + 1 : 0};
        if (run.count > longest.count)
            longest = run;
    }
    return longest.count >= shortest ? std::optional(longest) : std::nullopt;
}

std::optional<Color> loserOf(const Review& review)
{
    if (review.plies() == 0 || !review.isComplete() || !review.hasScores())
        return std::nullopt;
    if (const auto outcome = review.position(review.plies()).outcome())
        return outcome == Outcome::Draw
                   ? std::nullopt
                   : std::optional(outcome == Outcome::BlackWins ? Color::White : Color::Black);
    const MoveReview& last = *review.at(review.plies() - 1);
    const Color mover = review.position(review.plies() - 1).toMove();
    if (!last.isProved || last.playedScore == 0)
        return std::nullopt;
    return last.playedScore < 0 ? mover : opponent(mover);
}

std::vector<Takeaway> grouped(const Review& review, Color color, bool isByFault)
{
    std::vector<Takeaway> takeaways;
    for (int ply = 0; ply < review.plies(); ++ply) {
        if (!review.isChoiceOf(ply, color) || !review.at(ply)->reason)
            continue;
        const MoveReview& move = *review.at(ply);
        const Moral* moral = move.reason->wording->moral;
        auto takeaway = std::ranges::find_if(takeaways, [&](const Takeaway& known) {
            return known.idea == move.idea()
                   && (!isByFault || std::string_view(known.moral->fault) == moral->fault);
        });
        if (takeaway == takeaways.end())
            takeaway = takeaways.insert(takeaway, {.idea = move.idea(), .moral = moral});
        takeaway->plies.push_back(ply);
        takeaway->cost += move.drop();
        takeaway->discs += move.loss.value_or(0);
    }
    std::ranges::stable_sort(takeaways, std::greater(), [](const Takeaway& takeaway) {
        return std::pair(takeaway.discs, takeaway.cost);
    });
    return takeaways;
}

} // namespace

std::vector<Takeaway> takeawaysOf(const Review& review, Color color)
{
    return grouped(review, color, false);
}

std::vector<Takeaway> mainTakeawaysOf(const Review& review, Color color)
{
    constexpr std::size_t most = 3;
    std::vector<Takeaway> takeaways = grouped(review, color, true);
    takeaways.resize(std::min(takeaways.size(), most));
    return takeaways;
}

std::optional<Praise> praiseOf(const Review& review, Color color)
{
    if (const auto punishment = punishmentBy(review, color))
        return punishment;
    if (const auto run = longestRunOf(review, color))
        return run;
    for (int ply = review.plies() - 1; ply > 0; --ply) {
        if (review.isChoiceOf(ply, color) && review.at(ply)->label == Label::Best
            && isOpen(*review.at(ply)))
            return Praise{Praise::Kind::FoundBest, ply, ply};
    }
    return std::nullopt;
}

std::optional<int> lastOpenChoice(const Review& review)
{
    const auto loser = loserOf(review);
    for (int ply = review.plies() - 1; loser && ply >= 0; --ply) {
        if (review.isChoiceOf(ply, *loser) && !review.at(ply)->isHopeless)
            return ply;
    }
    return std::nullopt;
}

std::optional<int> lastChanceOf(const Review& review)
{
    const auto ply = lastOpenChoice(review);
    if (!ply)
        return std::nullopt;
    const MoveReview& move = *review.at(*ply);
    return (move.bestHolds || move.exact) && move.bestLine.front() != review.move(*ply)
               ? ply
               : std::nullopt;
}

std::optional<Combination> combinationOf(const Review& review)
{
    const auto loser = loserOf(review);
    if (!loser || review.position(0).traits().wonByCount)
        return std::nullopt;

    Combination combination{.winner = opponent(*loser),
                            .firstPly = lastOpenChoice(review).value_or(-1) + 1};
    for (int ply = combination.firstPly; ply < review.plies(); ++ply)
        combination.moves.push_back(review.move(ply));
    const std::vector<Move>& rest = review.at(review.plies() - 1)->playedLine;
    std::copy(rest.begin() + 1, rest.end(), std::back_inserter(combination.moves));

    for (int ply = combination.firstPly; ply < review.plies() && !combination.firstProof; ++ply) {
        const double score = review.at(ply)->provedBestScore().value_or(0);
        if (review.position(ply).toMove() == loser ? score < 0 : score > 0)
            combination.firstProof = ply;
    }
    // A game that a foul ends had no combination.
    return combination.moves.empty() ? std::nullopt : std::optional(combination);
}

} // namespace banmen
