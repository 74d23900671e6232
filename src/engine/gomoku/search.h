#pragma once

#include "engine/deepening.h"
#include "engine/gomoku/hash_entry.h"
#include "engine/gomoku/threat_board.h"
#include "engine/move_list.h"

namespace banmen::gomoku {

/// The score of making five now. Each stone that it takes to get there costs one.
inline constexpr int winScore = 1'000'000;

/// One selective alpha-beta search of one position. Threats decide which moves it looks at, and
/// at the horizon it goes on with fours only.
class Search final : public RootSearch {
public:
    Search(const Position& root, Table& table, Budget& budget);

    [[nodiscard]] std::vector<Square> rootMoves() override;
    [[nodiscard]] int searchMove(Square move, Pass pass, int alpha, int beta) override;
    [[nodiscard]] Candidate describe(Square move, Pass pass, int score) override;
    [[nodiscard]] std::optional<Pass> nextPass(Pass last, int bestScore,
                                               const Limits& limits) const override;

private:
    using Point = ThreatBoard::Point;
    using Moves = MoveList<std::size_t{maxBoardSize} * maxBoardSize>;

    int search(int depth, int alpha, int beta);
    int searchMoves(int depth, int alpha, int beta);
    /// Plays `point`, searches what follows and takes it back. The score is the mover's.
    int scoreAfter(Point point, int depth, int alpha, int beta);
    /// A win for the side to move by at most `fours` fours in a row.
    [[nodiscard]] std::optional<int> winByFours(int fours, std::optional<Point> lastFour);

    /// The result, if the threats on the board settle it without a search.
    [[nodiscard]] std::optional<int> settledScore() const;
    [[nodiscard]] std::optional<Point> findLegal(Threat threat, Color color) const;
    [[nodiscard]] Moves orderedMoves(bool defencesOnly, std::optional<Point> first) const;
    [[nodiscard]] int evaluate() const;
    /// The score of a five that is `plies` stones away. It counts from the empty board, not the
    /// root, so that the hash table can keep it as it is.
    [[nodiscard]] int winIn(int plies) const { return winScore - m_stones - plies; }

    ThreatBoard m_board;
    Table& m_table;
    Budget& m_budget;
    int m_stones;
    int m_foursAtHorizon = 0;
};

} // namespace banmen::gomoku
