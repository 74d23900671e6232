#include "coach/tutor.h"
#include "rules/notation.h"
#include "study/puzzle_set.h"
#include "support/games.h"
#include "training/task_check.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;
using namespace banmen::training;

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void everyTaskHolds_data()
    {
        QTest::addColumn<GameKind>("game");
        QTest::addColumn<QString>("id");
        for (const GameKind game : allGames) {
            QCOMPARE(lessonsCompleteIn({}, game).second, 17);
            for (const Lesson& lesson : courseOf(game))
                QTest::newRow(qPrintable(lesson.id())) << game << lesson.id();
        }
    }

    void everyTaskHolds()
    {
        QFETCH(const GameKind, game);
        QFETCH(const QString, id);
        const Lesson lesson = findLesson(game, id).value();
        QVERIFY(lesson.taskCount() >= 8);
        QVERIFY(lesson.isTest() || (lesson.demonstrationCount() >= 2 && !lesson.recap().isEmpty()));
        for (const Task& step : lesson.steps()) {
            QVERIFY(step.theme || !step.prompt.isEmpty());
            QVERIFY(step.theme || step.manner == Task::Manner::Shown
                    || (!step.hint.isEmpty() && !step.moral.isEmpty()));
        }
        QCOMPARE(objectionsTo(lesson).join('\n'), "");
    }

    void noTaskHasThePositionOfAnotherLesson()
    {
        for (const GameKind game : allGames) {
            std::map<std::string, std::pair<QString, bool>> users;
            QStringList shared;
            for (const Lesson& lesson : courseOf(game)) {
                for (const Task& step : lesson.steps()) {
                    const bool isTask = step.manner != Task::Manner::Shown;
                    auto& [user, hasTask] = users
                                                .try_emplace(Puzzle{step.game}.id().append(
                                                                 nameOf(step.game.variant().rule)),
                                                             lesson.id(), isTask)
                                                .first->second;
                    if (user != lesson.id() && (isTask || hasTask))
                        shared << user + ' ' + lesson.id() + ' ' + Puzzle{step.game}.id().c_str();
                    hasTask = hasTask || isTask;
                }
            }
            QCOMPARE(shared.join(", "), "");
            for (const std::span<const Lesson> chapter : chaptersOf(game))
                QVERIFY(!chapter.front().chapterTitle().isEmpty() && chapter.size() >= 3);
        }
    }

    void aFalseClaimIsObjectedTo()
    {
        const Position opening = gameFrom("f5d6c3d3").position();
        QCOMPARE(objectionTo(Assertion{opening, Goal::BestMove, {at("e3")}}),
                 "e3 is not as good as the best move");
        QVERIFY(objectionTo(Assertion{opening, Goal::BestMove, {at("c4")}})
                    .endsWith("is not clearly worse"));
        const Position three = stones(freestyle, "g8 h8 i8", "a1 a3", Color::White);
        QCOMPARE(objectionTo(Assertion{three, Goal::Win, {at("f8", freestyle)}}),
                 "f8 is not proved to win");
        QCOMPARE(objectionTo(
                     Assertion{three, Goal::Defend, {at("a5", freestyle)}, {at("a5", freestyle)}}),
                 "a5 loses");
    }

    void everyIdeaLeadsToALessonAndEveryLessonsThemeToPuzzles()
    {
        for (const GameKind game : allGames) {
            for (const Idea& idea : tutorOf(game).ideaTable())
                QVERIFY2(lessonOn(game, idea.id), std::string(idea.id).c_str());
            QStringList themes{""};
            for (const auto& [theme, count] : PuzzleSet::builtIn(game).themes()) {
                QVERIFY2(lessonOn(game, theme.id), std::string(theme.id).c_str());
                themes << QString::fromStdString(std::string(theme.id));
            }
            for (const Lesson& lesson : courseOf(game))
                QVERIFY2(themes.contains(lesson.theme()), qPrintable(lesson.id()));
        }
    }
};

QTEST_GUILESS_MAIN(CourseTest)
#include "course_test.moc"
