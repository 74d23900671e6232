#include "library/database.h"

#include "library/query.h"
#include "library/schema.h"

#include <QDate>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QTemporaryFile>
#include <QThread>

#include <cerrno>
#include <filesystem>

namespace banmen {
namespace {

using Cause = LibraryProblem::Cause;

/// How long to wait for another copy of the program to finish a write.
constexpr int busyMilliseconds = 10'000;

// SQLite's result codes.
constexpr int sqliteError = 1; ///< With our fixed statements: a table or column is missing.
constexpr int sqliteBusy = 5;
constexpr int sqliteCorrupt = 11;
constexpr int sqliteNotADatabase = 26;

int resultCode(const QSqlError& error)
{
    return error.nativeErrorCode().toInt() & 0xff;
}

} // namespace

Database::Database(QString path, Role role)
    : m_path(std::move(path)),
      m_role(role),
      m_connectionName(QString::asprintf("banmen-%p", static_cast<void*>(this)))
{
}

Database::~Database()
{
    close();
}

void Database::write(const std::function<void()>& work)
{
    if (!m_isChecked && m_role == Role::Library) {
        check();
        useWriteAheadLog();
        m_isChecked = true;
    }

    // Taking the lock at once makes two copies queue up rather than fail halfway.
    Query(*this, "BEGIN IMMEDIATE").run();
    try {
        checkVersion(); // Another copy may have upgraded the file since it was opened.
        work();
        Query(*this, "COMMIT").run();
    } catch (...) {
        QSqlDatabase::database(m_connectionName, false).rollback();
        throw;
    }
}

void Database::check()
{
    const QString verdict = Query(*this, "PRAGMA quick_check(1)").single().toString();
    if (verdict != u"ok")
        refuse(Cause::Damaged, verdict.simplified());
}

void Database::backUp(const QString& path)
{
    static_cast<void>(connection());
    const QFileInfo target(path);
    const QString resolved = target.exists() ? target.canonicalFilePath() : path;
    const QString own = QFileInfo(m_path).canonicalFilePath();
    if (target.exists()
        && (!target.isFile() || resolved == own || resolved == own + QStringLiteral("-wal")
            || resolved == own + QStringLiteral("-shm")))
        throw LibraryFailure({Cause::BackupNotWritten, path, qt_error_string(EBUSY)});
    try {
        copyTo(resolved, true);
    } catch (const LibraryFailure& failure) {
        if (failure.problem().cause != Cause::Unavailable)
            throw;
        throw LibraryFailure({Cause::BackupNotWritten, path, failure.problem().detail});
    }
}

QString Database::setAside()
{
    close();
    QString aside = siblingPath(QStringLiteral("damaged"));
    for (int number = 2; QFile::exists(aside); ++number)
        aside = siblingPath(QStringLiteral("damaged-%1").arg(number));
    // The log goes first: left behind, it would be taken for that of the new library.
    for (const char* suffix : {"-wal", "-shm", ""}) {
        if (QFile file(m_path + QLatin1String(suffix));
            file.exists() && !file.rename(aside + QLatin1String(suffix)))
            throw LibraryFailure({Cause::Unavailable, m_path, file.errorString()});
    }
    m_refusal.reset();
    m_isChecked = false;
    return aside;
}

QString Database::siblingPath(const QString& label) const
{
    const QFileInfo file(m_path);
    return file.dir().filePath(
        QStringLiteral("%1-%2-%3.sqlite")
            .arg(file.completeBaseName(), label, QDate::currentDate().toString(Qt::ISODate)));
}

void Database::copyTo(const QString& path, bool replaces)
{
    // A QTemporaryFile stays open while it lives, and Windows renames no open file.
    const QString draft = [&] {
        QTemporaryFile file(QFileInfo(path).absoluteFilePath() + QStringLiteral(".XXXXXX"));
        file.setAutoRemove(false);
        if (!file.open())
            throw LibraryFailure({Cause::Unavailable, m_path, file.errorString()});
        return file.fileName();
    }();
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    Query(*this, "VACUUM INTO ?").run({draft});
    // Unlike QFile's, this rename replaces a file in one step.
    std::error_code error;
    if (replaces || !QFile::exists(path))
        std::filesystem::rename(draft.toStdU16String(), path.toStdU16String(), error);
    if (error)
        throw LibraryFailure({Cause::Unavailable, m_path, QString::fromStdString(error.message())});
}

QSqlDatabase Database::connection()
{
    if (m_refusal)
        throw LibraryFailure(*m_refusal);
    if (!m_isOpen) {
        try {
            open();
        } catch (const LibraryFailure&) {
            close();
            throw;
        }
    }
    return QSqlDatabase::database(m_connectionName, false);
}

void Database::open()
{
    QDir().mkpath(QFileInfo(m_path).absolutePath());
    QSqlDatabase sql = QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), m_connectionName);
    sql.setDatabaseName(m_path);
    sql.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=%1").arg(busyMilliseconds));
    if (!sql.open())
        fail(sql.lastError());
    m_isOpen = true;
    // Besides what its name says, this lets SQLite read a file that is shorter than it should be.
    if (m_role == Role::Scratch)
        Query(*this, "PRAGMA writable_schema = ON").run();

    checkVersion();
    Query(*this, "PRAGMA synchronous = FULL").run();
    // Some builds would write zeros over the whole of a large record each time that it is saved.
    Query(*this, "PRAGMA secure_delete = FAST").run();
    Query(*this, "PRAGMA cache_size = -16384").run();
    const int version = schema::versionOf(*this);
    if (version == schema::latestVersion())
        return;
    // If another copy of the program has upgraded the file meanwhile, its backup is there already.
    if (version > 0 && m_role == Role::Library)
        copyTo(siblingPath(QStringLiteral("version-%1").arg(version)), false);
    write([this] { schema::migrate(*this); });
}

void Database::close()
{
    m_isOpen = false;
    QSqlDatabase::removeDatabase(m_connectionName);
}

void Database::checkVersion()
{
    if (!schema::isOursOrEmpty(*this))
        refuse(Cause::Damaged);
    if (schema::versionOf(*this) > schema::latestVersion())
        refuse(Cause::Newer);
}

void Database::useWriteAheadLog()
{
    // With the log, readers never wait for a writer. Turning it on is the one step for which SQLite
    // does not wait by itself when another copy is at the same point.
    const QDeadlineTimer deadline(busyMilliseconds);
    QSqlQuery query(connection());
    while (!query.exec(QStringLiteral("PRAGMA journal_mode = WAL"))) {
        if (resultCode(query.lastError()) != sqliteBusy || deadline.hasExpired())
            fail(query.lastError());
        QThread::msleep(10);
    }
}

void Database::fail(const QSqlError& error)
{
    const int code = resultCode(error);
    if (code == sqliteCorrupt || code == sqliteNotADatabase || code == sqliteError)
        refuse(Cause::Damaged, error.databaseText());
    const QString detail =
        error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    throw LibraryFailure({Cause::Unavailable, m_path, detail});
}

void Database::refuse(LibraryProblem::Cause cause, const QString& detail)
{
    const LibraryProblem problem{cause, m_path, detail};
    if (m_role == Role::Library)
        m_refusal = problem;
    throw LibraryFailure(problem);
}

} // namespace banmen
