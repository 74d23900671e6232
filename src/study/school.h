#pragma once

#include "coach/practice.h"
#include "coach/rating.h"
#include "library/coach_store.h"
#include "library/problems/problem_results.h"
#include "study/plan.h"
#include "study/review_queue.h"

#include <QTimer>

namespace banmen {

class Session;

/// The player's record at the school, kept in step with the library. What is solved counts at once,
/// and also while the library does not work.
class School : public QObject {
    Q_OBJECT

public:
    explicit School(Library& library);

    /// For tests. Otherwise it is the computer's.
    void setNow(const QDateTime& now);
    [[nodiscard]] QDateTime now() const;
    [[nodiscard]] QDate today() const;
    /// For drawing tasks. It comes from the clock, so that a test can repeat it.
    [[nodiscard]] std::uint64_t seed() const;
    /// Has the games that end there count for the day.
    void follow(Session& session);

    /// Empty until the library has answered.
    [[nodiscard]] const SchoolRecord& record() const { return m_record; }
    [[nodiscard]] ReviewQueue& reviews() { return m_reviews; }
    /// Finds what another copy of the program has stored.
    void reload();

    /// Before the first puzzle that counted, and after each. One with a hint does not count.
    [[nodiscard]] std::vector<DatedValue> puzzleRatings(GameKind game) const;
    [[nodiscard]] const PuzzleAttempt* attemptAt(GameKind game, const QString& puzzle) const;
    [[nodiscard]] std::optional<Color> userColorIn(const Game& game) const;
    /// For the player's colour, or else for both.
    [[nodiscard]] std::vector<Departure> departuresOf(const Game& game) const;

    void setExperience(Experience experience);
    void noteDeed(GameKind game, Deed::Kind kind, const QString& topic = {});
    void noteSolved(const Lesson& lesson, int task);
    void noteAttempt(const PuzzleAttempt& attempt);
    /// At a problem of a set.
    void noteTry(const QString& key, const ProblemResult& more);
    /// Has a position come back in Practice, after the rest that its streak earns.
    void keepExercise(const Exercise& exercise);
    void dropExercise(const Exercise& exercise);
    void noteRecall(const StoredLine& stored, bool isRemembered);
    void changeOwnNames(const QStringList& added, const QStringList& removed);
    void addLines(const std::vector<Game>& lines, Color color);
    /// An empty one is removed.
    void setNote(const Position& position, Color color, const QString& note);
    void removeLines(const std::vector<LineKey>& lines);

    // As Library::ask().
    /// Without a library, it is answered from what has been done since the start.
    void askToday(GameKind game, const QObject* asker,
                  const std::function<void(const DayPlan&)>& answer);
    void askPractice(const QObject* asker, const std::function<void(const PracticePlan&)>& answer);
    void askProgress(GameKind game, const QObject* asker,
                     const std::function<void(const Progress&)>& answer);

signals:
    /// Also at midnight.
    void changed();
    /// So many of the lines were new.
    void linesAdded(int count, banmen::Color color);

private:
    void awaitMidnight();
    void store(std::function<void(Database&)> change);

    Library& m_library;
    ReviewQueue m_reviews{m_library};
    SchoolRecord m_record;
    std::optional<QDateTime> m_now;
    QTimer m_midnight;
    int m_reloads = 0; ///< Only the last answer has every change.
    int m_answered = 0;
};

} // namespace banmen
