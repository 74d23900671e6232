#include "library/user_folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QOperatingSystemVersion>
#include <QSettings>
#include <QStandardPaths>

#include <optional>

namespace banmen {
namespace {

std::optional<QString> chosenHome()
{
    const QString folder = qEnvironmentVariable("BANMEN_HOME");
    return folder.isEmpty() ? std::nullopt : std::optional(QDir(folder).absolutePath());
}

} // namespace

void locateSettings()
{
    QCoreApplication::setOrganizationName(QStringLiteral("banmen"));
    QCoreApplication::setApplicationName(QStringLiteral("banmen"));
    const auto home = chosenHome();
    // People can find and copy a file, unlike a key of the registry.
    if (home || QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows)
        QSettings::setDefaultFormat(QSettings::IniFormat);
    if (home)
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, *home);
}

QString usualLibraryPath()
{
    return chosenHome().value_or(
               QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation))
           + QStringLiteral("/banmen/library.sqlite");
}

} // namespace banmen
