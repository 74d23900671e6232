#pragma once

#include "play/sounds.h"
#include "rules/game.h"

#include <QObject>

namespace banmen {

class GameController;

/// Follows a game for the ear: in words for a screen reader, and in sounds.
class Commentator : public QObject {
    Q_OBJECT

public:
    explicit Commentator(const GameController& controller, QObject* parent = nullptr);

signals:
    /// What has just happened, in the current language.
    void said(const QString& words);
    void sounded(banmen::Sound sound);

private:
    void comment();
    [[nodiscard]] static QString lastMove(const Game& game, bool isNew);

    const GameController& m_controller;
    // As they were at the last comment. No moves stand for a game that has just been opened.
    std::optional<std::vector<Move>> m_moves;
    QString m_status;
    bool m_wasOver = false;
};

} // namespace banmen
