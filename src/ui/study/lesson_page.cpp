#include "ui/study/lesson_page.h"

#include "rules/notation.h"
#include "text/messages.h"
#include "ui/board/accessibility.h"
#include "ui/board/game_look.h"
#include "ui/style/theme.h"
#include "ui_lesson_page.h"

#include <QEvent>

namespace banmen {

LessonPage::LessonPage(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::LessonPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->lessonBoard);
    connect(&m_ui->lessonBoard->boardScene(), &BoardScene::squareClicked, this,
            &LessonPage::tryMove);
    connect(m_ui->nextLessonButton, &QPushButton::clicked, this, &LessonPage::goOn);
    connect(m_ui->previousLessonButton, &QPushButton::clicked, this,
            [this] { begin(m_index - 1); });
}

LessonPage::~LessonPage() = default;

void LessonPage::open(GameKind game)
{
    m_kind = game;
    begin(0);
}

void LessonPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QWidget::changeEvent(event);
}

void LessonPage::begin(int index)
{
    // On the smallest board, the stones are the largest.
    m_index = index;
    m_game =
        gameAfter({m_kind, traitsOf(m_kind).minSize}, lookOf(m_kind).lessons().at(index).moves);
    m_stage = Stage::Asking;
    m_refusal.reset();
    m_ui->lessonBoard->boardScene().skipNextAnimation();
    setFocus();
    refresh();
}

void LessonPage::tryMove(Square square)
{
    if (m_stage == Stage::Solved)
        return;

    m_refusal = m_game.position().check(square);
    if (std::ranges::count(answers(), square) > 0) {
        m_game.play(square);
        m_stage = Stage::Solved;
        m_ui->nextLessonButton->setFocus();
    } else if (!m_refusal) {
        m_stage = Stage::Missed;
    }
    refresh();
}

void LessonPage::goOn()
{
    if (m_index + 1 < std::ssize(lookOf(m_kind).lessons()))
        begin(m_index + 1);
    else
        emit firstGameRequested(m_kind);
}

void LessonPage::refresh()
{
    const std::vector<Lesson> lessons = lookOf(m_kind).lessons();
    const Lesson& lesson = lessons.at(m_index);
    const bool isSolved = m_stage == Stage::Solved;

    BoardSnapshot snapshot = snapshotOf(m_game, !isSolved);
    QString remark;
    if (m_stage == Stage::Missed) {
        snapshot.hint = answers().front();
        remark = tr("Not that one. Try the ring at %1.")
                     .arg(Messages::name(snapshot.variant, *snapshot.hint));
    }
    if (m_refusal)
        remark = Messages::refusal(*m_refusal);
    m_ui->lessonBoard->boardScene().showSnapshot(snapshot);

    m_ui->lessonCountLabel->setText(tr("How to play %1: %2 of %3")
                                        .arg(Messages::name(m_kind))
                                        .arg(m_index + 1)
                                        .arg(lessons.size()));
    setStyleRole(m_ui->lessonPanel, isSolved ? "banner" : "panel");
    m_ui->lessonTitleLabel->setText(isSolved ? tr("Well done") : lesson.title);
    m_ui->lessonTextLabel->setText(isSolved ? lesson.moral : lesson.task);
    m_ui->lessonRemarkLabel->setText(remark);
    m_ui->lessonRemarkLabel->setVisible(!remark.isEmpty());
    m_ui->previousLessonButton->setEnabled(m_index > 0);
    const QString onward = isSolved ? tr("Next") : tr("Skip");
    m_ui->nextLessonButton->setText(m_index + 1 < std::ssize(lessons) ? onward
                                                                      : tr("Play a first game"));
    if (isVisible())
        announce(remark.isEmpty() ? m_ui->lessonTextLabel->text() : remark);
}

std::vector<Square> LessonPage::answers() const
{
    const std::string_view names = lookOf(m_kind).lessons().at(m_index).answers;
    std::vector<Square> squares = m_game.position().legalMoves();
    std::erase_if(squares, [&](Square square) {
        return !names.empty()
               && names.find(moveName(m_game.variant(), square)) == std::string_view::npos;
    });
    return squares;
}

} // namespace banmen
