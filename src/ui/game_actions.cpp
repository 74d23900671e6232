#include "ui/game_actions.h"

#include "formats/plain_text.h"
#include "ui/board_scene.h"
#include "ui/player_menu.h"
#include "ui_main_window.h"

#include <QClipboard>
#include <QKeyEvent>

namespace banmen {

GameActions::GameActions(Ui::MainWindow& ui, GameController& controller, BoardScene& scene)
    : m_ui(ui), m_controller(controller), m_scene(scene)
{
    ui.redoAction->setShortcuts({ui.redoAction->shortcut(), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    for (const Color color : bothColors)
        m_playerMenus << ui.moveMenu->addMenu(new PlayerMenu(controller, color, ui.moveMenu));

    connect(ui.undoAction, &QAction::triggered, &controller, &GameController::undo);
    connect(ui.redoAction, &QAction::triggered, &controller, &GameController::redo);
    connect(ui.hintAction, &QAction::triggered, &controller, &GameController::hint);
    connect(ui.pauseAction, &QAction::triggered, &controller, &GameController::setPaused);
    connect(ui.resignAction, &QAction::triggered, &controller, &GameController::resign);
    connect(ui.firstAction, &QAction::triggered, &controller, &GameController::goToStart);
    connect(ui.previousAction, &QAction::triggered, &controller, &GameController::goToPrevious);
    connect(ui.nextAction, &QAction::triggered, &controller, &GameController::goToNext);
    connect(ui.lastAction, &QAction::triggered, &controller, &GameController::goToEnd);
    connect(ui.copyAction, &QAction::triggered, this, &GameActions::copyMoves);
    connect(ui.weightsAction, &QAction::toggled, this, &GameActions::refresh);
    connect(&controller, &GameController::statusChanged, this, &GameActions::refresh);
    refresh();
}

void GameActions::setActive(bool active)
{
    m_active = active;
    refresh();
}

bool GameActions::explainDisabledShortcut(const QKeyEvent& event)
{
    const QKeySequence pressed(event.keyCombination());
    if (m_active && m_ui.undoAction->shortcuts().contains(pressed))
        m_controller.undo();
    else if (m_active && m_ui.redoAction->shortcuts().contains(pressed))
        m_controller.redo();
    else
        return false;
    return true;
}

void GameActions::refresh()
{
    const Game& game = m_controller.game();
    const auto& players = game.info().players;
    const bool watching = players[Color::Black].cpu && players[Color::White].cpu;
    const bool hasNext = game.tree().firstChild(game.cursor()).has_value();
    const auto enable = [this](QAction* action, bool useful) {
        action->setEnabled(m_active && useful);
    };

    enable(m_ui.undoAction, m_controller.canUndo());
    enable(m_ui.redoAction, m_controller.canRedo());
    enable(m_ui.hintAction, m_controller.acceptsMoves());
    enable(m_ui.pauseAction, !game.outcome());
    enable(m_ui.resignAction, m_controller.resigner().has_value());
    enable(m_ui.firstAction, game.previous().has_value());
    enable(m_ui.previousAction, game.previous().has_value());
    enable(m_ui.nextAction, hasNext);
    enable(m_ui.lastAction, hasNext);
    enable(m_ui.copyAction, true);
    enable(m_ui.weightsAction, game.position().traits().hasClassicLevel);
    for (QAction* menu : std::as_const(m_playerMenus))
        enable(menu, true);

    m_ui.pauseAction->setChecked(m_controller.isPaused());
    m_ui.pauseAction->setVisible(watching);
    m_ui.resignAction->setVisible(!watching);
    m_scene.setMarkOptions({.weights = m_ui.weightsAction->isChecked()});
}

void GameActions::copyMoves()
{
    const std::string moves = movesText(m_controller.game()).value_or("");
    if (!moves.empty())
        QGuiApplication::clipboard()->setText(QString::fromStdString(moves));
    m_controller.setNotice(moves.empty() ? Remark::NothingToCopy : Remark::Copied);
}

} // namespace banmen
