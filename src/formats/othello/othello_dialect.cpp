#include "formats/othello/othello_dialect.h"

#include "formats/othello/board_text.h"
#include "rules/notation.h"
#include "rules/othello/bitboard.h"

namespace banmen::othello {

namespace {

class OthelloDialect final : public Dialect {
public:
    [[nodiscard]] int sgfNumber() const override { return 2; }

    [[nodiscard]] bool claimsSgf(std::optional<int> number, std::optional<int> size,
                                 bool /*isAskedFor*/) const override
    {
        return !number && size == boardSize;
    }

    /// Othello programs expect "f5" and "PA".
    [[nodiscard]] std::string sgfMove(const Variant& variant, Move move) const override
    {
        return move.isPass() ? "PA" : moveName(variant, move);
    }

    [[nodiscard]] std::optional<std::string> boardText(const Position& position) const override
    {
        return othello::boardText(position);
    }

    [[nodiscard]] bool looksLikeBoard(std::string_view line) const override
    {
        return othello::looksLikeBoard(line);
    }

    Position takeBoard(std::string_view& line) const override
    {
        const Position start = othello::takeBoard(line);
        // In OBF, what follows a semicolon is a list of scores, not a line of play.
        line = line.substr(0, line.find_first_of(";%"));
        return start;
    }
};

} // namespace

const Dialect& dialect()
{
    static const OthelloDialect instance;
    return instance;
}

} // namespace banmen::othello
