#include "ui/page/page.h"

#include "library/player_settings.h"
#include "play/game_setup.h"
#include "ui/page/navigator.h"

namespace banmen {

Variant Page::variant() const
{
    const PlayerSettings settings;
    return shownGame() ? shownGame()->variant()
                       : GameSetup::load(settings, GameSetup::lastGame(settings)).variant;
}

void Page::go(const Route& route) const
{
    m_context.navigator.go(route);
}

} // namespace banmen
