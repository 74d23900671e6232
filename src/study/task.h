#pragma once

#include "rules/game.h"

#include <QByteArray>
#include <QCoreApplication>

namespace banmen {

/// English text from resources/lessons, which is translated on display.
struct Phrase {
    QByteArray source = {};

    [[nodiscard]] bool isEmpty() const { return source.isEmpty(); }
    [[nodiscard]] QString text() const
    {
        return QCoreApplication::translate("Lessons", source.constData());
    }
};

/// A position with something to find in it.
struct Task {
    /// The position is at the cursor, and the tree goes on with the solutions: at each of the
    /// player's turns the moves that are accepted, and after each its reply. If the tree ends at
    /// the cursor, the coach judges the move instead.
    Game game;
    /// The stone that led to the position, if the game starts there.
    std::optional<Square> lastMove = {};
    /// A wrong try stays off the board, and has the answer marked.
    bool isGuided = false;

    // Each may be empty.
    Phrase title = {};
    Phrase prompt = {};
    Phrase moral = {}; ///< What the solution has shown.
};

} // namespace banmen
