#pragma once

#include "ui/page/page.h"

#include <QList>
#include <QPointer>

#include <array>

class QMenu;

namespace banmen {

/// Puts the actions of the page on screen into the window's menus.
class PageMenus {
public:
    /// A menu, and the action of its own before which the page's go.
    struct Slot {
        QMenu* menu;
        QAction* before;
    };

    /// In the order of Page::Menu.
    explicit PageMenus(const std::array<Slot, 3>& places) : m_places(places) {}

    ~PageMenus() { takeBack(); }
    Q_DISABLE_COPY_MOVE(PageMenus)

    void showActionsOf(const Page& page);

private:
    void takeBack();

    std::array<Slot, 3> m_places;
    QList<QPointer<QAction>> m_lent;
};

} // namespace banmen
