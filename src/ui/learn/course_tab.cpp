#include "ui/learn/course_tab.h"

#include "study/school.h"
#include "ui/learn/lesson_card.h"
#include "ui/style/theme.h"
#include "ui/widgets/form.h"
#include "ui_course_tab.h"

#include <QApplication>
#include <QGridLayout>

#include <algorithm>
#include <utility>

namespace banmen {

CourseTab::CourseTab(QWidget* parent) : SchoolTab(parent), m_ui(std::make_unique<Ui::CourseTab>())
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget*, QWidget* now) {
        if (qobject_cast<LessonCard*>(now) != nullptr)
            m_ui->courseArea->ensureWidgetVisible(now);
    });
    connect(m_ui->howToPlayButton, &QPushButton::clicked, this,
            [this] { begin(DrillRequest::Kind::HowToPlay); });
}

CourseTab::~CourseTab() = default;

void CourseTab::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void CourseTab::focusMainControl()
{
    if (m_next != nullptr)
        m_next->setFocus();
}

void CourseTab::fill()
{
    if (m_chapters.empty() || m_chapters.front().cards.front()->lesson().game() != game())
        build();
    const SchoolRecord& record = school().record();
    const Lesson* next = nextLesson(record, game());
    int number = 0;
    for (const Chapter& chapter : m_chapters) {
        int complete = 0;
        for (LessonCard* card : chapter.cards) {
            card->showState(record, &card->lesson() == next);
            complete += !card->lesson().isTest() && card->lesson().isCompleteIn(record) ? 1 : 0;
            if (&card->lesson() == next && !isAncestorOf(window()->focusWidget())) {
                m_next = card;
                QMetaObject::invokeMethod(
                    card, [this, card] { m_ui->courseArea->ensureWidgetVisible(card); },
                    Qt::QueuedConnection);
            }
        }
        chapter.title->setText(QStringLiteral("%1  %2").arg(++number).arg(
            chapter.cards.front()->lesson().chapterTitle().text()));
        const auto lessons = std::ssize(chapter.cards) - 1;
        const bool isThrough =
            complete == lessons && chapter.cards.back()->lesson().isCompleteIn(record);
        chapter.state->setText(isThrough ? tr("Complete")
                                         : tr("%1 of %2").arg(complete).arg(lessons));
    }
    const auto [complete, all] = lessonsCompleteIn(record, game());
    m_ui->courseLabel->setText(tr("Lessons complete: %1 of %2").arg(complete).arg(all));
}

void CourseTab::build()
{
    m_chapters.clear();
    auto* contents = new QWidget;
    contents->setObjectName(QStringLiteral("courseContents"));
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, 6, 0);
    for (const std::span<const Lesson> lessons : chaptersOf(game())) {
        Chapter chapter{new QLabel(contents), new QLabel(contents), new QGridLayout, {}};
        auto* heading = new QHBoxLayout;
        for (const auto& [label, role] :
             {std::pair(chapter.title, "chapter"), {chapter.state, "caption"}}) {
            label->setTextFormat(Qt::PlainText);
            setStyleRole(label, role);
            heading->addWidget(label, label == chapter.title ? 1 : 0);
        }
        column->addLayout(heading);
        column->addLayout(chapter.grid);
        chapter.grid->setSpacing(8);
        for (const Lesson& lesson : lessons) {
            chapter.cards.push_back(new LessonCard(lesson, contents));
            connect(chapter.cards.back(), &QPushButton::clicked, this,
                    [this, id = lesson.id()] { begin(DrillRequest::Kind::Lesson, id); });
        }
        m_chapters.push_back(chapter);
    }
    column->addStretch();
    m_next = m_chapters.front().cards.front();
    m_columns = 0;
    arrange();
    m_ui->courseArea->setWidget(contents);
    QWidget* previous = m_ui->howToPlayButton;
    for (LessonCard* card : contents->findChildren<LessonCard*>())
        setTabOrder(std::exchange(previous, card), card);
}

void CourseTab::arrange()
{
    constexpr int mostColumns = 7;
    constexpr int linesInACard = 7;
    const int columns =
        std::clamp(width() / (linesInACard * fontMetrics().height()), 1, mostColumns);
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (const Chapter& chapter : m_chapters) {
        for (int index = 0; index < std::ssize(chapter.cards); ++index) {
            chapter.cards[index]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            chapter.grid->removeWidget(chapter.cards[index]);
            chapter.grid->addWidget(chapter.cards[index], index / columns, index % columns);
        }
        for (int column = 0; column < mostColumns; ++column)
            chapter.grid->setColumnStretch(column, column < columns ? 1 : 0);
    }
}

} // namespace banmen
