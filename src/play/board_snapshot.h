#pragma once

#include "coach/position_facts.h"
#include "engine/point_weight.h"
#include "formats/record/labels.h"
#include "rules/game.h"

#include <cstdint>

namespace banmen {

struct SquareScore {
    Square square;
    std::string text; ///< Such as "+2.5" or "61%".
    bool isBest = false;
};

/// A move that a tree has in the position.
struct Branch {
    enum class Origin : std::uint8_t {
        Record,
        Elsewhere, ///< In the record, at a mirror image or after another order of moves.
        Reference,
        Repertoire
    };

    Square square;
    std::string text; ///< Its label, or else a letter.
    bool isMain = false;
    bool isMarked = false;
    Origin origin = Origin::Record;
};

/// A stone of a line that has not been played.
struct ForeseenStone {
    Square square;
    Color color = Color::Black;
};

/// All that a board view needs to draw one moment of a game, so that it needs no rules.
struct BoardSnapshot {
    Variant variant = {};
    Board board = Board(variant.size);
    std::optional<Square> lastMove = {};
    std::vector<Square> playable = {}; ///< Where a click would be taken; empty on the CPU's turn.
    Color toMove = Color::Black;
    std::vector<Square> forbidden = {};
    std::vector<Square> winningLine = {};
    std::optional<Square> hint = {};
    std::vector<PointWeight> weights = {};
    std::vector<PointLabel> labels = {};    ///< The record's own.
    std::vector<Square> stonesInOrder = {}; ///< The stones played so far, without the set-up.
    /// In an opening: how far from the center the next stone may go, and the fifth stones on offer.
    std::optional<int> range = {};
    std::vector<Square> offers = {};
    // What the coach points at, for the played move and for the better one.
    std::vector<Square> flagged = {};
    std::vector<Square> commended = {};
    /// `stonesInOrder` is a line that counts from 1, and is numbered whatever the settings say.
    bool isNumbered = false;
    // Live analysis.
    std::vector<SquareScore> scores = {};
    bool seeksEvenGame = false; ///< The best of the scores is the most even.
    std::vector<Landmark> landmarks = {};
    std::vector<Square> leftOut = {};
    // Trees, and the solver.
    std::vector<Branch> branches = {};
    std::vector<ForeseenStone> foreseen = {};
};

/// The game at its cursor, with no hint. `acceptsMoves` is whether a person may move now.
[[nodiscard]] BoardSnapshot snapshotOf(const Game& game, bool acceptsMoves = false);
/// The moves to the cursor as a printed record shows them: each stone with its number, and in the
/// colour of its mover even if it has since been turned.
[[nodiscard]] BoardSnapshot scoreSheetOf(const Game& game);
/// With every square moved by a symmetry.
[[nodiscard]] BoardSnapshot mirrored(BoardSnapshot snapshot, std::size_t symmetry);

} // namespace banmen
