#include "library/schema.h"

#include "formats/record/game_details.h"
#include "formats/sgf/sgf.h"
#include "library/fingerprint.h"
#include "library/game_summary.h"
#include "library/query.h"

#include <algorithm>

namespace banmen::schema {
namespace {

void createTables(Database& database)
{
    // `records` is the truth. The columns of `games` from `game` on repeat what lists need, so that
    // no list has to read a record.
    Query(database, R"(CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        revision INTEGER NOT NULL DEFAULT 1, -- Counts the saves
        imported INTEGER NOT NULL,
        played_at INTEGER,    -- Unix milliseconds of the last save in play
        played_result TEXT,   -- The result in play; editing variations later does not change it
        deleted_at INTEGER,
        fingerprint INTEGER NOT NULL,
        day INTEGER NOT NULL, -- For sorting: the Julian day of the date, or else of the first save
        game TEXT NOT NULL, size INTEGER NOT NULL, rule TEXT NOT NULL,
        black_name TEXT NOT NULL, black_level TEXT, white_name TEXT NOT NULL, white_level TEXT,
        event TEXT NOT NULL, date TEXT NOT NULL,
        result TEXT, moves INTEGER NOT NULL,
        board BLOB NOT NULL,  -- At the end: two bits a square, 1 for Black and 2 for White
        search TEXT NOT NULL
    ))")
        .run();
    for (const char* statement : {
             "CREATE INDEX games_by_fingerprint ON games (fingerprint)",
             "CREATE INDEX games_by_play ON games (played_at) WHERE played_at IS NOT NULL",
             "CREATE INDEX games_by_deletion ON games (deleted_at) WHERE deleted_at IS NOT NULL",
             "CREATE TABLE records (game_id INTEGER PRIMARY KEY, sgf TEXT NOT NULL)",
             // The position index. Keys are random, so one tree of them would have every batch of
             // games rewrite pages all over the file. Sorting them within blocks of 1,024 games
             // keeps the cost of a game constant, for one seek a block in a look-up.
             R"(CREATE TABLE positions (
                    block INTEGER NOT NULL CHECK (block = game_id >> 10),
                    key INTEGER NOT NULL, game_id INTEGER NOT NULL, next INTEGER,
                    PRIMARY KEY (block, key, game_id)) WITHOUT ROWID)",
             R"(CREATE VIEW blocks AS WITH RECURSIVE series (block) AS (
                    SELECT 0 UNION ALL
                    SELECT block + 1 FROM series WHERE block < (SELECT max(id) FROM games) >> 10)
                SELECT block FROM series)",
             // Each game's keys, to find its rows again, and the games whose rows are out of date.
             "CREATE TABLE indexed (game_id INTEGER PRIMARY KEY, keys BLOB NOT NULL)",
             "CREATE TABLE unindexed (game_id INTEGER PRIMARY KEY)",
         })
        Query(database, statement).run();
    Query(database, QStringLiteral("PRAGMA application_id = %1").arg(applicationId)).run();
}

void addCoachTables(Database& database)
{
    for (const char* statement : {
             // JSON, with an object for each move of the main line.
             "CREATE TABLE reviews (game_id INTEGER PRIMARY KEY, moves TEXT NOT NULL)",
             R"(CREATE TABLE exercises (
                    position TEXT PRIMARY KEY, -- SGF
                    last_move TEXT NOT NULL, streak INTEGER NOT NULL,
                    due INTEGER NOT NULL       -- A Julian day
                ))",
         })
        Query(database, statement).run();
}

void addRatings(Database& database)
{
    for (const char* statement : {
             "ALTER TABLE games ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0",
             // Earlier games stay out, since nothing tells whether their players had help.
             R"(CREATE TABLE results (
                 number INTEGER PRIMARY KEY, -- In the order of play
                 game_id INTEGER NOT NULL UNIQUE,
                 game TEXT NOT NULL,
                 level TEXT NOT NULL,
                 points REAL NOT NULL,
                 day INTEGER NOT NULL        -- A Julian day
             ))",
         })
        Query(database, statement).run();
}

void addSchoolTables(Database& database)
{
    for (const char* statement : {
             R"(CREATE TABLE solved_tasks (
                 game TEXT NOT NULL, lesson TEXT NOT NULL,
                 task INTEGER NOT NULL,   -- Counted from zero
                 PRIMARY KEY (game, lesson, task)
             ))",
             R"(CREATE TABLE puzzle_attempts (
                 game TEXT NOT NULL, puzzle TEXT NOT NULL,
                 rating INTEGER NOT NULL, -- The puzzle's, at that time
                 solved INTEGER NOT NULL, hinted INTEGER NOT NULL,
                 time INTEGER NOT NULL,   -- Unix milliseconds
                 PRIMARY KEY (game, puzzle)
             ))",
             R"(CREATE TABLE repertoire (
                 line TEXT NOT NULL,      -- SGF
                 color TEXT NOT NULL, streak INTEGER NOT NULL,
                 due INTEGER NOT NULL,    -- A Julian day
                 PRIMARY KEY (line, color)
             ))",
             "CREATE TABLE own_names (name TEXT NOT NULL PRIMARY KEY)",
         })
        Query(database, statement).run();
}

void addTitlesDraftsAndNotes(Database& database)
{
    for (const char* statement : {
             "ALTER TABLE games ADD COLUMN title TEXT NOT NULL DEFAULT ''",
             "ALTER TABLE games ADD COLUMN own_color TEXT",
             "ALTER TABLE games ADD COLUMN analysis INTEGER NOT NULL DEFAULT 0",
             R"(CREATE TABLE drafts (
                 id INTEGER PRIMARY KEY AUTOINCREMENT,
                 revision INTEGER NOT NULL,
                 game_id INTEGER, game_revision INTEGER, -- The stored game that it changes, if any
                 sgf TEXT NOT NULL,
                 review TEXT
             ))",
             R"(CREATE TABLE repertoire_notes (
                 key INTEGER NOT NULL,    -- The position's, as in the index
                 color TEXT NOT NULL, note TEXT NOT NULL,
                 PRIMARY KEY (key, color)
             ))",
             // The index now reaches twice as far.
             "INSERT OR IGNORE INTO unindexed SELECT id FROM games WHERE moves > 20",
         })
        Query(database, statement).run();

    Query titled(database,
                 "SELECT game_id, CAST(sgf AS BLOB) FROM records WHERE instr(sgf, 'GN[')");
    Query update(database,
                 "UPDATE games SET title = ?, search = search || char(10) || ? WHERE id = ?");
    for (titled.run(); titled.next();) {
        const QByteArray sgf = titled[1].toByteArray();
        if (const auto game = fromSgfText({sgf.cbegin(), sgf.cend()}, true)) {
            const QVariant title = textValue(titleOf(*game));
            update.run({title, textValue(searchForm(title.toString()).toStdString()), titled[0]});
        }
    }
}

void addDaysAtSchool(Database& database)
{
    for (const char* statement : {
             "CREATE TABLE profile (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL)",
             R"(CREATE TABLE deeds (
                 day INTEGER NOT NULL,        -- A Julian day
                 game TEXT NOT NULL, kind TEXT NOT NULL, topic TEXT NOT NULL,
                 time INTEGER NOT NULL,       -- Unix milliseconds
                 utc_offset INTEGER NOT NULL, -- Seconds
                 PRIMARY KEY (day, game, kind, topic)
             ))",
             R"(CREATE TABLE complete_lessons (
                 game TEXT NOT NULL, lesson TEXT NOT NULL, PRIMARY KEY (game, lesson)
             ))",
             // Up to this version a lesson had five tasks, and these five had four.
             R"(INSERT INTO complete_lessons SELECT game, lesson FROM solved_tasks
                 GROUP BY game, lesson HAVING count(*) >= CASE WHEN lesson IN
                     ('wedges', 'stoner-trap', 'access', 'setting-up', 'false-threes')
                     THEN 4 ELSE 5 END)",
         })
        Query(database, statement).run();
}

/// Gives a table a last column `player`, which is also the first of its key.
void splitByPlayer(Database& database, const QString& table, const QString& columns,
                   const QString& key)
{
    const QString kept = columnsOf(database, qPrintable(table)).join(u',');
    for (const QString& statement :
         {QStringLiteral("ALTER TABLE %1 RENAME TO former").arg(table),
          QStringLiteral(
              "CREATE TABLE %1 (%2, player INTEGER NOT NULL DEFAULT 1, PRIMARY KEY (player, %3))")
              .arg(table, columns, key),
          QStringLiteral("INSERT INTO %1 (%2) SELECT %2 FROM former ORDER BY rowid")
              .arg(table, kept),
          QStringLiteral("DROP TABLE former")})
        Query(database, statement).run();
}

void addPlayersAndProblems(Database& database)
{
    for (const char* statement : {
             R"(CREATE TABLE players (
                    id INTEGER PRIMARY KEY AUTOINCREMENT,
                    uuid TEXT NOT NULL UNIQUE, name TEXT NOT NULL, standing TEXT NOT NULL
                ))",
             "INSERT INTO players VALUES (1, lower(hex(randomblob(16))), '', 'present')",
             "ALTER TABLE games ADD COLUMN player INTEGER NOT NULL DEFAULT 1",
             // Of an imported collection, which every player may look into.
             "ALTER TABLE games ADD COLUMN shared INTEGER NOT NULL DEFAULT 0",
             R"(UPDATE games SET shared = 1
                WHERE imported AND played_at IS NULL AND NOT analysis AND own_color IS NULL)",
             R"(CREATE TABLE listings (
                    game_id INTEGER NOT NULL, player INTEGER NOT NULL, listed INTEGER NOT NULL,
                    PRIMARY KEY (game_id, player)
                ))",
             "ALTER TABLE drafts ADD COLUMN player INTEGER NOT NULL DEFAULT 1",
             R"(CREATE TABLE problem_sets (
                    id INTEGER PRIMARY KEY AUTOINCREMENT,
                    uuid TEXT NOT NULL UNIQUE, game TEXT NOT NULL, title TEXT NOT NULL,
                    sgf TEXT NOT NULL
                ))",
             R"(CREATE TABLE problem_results (
                    problem TEXT NOT NULL,  -- Its key, which is the same in every set
                    solved INTEGER NOT NULL, helped INTEGER NOT NULL, tries INTEGER NOT NULL,
                    milliseconds INTEGER NOT NULL,
                    player INTEGER NOT NULL,
                    PRIMARY KEY (player, problem)
                ))",
         })
        Query(database, statement).run();

    // `problem` is the SGF of a set's problem, or else empty.
    splitByPlayer(database, "exercises",
                  "position TEXT NOT NULL, last_move TEXT NOT NULL, streak INTEGER NOT NULL, "
                  "due INTEGER NOT NULL, problem TEXT NOT NULL DEFAULT ''",
                  "position");
    splitByPlayer(database, "solved_tasks",
                  "game TEXT NOT NULL, lesson TEXT NOT NULL, task INTEGER NOT NULL",
                  "game, lesson, task");
    splitByPlayer(database, "puzzle_attempts",
                  "game TEXT NOT NULL, puzzle TEXT NOT NULL, rating INTEGER NOT NULL, "
                  "solved INTEGER NOT NULL, hinted INTEGER NOT NULL, time INTEGER NOT NULL",
                  "game, puzzle");
    splitByPlayer(
        database, "repertoire",
        "line TEXT NOT NULL, color TEXT NOT NULL, streak INTEGER NOT NULL, due INTEGER NOT NULL",
        "line, color");
    splitByPlayer(database, "own_names", "name TEXT NOT NULL", "name");
    splitByPlayer(database, "repertoire_notes",
                  "key INTEGER NOT NULL, color TEXT NOT NULL, note TEXT NOT NULL", "key, color");
    splitByPlayer(database, "profile", "name TEXT NOT NULL, value TEXT NOT NULL", "name");
    splitByPlayer(
        database, "deeds",
        "day INTEGER NOT NULL, game TEXT NOT NULL, kind TEXT NOT NULL, topic TEXT NOT NULL, "
        "time INTEGER NOT NULL, utc_offset INTEGER NOT NULL",
        "day, game, kind, topic");
    splitByPlayer(database, "complete_lessons", "game TEXT NOT NULL, lesson TEXT NOT NULL",
                  "game, lesson");
}

void takeFingerprintsFromContent(Database& database)
{
    Query(database, "ALTER TABLE games ADD COLUMN text_fingerprint INTEGER NOT NULL DEFAULT 1")
        .run();
    std::vector<std::pair<qint64, qint64>> fingerprints;
    Query row(database, "SELECT id, imported, fingerprint, CAST(sgf AS BLOB) FROM games JOIN "
                        "records ON game_id = id");
    for (row.run(); row.next();) {
        const QByteArray bytes = row[3].toByteArray();
        const std::string_view sgf(bytes.cbegin(), bytes.cend());
        const auto game = fromSgfText(sgf);
        // An imported game has the fingerprint of its file, from which it may differ by now.
        const qint64 stored = row[2].toLongLong();
        if (game
            && (!row[1].toBool() || textFingerprintOf(sgf) == stored
                || textFingerprintOf(*game) == stored))
            fingerprints.emplace_back(row[0].toLongLong(), fingerprintOf(*game));
    }
    Query update(database, "UPDATE games SET fingerprint = ?, text_fingerprint = 0 WHERE id = ?");
    for (const auto& [id, fingerprint] : fingerprints)
        update.run({fingerprint, id});
    Query(database, "CREATE INDEX games_with_text_fingerprint ON games (id) WHERE text_fingerprint")
        .run();
}

/// Step N makes version N + 1 out of version N. A released step is never edited: add another.
constexpr std::array steps{createTables,
                           addCoachTables,
                           addRatings,
                           addSchoolTables,
                           addTitlesDraftsAndNotes,
                           addDaysAtSchool,
                           addPlayersAndProblems,
                           takeFingerprintsFromContent};

} // namespace

int latestVersion()
{
    return steps.size();
}

int versionOf(Database& database)
{
    return Query(database, "PRAGMA user_version").single().toInt();
}

bool isOursOrEmpty(Database& database)
{
    // One statement, so that it sees one moment while another copy creates the tables.
    return Query(database, R"(
        SELECT (application_id = ? AND user_version > 0)
            OR (user_version = 0 AND NOT EXISTS (SELECT 1 FROM sqlite_master))
        FROM pragma_application_id, pragma_user_version)")
        .single({applicationId})
        .toBool();
}

bool holdsNothing(Database& database)
{
    return std::ranges::all_of(carriedTables, [&](std::string_view table) {
        // Every library has its first player.
        return Query(database, QStringLiteral("SELECT 1 FROM %1 LIMIT 1 OFFSET ?")
                                   .arg(QLatin1String(table.data(), std::ssize(table))))
            .single({table == "players" ? 1 : 0})
            .isNull();
    });
}

QStringList columnsOf(Database& database, const char* table)
{
    QStringList columns;
    Query rows(database, "SELECT name FROM pragma_table_info(?)");
    for (rows.run({QString::fromLatin1(table)}); rows.next();)
        columns << rows[0].toString();
    return columns;
}

void migrate(Database& database)
{
    for (int version = versionOf(database); version < latestVersion(); ++version)
        steps.at(version)(database);
    Query(database, QStringLiteral("PRAGMA user_version = %1").arg(latestVersion())).run();
}

} // namespace banmen::schema
