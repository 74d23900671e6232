#include "study/sessions/rules_session.h"

#include "play/new_games.h"
#include "study/introduction.h"
#include "study/school.h"
#include "text/messages.h"

namespace banmen {

RulesSession::RulesSession(Drill& drill, School& school, Session& session, GameKind game)
    : DrillSession(drill), m_games(session), m_game(game)
{
    connect(&drill, &Drill::taskBegun, this, [&drill, &school, game] {
        if (drill.index() + 1 == drill.count())
            school.noteDeed(game, Deed::Kind::Rules);
    });
    drill.start(howToPlay(game));
}

QString RulesSession::heading() const
{
    return tr("How to play %1: %2 of %3")
        .arg(Messages::name(m_game))
        .arg(drill().index() + 1)
        .arg(drill().count());
}

std::optional<DrillSession::Offer> RulesSession::onward()
{
    if (drill().index() + 1 < drill().count())
        return DrillSession::onward();
    return Offer{tr("Play a first game"), [this] { playFirstGame(m_games, m_game); }};
}

} // namespace banmen
