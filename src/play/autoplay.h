#pragma once

#include <QTimer>

namespace banmen {

class GameController;

/// Steps through the moves of a game by itself. Anything else that changes the game stops it.
class Autoplay : public QObject {
    Q_OBJECT

public:
    explicit Autoplay(GameController& controller);

    [[nodiscard]] bool isRunning() const { return m_timer.isActive(); }
    [[nodiscard]] std::chrono::milliseconds interval() const
    {
        return m_timer.intervalAsDuration();
    }

    /// Goes on from the cursor. At the end of the line, it starts over.
    void setRunning(bool running);
    void setInterval(std::chrono::milliseconds interval) { m_timer.setInterval(interval); }

signals:
    void runningChanged();

private:
    [[nodiscard]] bool hasNext() const;
    void step();

    GameController& m_controller;
    QTimer m_timer;
    bool m_stepping = false;
};

} // namespace banmen
