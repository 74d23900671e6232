#pragma once

#include "study/puzzle_set.h"
#include "study/school.h"
#include "study/sessions/drill_session.h"

#include <set>

namespace banmen {

/// A set of puzzles near the player's rating, or a single one.
class PuzzleSession : public DrillSession {
    Q_OBJECT

public:
    PuzzleSession(Drill& drill, School& school, const DrillRequest& request);

    [[nodiscard]] QString heading() const override;
    [[nodiscard]] QString status() const override;
    [[nodiscard]] QString afterword() const override;
    [[nodiscard]] QString ending() const override;
    [[nodiscard]] QString summary() const override;
    [[nodiscard]] std::optional<Offer> onward() override;
    [[nodiscard]] std::optional<Offer> sideOffer() override;

private:
    [[nodiscard]] const PuzzleSet::Entry& entry(int index) const
    {
        return m_set.entries()[m_drawn[index]];
    }
    [[nodiscard]] double rating() const
    {
        return m_school.puzzleRatings(m_request.game).back().value;
    }
    [[nodiscard]] QString ratingText(double before) const;
    void drawSet();
    void start(std::vector<std::size_t> drawn);
    void record(int index, bool isSolved);

    School& m_school;
    DrillRequest m_request;
    const PuzzleSet& m_set;
    std::vector<std::size_t> m_drawn;
    std::set<QString> m_seen; ///< Those drawn so far, skipped ones included.
    std::set<int> m_missed;
    double m_ratingAtStart = 0;
    double m_ratingBefore = 0;
};

} // namespace banmen
