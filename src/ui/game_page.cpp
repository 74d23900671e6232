#include "ui/game_page.h"

#include "controller/messages.h"
#include "ui/game_look.h"
#include "ui/player_menu.h"
#include "ui/theme.h"
#include "ui_game_page.h"

#include <QKeyEvent>

namespace banmen {

GamePage::GamePage(GameController& controller, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::GamePage>()), m_controller(controller)
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->boardView);
    m_ui->blackCard->setMenu(new PlayerMenu(controller, Color::Black, this));
    m_ui->whiteCard->setMenu(new PlayerMenu(controller, Color::White, this));

    connect(&scene(), &BoardScene::squareClicked, &controller, &GameController::playSquare);
    connect(&controller, &GameController::positionChanged, &scene(), &BoardScene::showSnapshot);
    connect(&controller, &GameController::gameReplaced, &scene(), &BoardScene::skipNextAnimation);
    connect(&controller, &GameController::gameReplaced, m_ui->moveBox, &QLineEdit::clear);
    connect(&controller, &GameController::gameChanged, this, &GamePage::showGame);
    connect(&controller, &GameController::statusChanged, this, &GamePage::showStatus);

    connect(m_ui->moveBox, &MoveBox::entered, &controller, &GameController::playEntry);
    connect(m_ui->moveBox, &MoveBox::typingChanged, &scene(), &BoardScene::setColumnDigits);
    connect(m_ui->moveList, &MoveListView::moveChosen, &controller, &GameController::goTo);
    connect(m_ui->firstButton, &QToolButton::clicked, &controller, &GameController::goToStart);
    connect(m_ui->previousButton, &QToolButton::clicked, &controller,
            &GameController::goToPrevious);
    connect(m_ui->nextButton, &QToolButton::clicked, &controller, &GameController::goToNext);
    connect(m_ui->lastButton, &QToolButton::clicked, &controller, &GameController::goToEnd);
    connect(m_ui->resumeButton, &QPushButton::clicked, this, [this] {
        setFocus();
        m_controller.setPaused(false);
    });
    connect(m_ui->playAgainButton, &QPushButton::clicked, this, &GamePage::playAgainRequested);

    scene().showSnapshot(controller.snapshot());
    showGame();
    showStatus();
}

GamePage::~GamePage() = default;

BoardScene& GamePage::scene() const
{
    return m_ui->boardView->boardScene();
}

void GamePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showGame();
        showStatus();
    }
    QWidget::changeEvent(event);
}

void GamePage::keyPressEvent(QKeyEvent* event)
{
    // Keys arrive here when the widget with the focus has no use for them.
    if (m_ui->boardView->handleKey(*event))
        return;
    const QString typed = event->text().trimmed();
    const bool isCommand = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (typed.isEmpty() || !typed.front().isPrint() || isCommand) {
        event->ignore();
        return;
    }
    m_ui->moveBox->setFocus();
    m_ui->moveBox->insert(typed);
}

void GamePage::showGame()
{
    const Game& game = m_controller.game();
    m_ui->blackCard->showPlayer(game, Color::Black);
    m_ui->whiteCard->showPlayer(game, Color::White);
    m_ui->moveList->showGame(game);
    m_ui->promptLabel->setText(Messages::prompt(game.variant()));
    m_ui->moveBox->setPlaceholderText(lookOf(game.variant().game).entryExample());

    const bool hasPrevious = game.previous().has_value();
    const bool hasNext = game.tree().firstChild(game.cursor()).has_value();
    m_ui->firstButton->setEnabled(hasPrevious);
    m_ui->previousButton->setEnabled(hasPrevious);
    m_ui->nextButton->setEnabled(hasNext);
    m_ui->lastButton->setEnabled(hasNext);
}

void GamePage::showStatus()
{
    const Game& game = m_controller.game();
    const bool over = game.outcome().has_value();
    const QString detail = over ? Messages::resultDetail(game) : QString();
    const QString notice = Messages::notice(m_controller.notice());

    setStyleRole(m_ui->statusPanel, over ? "banner" : "panel");
    m_ui->statusLabel->setText(Messages::status(game));
    m_ui->detailLabel->setText(detail);
    m_ui->detailLabel->setVisible(!detail.isEmpty());
    m_ui->noticeLabel->setText(notice);
    // During play the line keeps its room, so that the panel does not jump at every message.
    m_ui->noticeLabel->setVisible(!over || !notice.isEmpty());
    m_ui->resumeButton->setVisible(m_controller.isPaused());
    m_ui->playAgainButton->setVisible(over);
    m_ui->promptLabel->setVisible(!over);
}

} // namespace banmen
