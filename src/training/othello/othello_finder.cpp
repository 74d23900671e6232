#include "training/othello/othello_finder.h"

#include "coach/judge.h"
#include "coach/prover.h"

#include <algorithm>

namespace banmen::training {

namespace {

constexpr int fewestEmpties = 3;
constexpr int mostEmpties = 14;
constexpr int latestMidgame = 19;
constexpr int earliestMidgame = 50;

/// One move wins, and no other.
std::optional<Find> endingAt(const Game& game, const Quotas& quotas, Judge& judge)
{
    const Position& position = game.position();
    const int empties = position.board().emptyCount();
    const std::string group = "ending " + std::to_string(empties);
    const std::size_t fewestMoves = empties > 5 ? 3 : 2;
    if (empties < fewestEmpties || empties > mostEmpties || !quotas.hasRoom(group)
        || position.legalMoves().size() < fewestMoves)
        return std::nullopt;
    const std::vector<Candidate> moves = judge.rank(position, everyMove);
    if (moves[0].score <= 0 || moves[1].score > 0)
        return std::nullopt;

    const Prover& prover = proverOf(GameKind::Othello);
    Puzzle puzzle{game, Goal::Win, prover.winningLine(position)};
    puzzle.themes = othelloFinder().themesOf(puzzle, othelloFinder().ideasOf(puzzle), quotas);
    return Find{puzzle, group};
}

/// In a game that is still open, one move is several discs better than the rest.
bool standsClear(const std::vector<Candidate>& moves, double discs)
{
    return moves.size() >= 4 && moves[0].score - moves[1].score >= discs && moves[0].score > -10
           && moves[1].score < 10;
}

std::optional<Find> midgameAt(const Moment& moment, const Quotas& quotas, Judge& glance)
{
    const Position& position = moment.game.position();
    const int empties = position.board().emptyCount();
    if (empties < latestMidgame || empties > earliestMidgame || !standsClear(moment.moves, 3))
        return std::nullopt;
    const std::vector<Candidate> moves = glance.rank(position, everyMove);
    if (!standsClear(moves, 5.5))
        return std::nullopt;

    Puzzle puzzle{moment.game, Goal::BestMove, {moves.front().move}};
    const std::vector<std::string> ideas = othelloFinder().ideasOf(puzzle);
    puzzle.themes = othelloFinder().themesOf(puzzle, ideas, quotas);
    if (ideas.empty() || !quotas.hasRoom(puzzle.themes.front()))
        return std::nullopt;
    return Find{puzzle, puzzle.themes.front()};
}

class OthelloFinder final : public PuzzleFinder {
public:
    [[nodiscard]] int quotaOf(const std::string& group) const override
    {
        return group.starts_with("ending") ? 230 : 300;
    }

    [[nodiscard]] Finds findInGame(Random random, const Quotas& quotas,
                                   CpuPlayer& cpu) const override
    {
        Judge judge(GameKind::Othello, 0.1);
        std::optional<Find> ending;
        std::optional<Find> midgame;
        for (const Moment& moment : momentsOfGame(Game(), Level(4), Level(6), random, cpu)) {
            ending = ending ? ending : endingAt(moment.game, quotas, judge);
            midgame = midgame ? midgame : midgameAt(moment, quotas, judge);
        }
        return {ending, midgame};
    }
};

} // namespace

const PuzzleFinder& othelloFinder()
{
    static const OthelloFinder instance;
    return instance;
}

} // namespace banmen::training
