#pragma once

#include "study/sessions/drill_session.h"
#include "ui/page/page.h"

#include <memory>

namespace banmen {

namespace Ui {
class DrillPage;
}

/// Asks for moves, for whatever a DrillSession is about.
class DrillPage : public Page {
    Q_OBJECT

public:
    explicit DrillPage(const PageContext& context);
    ~DrillPage() override;

    [[nodiscard]] Drill& drill() { return m_drill; }

    [[nodiscard]] Route route() const override { return DrillRoute{m_request, true}; }
    [[nodiscard]] Variant variant() const override;
    void enter(const Route& route) override;
    void leave() override { m_drillSession->setShown(false); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void begin(const DrillRequest& request);
    void takeEntry(const QString& entry);
    void explore();
    void refresh();
    void showButtons();
    void moveFocus();

    std::unique_ptr<Ui::DrillPage> m_ui;
    Drill m_drill;
    DrillRequest m_request;
    std::unique_ptr<DrillSession> m_drillSession;
    QString m_announced;
};

} // namespace banmen
