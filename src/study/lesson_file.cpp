#include "study/lesson_file.h"

#include "formats/plain/move_list.h"
#include "formats/plain/move_names.h"
#include "rules/notation.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <stdexcept>

namespace banmen {

namespace {

std::vector<Square> squaresNamed(const QJsonValue& names, const Position& position)
{
    std::vector<Square> squares;
    for (const Move move : movesIn(position.variant(), names.toString())) {
        if (!position.board().contains(move.square()))
            throw std::runtime_error("not on the board: " + names.toString().toStdString());
        squares.push_back(move.square());
    }
    return squares;
}

} // namespace

QJsonObject readLessonFile(const QString& path)
{
    QFile file(path);
    const QJsonDocument json =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    if (!json.isObject())
        throw std::runtime_error(path.toStdString() + " is missing or is not JSON");
    return json.object();
}

Phrase phraseIn(const QJsonValue& value)
{
    return {value.toString().toUtf8()};
}

Game gameIn(const QJsonValue& entry, GameKind game, int size)
{
    const Rule rule =
        findByName(allRules, entry[u"rule"].toString().toStdString()).value_or(Variant().rule);
    const QString moves = entry[u"moves"].toString() + u' ' + entry[u"line"].toString();
    return gameAfter(Position({game, size, rule}), moves.toStdString());
}

Task taskIn(const QJsonValue& entry, GameKind game, int size, Task::Manner manner)
{
    Task task{.game = gameIn(entry, game, size), .manner = manner};
    const Position position = task.game.position();
    task.goal =
        findByName(allGoals, entry[u"goal"].toString().toStdString()).value_or(Goal::BestMove);
    task.choices = squaresNamed(entry[u"choices"], position);
    task.flagged = squaresNamed(entry[u"bad"], position);
    task.commended = squaresNamed(entry[u"good"], position);
    task.listed = squaresNamed(entry[u"listed"], position);
    task.numbered = static_cast<int>(squaresNamed(entry[u"line"], position).size());
    task.title = phraseIn(entry[u"title"]);
    task.prompt = phraseIn(entry[manner == Task::Manner::Shown ? u"caption" : u"prompt"]);
    task.hint = phraseIn(entry[u"hint"]);
    task.moral = phraseIn(entry[u"moral"]);
    for (const QJsonValue solution : entry[u"solutions"].toArray())
        addLine(task.game, gameAfter(position, solution.toString().toStdString()).moves());
    return task;
}

} // namespace banmen
