#include "training/othello/self_play.h"

#include "engine/othello/openings.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <stdexcept>

namespace banmen::training {

using namespace othello;

namespace {

/// A turn takes three bytes: the kind and the square, then the score.
struct Turn {
    enum class Kind : std::uint8_t {
        Unsearched,
        Best,     ///< The move is the search's.
        Explored, ///< The move is another, chosen at random.
        Solved,
    };

    Kind kind = Kind::Unsearched;
    int square = 0;
    int score = 0;
};
constexpr std::size_t turnBytes = 3;

void append(Bytes& record, Turn turn)
{
    const int score = turn.score + wipeOutScore;
    for (const int byte :
         {static_cast<int>(turn.kind) * squareCount + turn.square, score / 256, score})
        record.push_back(static_cast<std::uint8_t>(byte));
}

Turn turnAt(const Bytes& record, std::size_t place)
{
    if (place + turnBytes > record.size())
        throw std::runtime_error("a record of games is cut short");
    return {static_cast<Turn::Kind>(record[place] / squareCount), record[place] % squareCount,
            record[place + 1] * 256 + record[place + 2] - wipeOutScore};
}

/// Plays the move and the pass that it may force. True if the same side moves again.
bool advance(Discs& discs, int square)
{
    discs = discs.after(square);
    if (discs.legalMoves() != 0)
        return false;
    discs = discs.afterPass();
    return true;
}

/// Chance makes the games differ, and shows the evaluation the bad moves that a search meets. It
/// falls mostly to the side that is ahead, since close games are the ones to learn from.
int explorePercent(int empties, int score)
{
    if (empties > 50)
        return score > -4 * discScore ? 85 : 30;
    return score > 10 * discScore ? 25 : 3;
}

Turn takeTurn(OthelloPlayer& player, Discs discs, PlayStyle style, Random& random)
{
    constexpr int selectivity = 15;
    const bool solves = discs.emptyCount() <= style.solvedEmpties;
    if (!solves && style.depth == 0)
        return {.square = randomMove(discs, random)};

    const ScoredMove best = player.bestMove(discs, solves ? Horizon{discs.emptyCount()}
                                                          : Horizon{style.depth, selectivity});
    const bool explores = random.chance(explorePercent(discs.emptyCount(), best.score));
    const int square = explores ? randomMove(discs, random) : best.move;
    if (solves)
        return {Turn::Kind::Solved, square, best.score};
    return {square == best.move ? Turn::Kind::Best : Turn::Kind::Explored, square, best.score};
}

/// A searched score blended with those that followed it: TD(λ). Later ones know more, but also hold
/// the luck of later mistakes.
float labelOf(Turn turn, float lambda, float laterScore, float laterLabel)
{
    const auto score = static_cast<float>(turn.score);
    switch (turn.kind) {
    case Turn::Kind::Unsearched:
        return laterLabel;
    case Turn::Kind::Best:
        return score + lambda * (laterLabel - score);
    case Turn::Kind::Explored:
        // What the search misjudged after one move, it mostly misjudged after the others too.
        return score + 0.85F * lambda * (laterLabel - laterScore);
    case Turn::Kind::Solved:
        break;
    }
    return score;
}

/// The margin of the first player, who is the first to move.
int playOut(Discs discs, OthelloPlayer& first, OthelloPlayer& second)
{
    constexpr int depth = 4;
    bool firstMoves = true;
    while (discs.legalMoves() != 0) {
        const int empties = discs.emptyCount();
        const int move =
            (firstMoves ? first : second).bestMove(discs, {empties <= 10 ? empties : depth}).move;
        firstMoves = advance(discs, move) == firstMoves;
    }
    return firstMoves ? discs.finalMargin() : -discs.finalMargin();
}

} // namespace

Bytes playGames(const Model& model, PlayStyle style, int games, Random random)
{
    OthelloPlayer player(model);
    Bytes record;
    for (int game = 0; game < games; ++game) {
        for (Discs discs = discsAfter({}); discs.legalMoves() != 0;) {
            const Turn turn = takeTurn(player, discs, style, random);
            append(record, turn);
            advance(discs, turn.square);
        }
    }
    return record;
}

void addSamples(const Bytes& record, float lambda, Samples& samples)
{
    struct Step {
        Discs discs;
        Turn turn;
        bool movesAgain;
    };
    std::vector<Step> game;
    for (std::size_t place = 0; place < record.size();) {
        Discs discs = discsAfter({});
        for (; discs.legalMoves() != 0; place += turnBytes) {
            const Turn turn = turnAt(record, place);
            if ((discs.legalMoves() & bitAt(turn.square)) == 0)
                throw std::runtime_error("a record of games is damaged");
            const Discs before = discs;
            game.push_back({before, turn, advance(discs, turn.square)});
        }
        auto score = static_cast<float>(discs.finalMargin() * discScore);
        for (float label = score; !game.empty(); game.pop_back()) {
            const Step& step = game.back();
            const float sign = step.movesAgain ? 1 : -1;
            label = labelOf(step.turn, lambda, sign * score, sign * label);
            score = static_cast<float>(step.turn.score);
            samples[step.discs.emptyCount()].push_back({step.discs, label});
        }
    }
}

double trialScore(const Model& challenger, const Model& incumbent, int pairs, Random random,
                  const Workspace& workspace)
{
    constexpr int openingMoves = 8;
    std::vector<int> halfPoints(pairs);
    workspace.forEach(pairs, [&](int pair) {
        OthelloPlayer one(challenger);
        OthelloPlayer other(incumbent);
        Random dice = random.branch(pair);
        Discs discs;
        do {
            discs = discsAfter({});
            for (int move = 0; move < openingMoves; ++move)
                advance(discs, randomMove(discs, dice));
        } while (std::abs(one.bestMove(discs, {2}).score) > 4 * discScore);

        for (const int margin : {playOut(discs, one, other), -playOut(discs, other, one)})
            halfPoints[pair] += 1 + std::clamp(margin, -1, 1);
    });
    return std::reduce(halfPoints.begin(), halfPoints.end()) / (4.0 * pairs);
}

} // namespace banmen::training
