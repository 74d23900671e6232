#include "support/cli.h"

#include <QJsonDocument>
#include <QProcess>

namespace banmen::test {

QList<QJsonObject> CliRun::objects() const
{
    QList<QJsonObject> result;
    for (const QString& line : output.split(u'\n', Qt::SkipEmptyParts))
        result << QJsonDocument::fromJson(line.toUtf8()).object();
    return result;
}

CliRun runCli(const QString& arguments, QByteArrayView input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");

    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(BANMEN_BIN_DIR "/banmen-cli", QProcess::splitCommand(arguments));
    process.write(input.toByteArray());
    process.closeWriteChannel();
    const bool exited =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString joined(const QJsonValue& array)
{
    return array.toVariant().toStringList().join(u' ');
}

} // namespace banmen::test
