#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/report.h"
#include "coach/reviewing.h"
#include "formats/io/text.h"
#include "formats/sgf/sgf.h"
#include "rules/notation.h"
#include "text/annotated_game.h"
#include "text/coach_messages.h"
#include "text/messages.h"
#include "text/opening_names.h"
#include "text/review_summary.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace banmen::cli {
namespace {

constexpr std::size_t pliesShown = 8;

template <typename Value>
QJsonValue orNull(const std::optional<Value>& value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonArray marksJson(const Variant& variant, const std::vector<Square>& first,
                     const std::vector<Square>& second = {})
{
    std::vector<Move> marks(first.begin(), first.end());
    std::ranges::copy_if(second, std::back_inserter(marks),
                         [&](Square square) { return std::ranges::count(first, square) == 0; });
    return movesJson(variant, marks);
}

QJsonObject reasonCounts(const Review& review, Color color)
{
    QJsonObject counts;
    for (const Takeaway& takeaway : takeawaysOf(review, color))
        counts[text::toQString(takeaway.idea->id)] = static_cast<int>(takeaway.plies.size());
    return counts;
}

QJsonObject moveJson(const Review& review, int ply)
{
    const MoveReview& move = *review.at(ply);
    const Variant& variant = review.position(ply).variant();
    const Reason reason = move.reason.value_or(Reason());
    QJsonObject object{
        {"ply", ply + 1},
        {"move", text::toQString(moveName(variant, review.move(ply)))},
        {"best", text::toQString(moveName(variant, move.bestLine.front()))},
        {"label", text::toQString(nameOf(move.label))},
        {"reason", move.reason ? text::toQString(move.reason->idea->id) : QJsonValue()},
        {"text", move.reason ? CoachMessages::reason(review.position(ply), move) : QJsonValue()},
        {"squares", marksJson(variant, reason.squares, reason.betterSquares)},
        {"better_squares", marksJson(variant, reason.betterSquares)},
        {"forced", move.forced() ? text::toQString(nameOf(*move.forced())) : QJsonValue()},
        {"given", review.isGiven(ply)},
        {"book", move.isFromBook},
        {"drop", move.drop()},
        {"chance", *review.blackChance(ply + 1)},
        {"score", orNull(review.blackScore(ply + 1))},
        {"best_line", movesJson(variant, move.bestLine)},
        {"played_line", movesJson(variant, move.playedLine)}};
    if (move.loss) {
        object["loss"] = *move.loss;
        object["exact"] = move.exact;
    }
    return object;
}

QJsonValue lastChanceJson(const Review& review)
{
    const auto ply = lastChanceOf(review);
    if (!ply)
        return {};
    const Move move = review.at(*ply)->bestLine.front();
    return QJsonObject{{"ply", *ply + 1},
                       {"move", text::toQString(moveName(review.position(0).variant(), move))}};
}

QJsonObject reviewJson(const Review& review, Language language)
{
    const Translator translator(language);
    QJsonArray moves;
    for (int ply = 0; ply < review.plies(); ++ply)
        moves << moveJson(review, ply);
    const auto turn = review.turningPoint();
    QJsonObject object{{"accuracy", QJsonObject{{"black", orNull(review.accuracy(Color::Black))},
                                                {"white", orNull(review.accuracy(Color::White))}}},
                       {"turning_point", turn ? QJsonValue(*turn + 1) : QJsonValue()},
                       {"last_chance", lastChanceJson(review)},
                       {"summary", QJsonObject{{"black", reasonCounts(review, Color::Black)},
                                               {"white", reasonCounts(review, Color::White)}}},
                       {"moves", moves}};
    if (review.position(0).traits().wonByCount)
        object["lost"] = QJsonObject{{"black", review.discsLost(Color::Black)},
                                     {"white", review.discsLost(Color::White)}};
    return object;
}

/// One character for each position, the higher the better for Black.
QString graphOf(const Review& review)
{
    constexpr QStringView bars = u"▁▂▃▄▅▆▇█";
    QString graph;
    for (int ply = 0; ply <= review.plies(); ++ply) {
        const double height =
            review.blackChance(ply).value_or(0.5) * static_cast<double>(bars.size());
        graph += bars[std::min(static_cast<qsizetype>(height), bars.size() - 1)];
    }
    return graph;
}

QString namesOf(const Variant& variant, std::span<const Move> line)
{
    QStringList names;
    for (const Move move : line.first(std::min(line.size(), pliesShown)))
        names << Messages::name(variant, move);
    return names.join(u' ') + (line.size() > pliesShown ? QStringLiteral(" …") : QString());
}

QString reviewText(const Game& game, const Review& review)
{
    const auto& players = game.info().players;
    QStringList lines{
        QStringLiteral("%1 – %2  (%3)")
            .arg(Messages::playerName(players, Color::Black),
                 Messages::playerName(players, Color::White), Messages::result(game.outcome())),
        CoachMessages::accuracies(review), Cli::tr("Black's chances: %1").arg(graphOf(review))};
    if (const QString opening = openingName(game.atMainLineEnd()); !opening.isEmpty())
        lines.insert(1, opening);
    if (const QString lost = CoachMessages::discsLost(review); !lost.isEmpty())
        lines << lost;
    if (review.mistakes().empty())
        lines << Cli::tr("No mistakes were found.");
    const ReviewSummary::Markup plain{[](const Idea&, const QString& name) { return name; },
                                      [](int, const QString& number) { return number; }};
    for (const auto& section : ReviewSummary::of(review, game.info().userColor(), plain))
        lines << QString() << section.title << "    " + section.lines.join(u"\n    ");
    for (int ply = 0; ply < review.plies(); ++ply) {
        const MoveReview& move = *review.at(ply);
        if (!move.needsReason())
            continue;
        QString headline = CoachMessages::headline(review, ply);
        if (ply == review.turningPoint())
            headline = Cli::tr("%1 (the turning point)").arg(headline);
        lines << QString() << headline;
        QStringList details{CoachMessages::cost(move),
                            CoachMessages::advice(review.position(ply), move),
                            Cli::tr("Better line: %1").arg(namesOf(game.variant(), move.bestLine))};
        if (const auto replies = std::span(move.playedLine).subspan(1); !replies.empty())
            details << Cli::tr("Punishment: %1").arg(namesOf(game.variant(), replies));
        for (const QString& detail : std::as_const(details))
            lines << "    " + detail;
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace

ExitStatus runReview(const Options& options)
{
    if (options.format && (options.format != OutputFormat::Sgf || options.json))
        throw UsageError(
            Cli::tr("review writes its report, or JSON with --json, or SGF with --to sgf"));
    return forEachGame(options, [&](const Game& game) {
        Review review(game);
        {
            ProgressLine progress;
            fillIn(review, {options.threads, options.isDeep ? deepEffort : 1}, {},
                   [&](int, const MoveReview&) {
                       progress.show(Cli::tr("Reviewed %1 of %2 moves")
                                         .arg(review.reviewedCount())
                                         .arg(review.plies()));
                   });
        }
        if (options.format)
            writeText(sgfText(annotatedGame(game, review)));
        else if (options.json)
            printJson(reviewJson(review, options.language.value_or(english)));
        else
            printLine(reviewText(game, review));
        return std::nullopt;
    });
}

} // namespace banmen::cli
