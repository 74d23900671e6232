#pragma once

#include "library/profile.h"

#include <QSettings>

namespace banmen {

/// The settings that each player has for themselves: the language, coach mode, and the choices for
/// a game. Those of the first player are where a library without players has them.
class PlayerSettings : public QSettings {
public:
    /// Those of the player who was chosen in this program.
    PlayerSettings();

    /// For this program only. Another window may have another player.
    static void choose(ProfileId player);
    [[nodiscard]] static ProfileId chosen();

    /// Whom the next window opens for.
    static void remember(ProfileId player);
    [[nodiscard]] static ProfileId remembered();
};

} // namespace banmen
