#pragma once

#include "play/session.h"
#include "study/problems/problem_shelf.h"
#include "study/roster.h"
#include "study/school.h"
#include "ui/page/navigator.h"
#include "ui/parts/book_opener.h"
#include "ui/parts/game_opener.h"
#include "ui/shell/backup_actions.h"
#include "ui/shell/page_menus.h"

namespace banmen {

class LanguageSwitch;

/// All that the window has for one player: their library, and the pages that show it. Another
/// player gets a new one, so nothing of the last can linger.
class Desk : public QObject {
    Q_OBJECT

public:
    /// What belongs to the window, and serves every player.
    struct Room {
        QWidget& window;
        const Ui::MainWindow& shell;
        const LanguageSwitch& languages;
        Preferences& preferences;
        Messenger& messenger;
        GameSaver& saver;
        SoundPlayer& sounds;
    };

    Desk(const Room& room, ProfileId player);
    /// Closes the window's dialogs, and waits for the saves that were asked for.
    ~Desk() override;

    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] School& school() { return m_school; }
    [[nodiscard]] Roster& roster() { return m_roster; }
    [[nodiscard]] Navigator& navigator() { return m_navigator; }
    [[nodiscard]] GameOpener& opener() { return m_opener; }
    [[nodiscard]] PageMenus& menus() { return m_menus; }
    [[nodiscard]] PageContext context();
    /// Whether to close it now would cut an import short.
    [[nodiscard]] bool isBusy();

private:
    [[nodiscard]] Page* makePage(const Route& route);
    void connectNews();

    Room m_room;
    Session m_session;
    School m_school{m_session.library()};
    Roster m_roster;
    ProblemShelf m_problems{m_session.library()};
    Navigator m_navigator;
    GameOpener m_opener;
    BookOpener m_books;
    BackupActions m_backups;
    PageMenus m_menus;
};

} // namespace banmen
