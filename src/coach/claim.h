#pragma once

#include "rules/position.h"

namespace banmen {

/// A move with the line that a player is shown for it. Its plies count from 1.
class ShownLine {
public:
    /// The score is the mover's, and is given only if it is proved.
    ShownLine(const Position& start, std::vector<Move> moves, std::optional<double> provedScore);

    [[nodiscard]] int plies() const { return static_cast<int>(m_moves.size()); }
    /// Beyond the line, its last position.
    [[nodiscard]] const Position& after(int ply) const;
    /// Nothing for a pass, and beyond the line.
    [[nodiscard]] std::optional<Square> stone(int ply) const;
    /// The ply at which `color` first plays the square.
    [[nodiscard]] std::optional<int> plyOf(Square square, Color color) const;
    [[nodiscard]] std::optional<double> provedScore() const { return m_provedScore; }
    /// The rest of the line, as the other side's.
    [[nodiscard]] ShownLine fromReply() const;

private:
    std::vector<Move> m_moves;
    std::vector<Position> m_positions;
    std::optional<double> m_provedScore;
};

/// All that a claim may look at. Both lines start with a stone.
struct Scene {
    static constexpr Square nowhere{-maxBoardSize, -maxBoardSize};

    const ShownLine& line;  ///< Of the move that the claim is about.
    const ShownLine& rival; ///< Of the move that it is compared with.
    std::span<const Square> marks;

    [[nodiscard]] const Position& start() const { return line.after(0); }
    [[nodiscard]] Color mover() const { return start().toMove(); }
    [[nodiscard]] Color other() const { return opponent(mover()); }
    [[nodiscard]] Square move() const { return line.stone(1).value_or(nowhere); }
    [[nodiscard]] Square mark() const { return marks.empty() ? nowhere : marks.front(); }
    [[nodiscard]] Square lastMark() const { return marks.empty() ? nowhere : marks.back(); }
    [[nodiscard]] Scene exchanged() const { return {rival, line, marks}; }
};

/// One fact that a sentence states. Its check works from the rules alone, and shares no code with
/// the engine or with what found the idea, so that a fault in those silences the coach instead of
/// making it wrong.
struct Claim {
    using Check = bool (*)(const Scene&);

    /// Implicit, so that a table can list checks as they are.
    constexpr Claim(Check kind = nullptr) : check(kind) {}

    Check check;
    bool isDenied = false;
    bool isOfRival = false;
    bool isOnTopic = false;
};

[[nodiscard]] constexpr Claim no(Claim claim)
{
    claim.isDenied = true;
    return claim;
}

/// About the other of the two moves.
[[nodiscard]] constexpr Claim ofRival(Claim claim)
{
    claim.isOfRival = true;
    return claim;
}

/// In a sentence about the better move: about the marks of the played one.
[[nodiscard]] constexpr Claim onTopic(Claim claim)
{
    claim.isOnTopic = true;
    return claim;
}

/// The kinds of claim that every game has.
namespace claim {

// These rest on the engine's proofs.
[[nodiscard]] bool wins(const Scene& scene);
[[nodiscard]] bool draws(const Scene& scene);
[[nodiscard]] bool loses(const Scene& scene);

[[nodiscard]] bool isOnMark(const Scene& scene);
[[nodiscard]] bool hasReply(const Scene& scene);
[[nodiscard]] bool repliesOnMark(const Scene& scene);

} // namespace claim

} // namespace banmen
