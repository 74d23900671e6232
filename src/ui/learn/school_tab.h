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
    virtual void attach(const PageContext& context);
    void setGame(GameKind game);
    virtual void focusMainControl() { setFocus(); }

protected:
    [[nodiscard]] School& school() const { return m_context->school; }
    [[nodiscard]] Session& session() const { return m_context->session; }
    [[nodiscard]] const PageContext& context() const { return *m_context; }
    [[nodiscard]] GameKind game() const { return m_game; }
    void begin(DrillRequest::Kind kind, const QString& topic = {});
    void go(const Route& route);
    void refresh();
    void showEvent(QShowEvent* /*event*/) override { fill(); }

private:
    virtual void fill() = 0;

    std::optional<PageContext> m_context;
    GameKind m_game = {};
};

} // namespace banmen
