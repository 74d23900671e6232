#include "study/live_analysis.h"

#include "play/game_controller.h"
#include "text/coach_messages.h"

#include <utility>

namespace banmen {

LiveAnalysis::LiveAnalysis(GameController& controller) : m_controller(controller)
{
    // This comes before positionChanged(), so no view can pair a new board with old scores.
    connect(&controller, &GameController::gameChanged, this, &LiveAnalysis::follow);
}

BoardSnapshot LiveAnalysis::annotated(BoardSnapshot snapshot) const
{
    const Position& position = m_controller.game().position();
    if (m_isOn && m_showsLandmarks)
        snapshot.landmarks = handbookOf(position.variant().game).landmarks(position);
    if (m_analysis) {
        for (const Candidate& move : m_analysis->moves)
            snapshot.scores.push_back({move.move,
                                       CoachMessages::score(position, move).toStdString(),
                                       move.score == m_analysis->moves.front().score});
    }
    return snapshot;
}

void LiveAnalysis::setOn(bool on)
{
    m_isOn = on;
    follow();
    emit changed();
}

void LiveAnalysis::setShowsLandmarks(bool shown)
{
    m_showsLandmarks = shown;
    emit changed();
}

void LiveAnalysis::follow()
{
    const Game& game = m_controller.game();
    if (m_isOn)
        m_controller.noteHelp();

    const bool awaitsCpu = m_controller.live().isThinking() && game.info().lonePerson();
    const bool isWanted = m_isOn && !game.position().isOver() && !awaitsCpu;
    const auto position = isWanted ? std::optional(game.position()) : std::nullopt;
    if (std::exchange(m_position, position) == position)
        return;

    m_job.cancel();
    m_analysis.reset();
    if (position) {
        m_job.start(
            [this, at = *position](const std::stop_token& stop, const BackgroundJob::Reply& reply) {
                if (stop.stop_requested())
                    return;
                m_analyst.analyse(at, stop, [&](const Analysis& found) {
                    reply([this, found] {
                        m_analysis = found;
                        emit changed();
                    });
                });
            });
    }
    emit changed();
}

} // namespace banmen
