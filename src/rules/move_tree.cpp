#include "rules/move_tree.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace banmen {

MoveTree::MoveTree() : m_chunks{std::make_shared<Chunk>()}
{
    m_chunks.front()->nodes.emplace_back();
}

std::optional<NodeId> MoveTree::firstChild(NodeId id) const
{
    const NodeId child = node(id).firstChild;
    return child == none ? std::nullopt : std::optional(child);
}

std::optional<NodeId> MoveTree::nextSibling(NodeId id) const
{
    const NodeId sibling = node(id).nextSibling;
    return sibling == none ? std::nullopt : std::optional(sibling);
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

bool MoveTree::hasChild(NodeId id, Move move) const
{
    return std::ranges::any_of(children(id),
                               [&](NodeId child) { return node(child).move == move; });
}

NodeId MoveTree::add(NodeId parent, Move move)
{
    NodeId last = none;
    for (NodeId child = node(parent).firstChild; child != none; child = node(child).nextSibling) {
        if (node(child).move == move)
            return child;
        last = child;
    }

    if (m_nodeCount % Chunk::capacity == 0)
        m_chunks.emplace_back(std::make_shared<Chunk>())->nodes.reserve(Chunk::capacity);
    const auto added = static_cast<NodeId>(m_nodeCount++);
    chunkToChange(added).nodes.push_back({.move = move, .ply = ply(parent) + 1, .parent = parent});
    linkAfter(last, parent) = added;
    m_deepestPly = std::max(m_deepestPly, ply(added));
    return added;
}

void MoveTree::swapWithNext(NodeId id)
{
    const NodeId next = node(id).nextSibling;
    remove(id);
    const NodeId afterNext = std::exchange(nodeToChange(next).nextSibling, id);
    nodeToChange(id).nextSibling = afterNext;
}

void MoveTree::promote(NodeId id)
{
    for (; id != NodeId::Root; id = parent(id)) {
        remove(id);
        const NodeId first = std::exchange(linkAfter(none, parent(id)), id);
        nodeToChange(id).nextSibling = first;
    }
}

void MoveTree::remove(NodeId id)
{
    NodeId before = none;
    for (NodeId child = node(parent(id)).firstChild; child != id; child = node(child).nextSibling)
        before = child;
    const NodeId next = std::exchange(nodeToChange(id).nextSibling, none);
    linkAfter(before, parent(id)) = next;
}

const Notes& MoveTree::notes(NodeId id) const
{
    static const Notes blank;
    const auto found = chunkOf(id).notes.find(id);
    return found == chunkOf(id).notes.end() ? blank : found->second;
}

std::vector<NodeId> MoveTree::nodesWith(const std::function<bool(const Notes&)>& passes) const
{
    std::vector<NodeId> found;
    for (const auto& chunk : m_chunks) {
        for (const auto& [id, notes] : chunk->notes) {
            if (passes(notes) && isAttached(id))
                found.push_back(id);
        }
    }
    std::ranges::sort(found);
    return found;
}

void MoveTree::setComment(NodeId id, std::string comment)
{
    notesToChange(id).comment = std::move(comment);
}

void MoveTree::addNotes(NodeId id, const Notes& more)
{
    if (more == Notes())
        return;
    Notes& notes = notesToChange(id);
    if (!notes.comment.empty() && !more.comment.empty())
        notes.comment += '\n';
    notes.comment += more.comment;
    notes.foreign += more.foreign;
    if (more.ending)
        notes.ending = more.ending;
}

bool MoveTree::isAttached(NodeId id) const
{
    for (; id != NodeId::Root; id = parent(id)) {
        NodeId child = node(parent(id)).firstChild;
        while (child != id && child != none)
            child = node(child).nextSibling;
        if (child == none)
            return false;
    }
    return true;
}

MoveTree::Chunk& MoveTree::chunkToChange(NodeId id)
{
    auto& chunk = m_chunks[static_cast<std::size_t>(id) / Chunk::capacity];
    if (chunk.use_count() > 1)
        chunk = std::make_shared<Chunk>(*chunk);
    // A copy on another thread may have let go of it only just now.
    std::atomic_thread_fence(std::memory_order_acquire);
    return *chunk;
}

NodeId& MoveTree::linkAfter(NodeId before, NodeId parent)
{
    return before == none ? nodeToChange(parent).firstChild : nodeToChange(before).nextSibling;
}

} // namespace banmen
