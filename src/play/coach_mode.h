#pragma once

#include "play/background_judge.h"

namespace banmen {

/// Looks over a player's shoulder, and objects to a blunder. The game does not wait for it.
class CoachMode : public QObject {
    Q_OBJECT

public:
    struct Objection {
        Position position; ///< Before the move.
        MoveReview verdict;
    };

    [[nodiscard]] bool isOn() const { return m_isOn; }
    /// To the last move that it watched.
    [[nodiscard]] const std::optional<Objection>& objection() const { return m_objection; }

    void setOn(bool on);
    void watch(const Position& position, Square move);
    /// Lets the last move be.
    void drop();

signals:
    void changed();

private:
    bool m_isOn = false;
    std::optional<Objection> m_objection;
    BackgroundJudge m_judge;
};

} // namespace banmen
