#pragma once

#include "study/problems/problem_sources.h"
#include "ui/page/page.h"

#include <QDialog>

#include <memory>

namespace banmen {

namespace Ui {
class FillDialog;
}

/// Adds built-in puzzles, or a player's mistakes, to the open set. It deletes itself when it is
/// closed.
class FillDialog : public QDialog {
    Q_OBJECT

public:
    enum class Source : std::uint8_t { Puzzles, Mistakes };

    FillDialog(const PageContext& context, Source source, QWidget* parent);
    ~FillDialog() override;

private:
    void offerPuzzles(const PageContext& context);
    void offerMistakes(const PageContext& context);
    [[nodiscard]] PuzzleOrder order() const;
    void showMatches();

    std::unique_ptr<Ui::FillDialog> m_ui;
    GameKind m_game;
};

} // namespace banmen
