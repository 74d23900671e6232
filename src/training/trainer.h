#pragma once

#include "rules/variant.h"
#include "training/rounds.h"

#include <cstdint>

namespace banmen::training {

/// Trains one game's engine, by its quick schedule or its full one.
using Trainer = void (*)(bool quick, std::uint64_t seed, const Workspace& workspace,
                         const QDir& output, std::optional<Share> share);

[[nodiscard]] Trainer trainerOf(GameKind game);

template <typename Schedule, auto train>
void trainWith(bool quick, std::uint64_t seed, const Workspace& workspace, const QDir& output,
               std::optional<Share> share)
{
    train(quick ? Schedule::quick() : Schedule::full(), seed, workspace, output, share);
}

} // namespace banmen::training
