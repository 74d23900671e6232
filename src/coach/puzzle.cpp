#include "coach/puzzle.h"

#include "coach/judge.h"
#include "coach/prover.h"
#include "rules/hash_mix.h"
#include "rules/symmetry.h"

#include <algorithm>
#include <iomanip>
#include <iterator>
#include <sstream>

namespace banmen {

std::string_view nameOf(Goal goal)
{
    constexpr std::array names{"best", "win", "defend", "balance", "flawless", "forbidden"};
    return names[static_cast<std::size_t>(goal)];
}

std::vector<PuzzleTheme> themesOf(GameKind game)
{
    const std::span<const PuzzleTheme> kinds = proverOf(game).themeTable();
    std::vector<PuzzleTheme> themes(kinds.begin(), kinds.end());
    for (const Idea& idea : tutorOf(game).ideaTable()) {
        if (!idea.isOutcome && std::ranges::count(kinds, idea.id, &PuzzleTheme::id) == 0)
            themes.push_back({idea.id, idea.name, idea.lesson});
    }
    return themes;
}

std::optional<PuzzleTheme> findTheme(GameKind game, std::string_view id)
{
    const std::vector<PuzzleTheme> themes = themesOf(game);
    const auto found = std::ranges::find(themes, id, &PuzzleTheme::id);
    return found == themes.end() ? std::nullopt : std::optional(*found);
}

std::string Puzzle::id() const
{
    std::ostringstream text;
    text << std::hex << std::setfill('0') << std::setw(10)
         << (hashMix(CanonicalPosition(game.position()).key()) >> 24);
    return text.str();
}

Position Puzzle::end() const
{
    return game.position().afterLine(solution);
}

std::optional<int> Puzzle::score() const
{
    return goal == Goal::Win ? end().finalMargin() : std::nullopt;
}

std::optional<MoveReview> verdictOnTry(const Position& position, Square move, Goal goal,
                                       const std::stop_token& stop)
{
    const GameKind game = position.variant().game;
    // Only the deeper look solves the longest endings.
    const bool isCounted = goal == Goal::Flawless && position.traits().wonByCount;
    auto verdict = Judge(game, isCounted ? deepEffort : 1).review(position, move, stop);
    const Position next = position.after(move);
    if (!verdict || goal != Goal::Defend || next.isOver() || next.mustPass())
        return verdict;
    if (const std::vector<Move> win = proverOf(game).winningLine(next, {}, stop); !win.empty()) {
        verdict->playedLine = {move};
        std::ranges::copy(win, std::back_inserter(verdict->playedLine));
        verdict->isProved = true;
        verdict->playedScore =
            static_cast<double>(verdict->playedLine.size()) - Candidate::winningScore;
    }
    return verdict;
}

MoveReview inTermsOf(std::span<const std::string> ideas, const Position& position,
                     MoveReview verdict)
{
    const auto [best, played] = candidatesOf(verdict);
    if (best.move == played.move)
        return verdict;
    std::vector<Reason> reasons = Judge(position.variant().game).reasons(position, best, played);
    std::erase_if(reasons, [](const Reason& reason) { return reason.wording->fault.isEmpty(); });
    auto found = std::ranges::find_if(reasons, [&](const Reason& reason) {
        return std::ranges::count(ideas, reason.idea->id) > 0;
    });
    if (found == reasons.end())
        found = std::ranges::find_if(reasons, [](const Reason& reason) {
            return reason.wording->fault.own.isGrave || reason.idea->isOutcome;
        });
    verdict.reason = found == reasons.end() ? std::nullopt : std::optional(*found);
    return verdict;
}

std::vector<MoveReview> nearMissesOf(const Position& position, Move solution,
                                     const std::stop_token& stop)
{
    constexpr int compared = 4;
    Judge judge(position.variant().game);
    const std::vector<Candidate> moves = judge.rank(position, compared - 1, {}, stop);
    std::vector<MoveReview> misses;
    if (Move(moves.front().move) != solution || stop.stop_requested())
        return misses;
    for (std::size_t index = 1; index < std::min<std::size_t>(moves.size(), compared); ++index) {
        MoveReview verdict = judge.compare(position, moves.front(), moves[index]);
        if (verdict.needsReason() && verdict.reason && !verdict.reason->idea->isOutcome)
            misses.push_back(std::move(verdict));
    }
    return misses;
}

} // namespace banmen
