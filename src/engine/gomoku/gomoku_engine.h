#pragma once

#include "engine/engine.h"
#include "engine/gomoku/hash_entry.h"

namespace banmen::gomoku {

class GomokuEngine final : public Engine {
public:
    [[nodiscard]] SearchResult search(const Position& position, const Limits& limits,
                                      std::stop_token stop,
                                      const ProgressHandler& progress) override;
    void forget() override { m_table.clear(); }
    [[nodiscard]] Strength strength(Level level) const override;
    [[nodiscard]] double movesToThinkAbout(const Position& position) const override;

private:
    Table m_table;
};

} // namespace banmen::gomoku
