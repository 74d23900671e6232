#include "training/gomoku/gomoku_finder.h"

#include "coach/judge.h"
#include "coach/prover.h"
#include "engine/gomoku/quickest_win.h"

#include <algorithm>

namespace banmen::training {

namespace {

bool isProvedWin(const Candidate& move)
{
    return move.exact && move.score > 0;
}

bool isProvedLoss(const Candidate& move)
{
    return move.exact && move.score < 0;
}

/// As tournaments begin: in the center, next to it, and within two points of it.
Game usualOpening(Random& random)
{
    Variant variant = defaultVariant(GameKind::Gomoku);
    variant.rule = random.chance(50) ? Rule::Renju : Rule::Freestyle;
    Game game{Position(variant)};
    for (int range = 0; range <= 2;) {
        const auto offset = [&] { return random.below(2 * range + 1) - range; };
        const Square point = game.position().board().center() + Direction{offset(), offset()};
        if (!game.position().check(point)) {
            game.play(point);
            ++range;
        }
    }
    return game;
}

bool winsByFours(const Position& position)
{
    gomoku::ThreatBoard board(position);
    Budget unlimited;
    gomoku::NodeCounter nodes(unlimited);
    return gomoku::FourSearch(board, nodes).finds(12, 2'000);
}

/// A short win of any kind, or a longer one by fours. Of these, the longest defence is known.
std::vector<Move> winAt(const Position& position)
{
    Budget budget({.nodes = 60'000});
    if (auto line = gomoku::QuickestWin(position, budget).line(11); !line.empty())
        return line;
    return winsByFours(position) ? proverOf(GameKind::Gomoku).winningLine(position)
                                 : std::vector<Move>();
}

std::optional<Find> attackAt(const Moment& moment, const Quotas& quotas, Judge& glance)
{
    // So many first moves may win.
    constexpr int mostWays = 3;
    const Position& position = moment.game.position();
    if (!isProvedWin(moment.moves.front()))
        return std::nullopt;
    Puzzle puzzle{moment.game, Goal::Win, winAt(position)};
    if (puzzle.solution.size() < 3)
        return std::nullopt;
    puzzle.themes = proverOf(GameKind::Gomoku).themesOf(puzzle);
    if (puzzle.solution.size() > 11 && std::ranges::count(puzzle.themes, "win_by_fours") == 0)
        return std::nullopt;
    const std::string group = puzzle.themes.front() + ' '
                              + std::to_string(std::min<std::size_t>(puzzle.solution.size(), 13));
    if (!quotas.hasRoom(group) || isProvedWin(glance.rank(position, mostWays + 1).back()))
        return std::nullopt;
    return Find{puzzle, group};
}

bool hasOneDefence(const std::vector<Candidate>& moves)
{
    return moves.size() > 1 && !moves[0].exact && moves[0].score > -250 && isProvedLoss(moves[1]);
}

std::optional<Find> defenceAt(const Moment& moment, const Quotas& quotas, Judge& glance)
{
    const Position& position = moment.game.position();
    const Position passed = position.withOtherToMove();
    if (moment.moves.front().exact || !winsByFours(passed))
        return std::nullopt;
    const std::vector<Candidate> moves = glance.rank(position, 2);
    if (!hasOneDefence(moves))
        return std::nullopt;
    // The rarest of the ideas takes a longer search, so the nearest has to have room.
    if (const Idea* nearest = glance.compare(position, moves[0], moves[1]).idea();
        nearest != nullptr && !quotas.hasRoom(std::string(nearest->id)))
        return std::nullopt;

    Puzzle puzzle{moment.game, Goal::Defend,
                  proverOf(GameKind::Gomoku).holdingLine(position, moves.front().move)};
    if (puzzle.solution.empty())
        return std::nullopt;
    puzzle.themes = gomokuFinder().themesOf(puzzle, gomokuFinder().ideasOf(puzzle), quotas);
    const std::string group = puzzle.themes.front();
    return quotas.hasRoom(group) ? std::optional(Find{puzzle, group}) : std::nullopt;
}

class GomokuFinder final : public PuzzleFinder {
public:
    [[nodiscard]] int quotaOf(const std::string& group) const override
    {
        if (group == "ignored_four")
            return 0;
        return group.ends_with(" 3") || group == "ignored_three" ? 130 : 450;
    }

    [[nodiscard]] std::vector<std::string> ideasOf(const Puzzle& puzzle) const override
    {
        if (puzzle.goal == Goal::Win)
            return {};
        // These name an attack, which the solver is not asked for.
        constexpr std::array attacks{"four_three", "double_three", "forbidden_trap",
                                     "missed_attack"};
        std::vector<std::string> ideas = PuzzleFinder::ideasOf(puzzle);
        std::erase_if(ideas, [&](const auto& idea) { return std::ranges::count(attacks, idea); });
        return ideas;
    }

    [[nodiscard]] Finds findInGame(Random random, const Quotas& quotas,
                                   CpuPlayer& cpu) const override
    {
        Judge glance(GameKind::Gomoku, 0.06);
        std::optional<Find> attack;
        std::optional<Find> defence;
        const Game opening = usualOpening(random);
        for (const Moment& moment : momentsOfGame(opening, Level(4), Level(6), random, cpu)) {
            const gomoku::Tactics tactics = tacticsOf(gomoku::ThreatBoard(moment.game.position()));
            if (tactics.kind == gomoku::Tactics::Kind::Forced)
                continue;
            attack = attack ? attack : attackAt(moment, quotas, glance);
            defence = defence ? defence : defenceAt(moment, quotas, glance);
        }
        return {attack, defence};
    }
};

} // namespace

const PuzzleFinder& gomokuFinder()
{
    static const GomokuFinder instance;
    return instance;
}

} // namespace banmen::training
