#include "library/school_store.h"

#include "coach/practice.h"
#include "formats/sgf/sgf.h"
#include "library/query.h"
#include "rules/notation.h"
#include "rules/symmetry.h"

#include <algorithm>

namespace banmen {

namespace {

std::optional<GameKind> gameNamedIn(const QVariant& value)
{
    return findByName(allGames, value.toString().toStdString());
}

void loadRepertoire(Database& database, SchoolRecord& record)
{
    Query row(database,
              "SELECT line, color, streak, due FROM repertoire WHERE player = ? ORDER BY rowid");
    for (row.run({database.player()}); row.next();) {
        const auto game = fromSgfText(row[0].toString().toStdString());
        const auto color = findByName(bothColors, row[1].toString().toStdString());
        if (game && color && canBeDrilled(*game, *color))
            record.repertoire.push_back({{row[0].toString(), *color},
                                         {*game, *color, row[2].toInt()},
                                         QDate::fromJulianDay(row[3].toLongLong())});
        else
            ++record.unreadable;
    }
}

/// In the order of Deed::Kind.
constexpr std::array deedNames{"rules",      "task",    "lesson", "puzzle", "practice",
                               "repertoire", "trainer", "game",   "problem"};

void loadDeeds(Database& database, SchoolRecord& record)
{
    Query lesson(database, "SELECT game, lesson FROM complete_lessons WHERE player = ?");
    for (lesson.run({database.player()}); lesson.next();) {
        if (const auto game = gameNamedIn(lesson[0]))
            record.completeLessons.emplace(*game, lesson[1].toString());
        else
            ++record.unreadable;
    }

    Query row(database, "SELECT game, kind, topic, time, utc_offset, day FROM deeds WHERE player = "
                        "? ORDER BY day, time");
    for (row.run({database.player()}); row.next();) {
        const auto game = gameNamedIn(row[0]);
        const auto* const name = std::ranges::find(deedNames, row[1].toString().toStdString());
        if (game && name != deedNames.end())
            record.deeds.push_back({*game, static_cast<Deed::Kind>(name - deedNames.begin()),
                                    row[2].toString(),
                                    QDateTime::fromMSecsSinceEpoch(row[3].toLongLong())
                                        .toOffsetFromUtc(row[4].toInt()),
                                    QDate::fromJulianDay(row[5].toLongLong())});
        else
            ++record.unreadable;
    }
}

void removeLine(Database& database, const LineKey& line)
{
    Query(database, "DELETE FROM repertoire WHERE line = ? AND color = ? AND player = ?")
        .run({line.sgf, textValue(nameOf(line.color)), database.player()});
}

} // namespace

SchoolRecord loadSchoolRecord(Database& database)
{
    SchoolRecord record;
    Query task(database, "SELECT game, lesson, task FROM solved_tasks WHERE player = ?");
    for (task.run({database.player()}); task.next();) {
        if (const auto game = gameNamedIn(task[0]))
            record.solvedTasks.push_back({*game, task[1].toString(), task[2].toInt()});
        else
            ++record.unreadable;
    }

    Query attempt(database, R"(
        SELECT game, puzzle, rating, solved, hinted, time FROM puzzle_attempts WHERE player = ? ORDER BY time, rowid)");
    for (attempt.run({database.player()}); attempt.next();) {
        if (const auto game = gameNamedIn(attempt[0]))
            record.attempts.push_back({*game, attempt[1].toString(), attempt[2].toInt(),
                                       attempt[3].toBool(), attempt[4].toBool(),
                                       QDateTime::fromMSecsSinceEpoch(attempt[5].toLongLong())});
        else
            ++record.unreadable;
    }

    Query name(database, "SELECT name FROM own_names WHERE player = ? ORDER BY name");
    for (name.run({database.player()}); name.next();)
        record.ownNames << name[0].toString();
    Query note(database, "SELECT key, color, note FROM repertoire_notes WHERE player = ?");
    for (note.run({database.player()}); note.next();) {
        if (const auto color = findByName(bothColors, note[1].toString().toStdString()))
            record.notes[{note[0].toLongLong(), *color}] = note[2].toString();
        else
            ++record.unreadable;
    }

    record.experience = loadExperience(database);
    loadDeeds(database, record);
    loadRepertoire(database, record);
    return record;
}

Repertoire repertoireOf(const SchoolRecord& record, Color color)
{
    Repertoire repertoire(color);
    for (const StoredLine& stored : record.repertoire) {
        if (stored.line.color == color)
            repertoire.add(stored.line.game);
    }
    return repertoire;
}

std::optional<Experience> loadExperience(Database& database)
{
    const QVariant name =
        Query(database, "SELECT value FROM profile WHERE name = 'experience' AND player = ?")
            .single({database.player()});
    return findByName(allExperiences, name.toString().toStdString());
}

void saveExperience(Database& database, Experience experience)
{
    database.write([&] {
        Query(database, "REPLACE INTO profile VALUES ('experience', ?, ?)")
            .run({textValue(nameOf(experience)), database.player()});
    });
}

void saveCompleteLesson(Database& database, GameKind game, const QString& lesson)
{
    database.write([&] {
        Query(database, "INSERT OR IGNORE INTO complete_lessons VALUES (?, ?, ?)")
            .run({textValue(nameOf(game)), lesson, database.player()});
    });
}

void saveDeed(Database& database, const Deed& deed)
{
    database.write([&] {
        Query(database, "REPLACE INTO deeds VALUES (?, ?, ?, ?, ?, ?, ?)")
            .run({deed.day.toJulianDay(), textValue(nameOf(deed.game)),
                  textValue(deedNames.at(static_cast<std::size_t>(deed.kind))),
                  textValue(deed.topic.toStdString()), deed.time.toMSecsSinceEpoch(),
                  deed.time.offsetFromUtc(), database.player()});
    });
}

void saveSolvedTask(Database& database, const SolvedTask& task)
{
    database.write([&] {
        Query(database, "INSERT OR IGNORE INTO solved_tasks VALUES (?, ?, ?, ?)")
            .run({textValue(nameOf(task.game)), task.lesson, task.task, database.player()});
    });
}

void saveAttempt(Database& database, const PuzzleAttempt& attempt)
{
    database.write([&] {
        Query(database, "INSERT OR IGNORE INTO puzzle_attempts VALUES (?, ?, ?, ?, ?, ?, ?)")
            .run({textValue(nameOf(attempt.game)), attempt.puzzle, attempt.rating, attempt.isSolved,
                  attempt.wasHinted, attempt.time.toMSecsSinceEpoch(), database.player()});
    });
}

void changeOwnNames(Database& database, const QStringList& added, const QStringList& removed)
{
    database.write([&] {
        for (const QString& name : removed)
            Query(database, "DELETE FROM own_names WHERE name = ? AND player = ?")
                .run({name, database.player()});
        for (const QString& name : added)
            Query(database, "INSERT OR IGNORE INTO own_names VALUES (?, ?)")
                .run({name, database.player()});
    });
}

int addToRepertoire(Database& database, const std::vector<Game>& lines, Color color, QDate today)
{
    int count = 0;
    database.write([&] {
        SchoolRecord record;
        loadRepertoire(database, record);
        Repertoire known = repertoireOf(record, color);
        Repertoire added(color);
        for (const Game& line : lines) {
            if (!canBeDrilled(line, color) || known.has(line))
                continue;
            known.add(line);
            added.add(line);
            Query(database, "INSERT OR IGNORE INTO repertoire VALUES (?, ?, 0, ?, ?)")
                .run({textValue(sgfText(line.movesToCursor())), textValue(nameOf(color)),
                      today.toJulianDay(), database.player()});
            ++count;
        }
        for (const StoredLine& old : record.repertoire) {
            if (old.line.color == color && added.has(old.line.game))
                removeLine(database, old.key);
        }
    });
    return count;
}

RepertoireNotes::key_type noteKeyOf(const Position& position, Color color)
{
    return {static_cast<qint64>(CanonicalPosition(position).key()), color};
}

void saveNote(Database& database, const RepertoireNotes::key_type& key, const QString& note)
{
    const QVariantList row{key.first, textValue(nameOf(key.second))};
    database.write([&] {
        if (note.isEmpty())
            Query(database,
                  "DELETE FROM repertoire_notes WHERE key = ? AND color = ? AND player = ?")
                .run(row + QVariantList{database.player()});
        else
            Query(database, "REPLACE INTO repertoire_notes VALUES (?, ?, ?, ?)")
                .run(row + QVariantList{note, database.player()});
    });
}

void saveStreak(Database& database, const LineKey& line, int streak, QDate today)
{
    database.write([&] {
        Query(database, "UPDATE repertoire SET (streak, due) = (?, ?) WHERE line = ? AND color = ? "
                        "AND player = ?")
            .run({streak, today.addDays(daysOfRest(streak)).toJulianDay(), line.sgf,
                  textValue(nameOf(line.color)), database.player()});
    });
}

void removeFromRepertoire(Database& database, const std::vector<LineKey>& lines)
{
    database.write([&] {
        for (const LineKey& line : lines)
            removeLine(database, line);
    });
}

} // namespace banmen
