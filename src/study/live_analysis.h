#pragma once

#include "coach/analyst.h"
#include "play/board_snapshot.h"
#include "players/background_job.h"

namespace banmen {

class GameController;

/// Analyses whatever position a controller shows. What it has found goes the moment that the
/// position does.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    explicit LiveAnalysis(GameController& controller);

    [[nodiscard]] bool isOn() const { return m_isOn; }
    /// Of the controller's position. Nothing at first, after the end, and while a person waits for
    /// the CPU.
    [[nodiscard]] const std::optional<Analysis>& analysis() const { return m_analysis; }
    /// The controller's snapshot, with the scores and landmarks.
    [[nodiscard]] BoardSnapshot annotated(BoardSnapshot snapshot) const;

    /// While it is on, the game counts as assisted.
    void setOn(bool on);
    void setShowsLandmarks(bool shown);

signals:
    void changed();

private:
    void follow();

    GameController& m_controller;
    bool m_isOn = false;
    bool m_showsLandmarks = false;
    std::optional<Position> m_position; ///< The one being analysed.
    std::optional<Analysis> m_analysis;
    Analyst m_analyst; ///< Belongs to the job's thread.
    BackgroundJob m_job;
};

} // namespace banmen
