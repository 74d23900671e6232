#include "play/session.h"
#include "rules/notation.h"
#include "study/puzzle_draw.h"
#include "study/school.h"
#include "study/sessions/session_for.h"
#include "support/private_home.h"

#include <QRandomGenerator>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

using Kind = DrillRequest::Kind;

constexpr int daysInAMonth = 30;

/// Follows the plan of each day. A puzzle is solved as often as the ratings say, and any other
/// task three times in four.
class Pupil {
public:
    Pupil(GameKind game, Experience experience, double strength)
        : m_game(game), m_strength(strength)
    {
        m_school.setExperience(experience);
    }

    [[nodiscard]] const SchoolRecord& record() const { return m_school.record(); }
    [[nodiscard]] const QStringList& repeats() const { return m_repeats; }

    void wake(const QDateTime& now) { m_school.setNow(now); }

    [[nodiscard]] DayPlan plan()
    {
        std::optional<DayPlan> answer;
        m_school.askToday(m_game, &m_school, [&](const DayPlan& plan) { answer = plan; });
        if (!QTest::qWaitFor([&] { return answer.has_value(); }, 60'000))
            qFatal("No plan");
        return *answer;
    }

    void take(const PlanStep& step)
    {
        if (!step.drill) {
            playAndReview();
            return;
        }
        Drill drill;
        const auto session = sessionFor(*step.drill, drill, m_school, m_session);
        const bool isEndless = step.drill->kind == Kind::Trainer;
        for (int left = isEndless ? step.count : 1; left > 0; left -= isEndless ? 1 : 0) {
            QTRY_VERIFY_WITH_TIMEOUT(
                !session->ending().isEmpty() || drill.stage() != Drill::Stage::Done, 60'000);
            if (drill.stage() == Drill::Stage::Done)
                return;
            if (drill.stage() != Drill::Stage::Showing)
                answer(drill, step.drill->kind);
            if (step.drill->kind == Kind::HowToPlay)
                drill.next();
            else
                session->onward().value().take();
        }
    }

private:
    /// Only the verdict matters to the school, so no move is entered.
    void answer(Drill& drill, Kind kind)
    {
        const PuzzleSet& set = PuzzleSet::builtIn(m_game);
        const Game& game = drill.task().game;
        const std::string position = Puzzle{game}.id();
        const QString id =
            QString::fromStdString(position + std::string(nameOf(game.variant().rule)));
        const double chance =
            kind == Kind::Puzzles ? expectedPoints(
                m_strength - set.entries()[set.indexOf(position.c_str()).value()].rating)
                                  : 0.75;
        const bool isRight = m_random.generateDouble() < chance;
        // Practice repeats on purpose, and a lesson until its task is solved.
        if (kind != Kind::Practice && kind != Kind::HowToPlay
            && (m_solved.contains(id) || (kind != Kind::Lesson && m_met.contains(id))))
            m_repeats << id;
        m_met.insert(id);
        emit drill.attempted(drill.index(), isRight);
        if (isRight || (kind == Kind::Lesson && m_random.bounded(10) > 0)) {
            m_solved.insert(id);
            emit drill.solved(drill.index());
        }
    }

    void playAndReview()
    {
        Game game{Position(defaultVariant(m_game))};
        game.play(game.position().legalMoves().front());
        game.info().players[Color::White].kind = Level(2);
        game.info().date = m_school.today().toString(Qt::ISODate).toStdString();
        game.declare({Outcome::WhiteWins});
        Review review(game);
        review.set(0, {.label = Label::Best, .bestLine = game.moves(), .playedLine = game.moves()});
        m_session.library().enqueue([game, review](Database& database) {
            saveReview(database, saveGame(database, {}, game, SaveKind::Play).id, review);
        });
    }

    PrivateHome m_home;
    Session m_session;
    School m_school{m_session.library()};
    GameKind m_game;
    double m_strength;
    QRandomGenerator m_random{1};
    std::set<QString> m_met;
    std::set<QString> m_solved;
    QStringList m_repeats;
};

} // namespace

class MonthTest : public QObject {
    Q_OBJECT

private slots:
    void eachDayHasAPlanAndThePuzzlesSettle_data()
    {
        QTest::addColumn<GameKind>("game");
        QTest::addColumn<Experience>("experience");
        QTest::addColumn<double>("strength");
        for (const GameKind game : allGames) {
            QTest::addRow("weak, %d", static_cast<int>(game))
                << game << Experience::Newcomer << 550.0;
            QTest::addRow("club, %d", static_cast<int>(game)) << game << Experience::Club << 1350.0;
        }
    }

    void eachDayHasAPlanAndThePuzzlesSettle()
    {
        QFETCH(const GameKind, game);
        QFETCH(const Experience, experience);
        QFETCH(const double, strength);
        Pupil pupil(game, experience, strength);
        for (int day = 0; day < daysInAMonth; ++day) {
            pupil.wake(QDateTime(QDate(2027, 3, 1).addDays(day), QTime(19, 0), Qt::UTC));
            const DayPlan morning = pupil.plan();
            QVERIFY(morning.stepsDone() == 0 && morning.steps.size() >= 3
                    && morning.minutesLeft() <= 15);
            for (const PlanStep& step : morning.steps)
                pupil.take(step);
            const DayPlan evening = pupil.plan();
            QCOMPARE(evening.stepsDone(), std::ssize(morning.steps));
            QCOMPARE(evening.minutesLeft(), 0);
            QCOMPARE(evening.daysInARow, day + 1);
        }
        QCOMPARE(pupil.repeats().join(u' '), "");

        // The chances are averaged, and not the pupil's luck.
        const auto& attempts = pupil.record().attempts;
        QCOMPARE(attempts.size(), std::size_t{daysInAMonth} * puzzlesInASet);
        double chances = 0;
        for (const PuzzleAttempt& attempt : std::span(attempts).last(100))
            chances += expectedPoints(strength - attempt.rating);
        qInfo("%.0f%% of the last hundred puzzles, %d lessons", chances,
              lessonsCompleteIn(pupil.record(), game).first);
        QVERIFY(chances >= 60 && chances <= 80);
    }

    void aLearnersPuzzlesAreOnWhatWasTaughtAndStartAtOneMove()
    {
        for (const GameKind game : allGames) {
            const QStringList taught = courseOf(game).front().topics();
            for (std::uint64_t seed = 0; seed < 100; seed += puzzlesInASet) {
                const auto drawn =
                    drawPuzzles({}, {game, PuzzleFilter{.rule = Rule::Freestyle}, {}, 900, seed});
                QCOMPARE(std::ssize(drawn), puzzlesInASet);
                for (const std::size_t index : drawn) {
                    const PuzzleSet::Entry& entry = PuzzleSet::builtIn(game).entries()[index];
                    QVERIFY(entry.turns == 1 && taught.contains(entry.themes.front())
                            && entry.rule == Rule::Freestyle);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(MonthTest)
#include "month_test.moc"
