#include "text/gomoku/gomoku_words.h"

#include "text/gomoku/renju_openings.h"

#include <QCoreApplication>

namespace banmen::gomoku {

namespace {

class GomokuWords final : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(GomokuWords)

public:
    [[nodiscard]] QString name() const override { return tr("Gomoku"); }
    [[nodiscard]] QString prompt(int boardSize) const override
    {
        return tr("Type where your stone goes: its row, then its column (1–%1)").arg(boardSize);
    }
    [[nodiscard]] QString entryExample() const override { return tr("h8 or 8,8"); }
    [[nodiscard]] QString landmarksOption() const override { return tr("Mark threats"); }
    [[nodiscard]] std::span<const NamedOpening> namedOpenings() const override
    {
        return gomoku::namedOpenings();
    }
};

} // namespace

const GameWords& words()
{
    static const GomokuWords instance;
    return instance;
}

} // namespace banmen::gomoku
