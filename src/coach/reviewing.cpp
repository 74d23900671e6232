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
