#include "ui/learn/school_tab.h"

#include "study/school.h"
#include "ui/page/route_request.h"

namespace banmen {

void SchoolTab::attach(const PageContext& context)
{
    m_context.emplace(context);
    connect(&school(), &School::changed, this, &SchoolTab::refresh);
    connect(&school().reviews(), &ReviewQueue::changed, this, &SchoolTab::refresh);
}

void SchoolTab::setGame(GameKind game)
{
    m_game = game;
    refresh();
}

void SchoolTab::begin(DrillRequest::Kind kind, const QString& topic)
{
    go(DrillRoute{{kind, m_game, topic}});
}

void SchoolTab::go(const Route& route)
{
    RouteRequest::post(*this, route);
}

void SchoolTab::refresh()
{
    if (isVisible())
        fill();
}

} // namespace banmen
