#include "ui/learn/lesson_card.h"

#include "ui/style/theme.h"
#include "ui/widgets/form.h"
#include "ui_lesson_card.h"

#include <QKeyEvent>

#include <algorithm>

namespace banmen {

LessonCard::LessonCard(const Lesson& lesson, QWidget* parent)
    : CardButton(parent), m_ui(std::make_unique<Ui::LessonCard>()), m_lesson(lesson)
{
    setObjectName(lesson.id() + QStringLiteral("Lesson"));
    m_ui->setupUi(this);
    const Position picture = lesson.picture();
    m_ui->lessonPicture->showCloseUp();
    m_ui->lessonPicture->setSnapshot({.variant = picture.variant(), .board = picture.board()});
}

LessonCard::~LessonCard() = default;

void LessonCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        CardButton::keyPressEvent(event);
        return;
    }
    const int way = event->key() == Qt::Key_Down ? 1 : -1;
    QList<LessonCard*> cards = parent()->findChildren<LessonCard*>();
    cards.removeIf([&](const LessonCard* card) { return way * (card->y() - y()) <= 0; });
    if (cards.isEmpty())
        return;
    std::ranges::min(cards, {}, [&](const LessonCard* card) {
        return std::pair(std::abs(card->y() - y()), std::abs(card->x() - x()));
    })->setFocus(Qt::TabFocusReason);
}

void LessonCard::showState(const SchoolRecord& record, bool isNext)
{
    const int count = m_lesson.taskCount();
    const int solved = m_lesson.solvedTasksIn(record);
    const bool isComplete = m_lesson.isCompleteIn(record);
    m_ui->lessonTitleLabel->setText(m_lesson.title().text());
    m_ui->lessonTick->setVisible(isComplete);
    showText(m_ui->lessonCountLabel, solved > 0 && !isComplete
                                         ? QStringLiteral("%1 / %2").arg(solved).arg(count)
                                         : QString());
    const QString next = solved > 0 ? tr("Go on") : tr("Begin");
    showText(m_ui->lessonNextLabel, isNext ? next : QString());
    setStyleRole(this, isNext ? "nextCard" : "card");
    setAccessibleName(m_lesson.title().text());
    setAccessibleDescription(isComplete ? tr("Complete")
                                        : tr("Tasks solved: %1 of %2").arg(solved).arg(count));
}

} // namespace banmen
