#include "coach/ladder.h"

#include <algorithm>
#include <cstdlib>

namespace banmen {

namespace {

// Two heavy losses in a row lead one rung down, and so do three of any kind.
constexpr int heavyStrikes = 3;
constexpr int lightStrikes = 2;
constexpr int mostStrikes = 6;

std::vector<Rung> rungsOf(GameKind game)
{
    std::vector<Rung> rungs{{Level::random()}};
    for (int corners = traitsOf(game).maxHandicap; corners > 0; corners -= 2)
        rungs.push_back({Level(Level::weakest), corners});
    for (int number = Level::weakest; number <= Level::strongest; ++number)
        rungs.push_back({Level(number)});
    return rungs;
}

/// By many discs, or given up, or else over after few stones.
bool isHeavyLoss(const Game& game)
{
    constexpr int manyDiscs = 20;
    constexpr int fewStones = 40;
    const Position& end = game.position();
    if (!end.traits().wonByCount)
        return end.board().stoneCount() <= fewStones;
    return !end.isOver() || std::abs(end.finalMargin().value_or(0)) >= manyDiscs;
}

} // namespace

std::optional<Rung> rungOf(const Game& game)
{
    const auto person = game.info().lonePerson();
    const auto level = person ? game.info().players[opponent(*person)].level() : std::nullopt;
    if (!level)
        return std::nullopt;
    for (const Rung& rung : rungsOf(game.variant().game)) {
        ByColor<int> handicap;
        handicap[*person] = rung.corners;
        if (rung.level == level && game.start() == Position(game.variant(), handicap))
            return rung;
    }
    return std::nullopt;
}

Ladder::Ladder(GameKind game, Level first)
    : m_rungs(rungsOf(game)), m_index(std::ranges::find(m_rungs, Rung{first}) - m_rungs.begin())
{
}

std::optional<Rung> Ladder::above(const Rung& rung) const
{
    const auto found = std::ranges::find(m_rungs, rung);
    return m_rungs.end() - found > 1 ? std::optional(found[1]) : std::nullopt;
}

void Ladder::add(const Game& game)
{
    const std::optional<Rung> rung = rungOf(game);
    if (!rung || !game.outcome())
        return;
    const std::size_t before = m_index;
    const std::size_t played = std::ranges::find(m_rungs, *rung) - m_rungs.begin();
    const double points = pointsFor(*game.info().lonePerson(), *game.outcome());
    if (points > 0) {
        m_index = std::clamp(played + (points == 1 ? 1 : 0), m_index, m_rungs.size() - 1);
        m_strikes = played >= before ? 0 : m_strikes;
    } else if (played <= m_index) {
        // To lose to a harder one, which was tried on purpose, says nothing.
        m_index = played;
        m_strikes =
            (played == before ? m_strikes : 0) + (isHeavyLoss(game) ? heavyStrikes : lightStrikes);
        if (m_strikes >= mostStrikes) {
            m_index -= m_index > 0 ? 1 : 0;
            m_strikes = 0;
        }
    }
}

} // namespace banmen
