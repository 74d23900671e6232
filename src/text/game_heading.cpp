#include "text/game_heading.h"

#include "formats/io/text.h"
#include "formats/record/game_details.h"
#include "text/messages.h"

#include <QStringList>

namespace banmen {
namespace {

bool hasPlayers(const Game& game)
{
    return game.info().players != ByColor<Player>() || game.atMainLineEnd().outcome();
}

bool isKnownByItsTitle(const Game& game)
{
    return game.info().players == ByColor<Player>() && !titleOf(game).empty();
}

} // namespace

QString GameHeading::title(const Game& game)
{
    if (isKnownByItsTitle(game))
        return text::toQString(titleOf(game));
    if (!hasPlayers(game))
        return Messages::name(game.variant());
    const Position end = game.atMainLineEnd().position();
    const bool isCounted = end.traits().wonByCount && end.isOver();
    const QString between = isCounted ? QStringLiteral("%1 – %2")
                                            .arg(end.board().count(Color::Black))
                                            .arg(end.board().count(Color::White))
                                      : QStringLiteral("–");
    return QStringLiteral("%1 %2 %3")
        .arg(Messages::playerName(game.info().players, Color::Black), between,
             Messages::playerName(game.info().players, Color::White));
}

QString GameHeading::details(const Game& game)
{
    const GameDetails facts = detailsOf(game);
    const Game ended = game.atMainLineEnd();
    const QString score = Messages::tournamentScore(ended.position());
    const bool namesVariant =
        game.start().traits().hasRuleChoice && (hasPlayers(game) || isKnownByItsTitle(game));
    QStringList parts{game.info().isAnalysis ? tr("Analysis, not as played") : QString(),
                      isKnownByItsTitle(game) ? QString() : text::toQString(facts.title),
                      ended.outcome() ? Messages::result(ended.outcome()) : QString(),
                      score.isEmpty() ? QString() : tr("Tournament score: %1").arg(score),
                      text::toQString(facts.event),
                      facts.round.empty() ? QString()
                                          : tr("Round %1").arg(text::toQString(facts.round)),
                      text::toQString(facts.date),
                      namesVariant ? Messages::name(game.variant().rule) : QString(),
                      game.info().assisted ? Messages::assisted() : QString()};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace banmen
