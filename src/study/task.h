#pragma once

#include "coach/practice.h"
#include "coach/problem.h"
#include "coach/puzzle.h"
#include "coach/repertoire.h"
#include "rules/game_lines.h"

#include <QByteArray>
#include <QCoreApplication>

#include <cstdint>
#include <functional>
#include <memory>

namespace banmen {

/// English text from resources/lessons, which is translated on display.
struct Phrase {
    QByteArray source = {};
    bool isUsers = false; ///< Then it is shown as it is.

    [[nodiscard]] bool isEmpty() const { return source.isEmpty(); }
    [[nodiscard]] QString text() const
    {
        return isUsers ? QString::fromUtf8(source)
                       : QCoreApplication::translate("Lessons", source.constData());
    }
};

/// A position with something to find in it, or to see.
struct Task {
    enum class Manner : std::uint8_t {
        Refuted, ///< A wrong try goes on the board, with the reply to it.
        Guided,  ///< A wrong try stays off the board, and has the answer marked.
        Blind,   ///< As Refuted, but the board stays as it was while all goes well.
        Counted, ///< The moves of the tree are given, and the discs at their end are asked for.
        Marked,  ///< Points are marked, and no move is made.
        Shown,   ///< Nothing is asked.
    };

    /// What becomes of a first move that the tree lacks.
    enum class Others : std::uint8_t {
        Checked, ///< They were found to fall short when the task was made.
        Judged,  ///< The engine accepts one that meets the goal too.
        Refused,
    };

    /// The position is at the cursor, and the tree goes on with the solutions: at each of the
    /// player's turns the moves that are accepted, and after each its reply. If the tree ends at
    /// the cursor, the coach judges the move instead, or looks for the win.
    Game game;
    /// The stone that led to the position, if the game starts there.
    std::optional<Square> lastMove = {};
    Manner manner = Manner::Refuted;
    Goal goal = Goal::BestMove;
    Others others = Others::Checked;
    /// The answer to a marked task.
    std::vector<Square> points = {};
    /// If there are any, only these may be the first move.
    std::vector<Square> choices = {};
    /// Moves that are no mistake, though another is asked for.
    std::function<bool(const Position&, Square)> isAlternative = {};

    // What the board points at, once the task is answered.
    std::vector<Square> flagged = {};
    std::vector<Square> commended = {};
    std::vector<Square> listed = {}; ///< Numbered from 1, for a text to name.
    /// So many of the moves that led to the position are numbered.
    int numbered = 0;

    /// In a lesson: the only ideas in which a wrong try is answered.
    std::optional<std::vector<std::string>> taught = {};

    // Each may be empty.
    std::optional<PuzzleTheme> theme = {};
    Phrase title = {};
    Phrase prompt = {};
    Phrase hint = {};
    Phrase moral = {}; ///< What the solution has shown.

    [[nodiscard]] bool isProblem() const { return others != Others::Checked; }
};

[[nodiscard]] Task taskOf(const Puzzle& puzzle);
[[nodiscard]] Task taskOf(const Problem& problem);
[[nodiscard]] Task taskOf(const Exercise& exercise);
/// The player may follow the line in any orientation, and the seed picks the other side's.
[[nodiscard]] Task taskOf(const RepertoireLine& line,
                          const std::shared_ptr<const Repertoire>& repertoire, std::uint32_t seed);

} // namespace banmen
