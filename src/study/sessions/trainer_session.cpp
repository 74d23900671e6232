#include "study/sessions/trainer_session.h"

#include "coach/endings.h"
#include "coach/prover.h"
#include "study/puzzle_draw.h"
#include "text/coach_messages.h"
#include "text/messages.h"

#include <utility>

namespace banmen {

TrainerSession::TrainerSession(Drill& drill, School& school, DrillRequest request)
    : DrillSession(drill), m_school(school), m_request(std::move(request))
{
    connect(&drill, &Drill::attempted, this, [this](int, bool isRight) {
        ++m_tried;
        m_right += isRight ? 1 : 0;
        m_school.noteDeed(m_request.game, Deed::Kind::Trainer,
                          QString::fromStdString(Puzzle{this->drill().task().game}.id()));
    });
}

QString TrainerSession::status() const
{
    if (isDone())
        return tr("Finding a position…");
    return m_tried == 0 ? QString()
                        : tr("Solved at the first try: %1 of %2").arg(m_right).arg(m_tried);
}

std::optional<DrillSession::Offer> TrainerSession::onward()
{
    return Offer{drill().isAnswered() ? tr("Next") : tr("Skip"), [this] { showNext(); }};
}

EndingSession::EndingSession(Drill& drill, School& school, const DrillRequest& request)
    : TrainerSession(drill, school, request)
{
    EndingSession::showNext();
}

QString EndingSession::heading() const
{
    return tr("Ending trainer: %n empty square(s)", nullptr, request().size);
}

QString EndingSession::question() const
{
    const Task& task = drill().task();
    const Position& start = task.game.position();
    if (task.manner == Task::Manner::Counted)
        return tr("%1 begins, and the game goes on by the numbers: %2. How many discs does %1 have "
                  "at the end?")
            .arg(Messages::name(start.toMove()),
                 CoachMessages::line(start.variant(), lineAhead(task.game)));
    return drill().isAtStart() ? tr("Play to the end, and get every disc that can be had.")
                               : tr("So far you have lost no disc. Go on.");
}

QString EndingSession::afterword() const
{
    const Game& game = drill().task().game;
    const Board end = game.position().afterLine(lineAhead(game)).board();
    return tr("With perfect play it ends: %1").arg(Messages::counts(end));
}

void EndingSession::showNext()
{
    drill().start({});
    m_job.start([this, wanted = request(), seed = school().seed()](
                    const std::stop_token& stop, const BackgroundJob::Reply& answer) {
        const int empties = std::clamp(wanted.size, shortestEnding, longestEnding);
        const std::optional<Game> game = makeEnding(wanted.game, empties, seed, stop);
        if (!game)
            return;
        const bool isCounted = wanted.kind == DrillRequest::Kind::Counting;
        Task task{.game = *game,
                  .manner = isCounted ? Task::Manner::Counted : Task::Manner::Refuted,
                  .goal = Goal::Flawless};
        addLine(task.game, proverOf(wanted.game).flawlessLine(game->position(), {}, stop));
        answer([this, task] { drill().start({task}); });
    });
}

ReadingSession::ReadingSession(Drill& drill, School& school, const DrillRequest& request)
    : TrainerSession(drill, school, request)
{
    ReadingSession::showNext();
}

QString ReadingSession::question() const
{
    const std::vector<Move> all = drill().game().moves();
    std::vector<Move> own;
    for (std::size_t ply = drill().task().game.moves().size(); ply < all.size(); ply += 2)
        own.push_back(all[ply]);
    if (own.empty())
        return tr("Win by fours alone. Enter your moves up to the five. The board stays as it is, "
                  "so picture each stone and each block.");
    return tr("Your fours so far: %1. Each has been blocked. Go on.")
        .arg(CoachMessages::line(drill().position().variant(), own));
}

void ReadingSession::showNext()
{
    const GameKind game = request().game;
    const PuzzleSet& set = PuzzleSet::builtIn(game);
    std::set<QString> used = usedPuzzles(school().record(), game);
    used.insert(m_seen.begin(), m_seen.end());
    // The nearest length that is left, and among those any.
    const auto distance = [&](const PuzzleSet::Entry& entry) {
        const bool isByFours =
            entry.themes.contains(u"win_by_fours")
            || (entry.themes.front() == u"four_three" && entry.turns == fewestFours);
        return isByFours && request().filter.admits(entry)
                   ? std::abs(entry.turns - request().size)
                         + (used.contains(entry.id) ? mostFours : 0)
                   : std::numeric_limits<int>::max();
    };
    const int least = distance(std::ranges::min(set.entries(), {}, distance));
    std::vector<std::size_t> nearest;
    for (std::size_t index = 0; index < set.entries().size(); ++index) {
        if (distance(set.entries()[index]) == least)
            nearest.push_back(index);
    }
    const std::size_t index = nearest[school().seed() % nearest.size()];
    m_seen.insert(set.entries()[index].id);
    Task task = taskOf(set.at(index));
    task.manner = Task::Manner::Blind;
    task.goal = Goal::Flawless;
    task.theme.reset();
    drill().start({task});
}

} // namespace banmen
