#include "library/database.h"

#include "library/query.h"
#include "library/schema.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QSqlError>
#include <QStandardPaths>
#include <QThread>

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

Database::Database(QString path)
    : m_path(std::move(path)),
      m_connectionName(QString::asprintf("banmen-%p", static_cast<void*>(this)))
{
}

Database::~Database()
{
    close();
}

QString Database::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + QStringLiteral("/banmen/library.sqlite");
}

void Database::write(const std::function<void()>& work)
{
    if (!m_isChecked) {
        const QString verdict = Query(*this, "PRAGMA quick_check(1)").single().toString();
        if (verdict != u"ok")
            refuse(Cause::Damaged, verdict.simplified());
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

    checkVersion();
    Query(*this, "PRAGMA synchronous = FULL").run();
    Query(*this, "PRAGMA cache_size = -16384").run();
    if (schema::versionOf(*this) < schema::latestVersion())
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
    m_refusal = {cause, m_path, detail};
    throw LibraryFailure(*m_refusal);
}

} // namespace banmen
