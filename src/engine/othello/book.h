#pragma once

#include "engine/engine.h"
#include "rules/othello/discs.h"

#include <map>

namespace banmen::othello {

/// The good moves of early positions, in any orientation and by any order of moves.
class Book {
public:
    /// What canonical() makes of a position.
    using Key = std::pair<Bitboard, Bitboard>;

    /// Each line of the text is a game so far and the score of its last move, for the side that
    /// made it: "f5d6c3 -0.25". Lines that are not are passed over.
    explicit Book(std::string_view text);

    /// Read on first use.
    [[nodiscard]] static const Book& builtIn();

    /// Best first. Empty outside the book.
    [[nodiscard]] std::vector<Candidate> movesAt(Discs discs) const;

private:
    /// By the positions before and after a move.
    std::map<std::pair<Key, Key>, double> m_scores;
};

} // namespace banmen::othello
