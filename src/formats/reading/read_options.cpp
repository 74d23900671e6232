#include "formats/reading/read_options.h"

#include "formats/reading/read_error.h"

namespace banmen {

std::optional<GameKind> ReadOptions::impliedGame() const
{
    if (game)
        return game;
    for (const GameKind kind : allGames) {
        const GameTraits traits = traitsOf(kind);
        if ((rule && traits.hasRuleChoice) || (size && traits.minSize != traits.maxSize))
            return kind;
    }
    return std::nullopt;
}

Variant ReadOptions::resolve(GameKind statedGame, std::optional<int> statedSize,
                             std::optional<Rule> statedRule) const
{
    if (game && game != statedGame)
        throw ReadFailure(ReadError::Cause::OtherGame);

    const GameTraits traits = traitsOf(statedGame);
    Variant variant =
        current && current->game == statedGame ? *current : defaultVariant(statedGame);
    variant.size = statedSize.value_or(variant.size);
    if (traits.minSize != traits.maxSize)
        variant.size = size.value_or(variant.size);
    if (traits.hasRuleChoice)
        variant.rule = rule.value_or(statedRule.value_or(variant.rule));

    if (!supportsSize(statedGame, variant.size)) {
        const std::string side = std::to_string(variant.size);
        throw ReadFailure(ReadError::Cause::UnsupportedSize, side + "×" + side);
    }
    return variant;
}

} // namespace banmen
