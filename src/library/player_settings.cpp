#include "library/player_settings.h"

#include <QCoreApplication>

namespace banmen {

namespace {

constexpr const char* playerKey = "player";

} // namespace

PlayerSettings::PlayerSettings()
{
    if (chosen() != firstProfile)
        beginGroup(QStringLiteral("player-%1").arg(chosen()));
}

void PlayerSettings::choose(ProfileId player)
{
    // It is the application's, as are the name and the folder by which QSettings finds its file.
    qApp->setProperty(playerKey, player);
}

ProfileId PlayerSettings::chosen()
{
    return std::max(firstProfile, qApp->property(playerKey).toLongLong());
}

void PlayerSettings::remember(ProfileId player)
{
    QSettings().setValue(playerKey, player);
}

ProfileId PlayerSettings::remembered()
{
    return std::max(firstProfile, QSettings().value(playerKey).toLongLong());
}

} // namespace banmen
