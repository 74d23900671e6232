#pragma once

#include "rules/clock.h"

#include <QElapsedTimer>
#include <QTimer>

#include <optional>

namespace banmen {

/// Runs one side's clock in real time.
class TurnTimer : public QObject {
    Q_OBJECT

public:
    TurnTimer();

    void start(const GameClock& clock, Color color);
    /// What the clock shows now; nothing while it does not run.
    [[nodiscard]] std::optional<GameClock> reading() const;
    /// Whose clock runs, or ran last.
    [[nodiscard]] Color color() const { return m_color; }
    /// Returns the last reading.
    std::optional<GameClock> stop();

signals:
    /// The number of whole seconds left has changed.
    void ticked();
    void ranOut();

private:
    void awaitNextSecond();

    std::optional<GameClock> m_clock;
    Color m_color = Color::Black;
    QElapsedTimer m_elapsed;
    QTimer m_timer;
};

} // namespace banmen
