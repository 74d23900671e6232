#include "engine/gomoku/search.h"

#include <cstdlib>

namespace banmen::gomoku {
namespace {

constexpr int maxDepth = 40;

bool isDecisive(int score)
{
    return std::abs(score) > winScore / 2;
}

/// How many moves a node tries before it trusts the ordering.
int moveQuota(int depth)
{
    return 5 + 2 * depth;
}

bool shareALine(Square a, Square b)
{
    const int columns = std::abs(a.column - b.column);
    const int rows = std::abs(a.row - b.row);
    return std::max(columns, rows) < reach && (columns == 0 || rows == 0 || columns == rows);
}

} // namespace

Search::Search(const Position& root, Table& table, Budget& budget)
    : m_board(root), m_table(table), m_budget(budget), m_stones(root.board().stoneCount())
{
}

std::vector<Square> Search::rootMoves()
{
    const Color mover = m_board.toMove();
    if (m_stones == 0)
        return {m_board.board().center()};
    if (const auto win = findLegal(Threat::Five, mover))
        return {ThreatBoard::squareOf(*win)};
    for (const Point point : m_board.points()) {
        if (m_board.threat(point, opponent(mover)) == Threat::Five && m_board.isLegal(point, mover))
            return {ThreatBoard::squareOf(point)};
    }

    std::vector<Square> squares;
    for (Moves moves = orderedMoves(false, std::nullopt); !moves.isEmpty();) {
        if (const Point point = moves.takeBest(); m_board.isLegal(point, mover))
            squares.push_back(ThreatBoard::squareOf(point));
    }
    // No line is left to build or to block, so any point will do.
    for (const Point point : m_board.points()) {
        if (squares.empty() && m_board.isEmpty(point) && m_board.isLegal(point, mover))
            squares.push_back(ThreatBoard::squareOf(point));
    }
    return squares;
}

int Search::searchMove(Square move, Pass pass, int alpha, int beta)
{
    const Point point = ThreatBoard::pointOf(move);
    if (m_board.threat(point, m_board.toMove()) == Threat::Five)
        return winIn(1);
    // Tied to the depth, so that the low levels do not see long combinations either.
    m_foursAtHorizon = std::min(pass.depth - 1, 8);
    return scoreAfter(point, pass.depth - 1, alpha, beta);
}

Candidate Search::describe(Square move, Pass pass, int score)
{
    Candidate candidate{
        .move = move, .score = static_cast<double>(score), .exact = score == winIn(1)};
    if (isDecisive(score))
        candidate.score += score > 0 ? m_stones : -m_stones;

    std::vector<Point> played;
    for (std::optional<Point> point = ThreatBoard::pointOf(move); point;) {
        const Color mover = m_board.toMove();
        if (!m_board.isEmpty(*point) || !m_board.isLegal(*point, mover))
            break;
        candidate.line.emplace_back(ThreatBoard::squareOf(*point));
        if (m_board.threat(*point, mover) == Threat::Five
            || std::ssize(candidate.line) >= pass.depth)
            break;
        m_board.play(*point);
        played.push_back(*point);
        const auto entry = m_table.find(m_board.key());
        point = entry ? std::optional<Point>(entry->move) : findLegal(Threat::Five, mover);
    }
    for (; !played.empty(); played.pop_back())
        m_board.undo(played.back());
    return candidate;
}

std::optional<Pass> Search::nextPass(Pass last, int bestScore, const Limits& limits) const
{
    const int deepest =
        std::min({limits.depth.value_or(maxDepth), maxDepth, m_board.board().emptyCount()});
    if (last.depth > 0 && (m_stones == 0 || isDecisive(bestScore) || last.depth >= deepest))
        return std::nullopt;
    return Pass{last.depth + 1};
}

int Search::scoreAfter(Point point, int depth, int alpha, int beta)
{
    m_board.play(point);
    ++m_stones;
    const int score = -search(depth, -beta, -alpha);
    --m_stones;
    m_board.undo(point);
    return score;
}

int Search::search(int depth, int alpha, int beta)
{
    m_budget.countNodes();
    if (const auto score = settledScore())
        return *score;
    // A four has one answer, which costs no depth.
    if (const auto block = findLegal(Threat::Five, opponent(m_board.toMove())))
        return scoreAfter(*block, depth, alpha, beta);
    if (depth > 0)
        return searchMoves(depth, alpha, beta);

    const int score = evaluate();
    return score >= beta ? score : winByFours(m_foursAtHorizon, std::nullopt).value_or(score);
}

int Search::searchMoves(int depth, int alpha, int beta)
{
    const auto entry = m_table.find(m_board.key());
    if (entry && entry->decides(depth, alpha, beta))
        return entry->score;

    const Color mover = m_board.toMove();
    const bool threatened = findLegal(Threat::Winning, opponent(mover)).has_value();
    Moves moves =
        orderedMoves(threatened, entry ? std::optional<Point>(entry->move) : std::nullopt);
    int best = -infiniteScore;
    Point bestMove = 0;
    int tried = 0;
    // A loss is believed only once every move has been tried.
    while (!moves.isEmpty() && best < beta && (tried < moveQuota(depth) || isDecisive(best))) {
        const Point point = moves.takeBest();
        if (!m_board.isLegal(point, mover))
            continue;
        const int bar = std::max(alpha, best);
        int score = infiniteScore;
        if (tried > 0) {
            const int reduction = !threatened && depth >= 3 && tried >= 3 ? 1 + tried / 8 : 0;
            score = scoreAfter(point, std::max(0, depth - 1 - reduction), bar, bar + 1);
        }
        if (score > bar)
            score = scoreAfter(point, depth - 1, bar, beta);
        if (m_budget.isSpent())
            return 0;
        ++tried;
        if (score > best) {
            best = score;
            bestMove = point;
        }
    }
    if (tried == 0)
        return threatened ? -winIn(4) : 0;
    m_table.store(m_board.key(), HashEntry::of(bestMove, depth, best, alpha, beta));
    return best;
}

std::optional<int> Search::winByFours(int fours, std::optional<Point> lastFour)
{
    const Color attacker = m_board.toMove();
    if (fours <= 0 || m_board.count(Threat::Four, attacker) == 0)
        return std::nullopt;

    std::optional<int> win;
    for (const Point four : m_board.points()) {
        // A four that does not build on the last one could have been played first.
        if (m_board.threat(four, attacker) != Threat::Four || !m_board.isLegal(four, attacker)
            || (lastFour
                && !shareALine(ThreatBoard::squareOf(four), ThreatBoard::squareOf(*lastFour))))
            continue;
        m_budget.countNodes();
        m_board.play(four);
        const Point block = *findLegal(Threat::Five, attacker);
        m_stones += 2;
        if (m_board.isLegal(block, opponent(attacker))) {
            m_board.play(block);
            if (m_board.count(Threat::Five, opponent(attacker)) == 0)
                win = findLegal(Threat::Winning, attacker) ? winIn(3) : winByFours(fours - 1, four);
            m_board.undo(block);
        } else {
            win = winIn(1);
        }
        m_stones -= 2;
        m_board.undo(four);
        if (win || m_budget.isSpent())
            break;
    }
    return win;
}

std::optional<int> Search::settledScore() const
{
    const Color mover = m_board.toMove();
    if (m_board.count(Threat::Five, mover) > 0)
        return winIn(1);
    if (const auto block = findLegal(Threat::Five, opponent(mover))) {
        if (m_board.count(Threat::Five, opponent(mover)) > 1 || !m_board.isLegal(*block, mover))
            return -winIn(2);
        return std::nullopt;
    }
    if (findLegal(Threat::Winning, mover))
        return winIn(3);
    return std::nullopt;
}

std::optional<Search::Point> Search::findLegal(Threat threat, Color color) const
{
    if (m_board.count(threat, color) == 0)
        return std::nullopt;
    for (const Point point : m_board.points()) {
        if (m_board.threat(point, color) == threat && m_board.isLegal(point, color))
            return point;
    }
    return std::nullopt;
}

Search::Moves Search::orderedMoves(bool defencesOnly, std::optional<Point> first) const
{
    const Color mover = m_board.toMove();
    const Color other = opponent(mover);
    Moves moves;
    for (const Point point : m_board.points()) {
        const int priority = 5 * m_board.value(point, mover) + 4 * m_board.value(point, other);
        // Whatever stops an open three stands where the opponent could make a four. The only
        // other way out is a four of one's own.
        const bool defends = m_board.threat(point, other) != Threat::None
                             || m_board.threat(point, mover) != Threat::None;
        if (defencesOnly ? defends : priority > 0)
            moves.add(point, point == first ? infiniteScore : priority);
    }
    return moves;
}

int Search::evaluate() const
{
    // The side to move gets to use its prospects first.
    const Color mover = m_board.toMove();
    return m_board.totalValue(mover) * 3 / 2 - m_board.totalValue(opponent(mover));
}

} // namespace banmen::gomoku
