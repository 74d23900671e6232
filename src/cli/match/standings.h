#pragma once

#include <optional>
#include <vector>

namespace banmen::cli {

/// The first player's results in a match.
class Standings {
public:
    /// 1 for a win, 0.5 for a draw and 0 for a loss, in the order of play.
    void add(double points) { m_points.push_back(points); }

    [[nodiscard]] int games() const { return static_cast<int>(m_points.size()); }
    [[nodiscard]] int count(double points) const;
    /// The share of the points. There must be a game.
    [[nodiscard]] double score() const;
    /// The lead in Elo. Nothing if either side took every point.
    [[nodiscard]] std::optional<double> elo() const;
    /// Half the width of its 95% interval. The two games of an opening count as one sample, since a
    /// lopsided opening decides both.
    [[nodiscard]] std::optional<double> eloError() const;

private:
    std::vector<double> m_points;
};

} // namespace banmen::cli
