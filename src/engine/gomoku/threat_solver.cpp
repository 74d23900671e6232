#include "engine/gomoku/threat_solver.h"

#include <climits>

namespace banmen::gomoku {
namespace {

constexpr int anyNumberOfFours = maxBoardSize * maxBoardSize;

} // namespace

ThreatSolver::ThreatSolver(const Position& position, Budget& budget, std::size_t hashBytes)
    : m_board(position),
      m_attacker(position.toMove()),
      m_evaluator(Evaluator::make(Network::builtIn(), m_board)),
      m_nodes(budget),
      m_fours(m_board, m_nodes),
      m_hashBytes(hashBytes)
{
}

std::vector<Move> ThreatSolver::winningLine()
{
    // Short wins first, since they are the ones that a person can follow.
    for (const int fours : {0, 1, 2, 3, 4, 6, 8, 11, 15}) {
        if (m_fours.finds(fours, 20'000))
            return lineAfter(m_fours.line());
    }

    // Both searches remember what they have done, so they can take turns with ever more work.
    m_table.startSearch(m_hashBytes);
    Effort effort;
    bool foursMayWin = true;
    for (std::uint64_t work = 50'000; !m_nodes.isSpent(); work *= 2) {
        if (foursMayWin && m_fours.finds(anyNumberOfFours, work))
            return lineAfter(m_fours.line());
        foursMayWin = foursMayWin && m_fours.ranOut();
        m_expansionsLeft = work / 16;
        effort = prove({Effort::endless, Effort::endless});
        if (effort.isDecided())
            break;
    }
    m_nodes.report();
    return effort.own == 0 ? lineAfter({}) : std::vector<Move>();
}

/// Works on the position until either effort reaches its limit.
ThreatSolver::Effort ThreatSolver::prove(Effort limit)
{
    m_nodes.count();
    m_expansionsLeft -= m_expansionsLeft > 0 ? 1 : 0;
    Node node = expand();
    while (!node.children.empty()) {
        const auto hardness = [](const Child& child) { return child.effort.other; };
        const auto second = node.children.begin() + (node.children.size() > 1 ? 1 : 0);
        std::ranges::partial_sort(node.children, second + 1, {}, hardness);
        Child& best = node.children.front();
        node.effort = effortOver(node.children);
        if (node.effort.isDecided() || node.effort.own >= limit.own
            || node.effort.other >= limit.other || m_expansionsLeft == 0 || m_nodes.isSpent())
            break;

        // Going a little past the runner-up saves much switching back and forth.
        const std::uint32_t rival = &*second == &best ? Effort::endless : hardness(*second);
        m_board.play(best.move);
        best.effort = prove({limit.other - node.effort.other + best.effort.own,
                             std::min(limit.own, rival + rival / 2 + 1)});
        m_board.undo();
    }
    // A search for fours that was cut short has not shown that there are none.
    if (m_nodes.isSpent())
        return {};
    m_table.store(m_board.key(),
                  {node.effort.own & Effort::endless, node.effort.other & Effort::endless,
                   static_cast<std::uint8_t>(std::min(node.effort.plies, UINT8_MAX))});
    return node.effort;
}

/// The children must have the easiest first.
ThreatSolver::Effort ThreatSolver::effortOver(const std::vector<Child>& children)
{
    const Effort& easiest = children.front().effort;
    if (easiest.other == 0)
        return Effort::success(easiest.plies + 1);
    std::uint64_t sum = 0;
    int plies = 0;
    for (const Child& child : children) {
        sum += child.effort.own;
        plies = std::max(plies, child.effort.plies + 1);
    }
    if (sum == 0)
        return Effort::failure(plies);
    return {easiest.other,
            static_cast<std::uint32_t>(std::min<std::uint64_t>(sum, Effort::endless - 1))};
}

ThreatSolver::Node ThreatSolver::expand()
{
    const Verdict verdict = verdictOn(m_board);
    switch (verdict.kind) {
    case Verdict::Kind::Won:
        return {Effort::success(verdict.plies)};
    case Verdict::Kind::Lost:
        return {Effort::failure(verdict.plies)};
    case Verdict::Kind::Forced:
        return {.children = {childFor(verdict.move, 1)}};
    case Verdict::Kind::Open:
        break;
    }
    if (m_fours.findsQuickly())
        return {Effort::success(m_fours.plies())};
    return m_board.toMove() == m_attacker ? attacks() : answers();
}

/// Any move that may be a threat. Those that are none fail as soon as they are tried.
ThreatSolver::Node ThreatSolver::attacks()
{
    RatedMoves room;
    const auto moves = m_evaluator->rate(likelyMoves(m_board) | m_board.fours(m_attacker), room);
    int mostPromise = INT_MIN;
    for (const RatedMove& move : moves)
        mostPromise = std::max(mostPromise, move.promise);

    Node node{Effort::failure(0)};
    for (const auto [point, promise] : moves) {
        const bool isThreat = m_board.prospect(point, m_attacker).threat != Threat::None;
        if ((isThreat || facesThree(m_board) || m_board.liveLines(point, m_attacker) > 0)
            && m_board.isLegal(point, m_attacker)) {
            const int doubt = (mostPromise - promise) / promiseUnit + (isThreat ? 0 : 1);
            node.children.push_back(childFor(point, 1 + doubt * doubt));
        }
    }
    return node;
}

/// Every move after which the attacker's threat is not simply carried out.
ThreatSolver::Node ThreatSolver::answers()
{
    const Color defender = m_board.toMove();
    m_board.pass();
    const bool isThreatened = m_fours.findsQuickly() || m_fours.finds(anyNumberOfFours, 200);
    m_board.pass();
    if (!isThreatened || !hasMoves(m_board, defender, 1))
        return {Effort::success(0)};

    const std::vector<Point> threat = m_fours.line();
    Node node{Effort::failure(m_fours.plies() + 1)};
    for (const Point point : defences(m_board)) {
        if (!m_board.isLegal(point, defender))
            continue;
        m_board.play(point);
        const bool loses = m_fours.winsAlong(threat);
        m_board.undo();
        if (!loses)
            node.children.push_back(childFor(point, 1));
    }
    return node;
}

ThreatSolver::Child ThreatSolver::childFor(Point move, std::uint32_t effort) const
{
    const auto known = m_table.find(m_board.keyAfter(move));
    if (!known)
        return {move, {1, effort}};
    return {move,
            {static_cast<std::uint32_t>(known->own), static_cast<std::uint32_t>(known->other),
             static_cast<int>(known->plies)}};
}

/// The moves of `start`, and the rest of a win that is proved after them.
std::vector<Move> ThreatSolver::lineAfter(const std::vector<Point>& start)
{
    // What the table has lost is proved again, with a little work beyond the budget.
    m_nodes.report();
    m_nodes = NodeCounter(m_unlimited);
    m_expansionsLeft = 20'000;

    std::vector<Move> line;
    for (;;) {
        const bool isLast = verdictOn(m_board).plies == 1;
        const Point move = line.size() < start.size() ? start[line.size()] : nextOfProof();
        if (move == noPoint || !m_board.isLegal(move, m_board.toMove()))
            return line;
        line.emplace_back(squareOf(move));
        if (isLast)
            return line;
        m_board.play(move);
    }
}

/// The attacker's quickest way, or the defender's longest.
Point ThreatSolver::nextOfProof()
{
    if (const Verdict verdict = verdictOn(m_board); verdict.kind != Verdict::Kind::Open)
        return verdict.move;
    const bool isAttacking = m_board.toMove() == m_attacker;
    if (isAttacking && (m_fours.findsQuickly() || m_fours.finds(anyNumberOfFours, 5000)))
        return m_fours.firstMove();

    const Effort effort = prove({Effort::endless, Effort::endless});
    if ((isAttacking ? effort.own : effort.other) != 0)
        return noPoint;
    const std::vector<Child> children = expand().children;
    if (children.empty())
        return likeliestMove();
    return std::ranges::min(children, {},
                            [&](const Child& child) {
                                return std::pair(isAttacking ? child.effort.other : 0,
                                                 isAttacking ? child.effort.plies
                                                             : -child.effort.plies);
                            })
        .move;
}

Point ThreatSolver::likeliestMove()
{
    RatedMoves room;
    const auto moves = m_evaluator->rate(m_board.emptyPoints(), room);
    std::ranges::stable_sort(moves, std::greater(), &RatedMove::promise);
    const auto found = std::ranges::find_if(
        moves, [&](RatedMove move) { return m_board.isLegal(move.point, m_board.toMove()); });
    return found == moves.end() ? noPoint : found->point;
}

} // namespace banmen::gomoku
