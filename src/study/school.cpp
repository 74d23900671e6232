#include "study/school.h"

#include "play/session.h"
#include "rules/hash_mix.h"
#include "study/days.h"

#include <algorithm>
#include <utility>

namespace banmen {

School::School(Library& library) : m_library(library)
{
    connect(&library, &Library::restored, this, &School::reload);
    m_midnight.setSingleShot(true);
    m_midnight.setTimerType(Qt::PreciseTimer);
    m_midnight.callOnTimeout(this, &School::reload);
    reload();
}

void School::setNow(const QDateTime& now)
{
    m_now = now;
    reload();
}

QDateTime School::now() const
{
    const QDateTime time = m_now.value_or(QDateTime::currentDateTime());
    return time.toOffsetFromUtc(time.offsetFromUtc());
}

QDate School::today() const
{
    return dayAt(now(), m_record.deeds);
}

std::uint64_t School::seed() const
{
    return hashMix(now().toMSecsSinceEpoch() + m_record.deeds.size());
}

void School::follow(Session& session)
{
    connect(&session, &Session::gameSaved, this, [this, &session] {
        const Game& game = session.controller().game();
        if (game.outcome() && game.info().lonePerson())
            noteDeed(game.variant().game, Deed::Kind::Game);
        // A game between two players may have given this one a name.
        else if (game.outcome())
            reload();
    });
}

void School::awaitMidnight()
{
    constexpr std::chrono::milliseconds aDay = std::chrono::hours(24);
    m_midnight.start(aDay - std::chrono::milliseconds(now().time().msecsSinceStartOfDay()));
}

void School::reload()
{
    awaitMidnight();
    m_library.ask(loadSchoolRecord, this, [this, number = ++m_reloads](const SchoolRecord& record) {
        if (number == m_reloads) {
            m_answered = number;
            m_record = record;
            emit changed();
        }
    });
}

std::vector<DatedValue> School::puzzleRatings(GameKind game) const
{
    Rating rating =
        m_record.experience ? Rating(game, firstLevelFor(m_record.experience)) : Rating(game);
    std::vector<DatedValue> ratings{{{}, rating.value()}};
    for (const PuzzleAttempt& attempt : m_record.attempts) {
        if (attempt.game == game && !attempt.wasHinted) {
            rating.add(attempt.rating, attempt.isSolved ? 1 : 0);
            ratings.push_back(
                {attempt.time.date().toString(Qt::ISODate), rating.value(), 0, attempt.puzzle});
        }
    }
    ratings.front().date = ratings[std::min<std::size_t>(1, ratings.size() - 1)].date;
    return ratings;
}

const PuzzleAttempt* School::attemptAt(GameKind game, const QString& puzzle) const
{
    const auto found = std::ranges::find_if(m_record.attempts, [&](const PuzzleAttempt& attempt) {
        return attempt.game == game && attempt.puzzle == puzzle;
    });
    return found == m_record.attempts.end() ? nullptr : &*found;
}

std::optional<Color> School::userColorIn(const Game& game) const
{
    std::vector<std::string> names;
    for (const QString& name : m_record.ownNames)
        names.push_back(name.toStdString());
    return game.info().userColor(names);
}

std::vector<Departure> School::departuresOf(const Game& game) const
{
    const std::optional<Color> own = userColorIn(game);
    std::vector<Departure> departures;
    for (const Color color : bothColors) {
        if (own && own != color)
            continue;
        const auto departure = repertoireOf(m_record, color).departureOf(game.atMainLineEnd());
        if (departure && departure->ply >= game.info().givenPlies)
            departures.push_back(*departure);
    }
    return departures;
}

void School::setExperience(Experience experience)
{
    m_record.experience = experience;
    store([experience](Database& database) { saveExperience(database, experience); });
}

void School::noteDeed(GameKind game, Deed::Kind kind, const QString& topic)
{
    const Deed deed{game, kind, topic, now(), today()};
    std::erase_if(m_record.deeds, [&](const Deed& old) {
        return old.day == deed.day && old.game == game && old.kind == kind && old.topic == topic;
    });
    m_record.deeds.push_back(deed);
    store([deed](Database& database) { saveDeed(database, deed); });
}

void School::noteSolved(const Lesson& lesson, int task)
{
    const SolvedTask solved{lesson.game(), lesson.id(), task};
    m_record.solvedTasks.push_back(solved);
    store([solved, isComplete = lesson.isCompleteIn(m_record)](Database& database) {
        saveSolvedTask(database, solved);
        if (isComplete)
            saveCompleteLesson(database, solved.game, solved.lesson);
    });
}

void School::noteAttempt(const PuzzleAttempt& attempt)
{
    if (attemptAt(attempt.game, attempt.puzzle))
        return;
    m_record.attempts.push_back(attempt);
    store([attempt](Database& database) { saveAttempt(database, attempt); });
}

void School::noteTry(const QString& key, const ProblemResult& more)
{
    m_library.enqueue([key, more](Database& database) { addTry(database, key, more); });
}

void School::dropExercise(const Exercise& exercise)
{
    store([exercise](Database& database) { deleteExercise(database, exercise); });
}

void School::keepExercise(const Exercise& exercise)
{
    store([exercise, day = today()](Database& database) { saveExercise(database, exercise, day); });
}

void School::noteRecall(const StoredLine& stored, bool isRemembered)
{
    // To know a line before it is due earns it no longer rest.
    if (isRemembered && stored.due > today())
        return;
    store([key = stored.key, streak = isRemembered ? stored.line.streak + 1 : 0,
           day = today()](Database& database) { saveStreak(database, key, streak, day); });
}

void School::changeOwnNames(const QStringList& added, const QStringList& removed)
{
    store(
        [added, removed](Database& database) { banmen::changeOwnNames(database, added, removed); });
}

void School::addLines(const std::vector<Game>& lines, Color color)
{
    m_library.ask([lines, color, day = today()](
                      Database& database) { return addToRepertoire(database, lines, color, day); },
                  this, [this, color](int count) { emit linesAdded(count, color); });
    reload();
}

void School::setNote(const Position& position, Color color, const QString& note)
{
    const auto key = noteKeyOf(position, color);
    m_record.notes[key] = note;
    m_library.enqueue([key, note](Database& database) { saveNote(database, key, note); });
    // An answer that is on its way would lack this.
    if (m_answered != m_reloads)
        reload();
}

void School::removeLines(const std::vector<LineKey>& lines)
{
    store([lines](Database& database) { removeFromRepertoire(database, lines); });
}

void School::askToday(GameKind game, const QObject* asker,
                      const std::function<void(const DayPlan&)>& answer)
{
    const PlanFacts known{game, now(), PuzzleFilter::usual(game), m_record};
    if (m_library.problem()) {
        answer(planFor(known));
        return;
    }
    m_library.ask(
        [known](Database& database) {
            PlanFacts facts = known;
            facts.readFrom(database);
            return planFor(facts);
        },
        asker, answer);
}

void School::askPractice(const QObject* asker,
                         const std::function<void(const PracticePlan&)>& answer)
{
    m_library.ask([day = today()](Database& database) { return practicePlan(database, day); },
                  asker, answer);
}

void School::askProgress(GameKind game, const QObject* asker,
                         const std::function<void(const Progress&)>& answer)
{
    m_library.ask(
        [game](Database& database) {
            return progressOf(ownGames(database, game, OwnGames::All, Progress::mostGames));
        },
        asker, answer);
}

void School::store(std::function<void(Database&)> change)
{
    m_library.enqueue(std::move(change));
    reload();
}

} // namespace banmen
