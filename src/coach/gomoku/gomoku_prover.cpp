#include "coach/gomoku/gomoku_prover.h"

#include "coach/gomoku/reasons.h"
#include "coach/gomoku/stone_shapes.h"
#include "coach/judge.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/quickest_win.h"
#include "engine/gomoku/score.h"
#include "engine/gomoku/threat_solver.h"

#include <algorithm>
#include <iterator>

namespace banmen::gomoku {

namespace {

constexpr auto kindsOfTask = std::to_array<PuzzleTheme>({
    {"open_four", BANMEN_PHRASE("Ideas", "Open four"),
     BANMEN_PHRASE("Ideas", "Four in a row with both ends open cannot be stopped. Look for a three "
                            "that has not been blocked, with or without a gap.")},
    {"double_four", BANMEN_PHRASE("Ideas", "Double four"),
     BANMEN_PHRASE("Ideas", "One stone that makes two fours wins, since only one of them can be "
                            "blocked. Look for the point where two threes cross.")},
    // The coach's words on these three are a warning, and a solver needs them the other way round.
    {"four_three", BANMEN_PHRASE("Ideas", "Four-three"),
     BANMEN_PHRASE("Ideas",
                   "Look for a point where one stone makes a four and an open three. While "
                   "the four is being blocked, nothing stops the three.")},
    {"double_three", BANMEN_PHRASE("Ideas", "Double three"),
     BANMEN_PHRASE("Ideas", "Look for a point where two of your open twos cross. One stone can "
                            "block only one of the two threes.")},
    {"forbidden_trap", BANMEN_PHRASE("Ideas", "Forbidden-point trap"),
     BANMEN_PHRASE("Ideas", "Find a point that Black may not play, and lead up to a four that can "
                            "be blocked only there.")},
    {"win_by_fours", BANMEN_PHRASE("Ideas", "Win by fours"),
     BANMEN_PHRASE("Ideas", "Each four leaves one answer. Play one after another, each building on "
                            "the last, until a stone makes two threats.")},
    {"win_by_threats", BANMEN_PHRASE("Ideas", "Win by threats"),
     BANMEN_PHRASE("Ideas", "Fours alone are not the quickest way here. Mix in open threes, and "
                            "check each way to block them.")},
    {"setting_up", BANMEN_PHRASE("Ideas", "Setting up a win"),
     BANMEN_PHRASE("Ideas", "The strongest move may be neither a three nor a four. Look for a "
                            "quiet stone that threatens to win in two ways.")},
    {"only_defence", BANMEN_PHRASE("Ideas", "The only defence"),
     BANMEN_PHRASE("Ideas", "First find how your opponent would win. Then look for the one point "
                            "that stops every way of doing it.")},
    {"counter_four", BANMEN_PHRASE("Ideas", "Counter-four"),
     BANMEN_PHRASE("Ideas",
                   "A four must be answered before any three. A block that makes a four, or a four "
                   "that brings a stone to the right place, can save the game.")},
    {"renju", BANMEN_PHRASE("Ideas", "Renju"),
     BANMEN_PHRASE("Ideas", "Black may not make a double three, a double four or six in a row, and "
                            "so wins by a four-three. White may make them all.")},
});

/// The longest win that is looked for among all attacks, and not just until one is proved.
constexpr int shortWinPlies = 11;
constexpr std::uint64_t provingNodes = 400'000;

/// From where a line of the solver's or the engine's leaves off, or nears its end.
std::vector<Move> playedOut(const Prover& prover, const Position& position, std::vector<Move> line,
                            std::size_t kept, const std::stop_token& stop)
{
    line.resize(kept);
    const std::vector<Move> rest = prover.winningLine(position.afterLine(line), {}, stop);
    std::ranges::copy(rest, std::back_inserter(line));
    return rest.empty() ? rest : line;
}

/// The fork that the attack ends in, if it has a name.
std::optional<std::string> forkOf(const ThreatBoard& board, Point attack, std::size_t pliesLeft)
{
    const Color attacker = board.toMove();
    const int fours = linesWith(board, attack, attacker, Build::Four);
    const int threats = linesWith(board, attack, attacker, Build::OpenThree);
    if (pliesLeft == 3 && board.prospect(attack, attacker).threat != Threat::Winning)
        return "forbidden_trap";
    if (pliesLeft == 3 && fours > 1)
        return "double_four";
    if (fours == 1 && threats > 1 && pliesLeft == 5)
        return "four_three";
    if (fours == 0 && threats > 1)
        return "double_three";
    return std::nullopt;
}

std::vector<std::string> themesOfWin(ThreatBoard board, const std::vector<Move>& line)
{
    const Color attacker = board.toMove();
    const bool startsQuietly =
        board.prospect(pointOf(line.front().square()), attacker).threat == Threat::None
        && !facesThree(board);
    bool hasOnlyFours = true;
    std::optional<std::string> fork;
    for (std::size_t ply = 0; ply + 1 < line.size(); ++ply) {
        const Point point = pointOf(line[ply].square());
        if (board.toMove() == attacker) {
            hasOnlyFours = hasOnlyFours && board.prospect(point, attacker).threat >= Threat::Four;
            if (const auto made = forkOf(board, point, line.size() - ply))
                fork = made;
        }
        board.play(point);
    }

    std::vector<std::string> themes;
    if (line.size() <= 3)
        return {fork.value_or("open_four")};
    if (startsQuietly)
        themes.emplace_back("setting_up");
    if (line.size() > 5 || !fork)
        themes.emplace_back(hasOnlyFours ? "win_by_fours" : "win_by_threats");
    if (fork)
        themes.insert(fork == "forbidden_trap" ? themes.begin() : themes.end(), *fork);
    return themes;
}

/// The best few moves. Those that are no four come first, since they end a defence.
std::vector<Square> defencesAt(const Position& position, Judge& judge, const std::stop_token& stop)
{
    constexpr int compared = 3;
    /// In the engine's units: about a tenth of the winning chances.
    constexpr double clearlyWorse = 100;
    const ThreatBoard board(position);
    const std::vector<Candidate> ranked = judge.rank(position, compared, {}, stop);
    std::vector<Square> moves;
    for (const Candidate& each : ranked) {
        if (each.score > ranked.front().score - clearlyWorse)
            moves.push_back(each.move);
    }
    std::ranges::stable_partition(
        moves, [&](Square move) { return !board.fours(board.toMove()).has(pointOf(move)); });
    return moves;
}

class GomokuProver final : public Prover {
public:
    [[nodiscard]] bool isWon(const Position& position) const override
    {
        Budget budget({.nodes = provingNodes});
        return !ThreatSolver(position, budget, mebibyte).winningLine().empty();
    }

    [[nodiscard]] std::vector<Move> winningLine(const Position& position,
                                                std::optional<Square> first,
                                                const std::stop_token& stop) const override
    {
        Budget shortBudget({.nodes = provingNodes}, stop);
        if (auto line = QuickestWin(position, shortBudget).line(shortWinPlies, first);
            !line.empty())
            return line;

        Budget budget({.nodes = provingNodes}, stop);
        ThreatSolver solver(position, budget, mebibyte);
        if (const auto line = first ? solver.winningLineFrom(*first) : solver.winningLine();
            line.size() > 3)
            return playedOut(*this, position, line, (line.size() - 2) / 2 * 2, stop);

        // Only the engine finds wins that start with no threat.
        const auto moves = Judge(GameKind::Gomoku).rank(position, 1, first, stop);
        const auto found =
            first ? std::ranges::find(moves, first, &Candidate::move) : moves.begin();
        if (found == moves.end() || !found->exact || found->score < 0 || found->line.size() < 3)
            return {};
        return playedOut(*this, position, found->line, 2, stop);
    }

    [[nodiscard]] bool mayWinUnproved(double score) const override
    {
        return winningChance(score) > 0.99;
    }

    [[nodiscard]] std::vector<Move> flawlessLine(const Position& position,
                                                 std::optional<Square> first,
                                                 const std::stop_token& stop) const override
    {
        if (!first) {
            const std::vector<Point> win = winByFours(ThreatBoard(position));
            return win.empty() ? std::vector<Move>()
                               : flawlessLine(position, squareOf(win.front()), stop);
        }
        const Position next = position.after(*first);
        if (next.isOver())
            return {*first};
        const ThreatBoard board(next);
        const PointSet& fives = board.points(Threat::Five, position.toMove());
        if (fives.isEmpty() || tacticsOf(board).kind == Tactics::Kind::Won)
            return {};
        if (tacticsOf(board).kind != Tactics::Kind::Forced)
            return winningLine(position, first, stop);
        const Square block = squareOf(fives.first());
        std::vector<Move> rest = next.after(block).isOver()
                                     ? std::vector<Move>()
                                     : flawlessLine(next.after(block), {}, stop);
        if (!rest.empty())
            rest.insert(rest.begin(), {*first, block});
        return rest;
    }

    [[nodiscard]] std::vector<Move> holdingLine(const Position& position, Square first,
                                                const std::stop_token& stop) const override
    {
        const Position next = position.after(first);
        if (next.isOver())
            return {first};
        Judge judge(GameKind::Gomoku);
        const std::vector<Candidate> moves = judge.rank(position, 1, first, stop);
        const auto scored = std::ranges::find(moves, first, &Candidate::move);
        if (scored == moves.end() || isLoss(scored->score) || isWon(next))
            return {};

        // A four only puts a threat off, unless it or its block lands in the way.
        const Tactics answer = tacticsOf(ThreatBoard(next));
        if (answer.kind != Tactics::Kind::Forced)
            return {first};
        const Position blocked = next.after(squareOf(answer.move));
        if (blocked.isOver() || !isWon(blocked.withOtherToMove()))
            return {first};
        for (const Square move : defencesAt(blocked, judge, stop)) {
            if (std::vector<Move> rest = holdingLine(blocked, move, stop); !rest.empty()) {
                rest.insert(rest.begin(), {first, squareOf(answer.move)});
                return rest;
            }
        }
        return {};
    }

    [[nodiscard]] std::vector<Goal> goalsFor(const Position& position) const override
    {
        std::vector goals{Goal::Win, Goal::Flawless, Goal::Defend, Goal::BestMove};
        if (position.variant().rule == Rule::Renju)
            goals.push_back(Goal::Forbidden);
        return goals;
    }

    [[nodiscard]] Goal goalShownBy(const Position& position,
                                   std::span<const Move> solution) const override
    {

        if (solution.empty())
            return Goal::BestMove;
        // A solution often stops at the fork. One threat alone may be just a good move.
        const auto threatAt = [&](std::size_t ply) {
            return ThreatBoard(position.afterLine(solution.first(ply)))
                .prospect(pointOf(solution[ply].square()), position.toMove())
                .threat;
        };
        const std::size_t last = (solution.size() - 1) / 2 * 2;
        return (last > 0 && threatAt(0) != Threat::None) || threatAt(last) >= Threat::FourThree
                       || position.afterLine(solution).outcome() == winFor(position.toMove())
                   ? Goal::Win
                   : Goal::BestMove;
    }

    [[nodiscard]] std::span<const PuzzleTheme> themeTable() const override { return kindsOfTask; }

    [[nodiscard]] std::vector<std::string> themesOf(const Puzzle& puzzle) const override
    {
        const ThreatBoard board(puzzle.game.position());
        std::vector<std::string> themes;
        if (puzzle.goal == Goal::Win) {
            themes = themesOfWin(board, puzzle.solution);
        } else {
            if (board.fours(board.toMove()).has(pointOf(puzzle.solution.front().square())))
                themes.emplace_back("counter_four");
            themes.emplace_back("only_defence");
        }
        if (board.variant().rule == Rule::Renju)
            themes.emplace_back("renju");
        return themes;
    }
};

} // namespace

const Prover& prover()
{
    static const GomokuProver instance;
    return instance;
}

} // namespace banmen::gomoku
