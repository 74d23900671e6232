#include "coach/othello/othello_prover.h"

#include "engine/engine.h"

#include <algorithm>

namespace banmen::othello {

namespace {

constexpr auto kindsOfTask = std::to_array<PuzzleTheme>({
    {"ending", BANMEN_PHRASE("Ideas", "Ending"),
     BANMEN_PHRASE("Ideas", "Few squares are left, so you can count. Play each order of moves out "
                            "in your head, and see who has more discs at the end.")},
    {"middle_game", BANMEN_PHRASE("Ideas", "Middle game"),
     BANMEN_PHRASE("Ideas", "Compare your moves: what does each flip, and what does it open for "
                            "your opponent?")},
    {"forced_pass", BANMEN_PHRASE("Ideas", "Forcing a pass"),
     BANMEN_PHRASE("Ideas", "An opponent with no move must pass, and you play twice in a row. Look "
                            "for the order of moves that leaves them none.")},
});

/// In empty squares. Each try is solved while the player waits.
constexpr int longestPlayedOut = 22;

/// With perfect play: the best move, or else `move`.
Candidate solved(Engine& engine, const Position& position, std::optional<Square> move,
                 const std::stop_token& stop)
{
    const auto moves = engine.search(position, {.alsoScore = move}, stop, {}).candidates;
    const auto found = std::ranges::find(moves, move, &Candidate::move);
    return found == moves.end() ? moves.front() : *found;
}

/// Empty if it was stopped.
std::vector<Move> perfectPlay(Engine& engine, const Position& position, Square first,
                              const std::stop_token& stop)
{
    Game game(position);
    game.play(first);
    while (!game.outcome() && !stop.stop_requested())
        game.play(solved(engine, game.position(), {}, stop).move);
    return stop.stop_requested() ? std::vector<Move>() : game.moves();
}

class OthelloProver final : public Prover {
public:
    [[nodiscard]] bool isWon(const Position& position) const override
    {
        return solved(*makeEngine(GameKind::Othello), position, {}, {}).score > 0;
    }

    [[nodiscard]] std::vector<Move> winningLine(const Position& position,
                                                std::optional<Square> first,
                                                const std::stop_token& stop) const override
    {
        const auto engine = makeEngine(GameKind::Othello);
        const Candidate start = solved(*engine, position, first, stop);
        return start.score > 0 ? perfectPlay(*engine, position, start.move, stop)
                               : std::vector<Move>();
    }

    [[nodiscard]] std::vector<Move> flawlessLine(const Position& position,
                                                 std::optional<Square> first,
                                                 const std::stop_token& stop) const override
    {
        const auto engine = makeEngine(GameKind::Othello);
        const Candidate best = solved(*engine, position, {}, stop);
        if (first && solved(*engine, position, first, stop).score < best.score)
            return {};
        return perfectPlay(*engine, position, first.value_or(best.move), stop);
    }

    [[nodiscard]] std::vector<Move> holdingLine(const Position& position, Square first,
                                                const std::stop_token& stop) const override
    {
        return solved(*makeEngine(GameKind::Othello), position, first, stop).score < 0
                   ? std::vector<Move>()
                   : std::vector<Move>{first};
    }

    [[nodiscard]] std::vector<Goal> goalsFor(const Position& position) const override
    {
        if (position.board().emptyCount() > longestPlayedOut)
            return {Goal::BestMove};
        return {Goal::Win, Goal::Flawless, Goal::BestMove};
    }

    [[nodiscard]] Goal goalShownBy(const Position& position,
                                   std::span<const Move> solution) const override
    {
        return position.board().emptyCount() <= longestPlayedOut && solution.size() > 1
                   ? Goal::Flawless
                   : Goal::BestMove;
    }

    [[nodiscard]] std::span<const PuzzleTheme> themeTable() const override { return kindsOfTask; }

    [[nodiscard]] std::vector<std::string> themesOf(const Puzzle& puzzle) const override
    {
        if (puzzle.goal != Goal::Win)
            return {"middle_game"};
        // A pass just before the last square is no plan.
        for (std::size_t ply = 1; ply + 2 < puzzle.solution.size(); ply += 2) {
            if (puzzle.solution[ply].isPass())
                return {"forced_pass", "ending"};
        }
        return {"ending"};
    }
};

} // namespace

const Prover& prover()
{
    static const OthelloProver instance;
    return instance;
}

} // namespace banmen::othello
