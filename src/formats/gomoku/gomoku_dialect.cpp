#include "formats/gomoku/gomoku_dialect.h"

#include "rules/notation.h"

namespace banmen::gomoku {

namespace {

class GomokuDialect final : public Dialect {
public:
    [[nodiscard]] int sgfNumber() const override { return 4; }

    /// Renju programs borrow the numbers of Go, which is the default, and of Nine Men's Morris.
    [[nodiscard]] bool claimsSgf(std::optional<int> number, std::optional<int> size,
                                 bool isAskedFor) const override
    {
        return (number.value_or(1) == 1 || number == 5) && (size.value_or(15) == 15 || isAskedFor);
    }

    /// Go's two letters, and nothing for a pass.
    [[nodiscard]] std::string sgfMove(const Variant& /*variant*/, Move move) const override
    {
        if (move.isPass())
            return {};
        return {columnLetter(move.square().column), columnLetter(move.square().row)};
    }
};

} // namespace

const Dialect& dialect()
{
    static const GomokuDialect instance;
    return instance;
}

} // namespace banmen::gomoku
