#include "ui/parts/board_actions.h"

#include "formats/plain/numbered_grid.h"
#include "formats/plain/plain_text.h"
#include "play/game_controller.h"
#include "play/sound_player.h"
#include "rules/symmetry.h"
#include "text/messages.h"
#include "ui/page/preferences.h"
#include "ui/parts/game_saver.h"
#include "ui/parts/lines_dialog.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/form.h"
#include "ui/widgets/messenger.h"
#include "ui_board_actions.h"

#include <QClipboard>
#include <QKeyEvent>

namespace banmen {

BoardActions::BoardActions(QWidget& page, const PageContext& context, GameController& controller)
    : m_ui(std::make_unique<Ui::BoardActions>()),
      m_controller(controller),
      m_commentator(controller)
{
    setUpForm(*m_ui, &page, [] {});
    m_ui->redoAction->setShortcuts(
        {m_ui->redoAction->shortcut(), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    connect(m_ui->undoAction, &QAction::triggered, &controller, &GameController::undo);
    connect(m_ui->redoAction, &QAction::triggered, &controller, &GameController::redo);
    connect(m_ui->hintAction, &QAction::triggered, &controller, &GameController::hint);
    connect(m_ui->passAction, &QAction::triggered, this, [&] { controller.play(Move::pass()); });
    connect(&controller, &GameController::statusChanged, this, &BoardActions::refresh);
    connectSharing(page, context);
    connectViewing(context.preferences);

    connect(&m_commentator, &Commentator::sounded, this,
            [&page, &sounds = context.sounds](Sound sound) {
                if (page.isVisible())
                    sounds.play(sound);
            });
    // Queued, since the page and the focus change after the game does.
    const auto say = [&page](const QString& words) {
        if (page.isVisible())
            announce(words);
    };
    connect(&m_commentator, &Commentator::said, this, say, Qt::QueuedConnection);
    refresh();
}

BoardActions::~BoardActions() = default;

QAction* BoardActions::undo() const
{
    return m_ui->undoAction;
}

QAction* BoardActions::redo() const
{
    return m_ui->redoAction;
}

QAction* BoardActions::hint() const
{
    return m_ui->hintAction;
}

QAction* BoardActions::pass() const
{
    return m_ui->passAction;
}

QAction* BoardActions::addLines() const
{
    return m_ui->addLinesAction;
}

QList<QAction*> BoardActions::saving() const
{
    return {m_ui->saveAction, m_ui->pictureAction};
}

QList<QAction*> BoardActions::copying() const
{
    return {m_ui->copyAction, m_ui->copyAsMenu->menuAction()};
}

QList<QAction*> BoardActions::viewing() const
{
    return {m_ui->numbersAction, m_ui->weightsAction, m_ui->orientationMenu->menuAction()};
}

void BoardActions::setAvailable(bool isAvailable)
{
    m_isAvailable = isAvailable;
    refresh();
}

bool BoardActions::explainDisabledShortcut(const QKeyEvent& event)
{
    const QKeySequence pressed(event.keyCombination());
    if (m_ui->undoAction->shortcuts().contains(pressed))
        m_controller.undo();
    else if (m_ui->redoAction->shortcuts().contains(pressed))
        m_controller.redo();
    else
        return false;
    return true;
}

void BoardActions::connectSharing(QWidget& page, const PageContext& context)
{
    const auto on = [this](const QAction* action, const auto& response) {
        connect(action, &QAction::triggered, this, response);
    };
    const auto tell = [&messenger = context.messenger](Remark remark) {
        messenger.tell([remark] { return Messages::remark(remark); });
    };
    const auto copy = [tell](const std::string& text) {
        if (!text.empty())
            QGuiApplication::clipboard()->setText(QString::fromStdString(text));
        tell(text.empty() ? Remark::NothingToCopy : Remark::Copied);
    };
    on(m_ui->saveAction, [this, context] { context.saver.saveRecord(m_controller.game()); });
    on(m_ui->pictureAction, [this, context] {
        context.saver.savePicture(m_controller.game(), context.preferences.pictureOptions());
    });
    on(m_ui->copyAction, [this, copy] { copy(copiedText(m_controller.game())); });
    on(m_ui->copyGridAction, [this, copy] { copy(numberedGrid(m_controller.game())); });
    for (const QAction* action : {m_ui->copyPictureAction, m_ui->copyNumberedAction}) {
        on(action, [this, context, tell, isNumbered = action == m_ui->copyNumberedAction] {
            PictureOptions options = context.preferences.pictureOptions();
            options.marks.moveNumbers = isNumbered;
            const Game& game = m_controller.game();
            QGuiApplication::clipboard()->setImage(
                pictureOf(isNumbered ? scoreSheetOf(game) : snapshotOf(game), options));
            tell(Remark::CopiedPicture);
        });
    }
    on(m_ui->addLinesAction, [this, &page, context] {
        LinesDialog::offerLinesOf(m_controller.game(), context.school, page.window());
    });
}

void BoardActions::connectViewing(Preferences& preferences)
{
    preferences.bind(Preferences::Switch::MoveNumbers, m_ui->numbersAction);
    preferences.bind(Preferences::Switch::Weights, m_ui->weightsAction);
    const auto turnBy = [&preferences](std::size_t symmetry) {
        return [&preferences, symmetry] {
            preferences.setOrientation(combinedSymmetry(preferences.orientation(), symmetry));
        };
    };
    connect(m_ui->rotateAction, &QAction::triggered, this, turnBy(clockwise));
    connect(m_ui->mirrorAction, &QAction::triggered, this, turnBy(leftToRight));
    connect(m_ui->uprightAction, &QAction::triggered, this,
            [&preferences] { preferences.setOrientation(0); });
    const auto showTurn = [this, &preferences] {
        m_ui->uprightAction->setEnabled(preferences.orientation() != 0);
    };
    connect(&preferences, &Preferences::changed, this, showTurn);
    showTurn();
}

void BoardActions::refresh()
{
    const Game& game = m_controller.game();
    const auto enable = [this](const QList<QAction*>& actions, bool isUseful) {
        for (QAction* action : actions)
            action->setEnabled(m_isAvailable && isUseful);
    };
    enable(saving() + copying(), true);
    enable({m_ui->undoAction}, m_controller.canUndo());
    enable({m_ui->redoAction}, m_controller.canRedo());
    enable({m_ui->hintAction}, m_controller.acceptsMoves());
    enable({m_ui->passAction},
           m_controller.acceptsMoves() && !m_controller.openingStep() && !game.check(Move::pass()));
    enable({m_ui->addLinesAction}, game.previous() || game.hasNext());
    m_ui->weightsAction->setVisible(game.position().traits().hasClassicLevel);
    m_ui->passAction->setVisible(allowsPassing(game.variant().rule));
}

} // namespace banmen
