#include "coach/othello/othello_tutor.h"

#include "coach/othello/othello_ideas.h"
#include "coach/othello/regions.h"
#include "rules/othello/othello_rules.h"
#include "rules/othello/stability.h"

#include <algorithm>
#include <cstdint>

namespace banmen::othello {
namespace {

constexpr int solvedEmpties = 18;
/// How far into a line a player can be expected to see a cause.
constexpr std::size_t nearPlies = 6;

/// A line as the player of its first move sees it.
class Variation {
public:
    Variation(Discs discs, const std::vector<Move>& line) : m_steps{discs}
    {
        for (const Move move : line) {
            discs = move.isPass() ? discs.afterPass() : discs.after(indexOf(move.square()));
            m_steps.push_back(m_steps.size() % 2 == 0 ? discs : discs.afterPass());
        }
    }

    [[nodiscard]] std::size_t plies() const { return m_steps.size() - 1; }
    /// Whether the line says what the board is like after so many plies.
    [[nodiscard]] bool reaches(std::size_t ply) const
    {
        return ply <= plies() || m_steps.back().isOver();
    }
    /// `own` is always the first player's.
    [[nodiscard]] Discs after(std::size_t ply) const { return m_steps[std::min(ply, plies())]; }

    [[nodiscard]] Bitboard ownMoves(std::size_t ply) const { return after(ply).legalMoves(); }
    [[nodiscard]] Bitboard otherMoves(std::size_t ply) const
    {
        return after(ply).afterPass().legalMoves();
    }

    /// The squares that the opponent could take at any of its turns up to `ply`.
    [[nodiscard]] Bitboard offered(std::size_t ply) const
    {
        Bitboard squares = 0;
        for (std::size_t turn = 1; turn <= std::min(ply, plies()); turn += 2)
            squares |= otherMoves(turn);
        return squares;
    }

    /// Whether the first player puts the last disc into the region. Nothing if nobody does.
    [[nodiscard]] std::optional<bool> endsIn(Bitboard region) const
    {
        for (std::size_t ply = 1; ply <= plies(); ++ply) {
            if ((after(ply).empty() & region) == 0)
                return ply % 2 == 1;
        }
        return std::nullopt;
    }

private:
    std::vector<Discs> m_steps;
};

/// A corner goes within two replies, and it is neither lost anyway nor traded for another.
std::optional<Reason> lostCorner(const Variation& best, const Variation& played)
{
    const Bitboard lost = played.after(4).other & ~best.after(nearPlies).other & corners;
    const auto lead = [](Discs discs) {
        return std::popcount(discs.own & corners) - std::popcount(discs.other & corners);
    };
    if (lost == 0 || !best.reaches(4)
        || lead(played.after(nearPlies)) >= lead(best.after(nearPlies))
        || lead(played.after(nearPlies + 1)) >= lead(played.after(0)))
        return std::nullopt;
    return Reason{ideaIn(ideas, "corner"), squaresOf(lost)};
}

/// A move on the diagonal next to a corner puts it within the opponent's reach. A good player is in
/// no hurry to take it, so the line need not show that.
std::optional<Reason> exposedCorner(const Variation& best, const Variation& played, Square move)
{
    const Bitboard corner = neighborhood(bitAt(indexOf(move)) & ~edges) & corners;
    if ((corner & played.offered(nearPlies) & ~best.offered(nearPlies + 2)) == 0
        || !best.reaches(nearPlies + 1))
        return std::nullopt;
    return Reason{ideaIn(ideas, "corner"), squaresOf(corner)};
}

std::optional<Reason> lostEdge(const Variation& best, const Variation& played)
{
    const auto theirs = [](Discs discs) { return edges & stableDiscs(discs.other, discs.empty()); };
    const auto ours = [](Discs discs) { return edges & stableDiscs(discs.own, discs.empty()); };
    for (std::size_t ply = 2; ply <= nearPlies && played.reaches(ply) && best.reaches(nearPlies);
         ply += 2) {
        const Bitboard lost = theirs(played.after(ply)) & ~theirs(best.after(nearPlies));
        const Bitboard won = ours(played.after(nearPlies)) & ~ours(best.after(nearPlies));
        if (std::popcount(lost) >= 4 + std::popcount(won))
            return Reason{ideaIn(ideas, "stable_edge"), squaresOf(lost)};
    }
    return std::nullopt;
}

/// The player is soon down to `most` moves, with three more in the better line.
std::optional<Reason> lostMoves(const Variation& best, const Variation& played, int most)
{
    for (std::size_t ply = 2; ply <= nearPlies && ply <= std::min(best.plies(), played.plies());
         ply += 2) {
        const int left = std::popcount(played.ownMoves(ply));
        if (left <= most && std::popcount(best.ownMoves(ply)) >= left + 3)
            return Reason{ideaIn(ideas, "mobility"), squaresOf(played.ownMoves(ply))};
    }
    return std::nullopt;
}

/// The count of moves swings from turn to turn, so a smaller loss must last to be a cause.
std::optional<Reason> lostMobility(const Variation& best, const Variation& played)
{
    const auto lead = [](const Variation& line, std::size_t ply) {
        return std::popcount(line.ownMoves(ply)) - std::popcount(line.otherMoves(ply - 1));
    };
    for (std::size_t ply = 2; ply <= nearPlies; ply += 2) {
        if (ply > std::min(best.plies(), played.plies()) || lead(played, ply) + 2 > lead(best, ply))
            return std::nullopt;
    }
    const Bitboard opened = played.otherMoves(1) & ~played.otherMoves(0) & ~best.otherMoves(1);
    if (std::popcount(opened) >= 2
        && std::popcount(played.otherMoves(1)) >= std::popcount(best.otherMoves(1)) + 2)
        return Reason{ideaIn(ideas, "opened_moves"), squaresOf(opened)};
    return lostMoves(best, played, 7);
}

std::optional<Reason> lostLastMove(const Variation& best, const Variation& played, Square move)
{
    const Bitboard empty = played.after(0).empty();
    const Bitboard region = regionOf(bitAt(indexOf(move)), empty);
    if (std::popcount(region) > 6 || played.endsIn(region) != false || best.endsIn(region) != true)
        return std::nullopt;
    return Reason{ideaIn(ideas, "last_move"), squaresOf(region)};
}

class OthelloTutor final : public Tutor {
public:
    [[nodiscard]] Limits limits(const Position& position, double effort) const override
    {
        Limits limits{.hashBytes = 8 * mebibyte};
        if (position.board().emptyCount() > solvedEmpties)
            limits.nodes = static_cast<std::uint64_t>(effort * 800'000);
        return limits;
    }

    /// The evaluation favours whoever moves last before the horizon, so that is always one colour.
    [[nodiscard]] bool trusts(const Position& position, Iteration iteration) const override
    {
        return (position.board().emptyCount() - iteration.depth) % 2 == 0;
    }

    /// A lead is safer the fewer squares are left.
    [[nodiscard]] Features featuresOf(const Position& position,
                                      const Candidate& candidate) const override
    {
        const double left = position.board().emptyCount();
        return {candidate.score, candidate.score / left};
    }

    [[nodiscard]] Features weights() const override { return {0.0714, 1.387}; }

    [[nodiscard]] bool isOnlyMove(const Position& position, Square /*move*/) const override
    {
        return position.legalMoves().size() == 1;
    }

    [[nodiscard]] std::span<const Idea> ideaTable() const override { return ideas; }

    [[nodiscard]] std::optional<Reason> explain(const Position& position, const Candidate& best,
                                                const Candidate& played) const override
    {
        const Variation better(discsOf(position), best.line);
        const Variation worse(discsOf(position), played.line);
        for (const auto& reason :
             {lostCorner(better, worse), lostEdge(better, worse), lostMoves(better, worse, 4),
              lostLastMove(better, worse, played.move)}) {
            if (reason)
                return reason;
        }
        if (best.exact && played.exact && best.score > 0 && played.score <= 0)
            return Reason{ideaIn(ideas, "missed_win"), {best.move}};
        const auto exposed = exposedCorner(better, worse, played.move);
        return exposed ? exposed : lostMobility(better, worse);
    }
};

} // namespace

const Tutor& tutor()
{
    static const OthelloTutor instance;
    return instance;
}

} // namespace banmen::othello
