#pragma once

#include "coach/values/value_store.h"

#include <cstdint>

namespace banmen {

/// Grows the values below a position by drop-out expansion (Lincke, 2000): it always searches the
/// end of the line that has lost least. All that it knows is in the store, so it can be dropped at
/// any point, and another goes on from there.
class BookGrower {
public:
    enum class Step : std::uint8_t {
        Searched, ///< A position that had no search as deep as this one.
        Revised,  ///< More moves of one that had.
        Stopped,
        AllProved,
    };

    struct Settings {
        int threads = 1;
        /// Without one, the game's usual depth.
        std::optional<int> depth = {};
        /// A cap on each search. With one, a position that has any search gets no other.
        std::optional<Seconds> time = {};
        /// So many moves of the root get a value before any line is followed.
        int breadth = 1;
    };

    /// At the cursor of `root`.
    BookGrower(ValueStore& store, const Game& root, const Settings& settings);

    /// Makes one search, and stores it.
    [[nodiscard]] Step grow(const std::stop_token& stop);
    /// Searches so many new positions, or fewer if all is proved, and returns their number.
    /// `progress` is told that number before each search.
    int growBy(int positions, const std::function<void(int)>& progress = {});
    /// From the root to the position of the last search.
    [[nodiscard]] const std::vector<Move>& line() const { return m_line; }

private:
    [[nodiscard]] Effort effortAt(const Position& position) const;
    /// Nothing if it was stopped.
    [[nodiscard]] std::optional<Evaluation>
    search(const Position& position, const std::vector<Square>& known, const std::stop_token& stop);

    ValueStore& m_store;
    Game m_root;
    Settings m_settings;
    std::unique_ptr<Engine> m_engine;
    std::vector<Move> m_line;
};

} // namespace banmen
