#pragma once

#include "study/drill_request.h"
#include "ui/page/page.h"

namespace banmen {

/// A tab of the Learn page, about one game at a time. It does no work while it is hidden.
class SchoolTab : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Before it is shown.
    void attach(School& school, Session& session);
    void setGame(GameKind game);
    virtual void focusMainControl() { setFocus(); }

protected:
    [[nodiscard]] School& school() const { return *m_school; }
    [[nodiscard]] Session& session() const { return *m_session; }
    [[nodiscard]] GameKind game() const { return m_game; }
    void begin(DrillRequest::Kind kind, const QString& topic = {});
    void go(const Route& route);
    void refresh();
    void showEvent(QShowEvent* /*event*/) override { fill(); }

private:
    virtual void fill() = 0;

    School* m_school = nullptr;
    Session* m_session = nullptr;
    GameKind m_game = {};
};

} // namespace banmen
