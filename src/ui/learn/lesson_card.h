#pragma once

#include "study/course.h"
#include "ui/widgets/card_button.h"

#include <memory>

namespace banmen {

namespace Ui {
class LessonCard;
}

/// A lesson of the course, with its picture and how far it has come.
class LessonCard : public CardButton {
    Q_OBJECT

public:
    /// `lesson` is one of courseOf().
    LessonCard(const Lesson& lesson, QWidget* parent);
    ~LessonCard() override;

    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    void showState(const SchoolRecord& record, bool isNext);

protected:
    /// Up and Down go to the nearest card that way.
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::unique_ptr<Ui::LessonCard> m_ui;
    const Lesson& m_lesson;
};

} // namespace banmen
