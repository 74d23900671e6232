#include "coach/judge.h"

#include "coach/speech.h"
#include "engine/opening_book.h"

#include <algorithm>

namespace banmen {
namespace {

// The drops in winning chances from which a move gets each label.
constexpr double inaccuracyDrop = 0.05;
constexpr double mistakeDrop = 0.10;
constexpr double blunderDrop = 0.20;

/// A move is not called a mistake before a search with this many times the work agrees.
constexpr double secondLook = 4;

Label labelFor(double drop)
{
    if (drop >= mistakeDrop)
        return drop >= blunderDrop ? Label::Blunder : Label::Mistake;
    return drop >= inaccuracyDrop ? Label::Inaccuracy : Label::Good;
}

} // namespace

Judge::Judge(GameKind game, double effort)
    : m_tutor(tutorOf(game)), m_engine(makeEngine(game)), m_effort(effort)
{
}

std::optional<MoveReview> Judge::review(const Position& position, Move move,
                                        const std::stop_token& stop)
{
    m_engine->forget();
    const bool isOdd = move.isPass() || position.check(move);
    MoveReview review =
        isOdd ? reviewOddMove(position, move, stop) : reviewStone(position, move.square(), stop);
    review.isDeep = m_effort >= deepEffort;
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(review));
}

MoveReview Judge::reviewStone(const Position& position, Square move, const std::stop_token& stop)
{
    const std::optional<Look> known = lookInBook(position, move, stop);
    const Look seen = known ? *known : look(position, move, m_effort, stop);
    MoveReview review = reviewOf(position, seen);
    if (m_tutor.isOnlyMove(position, move)) {
        review.label = Label::Forced;
        return review;
    }
    const bool looksTwice = review.needsReason() && !review.exact && !known;
    return explained(position,
                     looksTwice ? look(position, move, secondLook * m_effort, stop) : seen);
}

MoveReview Judge::explained(const Position& position, const Look& look) const
{
    MoveReview review = reviewOf(position, look);
    if (look.best.move == look.played.move)
        return review;
    if (review.needsReason())
        review = compare(position, look.best, look.played);
    review.isFromBook = look.isFromBook;
    if (review.reason)
        return review;

    const auto error = m_tutor.elementaryError(position, look.best, look.played);
    MoveReview blamed = review;
    blamed.bestLine = look.best.line;
    if (!error || !Evidence(position, blamed).supports(*error))
        return review;
    blamed.label = std::max(review.label, Label::Inaccuracy);
    blamed.reason = error;
    return blamed;
}

std::optional<MoveReview> Judge::withDefenceTested(const Position& position, MoveReview review,
                                                   const std::stop_token& stop)
{
    constexpr int mostTries = 3;
    const Move move = review.playedLine.front();
    const bool isDeep = review.isDeep;
    m_engine->forget();
    for (int tries = 0; tries <= mostTries && !review.isHopeless; ++tries) {
        const Move best = review.bestLine.front();
        if (best != move && !isLost(position.after(best), stop)) {
            review.bestHolds = true;
            break;
        }
        if (tries == mostTries || position.check(move) || (best == move && tries > 0))
            break;
        // The table still has the refutation, so this search looks for another defence.
        review = explained(position, look(position, move.square(), m_effort, stop));
        review.isDeep = isDeep;
    }
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(review));
}

/// For the side that has just moved.
bool Judge::isLost(const Position& position, const std::stop_token& stop)
{
    if (position.isOver() || position.mustPass())
        return position.outcome() == winFor(position.toMove());
    const Candidate reply = look(position, {}, m_effort, stop).best;
    return reply.exact && reply.score > 0;
}

std::vector<Candidate> Judge::rank(const Position& position, int count, std::optional<Square> also,
                                   const std::stop_token& stop)
{
    m_engine->forget();
    Limits limits = m_tutor.limits(position, m_effort);
    limits.candidates = position.traits().fewLegalMoves ? everyMove : count;
    limits.alsoScore = also;
    return search(position, limits, stop);
}

MoveReview Judge::compare(const Position& position, const Candidate& best,
                          const Candidate& other) const
{
    MoveReview review = reviewOf(position, {best, other});
    const Evidence evidence(position, review);
    const std::vector<Reason> found = m_tutor.findings(position, best, other);
    const auto first = std::ranges::find_if(
        found, [&](const Reason& reason) { return evidence.supports(reason); });
    if (first != found.end())
        review.reason = *first;
    return review;
}

std::vector<Reason> Judge::reasons(const Position& position, const Candidate& best,
                                   const Candidate& other) const
{
    const Evidence evidence(position, reviewOf(position, {best, other}));
    std::vector<Reason> found = m_tutor.findings(position, best, other);
    std::erase_if(found, [&](const Reason& reason) { return !evidence.supports(reason); });
    return found;
}

MoveReview Judge::measure(const Position& position, Square move)
{
    m_engine->forget();
    return reviewOf(position, look(position, move, m_effort, {}));
}

/// A pass, or a foul that lost the game.
MoveReview Judge::reviewOddMove(const Position& position, Move move, const std::stop_token& stop)
{
    const auto bestAt = [&](const Position& at) {
        return reviewOf(at, look(at, {}, m_effort, stop));
    };
    const Position next = position.after(move);
    MoveReview review{.playedChance = 0, .playedLine = {move}};
    if (!next.isOver()) {
        const MoveReview reply = bestAt(next);
        review.playedChance = 1 - reply.bestChance;
        review.exact = reply.exact;
        review.bestScore = review.playedScore = -reply.bestScore;
        std::ranges::copy(reply.bestLine, std::back_inserter(review.playedLine));
    } else if (next.outcome() == Outcome::Draw) {
        review.playedChance = 0.5;
    }

    review.bestChance = review.playedChance;
    review.bestLine = review.playedLine;
    if (position.traits().wonByCount)
        review.loss = 0;
    if (!move.isPass()) {
        const MoveReview best = bestAt(position);
        review.bestChance = best.bestChance;
        review.bestLine = best.bestLine;
        review.bestScore = best.bestScore;
        review.playedScore = -Candidate::winningScore;
        review.isHopeless = best.isHopeless;
        review.label = labelFor(review.drop());
        if (review.bestLine.front() != move && !review.isHopeless)
            review.label = std::max(review.label, Label::Inaccuracy);
        if (review.label >= Label::Inaccuracy)
            review.reason = m_tutor.explainFoul(move.square());
    }
    return review;
}

std::vector<Candidate> Judge::search(const Position& position, const Limits& limits,
                                     const std::stop_token& stop)
{
    std::vector<Candidate> trusted;
    const SearchResult last =
        m_engine->search(position, limits, stop, [&](const SearchResult& soFar) {
            if (m_tutor.trusts(position, soFar.iteration) || soFar.candidates.front().exact)
                trusted = soFar.candidates;
        });
    return trusted.empty() ? last.candidates : trusted;
}

Judge::Look Judge::look(const Position& position, std::optional<Square> move, double effort,
                        const std::stop_token& stop)
{
    Limits limits = m_tutor.limits(position, effort);
    limits.alsoScore = move;
    const std::vector<Candidate> trusted = search(position, limits, stop);
    const auto played = std::ranges::find(trusted, move, &Candidate::move);
    if (played != trusted.end())
        return {trusted.front(), *played};
    // Only a search that was stopped leaves the move out.
    return {trusted.front(), trusted.front()};
}

std::optional<Judge::Look> Judge::lookInBook(const Position& position, Square move,
                                             const std::stop_token& stop)
{
    const std::vector<Candidate> moves = m_engine->bookMoves(position);
    const auto played = std::ranges::find(moves, move, &Candidate::move);
    // A proof must be shown, and the book has only the start of its line.
    if (played == moves.end() || played->exact || moves.front().exact
        || (m_effort >= deepEffort && !isDeepInBook(moves.front())))
        return std::nullopt;
    Look known{moves.front(), *played, true};
    if (!reviewOf(position, known).needsReason())
        return known;

    // A reason needs longer lines than the book may have.
    Limits limits = m_tutor.limits(position, secondLook * m_effort);
    limits.candidates = 2;
    limits.alsoScore = move;
    limits.leftOut = position.legalMoves();
    std::erase(limits.leftOut, known.best.move);
    std::erase(limits.leftOut, move);
    Look searched = known;
    searched.isFromBook = false;
    for (const Candidate& found : search(position, limits, stop)) {
        if (found.exact)
            return std::nullopt;
        const auto which = found.move == move ? &Look::played : &Look::best;
        searched.*which = found;
        if (found.move == (known.*which).move && found.line.size() > (known.*which).line.size())
            (known.*which).line = found.line;
    }
    // The book alone makes no move a mistake.
    return reviewOf(position, searched).needsReason() ? known : searched;
}

MoveReview Judge::reviewOf(const Position& position, const Look& look) const
{
    const Candidate& best = look.played.score >= look.best.score ? look.played : look.best;
    MoveReview review{.bestChance = m_tutor.chanceOf(position, best),
                      .bestLine = best.line,
                      .playedLine = look.played.line,
                      .exact = best.exact && look.played.exact,
                      .bestScore = best.score,
                      .playedScore = look.played.score,
                      .isHopeless = best.exact && best.score < 0,
                      .isProved = look.played.exact,
                      .isFromBook = look.isFromBook};
    review.playedChance = std::min(review.bestChance, m_tutor.chanceOf(position, look.played));
    review.label = look.played.move == best.move ? Label::Best : labelFor(review.drop());
    if (position.traits().wonByCount)
        review.loss = best.score - look.played.score;
    const bool throwsResult = review.isProved && review.forced();
    if (review.label == Label::Good && (review.loss >= MoveReview::heavyLoss || throwsResult))
        review.label = Label::Inaccuracy;
    return review;
}

std::pair<Candidate, Candidate> candidatesOf(const MoveReview& review)
{
    return {{review.bestLine.front().square(), review.bestScore,
             review.provedBestScore().has_value(), review.bestLine},
            {review.playedLine.front().square(), review.playedScore,
             review.provedPlayedScore().has_value(), review.playedLine}};
}

} // namespace banmen
