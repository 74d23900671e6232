#include "study/preparation.h"

#include "library/player_settings.h"
#include "library/position_index.h"
#include "play/game_setup.h"
#include "rules/symmetry.h"

#include <climits>
#include <set>

namespace banmen {

namespace {

constexpr std::size_t mostGaps = 50;

/// Those of a repertoire's moves that can be played under the position's rule.
std::vector<Square> playableAt(const Repertoire& repertoire, const Position& position)
{
    std::vector<Square> squares;
    for (const Move move : repertoire.movesAt(position)) {
        if (!move.isPass() && !position.check(move))
            squares.push_back(move.square());
    }
    return squares;
}

class GapFinder {
public:
    GapFinder(Database& database, const Repertoire& repertoire, const GameSelection& selection)
        : m_lookup(database, selection), m_repertoire(repertoire)
    {
    }

    [[nodiscard]] std::vector<Gap> from(const Position& start)
    {
        // The most played lines first, so that the rest need not be looked at.
        m_open.emplace(INT_MAX, Game(start));
        while (!m_open.empty()
               && (m_gaps.size() < mostGaps || m_open.begin()->first > m_gaps.back().games)) {
            const auto next = m_open.extract(m_open.begin());
            if (m_seen.insert(CanonicalPosition(next.mapped().position()).key()).second)
                expand(next.mapped(), next.key());
        }
        return m_gaps;
    }

private:
    static Game after(Game game, Move move)
    {
        game.play(move);
        return game;
    }

    void expand(const Game& game, int games)
    {
        const Position& position = game.position();
        if (position.toMove() == m_repertoire.color()) {
            for (const Square move : playableAt(m_repertoire, position))
                m_open.emplace(games, after(game, move));
            return;
        }
        const std::vector<Continuation> replies = m_lookup.at(position).continuations;
        int total = 0;
        for (const Continuation& reply : replies)
            total += reply.games;
        for (const Continuation& reply : replies) {
            if (!reply.move || reply.move->isPass() || position.check(*reply.move))
                continue;
            const Game line = after(game, *reply.move);
            const Position& reached = line.position();
            if (reached.toMove() != m_repertoire.color() || !m_repertoire.movesAt(reached).empty())
                m_open.emplace(reply.games, line);
            else if (!reached.isOver())
                add({line, reply.games, total});
        }
        // A line may meet their games again by another order of moves.
        for (const Square move : playableAt(m_repertoire, position))
            m_open.emplace(1, after(game, move));
    }

    void add(const Gap& gap)
    {
        m_gaps.insert(std::ranges::upper_bound(m_gaps, gap.games, std::greater(), &Gap::games),
                      gap);
        if (m_gaps.size() > mostGaps)
            m_gaps.pop_back();
    }

    PositionLookup m_lookup;
    const Repertoire& m_repertoire;
    std::multimap<int, Game, std::greater<>> m_open;
    std::set<std::uint64_t> m_seen;
    std::vector<Gap> m_gaps;
};

void addBranches(Game& tree, const Repertoire& repertoire, std::set<std::uint64_t>& seen)
{
    const NodeId node = tree.cursor();
    const CanonicalPosition canonical(tree.position());
    if (!seen.insert(canonical.key()).second)
        return;
    std::vector<Square> moves = playableAt(repertoire, tree.position());
    // The line that the tree has already keeps its orientation, and comes first.
    if (const auto next = tree.nextMove(); next && !next->isPass()) {
        std::erase_if(
            moves, [&](Square move) { return canonical.codeOf(move) == canonical.codeOf(*next); });
        moves.insert(moves.begin(), next->square());
    }
    for (const Square move : moves) {
        tree.play(move);
        addBranches(tree, repertoire, seen);
        tree.goTo(node);
    }
}

} // namespace

std::vector<Gap> gapsOf(Database& database, const Repertoire& repertoire, const Position& start,
                        GameSelection selection)
{
    selection.color = opponent(repertoire.color());
    return GapFinder(database, repertoire, selection).from(start);
}

Game treeOf(const Repertoire& repertoire, const Game& line)
{
    Game tree = line.movesToCursor();
    const NodeId end = tree.cursor();
    tree.goTo(NodeId::Root);
    std::set<std::uint64_t> seen;
    addBranches(tree, repertoire, seen);
    tree.goTo(end);
    return tree;
}

std::vector<Square> preparedReplies(const SchoolRecord& record, const Game& game)
{
    const auto person = game.info().lonePerson();
    if (!person || game.info().opening
        || GameSetup::load(PlayerSettings(), game.variant().game).opening != Opening::Repertoire)
        return {};
    return playableAt(repertoireOf(record, *person), game.position());
}

} // namespace banmen
