#pragma once

#include "coach/experience.h"
#include "coach/repertoire.h"

#include <QDateTime>
#include <QStringList>

#include <set>

namespace banmen {

class Database;

/// A task of a lesson.
struct SolvedTask {
    GameKind game = {};
    QString lesson = {};
    int task = 0;

    bool operator==(const SolvedTask&) const = default;
};

/// The first try at a puzzle. No later one counts.
struct PuzzleAttempt {
    GameKind game = {};
    QString puzzle = {};
    int rating = 0;
    bool isSolved = false;
    bool wasHinted = false;
    QDateTime time = {};
};

/// Something that the player did on a day. It is kept once for each day and topic.
struct Deed {
    enum class Kind : std::uint8_t {
        Rules,
        Task,   ///< Of the lesson that is the topic.
        Lesson, ///< Was worked through to its end.
        Puzzle,
        Practice,
        Repertoire,
        Trainer,
        Game,
        Problem, ///< Of a set.
    };

    GameKind game = {};
    Kind kind = {};
    QString topic = {};
    /// With the offset from UTC that the player's clock had, so that no journey changes its date.
    QDateTime time = {};
    QDate day = {};
};

/// Names a line of the repertoire by what it holds, since a row's number may be used again.
struct LineKey {
    QString sgf;
    Color color = Color::Black;
};

struct StoredLine {
    LineKey key;
    RepertoireLine line;
    QDate due;
};

/// By the key of its position, and the colour whose repertoire it belongs to.
using RepertoireNotes = std::map<std::pair<qint64, Color>, QString>;

/// All that the school keeps about the player.
struct SchoolRecord {
    std::optional<Experience> experience = {};
    std::vector<SolvedTask> solvedTasks = {};
    /// They stay so when a lesson gains tasks.
    std::set<std::pair<GameKind, QString>> completeLessons = {};
    std::vector<Deed> deeds = {};             ///< Oldest first.
    std::vector<PuzzleAttempt> attempts = {}; ///< Oldest first.
    std::vector<StoredLine> repertoire = {};  ///< In the order in which they were added.
    RepertoireNotes notes = {};
    /// Those that the player has in imported games.
    QStringList ownNames = {};
    int unreadable = 0; ///< These stay in the library.
};

[[nodiscard]] SchoolRecord loadSchoolRecord(Database& database);
[[nodiscard]] Repertoire repertoireOf(const SchoolRecord& record, Color color);

[[nodiscard]] std::optional<Experience> loadExperience(Database& database);
void saveExperience(Database& database, Experience experience);
void saveCompleteLesson(Database& database, GameKind game, const QString& lesson);
void saveDeed(Database& database, const Deed& deed);
void saveSolvedTask(Database& database, const SolvedTask& task);
void saveAttempt(Database& database, const PuzzleAttempt& attempt);
/// Other names stay, such as those that another window has added.
void changeOwnNames(Database& database, const QStringList& added, const QStringList& removed);

/// Adds the lines that have a move to teach, due today, and returns how many that is. A line takes
/// the place of those that it holds in full.
int addToRepertoire(Database& database, const std::vector<Game>& lines, Color color, QDate today);
[[nodiscard]] RepertoireNotes::key_type noteKeyOf(const Position& position, Color color);
/// An empty one is removed.
void saveNote(Database& database, const RepertoireNotes::key_type& key, const QString& note);
/// The line comes back as an exercise does.
void saveStreak(Database& database, const LineKey& line, int streak, QDate today);
void removeFromRepertoire(Database& database, const std::vector<LineKey>& lines);

} // namespace banmen
