#pragma once

#include "players/cpu_worker.h"
#include "text/notice.h"

namespace banmen {

/// Finds the move, or the choice in an opening, to suggest in one position at a time.
class Hints : public QObject {
    Q_OBJECT

public:
    Hints();

    /// Whether a hint has been asked for, and has not come yet.
    [[nodiscard]] bool isBusy() const { return m_isBusy; }
    /// The square to mark, once it is found.
    [[nodiscard]] std::optional<Square> square() const { return m_square; }

    void ask(const Position& position, const std::optional<OpeningStep>& step);
    /// For when the position is gone.
    void clear();

signals:
    void given(const banmen::Notice& hint);

private:
    void give(const Decision& decision);

    bool m_isBusy = false;
    MoveRequest m_request{.position = Position(),
                          .level = Level(Level::strongest),
                          .time = Seconds(0.4),
                          .useBook = false};
    std::optional<Square> m_square;
    CpuWorker m_worker;
};

} // namespace banmen
