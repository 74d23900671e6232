#include "library/row_rescue.h"

#include "library/query.h"
#include "library/schema.h"
#include "library/values/value_backup.h"
#include "rules/notation.h"

#include <QHash>
#include <QRegularExpression>

#include <map>
#include <set>

namespace banmen {
namespace {

/// A letter for each value: n for null, t for text, b for a blob and i for a number.
QString typesOf(const QVariantList& values)
{
    static const std::map<int, QChar> letters{
        {QMetaType::UnknownType, u'n'}, {QMetaType::QString, u't'}, {QMetaType::QByteArray, u'b'}};
    QString types;
    for (const QVariant& value : values)
        types += letters.contains(value.typeId()) ? letters.at(value.typeId()) : u'i';
    return types;
}

/// Whether a row could be one of the table, in any version.
bool fitsTable(const QString& table, const QVariantList& values)
{
    static const auto shapes = [] {
        QHash<QString, QRegularExpression> all;
        for (const auto& [name, types] : {std::pair("games", "nii.*bt.*"),
                                          {"records", "nt"},
                                          {"reviews", "nt"},
                                          {"results", "nittii"},
                                          {"players", "nttt"},
                                          {"listings", "iii"},
                                          {"problem_sets", "ntttt"},
                                          {"problem_results", "tiiiii"},
                                          {"drafts", "ni[ni][ni]t[nt]i?"},
                                          {"exercises", "ttii(ti)?"},
                                          {"repertoire", "ttiii?"},
                                          {"solved_tasks", "ttii?"},
                                          {"puzzle_attempts", "ttiiiii?"},
                                          {"own_names", "ti?"},
                                          {"repertoire_notes", "itti?"},
                                          {"profile", "tti?"},
                                          {"deeds", "itttiii?"},
                                          {"complete_lessons", "tti?"},
                                          {valuesTable, "itbb"}})
            all.insert(name, QRegularExpression(
                                 QRegularExpression::anchoredPattern(QString::fromLatin1(types))));
        return all;
    }();
    if (!shapes.value(table).match(typesOf(values)).hasMatch())
        return false;

    // What tells tables of one shape apart.
    const std::string first = values[0].toString().toStdString();
    const QString second = values.value(1).toString();
    if (table == u"records" || table == u"reviews")
        return second.startsWith(u'[') == (table == u"reviews");
    if (table == u"exercises" || table == u"repertoire")
        return !findByName(allGames, first)
               && findByName(bothColors, second.toStdString()).has_value()
                      == (table == u"repertoire");
    if (table == u"solved_tasks" || table == u"complete_lessons" || table == u"profile")
        return findByName(allGames, first).has_value() != (table == u"profile");
    return true;
}

class RowWriter {
public:
    explicit RowWriter(Database& database) : m_database(database) {}

    /// A row of an earlier version lacks the last columns. False if it cannot be of this table.
    bool add(const QString& table, const PageReader::Row& row)
    {
        const auto [known, isNew] = m_columns.try_emplace(table);
        if (isNew)
            known->second = schema::columnsOf(m_database, qPrintable(table));
        if (row.values.size() > known->second.size())
            return false;
        QStringList columns = known->second.first(row.values.size());
        QVariantList values = row.values;
        if (values.front().isNull()) {
            values.front() = row.id;
        } else if (table != QLatin1String(valuesTable)) {
            columns << QStringLiteral("rowid");
            values << row.id;
        }
        const QString sql =
            QStringLiteral("INSERT OR IGNORE INTO %1 (%2) VALUES (?%3)")
                .arg(table, columns.join(u','), QStringLiteral(",?").repeated(values.size() - 1));
        return m_inserts.try_emplace(sql, m_database, sql).first->second.run(values).rowsChanged()
               > 0;
    }

private:
    Database& m_database;
    std::map<QString, QStringList> m_columns;
    std::map<QString, Query> m_inserts;
};

/// Adds the rows of the pages that no table leads to, each to a broken table that it fits.
void adoptOrphans(PageReader& damaged, const std::set<QString>& broken, RowWriter& writer)
{
    constexpr int firstVersionWithPlayers = 7;
    bool hasPlayers = damaged.userVersion() >= firstVersionWithPlayers;
    // A solved task from before there were players looks like a complete lesson since.
    std::vector<PageReader::Row> undecided;
    damaged.readOrphans([&](const PageReader::Row& row) {
        hasPlayers = hasPlayers || fitsTable(QStringLiteral("players"), row.values);
        // SQLite's own list of the last ids has the shape of a player's names.
        static const QStringList numbered{"games", "drafts", "players", "problem_sets"};
        if (row.values.size() == 2 && numbered.contains(row.values.front().toString()))
            return;
        if (row.values.size() == 3 && fitsTable(QStringLiteral("solved_tasks"), row.values)) {
            undecided.push_back(row);
            return;
        }
        for (const QString& table : broken) {
            if (fitsTable(table, row.values))
                writer.add(table, row);
        }
    });
    const QString table =
        hasPlayers ? QStringLiteral("complete_lessons") : QStringLiteral("solved_tasks");
    for (const PageReader::Row& row : undecided) {
        if (broken.contains(table))
            writer.add(table, row);
    }
}

/// Whoever has rows stays a player, if without a name.
void addLostPlayers(Database& database)
{
    QStringList owners{QStringLiteral("SELECT 1 AS player")};
    for (const char* table : {"games", "listings"})
        owners << QStringLiteral("SELECT player FROM ") + QLatin1String(table);
    for (const char* table : schema::personalTables)
        owners << QStringLiteral("SELECT player FROM ") + QLatin1String(table);
    if (!Query(database, "SELECT 1 FROM players").single().isNull())
        owners.removeFirst();
    Query(database,
          QStringLiteral(
              "INSERT OR IGNORE INTO players SELECT player, 'lost-' || player, '', 'present' "
              "FROM (%1) WHERE player BETWEEN 1 AND 100000")
              .arg(owners.join(u" UNION ")))
        .run();
}

} // namespace

bool rescueRows(PageReader& damaged, Database& empty)
{
    std::map<QString, qint64> roots;
    const bool listsAll = damaged.readTable(1, [&](const PageReader::Row& entry) {
        if (entry.values.value(0) == "table")
            roots[entry.values.value(1).toString()] = entry.values.value(3).toLongLong();
    });

    std::set<QString> broken;
    empty.write([&] {
        RowWriter writer(empty);
        addValuesTable(empty);
        Query(empty, "DELETE FROM players").run();
        QStringList tables(schema::carriedTables.begin(), schema::carriedTables.end());
        for (const QString& table : tables << QString::fromLatin1(valuesTable)) {
            bool tookAll = true;
            const auto take = [&](const PageReader::Row& row) {
                tookAll = fitsTable(table, row.values) && writer.add(table, row) && tookAll;
            };
            // An earlier version has fewer tables.
            if (roots.contains(table) ? !damaged.readTable(roots[table], take) || !tookAll
                                      : !listsAll)
                broken.insert(table);
        }
        adoptOrphans(damaged, broken, writer);
        addLostPlayers(empty);
    });
    return broken.empty();
}

} // namespace banmen
