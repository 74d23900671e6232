#include "ui/shell/backup_actions.h"

#include "library/backup_source.h"
#include "library/library.h"
#include "text/messages.h"
#include "ui/parts/game_opener.h"
#include "ui/widgets/file_dialog.h"
#include "ui/widgets/messenger.h"
#include "ui/widgets/progress_dialog.h"
#include "ui_main_window.h"

#include <QDate>

#include <variant>

namespace banmen {

BackupActions::BackupActions(Library& library, const Roster& roster, GameOpener& opener,
                             Messenger& messenger, const Ui::MainWindow& shell, QWidget& window)
    : m_library(library),
      m_roster(roster),
      m_opener(opener),
      m_messenger(messenger),
      m_shell(shell),
      m_window(window)
{
    connect(shell.backUpAction, &QAction::triggered, this, &BackupActions::chooseBackupToWrite);
    connect(shell.restoreAction, &QAction::triggered, this, &BackupActions::chooseBackupToRestore);
    connect(shell.salvageAction, &QAction::triggered, this, [this] {
        m_shell.salvageAction->setEnabled(false);
        m_library.salvage();
    });
    connect(&library, &Library::restoreProgressed, this, &BackupActions::showProgress);
    connect(&library, &Library::restoreEnded, this, &BackupActions::showRestored);
    connect(&library, &Library::problemChanged, this, &BackupActions::showProblem);
}

void BackupActions::backUp(const QString& path, Whose whose)
{
    using Report = std::variant<LibraryStatus, LibraryProblem>;
    m_messenger.tell([] { return tr("Backing up…"); });
    const auto work = [path, whose](Database& database) -> Report {
        try {
            database.backUp(path, whose);
            return statusOf(database, whose);
        } catch (const LibraryFailure& failure) {
            return failure.problem();
        }
    };
    m_library.ask(work, this, [this, name = QFileInfo(path).fileName()](const Report& report) {
        const auto words = [name, report] {
            if (const auto* problem = std::get_if<LibraryProblem>(&report))
                return Messages::libraryProblem(*problem);
            const auto& status = std::get<LibraryStatus>(report);
            return (tr("Backed up to %1: %2").arg(name, Messages::counts(status.readable)) + u'\n'
                    + Messages::unreadable(status))
                .trimmed();
        };
        const auto* status = std::get_if<LibraryStatus>(&report);
        if (status && Messages::unreadable(*status).isEmpty())
            m_messenger.tell(words);
        else
            m_messenger.warn(words);
    });
}

void BackupActions::restore(const QString& path)
{
    // A file of games, such as an export, is a backup of those.
    if (!looksLikeBackup(path)) {
        m_opener.import(path);
        return;
    }
    m_shell.restoreAction->setEnabled(false);
    m_progress = makeProgressDialog(m_window, tr("Restore"), tr("Adding what is missing…"), 1);
    connect(m_progress, &QProgressDialog::canceled, &m_library, &Library::cancelRestore);
    m_library.restoreBackup(path);
}

void BackupActions::chooseBackupToWrite()
{
    QFileDialog& dialog = makeFileDialog(m_window, tr("Back up"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const QString pattern = QStringLiteral(" (*.sqlite)");
    const QString mine = tr("Backup of this player only") + pattern;
    dialog.setNameFilters(m_roster.all().size() > 1
                              ? QStringList{tr("Backup of all players") + pattern, mine}
                              : QStringList{tr("Backups") + pattern});
    dialog.setDefaultSuffix(QStringLiteral("sqlite"));
    dialog.selectFile(QStringLiteral("banmen-") + QDate::currentDate().toString(Qt::ISODate));
    connect(&dialog, &QFileDialog::fileSelected, this, [this, &dialog, mine](const QString& path) {
        backUp(path, dialog.selectedNameFilter() == mine ? Whose::Player : Whose::Everyone);
    });
    dialog.open();
}

void BackupActions::chooseBackupToRestore()
{
    QFileDialog& dialog = makeFileDialog(m_window, tr("Restore"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(
        {tr("Backups") + QStringLiteral(" (*.sqlite)"), tr("All files") + QStringLiteral(" (*)")});
    connect(&dialog, &QFileDialog::fileSelected, this, &BackupActions::restore);
    dialog.open();
}

void BackupActions::showProgress(const RestoreProgress& progress)
{
    if (!m_progress || m_progress->wasCanceled())
        return;
    m_progress->setMaximum(progress.steps);
    m_progress->setValue(progress.done);
}

void BackupActions::showRestored(const RestoreProgress& progress)
{
    delete m_progress;
    m_shell.restoreAction->setEnabled(true);
    m_messenger.warn([progress] { return Messages::restoreSummary(progress); });
}

void BackupActions::showProblem()
{
    const auto problem = m_library.problem();
    if (!problem) {
        m_shell.problemBar->hide();
        return;
    }
    const bool isDamaged = problem->cause == LibraryProblem::Cause::Damaged;
    m_shell.salvageAction->setEnabled(isDamaged);
    m_shell.problemBar->showMessage([problem] { return Messages::libraryProblem(*problem); },
                                    isDamaged ? m_shell.salvageAction : m_shell.rescueAction);
}

} // namespace banmen
