#pragma once

#include <QFrame>

#include <memory>

namespace banmen {

namespace Ui {
class StatusCard;
}

class Autoplay;
class Session;

/// Whose turn it is and what has just happened, or the result with what it changed and what to do
/// next.
class StatusCard : public QFrame {
    Q_OBJECT

public:
    StatusCard(Session& session, const Autoplay& autoplay, QWidget* parent);
    ~StatusCard() override;

    void refresh();

signals:
    void reviewRequested();
    /// A button that had the focus has gone.
    void answered();

private:
    void showResult();
    void showSuggestion();
    [[nodiscard]] QString note() const;

    std::unique_ptr<Ui::StatusCard> m_ui;
    Session& m_session;
    const Autoplay& m_autoplay;
};

} // namespace banmen
