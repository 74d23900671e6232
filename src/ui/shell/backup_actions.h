#pragma once

#include "study/roster.h"

#include <QObject>
#include <QPointer>

class QProgressDialog;

namespace banmen {

namespace Ui {
class MainWindow;
}
class GameOpener;
class Library;
class Messenger;
struct RestoreProgress;

/// Back up, Restore, and the news of a library that has a problem.
class BackupActions : public QObject {
    Q_OBJECT

public:
    BackupActions(Library& library, const Roster& roster, GameOpener& opener, Messenger& messenger,
                  const Ui::MainWindow& shell, QWidget& window);

    void backUp(const QString& path, Whose whose);
    void restore(const QString& path);

private:
    void chooseBackupToWrite();
    void chooseBackupToRestore();
    void showProgress(const RestoreProgress& progress);
    void showRestored(const RestoreProgress& progress);
    void showProblem();

    Library& m_library;
    const Roster& m_roster;
    GameOpener& m_opener;
    Messenger& m_messenger;
    const Ui::MainWindow& m_shell;
    QWidget& m_window;
    QPointer<QProgressDialog> m_progress;
};

} // namespace banmen
