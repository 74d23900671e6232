#include "text/othello/othello_words.h"

#include "text/othello/othello_openings.h"

#include <QCoreApplication>

namespace banmen::othello {

namespace {

class OthelloWords final : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(OthelloWords)

public:
    [[nodiscard]] QString name() const override { return tr("Othello"); }
    [[nodiscard]] QString prompt(int /*boardSize*/) const override
    {
        return tr("Type where your disc goes: its row, then its column (1–8)");
    }
    [[nodiscard]] QString entryExample() const override { return tr("f5 or 56"); }
    [[nodiscard]] QString landmarksOption() const override { return tr("Mark stable discs"); }
    [[nodiscard]] std::span<const NamedOpening> namedOpenings() const override
    {
        return othello::namedOpenings();
    }
};

} // namespace

const GameWords& words()
{
    static const OthelloWords instance;
    return instance;
}

} // namespace banmen::othello
