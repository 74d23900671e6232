#include "play/commentator.h"

#include "play/game_controller.h"
#include "text/messages.h"

#include <algorithm>
#include <utility>

namespace banmen {
namespace {

/// Whether `after` is `before` and one more stone, with any pass that it forced.
bool addsOneStone(const std::vector<Move>& before, const std::vector<Move>& after)
{
    const auto [unmatched, added] = std::ranges::mismatch(before, after);
    return unmatched == before.end()
           && std::count_if(added, after.end(), [](Move move) { return !move.isPass(); }) == 1;
}

} // namespace

Commentator::Commentator(const GameController& controller, QObject* parent)
    : QObject(parent), m_controller(controller)
{
    connect(&controller, &GameController::gameReplaced, this, [this] { m_moves.reset(); });
    connect(&controller, &GameController::statusChanged, this, &Commentator::comment);
}

void Commentator::comment()
{
    const Game& game = m_controller.game();
    const auto before = std::exchange(m_moves, game.moves());
    const bool hasMoved = before != m_moves;
    const bool isNewStone = before && addsOneStone(*before, *m_moves);
    const bool isOver = game.outcome().has_value();
    const bool hasEnded = !std::exchange(m_wasOver, isOver) && isOver && before;

    QStringList parts;
    if (hasMoved)
        parts << lastMove(game, isNewStone);
    if (const Notice notice = m_controller.notice(); !std::holds_alternative<LongThought>(notice))
        parts << Messages::notice(notice);
    const QString status = Messages::status(game) + u'\n'
                           + (isOver ? Messages::resultDetail(game) : Messages::guidance(game));
    if (std::exchange(m_status, status) != status || hasMoved)
        parts << status.split(u'\n');
    parts.removeAll(QString());

    if (!parts.isEmpty())
        emit said(parts.join(tr(". ", "between sentences")));
    if (isNewStone)
        emit sounded(Sound::Move);
    if (hasEnded && !m_controller.isReplaying())
        emit sounded(Sound::Result);
}

QString Commentator::lastMove(const Game& game, bool isNew)
{
    const auto stone = game.lastStone();
    if (!stone)
        return {};
    // The last stone cannot have been turned yet.
    return (isNew ? tr("%1 plays %2") : tr("Last move: %1 %2"))
        .arg(Messages::name(*game.position().board().at(*stone)),
             Messages::name(game.variant(), *stone));
}

} // namespace banmen
