#pragma once

#include "library/school_store.h"
#include "study/task.h"

#include <QJsonObject>

namespace banmen {

/// A lesson of a game's course: a file in resources/lessons/GAME.
class Lesson {
public:
    /// Throws std::runtime_error.
    Lesson(GameKind game, const QString& path);

    /// Libraries store it, so it never changes.
    [[nodiscard]] const QString& id() const { return m_id; }
    [[nodiscard]] GameKind game() const { return m_game; }
    [[nodiscard]] Phrase title() const;
    /// Only the first lesson of a chapter has one.
    [[nodiscard]] Phrase chapterTitle() const;
    [[nodiscard]] Phrase recap() const;
    /// The mixed test that ends a chapter.
    [[nodiscard]] bool isTest() const { return demonstrationCount() == 0; }
    /// The ideas and other themes that lead here.
    [[nodiscard]] QStringList topics() const;
    /// That of the puzzles which train it.
    [[nodiscard]] QString theme() const { return m_file[u"theme"].toString(); }

    [[nodiscard]] int demonstrationCount() const;
    [[nodiscard]] int taskCount() const;
    /// The demonstration, and then the tasks.
    [[nodiscard]] std::vector<Task> steps() const;
    /// That of the first step.
    [[nodiscard]] Position picture() const;

    /// The numbers of the tasks that have yet to be solved, from zero.
    [[nodiscard]] std::vector<int> openTasksIn(const SchoolRecord& record) const;
    [[nodiscard]] int solvedTasksIn(const SchoolRecord& record) const
    {
        return taskCount() - static_cast<int>(openTasksIn(record).size());
    }
    [[nodiscard]] bool isCompleteIn(const SchoolRecord& record) const;

private:
    [[nodiscard]] Task taskOf(const QJsonValue& entry) const;

    GameKind m_game;
    QString m_id;
    QJsonObject m_file;
};

/// In their order.
[[nodiscard]] const std::vector<Lesson>& courseOf(GameKind game);
/// The id that each of its positions would have as a puzzle.
[[nodiscard]] const std::set<QString>& positionsOfCourse(GameKind game);
/// Each with its lessons, and then its test.
[[nodiscard]] std::vector<std::span<const Lesson>> chaptersOf(GameKind game);
/// How many are, and how many there are, without the tests.
[[nodiscard]] std::pair<int, int> lessonsCompleteIn(const SchoolRecord& record, GameKind game);
/// The first that is not complete, from where such a player begins. Null after the last.
[[nodiscard]] const Lesson* nextLesson(const SchoolRecord& record, GameKind game);
[[nodiscard]] std::optional<Lesson> findLesson(GameKind game, const QString& id);
/// The one that teaches an idea, or another theme.
[[nodiscard]] std::optional<Lesson> lessonOn(GameKind game, std::string_view topic);

} // namespace banmen
