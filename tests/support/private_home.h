#pragma once

#include <QCoreApplication>
#include <QSettings>
#include <QTemporaryDir>

namespace banmen::test {

/// Fresh folders for settings and games, for this process and those that it starts.
class PrivateHome {
public:
    PrivateHome()
    {
        qputenv("XDG_CONFIG_HOME", path("config").toLocal8Bit());
        qputenv("XDG_DATA_HOME", path("data").toLocal8Bit());
#ifdef Q_OS_WIN
        qputenv("BANMEN_HOME", path("data").toLocal8Bit());
#else
        qunsetenv("BANMEN_HOME");
#endif
        QCoreApplication::setOrganizationName("banmen");
        QCoreApplication::setApplicationName("banmen");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("config"));
    }

    [[nodiscard]] QString path(const QString& name) const
    {
        return m_folder.filePath(name);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace banmen::test
