#include "study/course.h"

#include "formats/io/text.h"
#include "rules/notation.h"
#include "study/lesson_file.h"
#include "study/puzzle_set.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>
#include <map>
#include <mutex>

namespace banmen {

namespace {

std::optional<Lesson> firstLesson(GameKind game, const std::function<bool(const Lesson&)>& fits)
{
    const std::vector<Lesson>& course = courseOf(game);
    const auto found = std::ranges::find_if(course, fits);
    return found == course.end() ? std::nullopt : std::optional(*found);
}

} // namespace

Lesson::Lesson(GameKind game, const QString& path)
    : m_game(game), m_id(QFileInfo(path).baseName().section(u'-', 1)), m_file(readLessonFile(path))
{
}

Phrase Lesson::title() const
{
    return phraseIn(m_file[u"title"]);
}

Phrase Lesson::chapterTitle() const
{
    return phraseIn(m_file[u"chapter"]);
}

Phrase Lesson::recap() const
{
    return phraseIn(m_file[u"recap"]);
}

QStringList Lesson::topics() const
{
    return m_file[u"topics"].toVariant().toStringList();
}

int Lesson::demonstrationCount() const
{
    return static_cast<int>(m_file[u"demonstration"].toArray().size());
}

int Lesson::taskCount() const
{
    return static_cast<int>(m_file[u"tasks"].toArray().size());
}

std::vector<Task> Lesson::steps() const
{
    std::vector<Task> steps;
    for (const QJsonValue entry : m_file[u"demonstration"].toArray())
        steps.push_back(taskIn(entry, m_game, traitsOf(m_game).defaultSize, Task::Manner::Shown));
    for (const QJsonValue entry : m_file[u"tasks"].toArray())
        steps.push_back(taskOf(entry));
    return steps;
}

Task Lesson::taskOf(const QJsonValue& entry) const
{
    const PuzzleSet& set = PuzzleSet::builtIn(m_game);
    Task task = entry[u"puzzle"].isString()
                    ? banmen::taskOf(set.at(set.indexOf(entry[u"puzzle"].toString()).value()))
                    : taskIn(entry, m_game, traitsOf(m_game).defaultSize, Task::Manner::Refuted);
    for (const auto& [phrase, key] :
         {std::pair(&task.prompt, u"prompt"), {&task.hint, u"hint"}, {&task.moral, u"moral"}}) {
        if (phrase->isEmpty())
            *phrase = phraseIn(m_file[u"usual"][key]);
    }
    task.taught = {theme().toStdString()};
    for (const QString& topic : topics() + m_file[u"tests"].toVariant().toStringList())
        task.taught->push_back(topic.toStdString());
    return task;
}

Position Lesson::picture() const
{
    return (isTest() ? taskOf(m_file[u"tasks"][0]).game
                     : gameIn(m_file[u"demonstration"][0], m_game, traitsOf(m_game).defaultSize))
        .position();
}

std::vector<int> Lesson::openTasksIn(const SchoolRecord& record) const
{
    std::vector<int> open;
    for (int task = 0; task < taskCount(); ++task) {
        if (std::ranges::count(record.solvedTasks, SolvedTask{m_game, m_id, task}) == 0)
            open.push_back(task);
    }
    return open;
}

bool Lesson::isCompleteIn(const SchoolRecord& record) const
{
    return record.completeLessons.contains({m_game, m_id}) || openTasksIn(record).empty();
}

const std::vector<Lesson>& courseOf(GameKind game)
{
    static const auto courses = [] {
        std::map<GameKind, std::vector<Lesson>> all;
        for (const GameKind each : allGames) {
            const QDir folder(QStringLiteral(":/lessons/") + text::toQString(nameOf(each)));
            for (const QString& name : folder.entryList(QDir::Files, QDir::Name))
                all[each].emplace_back(each, folder.filePath(name));
        }
        return all;
    }();
    return courses.at(game);
}

const std::set<QString>& positionsOfCourse(GameKind game)
{
    // One game at a time, since it takes that game's puzzles.
    static std::mutex mutex;
    static std::map<GameKind, std::set<QString>> known;
    const std::scoped_lock lock(mutex);
    std::set<QString>& positions = known[game];
    if (positions.empty()) {
        for (const Lesson& lesson : courseOf(game)) {
            for (const Task& step : lesson.steps())
                positions.insert(text::toQString(Puzzle{step.game}.id()));
        }
    }
    return positions;
}

std::vector<std::span<const Lesson>> chaptersOf(GameKind game)
{
    std::vector<std::span<const Lesson>> chapters;
    for (std::span<const Lesson> rest = courseOf(game); !rest.empty();) {
        const auto last = std::ranges::find_if(rest, &Lesson::isTest);
        chapters.emplace_back(rest.begin(), last + 1);
        rest = {last + 1, rest.end()};
    }
    return chapters;
}

std::pair<int, int> lessonsCompleteIn(const SchoolRecord& record, GameKind game)
{
    std::pair counts(0, 0);
    for (const Lesson& lesson : courseOf(game)) {
        counts.first += !lesson.isTest() && lesson.isCompleteIn(record) ? 1 : 0;
        counts.second += lesson.isTest() ? 0 : 1;
    }
    return counts;
}

const Lesson* nextLesson(const SchoolRecord& record, GameKind game)
{
    // A club player knows what the first two chapters teach.
    const std::size_t known = record.experience == Experience::Club ? 2 : 0;
    const auto chapters = chaptersOf(game);
    for (const std::span<const Lesson> chapter : std::span(chapters).subspan(known)) {
        for (const Lesson& lesson : chapter) {
            if (!lesson.isCompleteIn(record))
                return &lesson;
        }
    }
    return nullptr;
}

std::optional<Lesson> findLesson(GameKind game, const QString& id)
{
    return firstLesson(game, [&](const Lesson& lesson) { return lesson.id() == id; });
}

std::optional<Lesson> lessonOn(GameKind game, std::string_view topic)
{
    return firstLesson(game, [&](const Lesson& lesson) {
        return lesson.topics().contains(text::toQString(topic));
    });
}

} // namespace banmen
