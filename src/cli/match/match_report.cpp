#include "cli/match/match_report.h"

#include "cli/console.h"
#include "cli/report.h"
#include "formats/io/text.h"
#include "rules/notation.h"
#include "text/messages.h"

namespace banmen::cli {
namespace {

QString forfeitText(const Forfeit& forfeit)
{
    switch (forfeit.cause) {
    case Forfeit::Cause::Hung:
        return Cli::tr("the loser did not answer");
    case Forfeit::Cause::Died:
    case Forfeit::Cause::NotStarted:
        return Cli::tr("the loser's program ended");
    case Forfeit::Cause::IllegalMove:
        return Cli::tr("the loser played the illegal move “%1”").arg(forfeit.detail);
    case Forfeit::Cause::Refused:
        return Cli::tr("the loser refused “%1”").arg(forfeit.detail);
    case Forfeit::Cause::OutOfTime:
        return Cli::tr("the loser ran out of time");
    case Forfeit::Cause::Resigned:
        return Cli::tr("the loser resigned");
    }
    return {};
}

QJsonValue jsonOf(std::optional<double> number)
{
    return number ? QJsonValue(*number + 0.0) : QJsonValue();
}

QJsonObject testJson(const Sprt& test, const Standings& standings)
{
    const Sprt::Conclusion conclusion = test.conclusion(standings);
    const QJsonValue accepted = conclusion == Sprt::Conclusion::Upper ? "h1" : "h0";
    return {{"elo0", test.lower},
            {"elo1", test.upper},
            {"llr", test.logLikelihoodRatio(standings)},
            {"bound", Sprt::bound()},
            {"accepted", conclusion == Sprt::Conclusion::Open ? QJsonValue() : accepted}};
}

QString testLine(const Sprt& test, const Standings& standings)
{
    const QString ratio = QString::asprintf("  (LLR %+.2f / ±%.2f)",
                                            test.logLikelihoodRatio(standings), Sprt::bound());
    const Sprt::Conclusion conclusion = test.conclusion(standings);
    if (conclusion == Sprt::Conclusion::Open)
        return Cli::tr("SPRT: too few games to tell") + ratio;
    const bool isUpper = conclusion == Sprt::Conclusion::Upper;
    return Cli::tr("SPRT: the lead is nearer to %1 Elo than to %2")
               .arg(isUpper ? test.upper : test.lower)
               .arg(isUpper ? test.lower : test.upper)
           + ratio;
}

} // namespace

QJsonObject playedJson(const Match::Played& played, int number)
{
    constexpr std::array causes{"hung", "died", "illegal", "refused", "time", "resigned", "died"};
    QJsonObject object = gameJson(played.game);
    object["round"] = number;
    object["winner"] = text::toQString(nameOf(*played.game.outcome()));
    object["forfeit"] = played.forfeit
                            ? QJsonValue(causes.at(static_cast<std::size_t>(played.forfeit->cause)))
                            : QJsonValue();
    return object;
}

QString playedLine(const Match::Played& played, int number)
{
    const Game& game = played.game;
    const QString detail =
        played.forfeit ? forfeitText(*played.forfeit) : Messages::resultDetail(game);
    return QStringLiteral("%1. %2 – %3: %4%5")
        .arg(QString::number(number), text::toQString(game.info().players[Color::Black].name),
             text::toQString(game.info().players[Color::White].name),
             Messages::result(game.outcome()),
             detail.isEmpty() ? detail : QStringLiteral(" (%1)").arg(detail));
}

QJsonObject totalsJson(Match& match, const CpuTimes& cpu, const std::optional<Sprt>& test)
{
    QJsonArray players;
    for (std::size_t i = 0; i < cpu.size(); ++i) {
        const Match::Side& side = match.sides()[i];
        players << QJsonObject{{"name", side.entrant.name},
                               {"cpu_seconds", cpu[i] ? QJsonValue(cpu[i]->count()) : QJsonValue()},
                               {"seconds", side.thinking.count()},
                               {"forfeits", side.forfeits}};
    }
    const Standings& standings = match.standings();
    return {{"games", standings.games()},
            {"wins", standings.count(1)},
            {"draws", standings.count(0.5)},
            {"losses", standings.count(0)},
            {"score", standings.score()},
            {"elo", jsonOf(standings.elo())},
            {"elo_error", jsonOf(standings.eloError())},
            {"sprt", test ? QJsonValue(testJson(*test, standings)) : QJsonValue()},
            {"players", players}};
}

QString totalsLines(Match& match, const CpuTimes& cpu, const std::optional<Sprt>& test)
{
    const Standings& standings = match.standings();
    QString first =
        Cli::tr("%1 scores %2%: won %3, drew %4, lost %5")
            .arg(match.sides()[0].entrant.name, QString::number(100 * standings.score(), 'f', 1))
            .arg(standings.count(1))
            .arg(standings.count(0.5))
            .arg(standings.count(0));
    if (const auto elo = standings.elo())
        first += QString::asprintf("  (Elo %+.0f", *elo + 0.0)
                 + (standings.eloError() ? QString::asprintf(" ± %.0f)", *standings.eloError())
                                         : QStringLiteral(")"));

    QStringList lines{first};
    if (test)
        lines << testLine(*test, standings);
    for (std::size_t i = 0; i < cpu.size(); ++i) {
        const Match::Side& side = match.sides()[i];
        lines << Cli::tr("%1: CPU time %2 s, thinking time %3 s, forfeits %4")
                     .arg(side.entrant.name,
                          cpu[i] ? QString::number(cpu[i]->count(), 'f', 2) : QStringLiteral("?"),
                          QString::number(side.thinking.count(), 'f', 2),
                          QString::number(side.forfeits));
    }
    return lines.join(u'\n');
}

} // namespace banmen::cli
