#include "library/game_selection.h"

#include "library/database.h"
#include "library/game_summary.h"
#include "library/listings.h"
#include "library/query.h"
#include "rules/notation.h"

namespace banmen {

namespace {

/// The ways in which the stored games write a name.
QVariantList spellingsOf(Database& database, const QString& name)
{
    constexpr int most = 100;
    const QString wanted = searchForm(name).simplified();
    QVariantList spellings;
    Query rows(database, R"(
        WITH near AS MATERIALIZED (
            SELECT black_name, white_name FROM games WHERE instr(search, ?) AND instr(search, ?))
        SELECT black_name FROM near UNION SELECT white_name FROM near)");
    rows.run({wanted.section(u' ', -1), wanted.section(u' ', 0, 0)});
    while (rows.next() && spellings.size() < most) {
        if (searchForm(rows[0].toString()).simplified() == wanted)
            spellings << rows[0];
    }
    return spellings;
}

} // namespace

Conditions conditionsOf(Database& database, const GameSelection& selection)
{
    Conditions conditions;
    const auto require = [&](const QString& sql, const QVariantList& values = {}) {
        conditions.sql += QStringLiteral(" AND ") + sql;
        conditions.values += values;
    };
    const auto year = [](int number) { return QString::number(number).rightJustified(4, u'0'); };

    require(QStringLiteral("NOT analysis"));
    require(isOpenTo(database.player()));
    if (!selection.includesCpu)
        require(QStringLiteral("black_level IS NULL AND white_level IS NULL"));
    if (selection.imported)
        require(QStringLiteral("imported = ?"), {*selection.imported});
    if (selection.since || selection.until)
        require(QStringLiteral("substr(date, 1, 4) BETWEEN ? AND ?"),
                {year(selection.since.value_or(0)), year(selection.until.value_or(9999))});
    if (selection.player.trimmed().isEmpty())
        return conditions;

    const QVariantList names = spellingsOf(database, selection.player);
    const auto isNamed = [&](Color color) {
        return QStringLiteral("%1_name IN (%2)")
            .arg(textValue(nameOf(color)).toString(),
                 QStringLiteral(",?").repeated(names.size()).mid(1));
    };
    if (selection.color)
        require(isNamed(*selection.color), names);
    else
        require(QStringLiteral("(%1 OR %2)").arg(isNamed(Color::Black), isNamed(Color::White)),
                names + names);
    return conditions;
}

std::vector<NamedPlayer> playersOf(Database& database, GameKind game)
{
    Query rows(database, QStringLiteral(R"(
        WITH counted AS MATERIALIZED (
            SELECT black_name, black_level, white_name, white_level FROM games
            WHERE game = ? AND deleted_at IS NULL AND NOT analysis AND %1)
        SELECT name, count(*) FROM (
            SELECT black_name AS name FROM counted WHERE black_level IS NULL
            UNION ALL SELECT white_name FROM counted WHERE white_level IS NULL)
        WHERE name != '' GROUP BY name ORDER BY 2 DESC, 1)")
                             .arg(isOpenTo(database.player())));
    std::vector<NamedPlayer> players;
    for (rows.run({textValue(nameOf(game))}); rows.next();)
        players.push_back({rows[0].toString(), rows[1].toInt()});
    return players;
}

} // namespace banmen
