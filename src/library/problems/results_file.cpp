#include "library/problems/results_file.h"

#include "formats/io/text_encoding.h"
#include "library/profile_store.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace banmen {

namespace {

constexpr QLatin1String versionField("banmen_results");
constexpr int resultsVersion = 1;

/// Throws unless it is a whole number within the bounds.
int countIn(const QJsonObject& object, QLatin1String field, int most)
{
    const int count = object[field].toInt(-1);
    if (count < 0 || count > most)
        throw ReadFailure(ReadError::Cause::Unexpected, field.data());
    return count;
}

PlayerResults resultsIn(const QByteArray& bytes)
{
    constexpr int mostTries = 1'000'000;
    constexpr qsizetype longestKey = 64;
    if (bytes.size() > largestResultsFile)
        throw ReadFailure(ReadError::Cause::NotResults);
    Warnings warnings;
    const QJsonObject file =
        QJsonDocument::fromJson(toUtf8(bytes, "UTF-8", {}, warnings).text).object();
    if (file[versionField].toInt() > resultsVersion)
        throw ReadFailure(ReadError::Cause::NewerResults);
    PlayerResults sent{{.uuid = file[u"id"].toString().left(longestKey),
                        .name = tidyName(file[u"name"].toString()).left(Profile::longestName)},
                       {}};
    if (file[versionField].toInt() != resultsVersion || sent.player.name.isEmpty()
        || !file[u"results"].isArray())
        throw ReadFailure(ReadError::Cause::NotResults);
    for (const QJsonValueConstRef value : file[u"results"].toArray()) {
        const QJsonObject entry = value.toObject();
        const QString key = entry[u"problem"].toString();
        if (key.isEmpty() || key.size() > longestKey)
            throw ReadFailure(ReadError::Cause::Unexpected, "problem");
        sent.results.insert(key, {entry[u"solved"].toBool(), entry[u"helped"].toBool(),
                                  countIn(entry, QLatin1String("tries"), mostTries),
                                  std::chrono::milliseconds(
                                      countIn(entry, QLatin1String("milliseconds"), INT_MAX))});
    }
    return sent;
}

} // namespace

QByteArray resultsFile(const PlayerResults& sent, const QString& setTitle)
{
    QStringList keys = sent.results.keys();
    keys.sort();
    QJsonArray results;
    for (const QString& key : keys) {
        const ProblemResult result = sent.results[key];
        results << QJsonObject{{"problem", key},
                               {"solved", result.isSolved},
                               {"helped", result.wasHelped},
                               {"tries", result.tries},
                               {"milliseconds", std::min<qint64>(result.time.count(), INT_MAX)}};
    }
    return QJsonDocument(QJsonObject{{versionField, resultsVersion},
                                     {"id", sent.player.uuid},
                                     {"name", sent.player.name},
                                     {"set", setTitle},
                                     {"results", results}})
        .toJson();
}

std::variant<PlayerResults, ReadError> readResults(const QByteArray& bytes)
{
    try {
        return resultsIn(bytes);
    } catch (const ReadFailure& failure) {
        return failure.error();
    }
}

std::variant<PlayerResults, ReadError> openResults(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return ReadError{ReadError::Cause::CannotOpen, file.errorString()};
    return readResults(file.read(largestResultsFile + 1));
}

} // namespace banmen
