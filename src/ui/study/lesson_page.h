#pragma once

#include "rules/game.h"

#include <QWidget>

#include <memory>

namespace banmen {

namespace Ui {
class LessonPage;
}

/// How to play: takes a beginner through a game's lessons, one move each.
class LessonPage : public QWidget {
    Q_OBJECT

public:
    explicit LessonPage(QWidget* parent);
    ~LessonPage() override;

    void open(GameKind game);

signals:
    /// The last lesson is done.
    void firstGameRequested(banmen::GameKind game);

protected:
    void changeEvent(QEvent* event) override;

private:
    enum class Stage : std::uint8_t { Asking, Missed, Solved };

    void begin(int index);
    void tryMove(Square square);
    void goOn();
    void refresh();
    [[nodiscard]] std::vector<Square> answers() const;

    std::unique_ptr<Ui::LessonPage> m_ui;
    GameKind m_kind = GameKind::Othello;
    int m_index = 0;
    Game m_game;
    Stage m_stage = Stage::Asking;
    std::optional<Refusal> m_refusal; ///< Why the last click was no move.
};

} // namespace banmen
