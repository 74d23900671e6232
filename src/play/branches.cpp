#include "play/branches.h"

#include "engine/mirror_images.h"
#include "formats/io/text.h"
#include "formats/record/comment_index.h"
#include "library/game_summary.h"
#include "rules/symmetry.h"

#include <algorithm>
#include <bitset>

namespace banmen {

namespace {

/// a to z, then aa, and so on.
std::string letterNumber(int index)
{
    const char last = static_cast<char>('a' + index % 26);
    return index < 26 ? std::string{last}
                      : std::string{static_cast<char>('a' + index / 26 - 1), last};
}

/// Those without a label get the letters that no label has.
void giveLetters(std::vector<Branch>& branches)
{
    int next = 0;
    for (Branch& branch : branches) {
        while (branch.text.empty()) {
            const std::string letter = letterNumber(next++);
            const auto isTaken = [&](const Branch& other) {
                return text::lowered(other.text) == letter;
            };
            branch.text = std::ranges::any_of(branches, isTaken) ? "" : letter;
        }
    }
}

std::vector<Branch> labelledBranches(const Game& game, NodeId node,
                                     const std::vector<PointLabel>& labels)
{
    const MoveTree& tree = game.tree();
    std::vector<Branch> branches;
    for (const NodeId child : tree.children(node)) {
        if (tree.move(child).isPass())
            continue;
        const Square square = tree.move(child).square();
        const auto label = std::ranges::find(labels, square, &PointLabel::square);
        branches.push_back({square, label == labels.end() ? "" : label->text,
                            child == tree.firstChild(node), isMarked(tree.notes(child))});
    }
    return branches;
}

class PositionFinder {
public:
    struct Match {
        NodeId node;
        std::size_t symmetry; ///< Takes the tree's squares to the position's.
    };

    PositionFinder(const Game& tree, const Position& position) : m_tree(tree), m_position(position)
    {
        const int stones = position.board().stoneCount() - tree.start().board().stoneCount();
        if (stones <= tree.tree().deepestPly())
            visit(NodeId::Root, stones, Symmetries().set());
    }

    [[nodiscard]] const std::vector<Match>& matches() const { return m_matches; }

private:
    using Symmetries = std::bitset<symmetryCount>;

    void visit(NodeId node, int stonesLeft, Symmetries possible)
    {
        if (stonesLeft == 0)
            compare(node, possible);
        const MoveTree& tree = m_tree.tree();
        const Board& board = m_position.board();
        const Color mover = opponent(m_tree.mover(node));
        for (auto child = tree.firstChild(node); child; child = tree.nextSibling(*child)) {
            const Move move = tree.move(*child);
            Symmetries left = possible;
            for (std::size_t symmetry = 0; symmetry < symmetryCount && !move.isPass(); ++symmetry) {
                const auto stone = left[symmetry] && stonesLeft > 0
                                       ? board.at(mirrored(move.square(), board.size(), symmetry))
                                       : std::nullopt;
                left[symmetry] = stone && (m_flips || stone == mover);
            }
            if (left.any())
                visit(*child, stonesLeft - (move.isPass() ? 0 : 1), left);
        }
    }

    void compare(NodeId node, Symmetries possible)
    {
        Position reached = m_tree.start();
        for (const NodeId step : m_tree.tree().pathTo(node))
            reached = reached.after(m_tree.tree().move(step));
        for (std::size_t symmetry = 0;
             symmetry < symmetryCount && reached.toMove() == m_position.toMove(); ++symmetry) {
            if (possible[symmetry] && mirrored(reached.board(), symmetry) == m_position.board()) {
                m_matches.push_back({node, symmetry});
                return;
            }
        }
    }

    const Game& m_tree;
    const Position& m_position;
    bool m_flips = m_position.traits().wonByCount; ///< Or else a stone keeps its colour.
    std::vector<Match> m_matches;
};

} // namespace

std::vector<Branch> branchesOf(const Game& game)
{
    // Later, a search of a large tree of Othello games would follow most of them.
    constexpr int mostFlippedDiscs = 28;
    std::vector<Branch> branches =
        labelledBranches(game, game.cursor(), labelsOf(game, game.commentedNode()));
    const Position& position = game.position();
    const bool isQuick =
        !position.traits().wonByCount || position.board().stoneCount() <= mostFlippedDiscs;
    const auto matches =
        isQuick ? PositionFinder(game, position).matches() : std::vector<PositionFinder::Match>();
    const MirrorImages images(position);
    for (const auto& [node, symmetry] : matches) {
        if (node == game.cursor())
            continue;
        for (Branch branch : labelledBranches(game, node, labelsOf(game, node))) {
            branch.square = mirrored(branch.square, game.variant().size, symmetry);
            branch.isMain = false;
            branch.origin = Branch::Origin::Elsewhere;
            const auto isSame = [&, first = images.firstOf(branch.square)](const Branch& known) {
                return images.firstOf(known.square) == first;
            };
            if (std::ranges::none_of(branches, isSame))
                branches.push_back(branch);
        }
    }
    giveLetters(branches);
    return branches;
}

std::optional<TreeEntry> lookUp(const Game& tree, const Position& position)
{
    const Variant& variant = position.variant();
    if (variant.game != tree.variant().game || variant.size != tree.variant().size)
        return std::nullopt;
    const PositionFinder finder(tree, position);
    if (finder.matches().empty())
        return std::nullopt;

    TreeEntry entry;
    CommentIndex comments;
    for (const auto& [node, symmetry] : finder.matches()) {
        if (const std::string& comment = tree.tree().notes(node).comment;
            !comments.holds(entry.comment, comment))
            entry.comment += (entry.comment.empty() ? "" : "\n") + comment;
        const std::vector<PointLabel> labels = labelsOf(tree, node);
        for (Branch branch : labelledBranches(tree, node, labels)) {
            branch.square = mirrored(branch.square, variant.size, symmetry);
            branch.isMain = entry.branches.empty();
            branch.origin = Branch::Origin::Reference;
            if (const auto known =
                    std::ranges::find(entry.branches, branch.square, &Branch::square);
                known == entry.branches.end())
                entry.branches.push_back(branch);
            else if (known->text.empty())
                known->text = branch.text;
        }
        for (const auto& [square, text] : labels)
            entry.labels.push_back({mirrored(square, variant.size, symmetry), text});
    }
    std::erase_if(entry.labels, [&](const PointLabel& label) {
        return std::ranges::count(entry.branches, label.square, &Branch::square) > 0;
    });
    giveLetters(entry.branches);
    return entry;
}

std::vector<NodeId> findComments(const Game& tree, const QString& words)
{
    const QString wanted = searchForm(words.trimmed());
    return tree.tree().nodesWith([&](const Notes& notes) {
        return !notes.comment.empty() && !wanted.isEmpty()
               && searchForm(text::toQString(notes.comment)).contains(wanted);
    });
}

} // namespace banmen
