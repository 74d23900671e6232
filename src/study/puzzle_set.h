#pragma once

#include "coach/puzzle.h"

#include <QDate>
#include <QString>

#include <functional>

namespace banmen {

/// A puzzle as a line of resources/puzzles/GAME.txt, without its line end. docs/training.md
/// describes that file.
[[nodiscard]] QString puzzleLine(const Puzzle& puzzle);

/// Puzzles of one game. Only the one that is asked for is replayed.
class PuzzleSet {
public:
    /// What can be chosen by, without replaying.
    struct Entry {
        QString id;
        int rating = 0;
        QStringList themes;
        Rule rule = {};
        /// The moves that the solver has to find. The five that ends a win is none.
        int turns = 1;
        int stones = 0; ///< That were played before it.
    };

    PuzzleSet(GameKind game, QByteArray lines);
    /// Read when it is first asked for.
    [[nodiscard]] static const PuzzleSet& builtIn(GameKind game);

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    [[nodiscard]] Puzzle at(std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> indexOf(const QString& id) const;

    /// The themes that some puzzle has, each with how many do.
    [[nodiscard]] std::vector<std::pair<PuzzleTheme, int>> themes() const;
    /// One of those nearest to the rating, drawn by the seed. Nothing if none is allowed.
    [[nodiscard]] std::optional<std::size_t>
    near(double rating, std::uint64_t seed,
         const std::function<bool(const Entry&)>& isAllowed) const;
    /// The same for everyone, and neither among the easiest quarter nor the hardest.
    [[nodiscard]] std::size_t ofTheDay(QDate day) const;

private:
    GameKind m_game;
    QByteArray m_text;
    std::vector<std::string_view> m_lines; ///< In m_text, whose bytes every copy shares.
    std::vector<Entry> m_entries;
};

} // namespace banmen
