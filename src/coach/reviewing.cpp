#include "coach/reviewing.h"

#include "coach/summary.h"
#include "engine/helper_threads.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace banmen {
namespace {

/// For a move that the player did not choose, or that was meant to even the chances.
MoveReview excused(MoveReview review)
{
    review.label = Label::Good;
    review.bestChance = review.playedChance;
    review.bestLine = review.playedLine;
    review.bestScore = review.playedScore;
    review.reason.reset();
    if (review.loss)
        review.loss = 0;
    return review;
}

/// The loser's last open choice, with the loss that the rest of the game proves.
Candidate refutedByGame(const Review& review, int ply)
{
    Candidate played{review.move(ply).square(), -Candidate::winningScore, true, {review.move(ply)}};
    const Color loser = review.position(ply).toMove();
    int next = ply + 1;
    for (; next < review.plies() && !review.isChoiceOf(next, loser); ++next)
        played.line.push_back(review.move(next));
    const std::vector<Move>& last = review.at(review.plies() - 1)->playedLine;
    const std::span<const Move> rest =
        next < review.plies() ? review.at(next)->bestLine : std::span(last).subspan(1);
    played.line.insert(played.line.end(), rest.begin(), rest.end());
    played.score += static_cast<double>(played.line.size());
    return played;
}

/// The move that lets the last chance go is never good, though its own search saw no loss.
void blameLastChance(Review& review, const Judge& judge)
{
    const auto ply = lastChanceOf(review);
    if (!ply || review.at(*ply)->isProved || review.position(*ply).check(review.move(*ply)))
        return;
    const MoveReview& was = *review.at(*ply);
    const Candidate played = refutedByGame(review, *ply);
    if (std::ranges::any_of(played.line, &Move::isPass))
        return;
    MoveReview verdict = judge.compare(review.position(*ply), candidatesOf(was).first, played);
    verdict.bestHolds = true;
    verdict.isDeep = was.isDeep;
    review.set(*ply, verdict);
}

/// Goes back through a lost game until a defence holds. False if it was stopped.
bool findLastChance(Review& review, double effort, const std::stop_token& stop)
{
    // Each step back takes a few deep searches.
    constexpr int mostSteps = 6;
    Judge judge(review.position(0).variant().game, std::min(effort, 1.0) * deepEffort);
    for (int step = 0; step < mostSteps; ++step) {
        const auto ply = lastOpenChoice(review);
        if (!ply || review.position(0).traits().wonByCount || review.at(*ply)->bestHolds)
            break;
        const auto tested = judge.withDefenceTested(review.position(*ply), *review.at(*ply), stop);
        if (!tested)
            return false;
        review.set(*ply, *tested);
        if (!tested->isHopeless)
            break;
    }
    if (!review.position(0).traits().wonByCount)
        blameLastChance(review, judge);
    return true;
}

/// Those that had no verdict come last.
std::vector<int> changedPlies(const Review& before, const Review& after)
{
    std::vector<int> plies;
    for (int ply = 0; ply < before.plies(); ++ply) {
        if (before.at(ply) != after.at(ply))
            plies.insert(before.at(ply) ? plies.begin() : plies.end(), ply);
    }
    return plies;
}

} // namespace

void fillIn(Review& review, ReviewEffort effort, const std::stop_token& stop,
            const ReviewHandler& reviewed)
{
    std::atomic<int> next = 0;
    std::mutex mutex;
    // The last verdict waits for the last chance, so that a complete review has had its search.
    std::optional<Review> whole;
    const auto note = [&](int ply, const MoveReview& verdict) {
        review.set(ply, verdict);
        if (reviewed)
            reviewed(ply, verdict);
    };
    const auto work = [&] {
        Judge judge(review.position(0).variant().game, effort.effort);
        for (int ply = next++; ply < review.plies(); ply = next++) {
            if (review.at(ply))
                continue;
            const auto found = judge.review(review.position(ply), review.move(ply), stop);
            if (!found)
                return;
            const std::scoped_lock lock(mutex);
            const MoveReview verdict = review.isJudged(ply) ? *found : excused(*found);
            if (review.reviewedCount() + 1 < review.plies())
                note(ply, verdict);
            else
                whole.emplace(review).set(ply, verdict);
        }
    };

    try {
        const auto helpers = startHelpers(std::min(effort.threads, review.plies()) - 1,
                                          [&](const std::stop_token&, int) { work(); });
        work();
    } catch (const std::bad_alloc&) {
        if (effort.threads == 1)
            throw;
    }
    // A thread that ran out of memory has left its move undone.
    if (!review.isComplete() && !whole && !stop.stop_requested()) {
        next = 0;
        work();
    }

    if (!whole || !findLastChance(*whole, effort.effort, stop))
        return;
    for (const int ply : changedPlies(review, *whole))
        note(ply, *whole->at(ply));
}

} // namespace banmen
