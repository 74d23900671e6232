#pragma once

#include "formats/reading/read_error.h"
#include "rules/position.h"

#include <cstdint>
#include <functional>

namespace banmen {

/// What another program's book says of one position. Scores are in that program's unit, for the
/// side to move.
struct BookEntry {
    enum class Bound : std::uint8_t { Exactly, AtMost, AtLeast };
    struct ScoredMove {
        Square move;
        int score = 0;
    };

    /// An Othello book knows no colours, so its side to move is always Black.
    Position position;
    std::optional<int> score = {};
    Bound bound = Bound::Exactly;
    int depth = 0;
    std::vector<ScoredMove> moves = {};
};

enum class BookFormat : std::uint8_t { Edax, Rapfi };

/// From this score on, Rapfi means a win. Nobody has checked it.
inline constexpr int claimedWin = 29'000;

struct BookSink {
    /// Null stands for an entry of a board or a rule that Banmen does not have.
    std::function<void(const BookEntry*)> take;
    /// With the share of the file that has been read. False cancels the reading.
    std::function<bool(double)> progress;
};

/// Whether a file starts as Edax's book.dat or a compressed Rapfi .db does.
[[nodiscard]] bool looksLikeBook(const QString& path);

/// Reads a book from start to end, in constant memory. Throws ReadFailure, perhaps after it has
/// handed on some entries.
BookFormat readBook(const QString& path, const BookSink& sink);

} // namespace banmen
