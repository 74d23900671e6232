#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace banmen::test {

struct CliRun {
    int status = -1;
    QString output;
    QString errors;
    QByteArray bytes; ///< The output as it came.

    /// One for each line of the output.
    [[nodiscard]] QList<QJsonObject> objects() const;
    [[nodiscard]] QJsonObject object() const { return objects().value(0); }
};

/// Runs the built banmen-cli in English, without a display. `arguments` are split as a shell would.
[[nodiscard]] CliRun runCli(const QString& arguments, QByteArrayView input = {});
/// The same, under the limits that a shell's `ulimit` sets with these arguments. Not on Windows.
[[nodiscard]] CliRun runCliWithin(const QString& limits, const QString& arguments,
                                  QByteArrayView input = {});

/// The strings of an array, joined by spaces.
[[nodiscard]] QString joined(const QJsonValue& array);

} // namespace banmen::test
