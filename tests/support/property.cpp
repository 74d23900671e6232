#include "support/property.h"

#include <QByteArray>

#include <rapidcheck.h>

#include <cstdint>

namespace banmen::test {

Variant Dice::gomokuVariant()
{
    return {GameKind::Gomoku, 9 + roll(4), pick(allRules)};
}

Variant Dice::variant()
{
    return roll(2) == 0 ? Variant() : gomokuVariant();
}

Move Dice::move(const Position& position)
{
    return position.mustPass() ? Move::pass() : pick(position.legalMoves());
}

bool holds(const std::function<bool(Dice&)>& property)
{
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", QByteArray("seed=1 max_success=300 max_size=300"));
    return rc::check([&] {
        const auto roll = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint16_t>());
        Dice dice(*rc::gen::container<std::vector<std::uint16_t>>(roll));
        RC_ASSERT(property(dice));
    });
}

} // namespace banmen::test
