#include "study/puzzle_filter.h"

#include "library/player_settings.h"
#include "play/game_setup.h"

#include <algorithm>

namespace banmen {

bool PuzzleFilter::admits(const PuzzleSet::Entry& entry) const
{
    const Length several = entry.turns <= longestShort ? Length::Short : Length::Long;
    return (theme.isEmpty() || entry.themes.contains(theme))
           && entry.rule == rule.value_or(entry.rule)
           && (length == Length::Any || length == (entry.turns == 1 ? Length::OneMove : several));
}

int PuzzleFilter::countIn(GameKind game) const
{
    return static_cast<int>(
        std::ranges::count_if(PuzzleSet::builtIn(game).entries(),
                              [this](const PuzzleSet::Entry& entry) { return admits(entry); }));
}

PuzzleFilter PuzzleFilter::usual(GameKind game, const QString& theme)
{
    PuzzleFilter filter{theme};
    if (!traitsOf(game).hasRuleChoice)
        return filter;
    // There are no puzzles for the standard rule, which differs from freestyle only in overlines.
    const bool playsRenju = GameSetup::load(PlayerSettings(), game).variant.rule == Rule::Renju;
    filter.rule = playsRenju ? Rule::Renju : Rule::Freestyle;
    return theme.isEmpty() || filter.countIn(game) > 0 ? filter : PuzzleFilter{theme};
}

} // namespace banmen
