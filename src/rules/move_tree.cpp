#include "rules/move_tree.h"

#include <utility>

namespace banmen {

MoveTree::MoveTree() : m_nodes(1) {}

std::optional<NodeId> MoveTree::firstChild(NodeId id) const
{
    const NodeId child = node(id).firstChild;
    return child == none ? std::nullopt : std::optional(child);
}

std::vector<NodeId> MoveTree::children(NodeId id) const
{
    std::vector<NodeId> result;
    for (NodeId child = node(id).firstChild; child != none; child = node(child).nextSibling)
        result.push_back(child);
    return result;
}

std::vector<NodeId> MoveTree::pathTo(NodeId id) const
{
    std::vector<NodeId> path(ply(id));
    for (; id != NodeId::Root; id = parent(id))
        path[ply(id) - 1] = id;
    return path;
}

NodeId MoveTree::lineEnd(NodeId id) const
{
    while (const auto child = firstChild(id))
        id = *child;
    return id;
}

std::optional<NodeId> MoveTree::variationStart(NodeId id) const
{
    for (; id != NodeId::Root; id = parent(id)) {
        if (firstChild(parent(id)) != id)
            return id;
    }
    return std::nullopt;
}

NodeId MoveTree::add(NodeId parent, Move move)
{
    NodeId* link = &node(parent).firstChild;
    for (; *link != none; link = &node(*link).nextSibling) {
        if (node(*link).move == move)
            return *link;
    }
    const auto added = static_cast<NodeId>(m_nodes.size());
    *link = added; // Before the vector grows and moves what `link` points to.
    m_nodes.push_back({.move = move, .ply = ply(parent) + 1, .parent = parent});
    return added;
}

void MoveTree::promote(NodeId id)
{
    for (; id != NodeId::Root; id = parent(id)) {
        remove(id);
        node(id).nextSibling = std::exchange(node(parent(id)).firstChild, id);
    }
}

void MoveTree::remove(NodeId id)
{
    NodeId* link = &node(parent(id)).firstChild;
    while (*link != id)
        link = &node(*link).nextSibling;
    *link = std::exchange(node(id).nextSibling, none);
}

const Notes& MoveTree::notes(NodeId id) const
{
    static const Notes blank;
    const auto found = m_notes.find(id);
    return found == m_notes.end() ? blank : found->second;
}

void MoveTree::setComment(NodeId id, std::string comment)
{
    m_notes[id].comment = std::move(comment);
}

void MoveTree::addNotes(NodeId id, const Notes& more)
{
    if (more == Notes())
        return;
    Notes& notes = m_notes[id];
    if (!notes.comment.empty() && !more.comment.empty())
        notes.comment += '\n';
    notes.comment += more.comment;
    notes.foreign += more.foreign;
    if (more.ending)
        notes.ending = more.ending;
}

} // namespace banmen
