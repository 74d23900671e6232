#include "study/introduction.h"

#include "formats/io/text.h"
#include "formats/plain/move_list.h"
#include "rules/notation.h"
#include "study/lesson_file.h"

#include <QJsonArray>

namespace banmen {

namespace {

QJsonObject introductionTo(GameKind game)
{
    return readLessonFile(QStringLiteral(":/lessons/%1.json").arg(text::toQString(nameOf(game))));
}

/// On the smallest board, the stones are the largest.
int pictureSize(GameKind game)
{
    return traitsOf(game).minSize;
}

} // namespace

BoardSnapshot showcaseOf(GameKind game)
{
    return snapshotOf(gameAfter(Position(defaultVariant(game)),
                                introductionTo(game).value(u"showcase").toString().toStdString()));
}

RulesCard rulesCardOf(GameKind game)
{
    const QJsonObject file = introductionTo(game);
    RulesCard card{.footnote = phraseIn(file[u"footnote"])};
    for (const QJsonValue step : file[u"rules"].toArray()) {
        card.steps.push_back(
            {snapshotOf(gameIn(step, game, pictureSize(game)), step[u"showsLegalMoves"].toBool()),
             phraseIn(step[u"caption"])});
    }
    return card;
}

std::vector<Task> howToPlay(GameKind game)
{
    std::vector<Task> tasks;
    for (const QJsonValue entry : introductionTo(game).value(u"lessons").toArray()) {
        Task& task =
            tasks.emplace_back(taskIn(entry, game, pictureSize(game), Task::Manner::Guided));
        for (const Square move :
             task.game.hasNext() ? std::vector<Square>() : task.game.position().legalMoves())
            addLine(task.game, std::array{Move(move)});
    }
    return tasks;
}

} // namespace banmen
