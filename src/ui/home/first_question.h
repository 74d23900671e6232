#pragma once

#include "coach/experience.h"

#include <QFrame>

#include <memory>

class QAbstractButton;

namespace banmen {

namespace Ui {
class FirstQuestion;
}

/// Asks how much a player has played. The answer can be changed while it is on screen.
class FirstQuestion : public QFrame {
    Q_OBJECT

public:
    explicit FirstQuestion(QWidget* parent = nullptr);
    ~FirstQuestion() override;

    void showAnswer(std::optional<Experience> experience);

signals:
    void answered(banmen::Experience experience);

private:
    [[nodiscard]] QAbstractButton* buttonFor(Experience experience) const;

    std::unique_ptr<Ui::FirstQuestion> m_ui;
};

} // namespace banmen
