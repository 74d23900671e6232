#pragma once

#include "coach/experience.h"
#include "ui/page/page.h"

#include <memory>

namespace banmen {

namespace Ui {
class HomePage;
}

/// One click to each game, the unfinished game, and what to do today.
class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(const PageContext& context);
    ~HomePage() override;

    [[nodiscard]] Route route() const override { return HomeRoute(); }
    void enter(const Route& route) override;

private:
    void addCard(GameKind game);
    void showSetups();
    void showUnfinished();
    void answer(Experience experience);
    void showDay();
    void showPuzzle();

    std::unique_ptr<Ui::HomePage> m_ui;
};

} // namespace banmen
