#pragma once

#include "study/position_editor.h"

#include <QWidget>

#include <memory>

namespace banmen {

namespace Ui {
class EditorPage;
}

/// Where a position is set up, to play or analyse from.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    explicit EditorPage(QWidget* parent);
    ~EditorPage() override;

    void open(const Position& position);

signals:
    void playRequested(const banmen::Position& position);
    void analysisRequested(const banmen::Position& position);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();

    std::unique_ptr<Ui::EditorPage> m_ui;
    PositionEditor m_editor;
};

} // namespace banmen
