#pragma once

#include "study/drill.h"
#include "study/drill_request.h"

namespace banmen {

/// What a drill is for: where its tasks come from, what is kept of them, and the words round them.
/// It starts the drill when it is made.
class DrillSession : public QObject {
    Q_OBJECT

public:
    /// The text of a button, and what it does.
    struct Offer {
        QString text;
        std::function<void()> take;
    };

    explicit DrillSession(Drill& drill) : m_drill(drill) {}

    [[nodiscard]] virtual QString heading() const = 0;
    /// Small print under the heading.
    [[nodiscard]] virtual QString status() const { return {}; }
    /// For a task that has no prompt.
    [[nodiscard]] virtual QString question() const;
    /// Follows what is said about an answered task.
    [[nodiscard]] virtual QString afterword() const { return {}; }
    /// The headline once the drill is done. Empty while the tasks have yet to come.
    [[nodiscard]] virtual QString ending() const { return tr("Finished"); }
    [[nodiscard]] virtual QString summary() const;

    [[nodiscard]] virtual bool goesBack() const { return false; }
    /// Whether the drill is on screen, as it is at first.
    virtual void setShown(bool /*isShown*/) {}
    /// The main way on from here.
    [[nodiscard]] virtual std::optional<Offer> onward();
    [[nodiscard]] virtual std::optional<Offer> sideOffer() { return std::nullopt; }

signals:
    void changed();
    void requested(const banmen::DrillRequest& request);

protected:
    [[nodiscard]] Drill& drill() const { return m_drill; }
    [[nodiscard]] bool isDone() const { return m_drill.stage() == Drill::Stage::Done; }
    /// "Practice: 2 of 5".
    [[nodiscard]] QString counted(const QString& title) const;
    [[nodiscard]] Offer offerOf(const QString& text, const DrillRequest& request);

private:
    Drill& m_drill;
};

} // namespace banmen
