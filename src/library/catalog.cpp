#include "library/catalog.h"

#include "library/game_store.h"
#include "library/listings.h"
#include "library/query.h"
#include "rules/notation.h"
#include "rules/symmetry.h"

#include <algorithm>
#include <climits>
#include <map>
#include <tuple>

namespace banmen {
namespace {

QString orderBy(SortKey key, bool ascends)
{
    // Names come first, and then the levels by their numbers.
    static const QString player =
        QStringLiteral("%1_name = '' %2, %1_name COLLATE NOCASE %2, CAST(%1_level AS INTEGER) %2");
    const QString way = ascends ? QStringLiteral("ASC") : QStringLiteral("DESC");
    const std::array<QString, 5> columns{
        "moves " + way, player.arg(u"black", way) + ", " + player.arg(u"white", way),
        QStringLiteral("game %1, rule %1, size %1").arg(way), QString(), "result " + way};
    return " ORDER BY " + columns.at(static_cast<std::size_t>(key)) + ", 1 DESC";
}

} // namespace

std::vector<GameId> findGames(Database& database, const GameFilter& filter)
{
    constexpr int mostWords = 20;
    const bool isOfEveryone =
        filter.hasCollections || filter.picked || (filter.position && filter.position->selection);
    QString sql = QStringLiteral("SELECT day << 40 | id FROM games WHERE deleted_at IS NULL AND ")
                  + (isOfEveryone ? isOpenTo : isListedFor)(database.player());
    QVariantList values;
    const auto require = [&](const char* condition, const QVariantList& bound) {
        sql += QStringLiteral(" AND ") + QLatin1String(condition);
        values += bound;
    };
    if (filter.game)
        require("game = ?", {textValue(nameOf(*filter.game))});
    if (filter.imported)
        require("imported = ?", {*filter.imported});
    if (filter.outcome)
        require("result IS ?", {outcomeValue(*filter.outcome)});
    // Unlike LIKE, instr() has no wildcards.
    for (const QString& word :
         searchForm(filter.words).simplified().split(u' ', Qt::SkipEmptyParts).mid(0, mostWords))
        require("instr(search, ?)", {word});
    if (filter.position) {
        const CanonicalPosition canonical(filter.position->position);
        const auto key = static_cast<qint64>(canonical.key());
        if (const auto move = filter.position->nextMove)
            require("id IN (SELECT game_id FROM positions WHERE block IN blocks AND key = ? AND "
                    "next = ?)",
                    {key, canonical.codeOf(*move)});
        else
            require("id IN (SELECT game_id FROM positions WHERE block IN blocks AND key = ?)",
                    {key});
        if (const auto& selection = filter.position->selection) {
            const Conditions conditions = conditionsOf(database, *selection);
            sql += conditions.sql;
            values += conditions.values;
        }
    }

    if (filter.sortKey != SortKey::Date)
        sql += orderBy(filter.sortKey, filter.ascends);

    // One number a row, sorted here, is several times faster than ORDER BY over two columns.
    std::vector<GameId> ids;
    Query rows(database, sql);
    for (rows.run(values); rows.next();)
        ids.push_back(rows[0].toLongLong());
    if (filter.sortKey == SortKey::Date)
        std::ranges::sort(ids, [&](GameId one, GameId other) {
            return filter.ascends ? one < other : one > other;
        });
    for (GameId& id : ids)
        id &= (GameId{1} << 40) - 1;
    if (filter.picked)
        std::erase_if(ids,
                      [&](GameId id) { return std::ranges::count(filter.picked->ids, id) == 0; });
    return ids;
}

std::vector<GameSummary> summariesOf(Database& database, const std::vector<GameId>& ids)
{
    std::vector<GameSummary> summaries;
    summaries.reserve(ids.size());
    Query row(database, QStringLiteral("SELECT %1 FROM games WHERE id = ?")
                            .arg(QLatin1String(GameSummary::columns)));
    for (const GameId id : ids) {
        summaries.push_back(row.run({id}).next() ? GameSummary::fromRow(row) : GameSummary());
        summaries.back().isReadable = seemsReadable(database, id) || !isStored(database, id);
    }
    return summaries;
}

std::map<GameKind, ColorTally> colorTallies(Database& database)
{
    Query rows(database, QStringLiteral(R"(
        SELECT game, played_result, count(*) FROM games INDEXED BY games_by_play
        WHERE played_at IS NOT NULL AND NOT imported AND deleted_at IS NULL AND %1
        GROUP BY 1, 2)")
                             .arg(isListedFor(database.player())));
    std::map<GameKind, ColorTally> result;
    for (rows.run(); rows.next();) {
        const auto game = findByName(allGames, rows[0].toString().toStdString());
        const auto outcome = outcomeFrom(rows[1]);
        if (!game || !outcome)
            continue;
        ColorTally& tally = result[*game];
        (outcome == Outcome::Draw
             ? tally.draws
             : tally.wins[outcome == Outcome::BlackWins ? Color::Black : Color::White]) =
            rows[2].toInt();
    }
    return result;
}

std::vector<Tally> tallies(Database& database)
{
    Query rows(database, R"(
        SELECT game, coalesce(black_level, white_level), black_level IS NULL, played_result, count(*)
        FROM games INDEXED BY games_by_play
        WHERE played_at IS NOT NULL AND NOT imported AND deleted_at IS NULL
          AND played_result IS NOT NULL AND (black_level IS NULL) != (white_level IS NULL)
          AND player = ?
        GROUP BY 1, 2, 3, 4)");
    std::map<std::tuple<GameKind, int, Color>, Tally> sorted;
    for (rows.run({database.player()}); rows.next();) {
        const auto game = findByName(allGames, rows[0].toString().toStdString());
        const Player other{.kind = kindNamed(rows[1].toString().toStdString())};
        if (!game || other.isPerson())
            continue;
        const Color color = rows[2].toBool() ? Color::Black : Color::White;
        Tally& tally =
            sorted
                .try_emplace({*game, other.level() ? other.level()->number() : INT_MIN, color},
                             Tally{*game, other.kind, color})
                .first->second;
        const auto outcome = outcomeFrom(rows[3]);
        if (outcome == Outcome::Draw)
            tally.draws += rows[4].toInt();
        else
            (outcome == winFor(color) ? tally.wins : tally.losses) += rows[4].toInt();
    }

    std::vector<Tally> result;
    result.reserve(sorted.size());
    for (const auto& [order, tally] : sorted)
        result.push_back(tally);
    return result;
}

} // namespace banmen
