#pragma once

#include "study/sessions/drill_session.h"

namespace banmen {

class School;
class Session;

/// How to play, which ends in a first game.
class RulesSession : public DrillSession {
    Q_OBJECT

public:
    RulesSession(Drill& drill, School& school, Session& session, GameKind game);

    [[nodiscard]] QString heading() const override;
    [[nodiscard]] bool goesBack() const override { return true; }
    [[nodiscard]] std::optional<Offer> onward() override;

private:
    Session& m_games;
    GameKind m_game;
};

} // namespace banmen
