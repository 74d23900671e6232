#pragma once

#include "coach/tutor.h"

#include <algorithm>

namespace banmen {

/// Reviews single moves of one game. It serves one thread at a time, and the same question gets the
/// same answer on every machine.
class Judge {
public:
    /// `effort` multiplies the usual work.
    explicit Judge(GameKind game, double effort = 1);

    /// The move must pass Position::checkRecorded(). Nothing if it was stopped.
    [[nodiscard]] std::optional<MoveReview> review(const Position& position, Move move,
                                                   const std::stop_token& stop = {});

    /// At least the `count` best moves, the best first, and every move where there are few. `also`
    /// is among them however bad it is.
    [[nodiscard]] std::vector<Candidate> rank(const Position& position, int count,
                                              std::optional<Square> also = {},
                                              const std::stop_token& stop = {});
    /// The verdict on one of the moves of a rank(), with a reason whatever its label.
    [[nodiscard]] MoveReview compare(const Position& position, const Candidate& best,
                                     const Candidate& other) const;
    /// Every reason whose claims hold, the gravest first.
    [[nodiscard]] std::vector<Reason> reasons(const Position& position, const Candidate& best,
                                              const Candidate& other) const;
    /// The scores and the label of a legal move, from one search and without the book.
    [[nodiscard]] MoveReview measure(const Position& position, Square move);
    /// A verdict with MoveReview::bestHolds settled, or a new one if its best move loses by force.
    /// Nothing if it was stopped.
    [[nodiscard]] std::optional<MoveReview> withDefenceTested(const Position& position,
                                                              MoveReview review,
                                                              const std::stop_token& stop = {});

private:
    /// Two moves from one search, so that their scores compare.
    struct Look {
        Candidate best;
        Candidate played;
        bool isFromBook = false;
    };

    [[nodiscard]] std::vector<Candidate> search(const Position& position, const Limits& limits,
                                                const std::stop_token& stop);
    [[nodiscard]] Look look(const Position& position, std::optional<Square> move, double effort,
                            const std::stop_token& stop);
    /// Nothing unless the book has the move. The search's view, if that is the milder one.
    [[nodiscard]] std::optional<Look> lookInBook(const Position& position, Square move,
                                                 const std::stop_token& stop);
    [[nodiscard]] MoveReview reviewOf(const Position& position, const Look& look) const;
    [[nodiscard]] MoveReview explained(const Position& position, const Look& look) const;
    [[nodiscard]] bool isLost(const Position& position, const std::stop_token& stop);
    [[nodiscard]] MoveReview reviewStone(const Position& position, Square move,
                                         const std::stop_token& stop);
    [[nodiscard]] MoveReview reviewOddMove(const Position& position, Move move,
                                           const std::stop_token& stop);

    const Tutor& m_tutor;
    std::unique_ptr<Engine> m_engine;
    double m_effort;
};

/// The better move of a verdict on a stone, and the played one.
[[nodiscard]] std::pair<Candidate, Candidate> candidatesOf(const MoveReview& review);

/// Whether a move would pass as the answer to an exercise.
[[nodiscard]] inline bool isAboutAsGoodAsBest(const MoveReview& review)
{
    return review.label <= Label::Good || review.label == Label::Forced;
}

} // namespace banmen
