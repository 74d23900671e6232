#pragma once

#include "library/profile.h"
#include "ui/page/route.h"
#include "ui/style/icons.h"

#include <QFrame>

#include <memory>

class QMenu;
class QToolButton;

namespace banmen {

namespace Ui {
class Rail;
}

/// The five places, and below them the player, the language and Settings.
class Rail : public QFrame {
    Q_OBJECT

public:
    explicit Rail(QWidget* parent = nullptr);
    ~Rail() override;

    /// One for each place, in their order.
    void setPlaces(const std::array<QAction*, 5>& actions);
    /// `aboutPlayers` follow the players in their menu.
    void setFoot(const QList<QAction*>& aboutPlayers, QMenu* languages, QAction* settings);
    void showPlace(const Route& route);
    /// `ownName` is for a player who has no name of their own, and may be empty.
    void showPlayers(const Profile& current, const std::vector<Profile>& present,
                     const QString& ownName);
    void showLanguage(const QString& language);

signals:
    void playerChosen(banmen::ProfileId player);
    void playersWanted();

private:
    [[nodiscard]] std::array<QToolButton*, 5> placeButtons() const;

    void showOthers(const std::vector<Profile>& others);

    std::unique_ptr<Ui::Rail> m_ui;
    QMenu* m_players;
    QList<QAction*> m_aboutPlayers;
    std::vector<Profile> m_others;
    QIcon m_personIcon = inkedIcon("person");
};

} // namespace banmen
