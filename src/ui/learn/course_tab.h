#pragma once

#include "ui/learn/school_tab.h"

#include <memory>

class QGridLayout;
class QLabel;

namespace banmen {

namespace Ui {
class CourseTab;
}

class LessonCard;

/// The chapters, each with its lessons and its test.
class CourseTab : public SchoolTab {
    Q_OBJECT

public:
    explicit CourseTab(QWidget* parent = nullptr);
    ~CourseTab() override;

    /// The next lesson. A focus proxy would have Tab skip what comes before that.
    void focusMainControl() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Chapter {
        QLabel* title;
        QLabel* state;
        QGridLayout* grid;
        std::vector<LessonCard*> cards;
    };

    void fill() override;
    void build();
    void arrange();

    std::unique_ptr<Ui::CourseTab> m_ui;
    std::vector<Chapter> m_chapters;
    LessonCard* m_next = nullptr;
    int m_columns = 0;
};

} // namespace banmen
