#pragma once

#include "study/position_editor.h"
#include "ui/shell/page.h"

#include <algorithm>
#include <memory>

namespace banmen {

namespace Ui {
class EditorPage;
}

/// Where a position is set up, to play or analyse from.
class EditorPage : public Page {
    Q_OBJECT

public:
    explicit EditorPage(const PageContext& context);
    ~EditorPage() override;

    /// `source` is the stored game that the position comes from, or zero.
    void open(const Position& position, GameId source);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();

    std::unique_ptr<Ui::EditorPage> m_ui;
    PositionEditor m_editor;
    GameId m_source = 0;
};

} // namespace banmen
