#include "study/course.h"

#include "formats/text.h"
#include "rules/notation.h"
#include "study/lesson_file.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace banmen {

namespace {

std::optional<Lesson> firstLesson(GameKind game, const std::function<bool(const Lesson&)>& fits)
{
    const std::vector<Lesson> course = courseOf(game);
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
    for (const auto& [key, manner] :
         {std::pair(u"demonstration", Task::Manner::Shown), {u"tasks", Task::Manner::Refuted}}) {
        for (const QJsonValue entry : m_file[key].toArray())
            steps.push_back(taskIn(entry, m_game, traitsOf(m_game).defaultSize, manner));
    }
    std::vector<std::string> taught{theme().toStdString()};
    for (const QString& topic : topics())
        taught.push_back(topic.toStdString());
    for (Task& step : steps)
        step.taught = taught;
    return steps;
}

std::vector<Lesson> courseOf(GameKind game)
{
    const QDir folder(QStringLiteral(":/lessons/") + text::toQString(nameOf(game)));
    std::vector<Lesson> course;
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name))
        course.emplace_back(game, folder.filePath(name));
    return course;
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
