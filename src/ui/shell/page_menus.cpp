#include "ui/shell/page_menus.h"

#include <QMenu>

#include <utility>

namespace banmen {

void PageMenus::takeBack()
{
    for (const QPointer<QAction>& action : std::exchange(m_lent, {})) {
        if (!action)
            continue;
        for (const Slot& place : m_places)
            place.menu->removeAction(action);
        if (action->isSeparator())
            delete action;
    }
}

void PageMenus::showActionsOf(const Page& page)
{
    takeBack();
    for (std::size_t index = 0; index < m_places.size(); ++index) {
        const auto& [menu, before] = m_places.at(index);
        const QList<QAction*> actions = page.menuActions(static_cast<Page::Menu>(index)) << nullptr;
        for (QAction* action : actions) {
            if (action)
                menu->insertAction(before, action);
            m_lent << (action ? action : menu->insertSeparator(before));
        }
    }
}

} // namespace banmen
