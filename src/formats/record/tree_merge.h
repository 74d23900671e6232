#pragma once

#include "formats/game_file.h"
#include "formats/record/comment_index.h"

namespace banmen {

using CommentIndexes = std::unordered_map<NodeId, CommentIndex>;

/// Gathers games with the same start into one tree.
class TreeMerger {
public:
    /// Without one to begin with, the first game that is added becomes the tree.
    explicit TreeMerger(std::optional<Game> tree = {}) : m_tree(std::move(tree)) {}

    [[nodiscard]] const std::optional<Game>& tree() const { return m_tree; }
    /// Adds its moves and notes, as variations. Nothing is doubled. False if its start is another.
    bool add(const Game& game);

private:
    std::optional<Game> m_tree;
    CommentIndexes m_comments;
};

struct MergedFile {
    /// Nothing if there was none to begin with, and no game could be read.
    std::optional<Game> tree = {};
    int taken = 0;
    /// Games that cannot be read, or that have another start, board or rule.
    int leftOut = 0;
    std::optional<ReadError> firstError = {};
    Warnings warnings = {};
};

/// All the games of a file, merged into `tree`, or else into the first of them.
[[nodiscard]] MergedFile mergeFile(const GameFile& file, std::optional<Game> tree,
                                   const ReadProgress& progress);

struct Graft {
    bool tookSome = false;
    bool leftSome =
        false; ///< Moves that are illegal in their new place, with all that follows them.
};

/// Adds all that follows the cursor of `source` after the cursor of `game`, which stays. Where the
/// two positions are mirror images, the moves are turned to fit.
Graft graft(Game& game, const Game& source);

} // namespace banmen
