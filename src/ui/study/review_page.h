#pragma once

#include "study/review_controller.h"

#include <QWidget>

#include <memory>

namespace banmen {

namespace Ui {
class ReviewPage;
}

/// The coach's view of one game: the graph, and the verdict on each move.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Library& library, QWidget* parent);
    ~ReviewPage() override;

    [[nodiscard]] ReviewController& controller() { return m_controller; }
    void open(const Game& game, GameId id);

signals:
    void retryRequested(const std::vector<banmen::Exercise>& exercises);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void showSummary();
    void showVerdict();

    std::unique_ptr<Ui::ReviewPage> m_ui;
    ReviewController m_controller;
    QString m_announced;
};

} // namespace banmen
