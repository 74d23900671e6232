#include "coach/gomoku/gomoku_tutor.h"

#include "coach/gomoku/gomoku_ideas.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/score.h"
#include "rules/gomoku/lines.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace banmen::gomoku {
namespace {

/// The point, and the stones with which it makes an open three or more.
std::vector<Square> withItsStones(const ThreatBoard& board, Point point, Color color)
{
    std::vector<Square> squares{squareOf(point)};
    const Crossing crossing = board.crossing(point, color);
    for (int line = 0; line < lineCount; ++line) {
        if (crossing[line] < Shape::OpenThree)
            continue;
        for (int offset = 1 - five; offset < five; ++offset) {
            // A stone belongs to the shape if the shape is less without it.
            const Stone stone{point + offset * lineSteps[line], color};
            if (std::ranges::count(board.stones(), stone) > 0
                && board.shapeWith(point, color, line, offset, -ownDigit) < crossing[line])
                squares.push_back(squareOf(stone.point));
        }
    }
    return squares;
}

int openThreesAt(const ThreatBoard& board, Point point, Color color)
{
    int threes = 0;
    for (int line = 0; line < lineCount; ++line)
        threes += board.crossing(point, color)[line] == Shape::OpenThree ? 1 : 0;
    return threes;
}

/// A threat that stood on the board, and that the move left standing.
std::optional<Reason> ignoredThreat(ThreatBoard& board, Point move)
{
    const Color attacker = opponent(board.toMove());
    const bool facedThree = facesThree(board);
    board.play(move);
    const Verdict reply = verdictOn(board);
    std::optional<Reason> reason;
    if (reply.kind == Verdict::Kind::Won && (reply.plies == 1 || facedThree)) {
        reason = Reason{reply.plies == 1 ? ideaIn(ideas, "ignored_four")
                                         : ideaIn(ideas, "ignored_three"),
                        withItsStones(board, reply.move, attacker)};
    }
    board.undo();
    return reason;
}

/// What the line of a proved loss turns on.
Reason allowedWin(ThreatBoard& board, const std::vector<Move>& line)
{
    const Color loser = board.toMove();
    const Color winner = opponent(loser);
    std::optional<Reason> fork;
    // Only fours may come before a fork, or the fork is not what the move allowed.
    bool isForcing = true;
    for (const Move move : line) {
        const Point point = pointOf(move.square());
        if (board.toMove() == winner && isForcing && !fork) {
            const Threat threat = board.prospect(point, winner).threat;
            if (threat == Threat::FourThree)
                fork = Reason{ideaIn(ideas, "four_three"), withItsStones(board, point, winner)};
            else if (threat == Threat::Three && openThreesAt(board, point, winner) > 1)
                fork = Reason{ideaIn(ideas, "double_three"), withItsStones(board, point, winner)};
            isForcing = threat >= Threat::Four;
        }
        board.play(point);
    }

    const PointSet& fives = board.points(Threat::Five, winner);
    if (board.toMove() == loser && !fives.isEmpty() && !board.isLegal(fives.first(), loser))
        return {ideaIn(ideas, "forbidden_trap"), {squareOf(fives.first())}};
    if (fork)
        return *fork;
    return {ideaIn(ideas, "forced_loss"),
            line.size() > 1 ? std::vector{line[1].square()} : std::vector<Square>()};
}

class GomokuTutor final : public Tutor {
public:
    [[nodiscard]] Limits limits(const Position& /*position*/, double effort) const override
    {
        return {.nodes = static_cast<std::uint64_t>(effort * 100'000), .hashBytes = 8 * mebibyte};
    }

    [[nodiscard]] bool trusts(const Position& /*position*/, Iteration /*iteration*/) const override
    {
        return true;
    }

    /// People often miss a proved win, the more so the longer it is.
    [[nodiscard]] Features featuresOf(const Position& /*position*/,
                                      const Candidate& candidate) const override
    {
        if (!candidate.exact)
            return {std::tanh(candidate.score / scoreUnit / 4), 0};
        const double side = candidate.score > 0 ? 1 : -1;
        return {side, side / (winScore - std::abs(candidate.score))};
    }

    [[nodiscard]] Features weights() const override { return {2.084, 12.81}; }

    [[nodiscard]] bool isOnlyMove(const Position& position, Square move) const override
    {
        const Verdict verdict = verdictOn(ThreatBoard(position));
        const bool blocks = verdict.kind == Verdict::Kind::Forced && verdict.move == pointOf(move);
        return blocks || position.legalMoves().size() == 1;
    }

    [[nodiscard]] std::span<const Idea> ideaTable() const override { return ideas; }

    [[nodiscard]] std::optional<Reason> explainFoul(Square move) const override
    {
        return Reason{ideaIn(ideas, "foul"), {move}};
    }

    [[nodiscard]] std::optional<Reason> explain(const Position& position, const Candidate& best,
                                                const Candidate& played) const override
    {
        ThreatBoard board(position);
        const Verdict verdict = verdictOn(board);
        if (verdict.kind == Verdict::Kind::Won && verdict.plies == 1)
            return Reason{ideaIn(ideas, "missed_five"),
                          withItsStones(board, verdict.move, position.toMove())};
        if (auto reason = ignoredThreat(board, pointOf(played.move)))
            return reason;
        if (isWin(best.score) && !isWin(played.score))
            return Reason{ideaIn(ideas, "missed_win"), {best.move}};
        if (isLoss(played.score) && !isLoss(best.score))
            return allowedWin(board, played.line);
        return std::nullopt;
    }
};

} // namespace

const Tutor& tutor()
{
    static const GomokuTutor instance;
    return instance;
}

} // namespace banmen::gomoku
