#pragma once

#include "study/progress.h"

#include <QWidget>

namespace banmen {

/// A number that changes from one game or puzzle to the next.
struct Trend {
    struct Guide {
        double value = 0;
        QString label;
    };

    /// It says the gist, since a screen reader gets nothing else.
    QString title = {};
    std::vector<DatedValue> points = {}; ///< Oldest first.
    QString unit = {};
    double bottom = 0;
    double top = 1;
    std::vector<Guide> guides = {}; ///< Lowest first. Those that have no room are left out.
};

/// A rating from its first value on, among the ratings of the levels.
[[nodiscard]] Trend ratingTrend(GameKind game, QString title, std::vector<DatedValue> ratings);

/// A click, or the arrow keys and Enter, choose a point that comes from a game or a puzzle.
class TrendGraph : public QWidget {
    Q_OBJECT

public:
    explicit TrendGraph(QWidget* parent = nullptr);

    void showTrend(Trend trend);

signals:
    void pointChosen(const banmen::DatedValue& point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pointAt(int index);
    [[nodiscard]] QString wordsFor(const DatedValue& point) const;

    Trend m_trend;
    QPolygonF m_curve; ///< As it was last painted.
    int m_firstChoice = 0;
    int m_current = -1;
};

} // namespace banmen
