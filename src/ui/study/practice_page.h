#pragma once

#include "study/drill.h"

#include <QWidget>

#include <memory>

namespace banmen {

namespace Ui {
class PracticePage;
}

/// Asks for a better move: in the mistakes of a review, or in the positions that are due again.
class PracticePage : public QWidget {
    Q_OBJECT

public:
    PracticePage(Library& library, QWidget* parent);
    ~PracticePage() override;

    [[nodiscard]] Drill& drill() { return m_drill; }

signals:
    void finished();

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString explanation() const;
    [[nodiscard]] QString summary() const;

    std::unique_ptr<Ui::PracticePage> m_ui;
    Drill m_drill;
    int m_shownIndex = -1;
};

} // namespace banmen
