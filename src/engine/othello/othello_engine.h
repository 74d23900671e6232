#pragma once

#include "engine/othello/searcher.h"

#include <cstdint>

namespace banmen::othello {

class OthelloEngine final : public Engine {
public:
    /// See engineEdition().
    static constexpr int edition = 2;

    /// Without a model, it takes the built-in one once it needs it.
    explicit OthelloEngine(const Model* model = nullptr,
                           Instructions instructions = fastestInstructions())
        : m_model(model), m_instructions(instructions)
    {
    }

    [[nodiscard]] SearchResult search(const Position& position, const Limits& limits,
                                      std::stop_token stop,
                                      const ProgressHandler& progress) override;
    void forget() override { m_table.clear(); }
    [[nodiscard]] Strength strength(Level level) const override;
    [[nodiscard]] std::optional<double> appealOf(const Position& position,
                                                 Square move) const override;
    [[nodiscard]] double movesToThinkAbout(const Position& position) const override;
    [[nodiscard]] std::vector<Candidate> bookMoves(const Position& position) const override;
    [[nodiscard]] std::vector<Move> balancedOpening(const Variant& variant,
                                                    std::uint64_t seed) const override;

private:
    const Model* m_model;
    Instructions m_instructions;
    Table m_table;
};

} // namespace banmen::othello
