#include "ui/shell/desk.h"

#include "formats/reading/limits.h"
#include "play/sound_player.h"
#include "study/preparation.h"
#include "ui/analyse/analyse_page.h"
#include "ui/history/history_page.h"
#include "ui/home/home_page.h"
#include "ui/learn/drill_page.h"
#include "ui/learn/learn_page.h"
#include "ui/play/play_page.h"
#include "ui/widgets/messenger.h"
#include "ui_main_window.h"

#include <QDialog>
#include <QProgressDialog>

namespace banmen {

Desk::Desk(const Room& room, ProfileId player)
    : m_room(room),
      m_session(usualLibraryPath(), player),
      m_roster(m_session.library(), player),
      m_navigator(*room.shell.pages, [this](const Route& route) { return makePage(route); }),
      m_opener(m_session.library(), m_navigator, room.messenger, room.languages, room.window),
      m_books(m_session.values(), room.messenger, room.window),
      m_backups(m_session.library(), m_roster, m_opener, room.messenger, room.shell, room.window),
      m_menus({{{room.shell.fileMenu, room.shell.importAction},
                {room.shell.gameMenu, room.shell.pasteAction},
                {room.shell.viewMenu, room.shell.settingsAction}}})
{
    m_school.follow(m_session);
    m_session.controller().live().setPreparedMoves(
        [this](const Game& game) { return preparedReplies(m_school.record(), game); });
    connect(&m_opener, &GameOpener::bookChosen, &m_books, &BookOpener::import);
    connect(&m_opener, &GameOpener::problemsChosen, &m_problems, &ProblemShelf::openFile);
    connect(&m_problems, &ProblemShelf::fileOpened, &m_opener, &GameOpener::presentProblems);
    connect(&m_session, &Session::gameOpened, this, [this] { m_navigator.go(PlayRoute()); });
    connect(
        &m_session, &Session::gameOpened, this, [this] { m_room.sounds.prepare(); },
        Qt::QueuedConnection);
    connectNews();
}

Desk::~Desk()
{
    // The pages refer to members, which would otherwise go first.
    qDeleteAll(m_room.window.findChildren<QDialog*>(QString(), Qt::FindDirectChildrenOnly));
    const QStackedWidget* pages = m_room.shell.pages;
    const QList<Page*> all = pages->findChildren<Page*>(QString(), Qt::FindDirectChildrenOnly);
    // The one on screen goes last, so that no other is shown in its place.
    for (const Page* page : all) {
        if (page != pages->currentWidget())
            delete page;
    }
    delete pages->currentWidget();
}

PageContext Desk::context()
{
    return {m_navigator, m_session,          m_school,         m_roster,
            m_problems,  m_room.preferences, m_room.messenger, m_opener,
            m_books,     m_room.saver,       m_room.sounds,    *m_room.shell.enginesAction};
}

bool Desk::isBusy()
{
    return m_session.library().isAdding()
           || std::ranges::any_of(m_room.window.findChildren<QProgressDialog*>(),
                                  &QWidget::isVisible);
}

Page* Desk::makePage(const Route& route)
{
    if (std::holds_alternative<PlayRoute>(route))
        return new PlayPage(context());
    if (std::holds_alternative<LearnRoute>(route))
        return new LearnPage(context());
    if (std::holds_alternative<DrillRoute>(route))
        return new DrillPage(context());
    if (std::holds_alternative<AnalyseRoute>(route))
        return new AnalysePage(context());
    if (std::holds_alternative<HistoryRoute>(route))
        return new HistoryPage(context());
    return new HomePage(context());
}

void Desk::connectNews()
{
    connect(&m_school, &School::linesAdded, this, [this](int count) {
        m_room.messenger.tell([count] {
            return count > 0 ? tr("Added %n line(s) to your repertoire", nullptr, count)
                             : tr("Your repertoire has all of these moves already");
        });
    });
    connect(&m_problems, &ProblemShelf::added, this, [this](int count, const QString& title) {
        m_room.messenger.tell([count, title] {
            return count > 0
                       ? tr("Added %Ln problem(s) to “%1”, under Learn ▸ Problems", nullptr, count)
                             .arg(title)
                       : tr("There is nothing of that kind that the set does not have yet");
        });
    });
    connect(&m_problems, &ProblemShelf::refused, this, [this] {
        m_room.messenger.warn([] {
            return tr("Nothing was saved. The set has been removed, or would have more than %L1 "
                      "problems.")
                .arg(limits::problemsInSet);
        });
    });
}

} // namespace banmen
