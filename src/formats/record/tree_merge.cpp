#include "formats/record/tree_merge.h"

#include "formats/record/labels.h"
#include "rules/symmetry.h"

#include <utility>

namespace banmen {

namespace {

class TreeCopier {
public:
    TreeCopier(MoveTree& tree, const Game& source, std::size_t symmetry, CommentIndexes& comments)
        : m_tree(tree),
          m_comments(comments),
          m_source(source.tree()),
          m_variant(source.variant()),
          m_symmetry(symmetry)
    {
    }

    [[nodiscard]] Graft result() const { return m_result; }

    /// Without a position, the moves are known to be legal.
    void copy(NodeId from, NodeId to, const Position* position)
    {
        if (const Notes& notes = m_source.notes(from);
            notes != Notes() && notes != m_tree.notes(to))
            copyNotes(notes, to);
        copyChildren(from, to, position);
    }

    void copyChildren(NodeId from, NodeId to, const Position* position)
    {
        for (auto child = m_source.firstChild(from); child; child = m_source.nextSibling(*child)) {
            const Move move = mirrored(m_source.move(*child), m_variant.size, m_symmetry);
            if (position != nullptr && position->checkRecorded(move)) {
                m_result.leftSome = true;
                continue;
            }
            m_result.tookSome = true;
            if (position) {
                const Position next = position->after(move);
                copy(*child, m_tree.add(to, move), &next);
            } else {
                copy(*child, m_tree.add(to, move), nullptr);
            }
        }
    }

private:
    void copyNotes(const Notes& notes, NodeId to)
    {
        if (const std::string& own = m_tree.notes(to).comment;
            own.empty() || !m_comments[to].holds(own, notes.comment))
            m_tree.addNotes(to, {notes.comment});
        if (!m_tree.notes(to).ending)
            m_tree.addNotes(to, {.ending = notes.ending});
        if (!notes.foreign.empty())
            m_tree.setForeign(to, joinedForeign(m_variant, m_tree.notes(to), notes, m_symmetry));
    }

    MoveTree& m_tree;
    CommentIndexes& m_comments;
    const MoveTree& m_source;
    Variant m_variant;
    std::size_t m_symmetry;
    Graft m_result;
};

} // namespace

bool TreeMerger::add(const Game& game)
{
    if (!m_tree) {
        m_tree = game;
    } else if (m_tree->start() == game.start()) {
        m_tree->editTree([&](MoveTree& tree) {
            TreeCopier(tree, game, 0, m_comments).copy(NodeId::Root, NodeId::Root, nullptr);
        });
    }
    return m_tree->start() == game.start();
}

MergedFile mergeFile(const GameFile& file, std::optional<Game> tree, const ReadProgress& progress)
{
    TreeMerger merger(std::move(tree));
    MergedFile merged{.firstError = file.error(), .warnings = file.warnings()};
    const double count = file.gameCount();
    for (int index = 0; index < file.gameCount() && progress(index / count); ++index) {
        const ReadGame read =
            file.read(index, [&](double share) { return progress((index + share) / count); });
        for (const ReadWarning& warning : read.warnings.all())
            merged.warnings.add(warning);
        const auto* game = std::get_if<Game>(&read.result);
        ++(game != nullptr && merger.add(*game) ? merged.taken : merged.leftOut);
        if (game == nullptr && !merged.firstError)
            merged.firstError = std::get<ReadError>(read.result);
    }
    merged.tree = merger.tree();
    return merged;
}

Graft graft(Game& game, const Game& source)
{
    const Position position = game.position();
    if (position.variant().game != source.variant().game
        || position.variant().size != source.variant().size)
        return {.leftSome = true};
    std::size_t symmetry = 0;
    while (symmetry < symmetryCount
           && mirrored(source.position().board(), symmetry) != position.board())
        ++symmetry;
    const bool isSame = symmetry < symmetryCount && position.toMove() == source.position().toMove();

    Graft result;
    game.editTree([&](MoveTree& tree) {
        CommentIndexes comments;
        TreeCopier copier(tree, source, isSame ? symmetry : 0, comments);
        // The notes of the position itself, with the labels of its branches, suit no other.
        if (isSame)
            copier.copy(source.cursor(), game.cursor(),
                        position.variant() == source.variant() ? nullptr : &position);
        else
            copier.copyChildren(source.cursor(), game.cursor(), &position);
        result = copier.result();
    });
    return result;
}

} // namespace banmen
