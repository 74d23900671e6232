#include "library/database.h"

#include "library/draft_folder.h"
#include "library/player_copy.h"
#include "library/query.h"
#include "library/schema.h"
#include "library/values/value_backup.h"
#include "library/values/value_file.h"

#include <QDate>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>

#include <cerrno>

namespace banmen {
using Cause = LibraryProblem::Cause;

Database::Database(QString path, Role role) : SqlFile(std::move(path)), m_role(role) {}

ProfileId Database::player()
{
    if (!m_player)
        m_player =
            Query(*this, "SELECT coalesce(min(id), 1) FROM players WHERE standing = 'present'")
                .single()
                .toLongLong();
    return *m_player;
}

void Database::write(const std::function<void()>& work)
{
    if (!m_isChecked && m_role == Role::Library) {
        check();
        useWriteAheadLog();
        m_isChecked = true;
    }

    transact([&] {
        checkVersion(); // Another copy may have upgraded the file since it was opened.
        work();
    });
}

void Database::check()
{
    const QString verdict = Query(*this, "PRAGMA integrity_check(1)").single().toString();
    if (verdict != u"ok")
        refuse(Cause::Damaged, verdict.simplified());
}

void Database::backUp(const QString& destination, Whose whose)
{
    check();
    const QFileInfo target(destination);
    const QString resolved = target.exists() ? target.canonicalFilePath() : destination;
    const auto isPartOf = [&](const QString& file) {
        const QString own = QFileInfo(file).canonicalFilePath();
        return resolved == own || resolved == own + QStringLiteral("-wal")
               || resolved == own + QStringLiteral("-shm");
    };
    if ((target.exists()
         && (!target.isFile() || isPartOf(path()) || isPartOf(valuesPathBeside(path()))))
        || target.absoluteFilePath() == valuesPathBeside(path()))
        throw LibraryFailure({Cause::BackupNotWritten, destination, qt_error_string(EBUSY)});
    if (target.size() > 0 && schema::holdsNothing(*this))
        throw LibraryFailure({Cause::BackupWouldEmpty, destination});
    try {
        copyTo(resolved, whose == Whose::Everyone ? Copy::Backup : Copy::OfOnePlayer);
    } catch (const LibraryFailure& failure) {
        if (failure.problem().cause != Cause::Unavailable)
            throw;
        throw LibraryFailure({Cause::BackupNotWritten, destination, failure.problem().detail});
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
        if (QFile file(path() + QLatin1String(suffix));
            file.exists() && !file.rename(aside + QLatin1String(suffix)))
            throw LibraryFailure({Cause::Unavailable, path(), file.errorString()});
    }
    m_refusal.reset();
    m_isChecked = false;
    return aside;
}

QString Database::siblingPath(const QString& label) const
{
    const QFileInfo file(path());
    return file.dir().filePath(
        QStringLiteral("%1-%2-%3.sqlite")
            .arg(file.completeBaseName(), label, QDate::currentDate().toString(Qt::ISODate)));
}

void Database::copyTo(const QString& destination, Copy purpose)
{
    const DraftFolder draft(path(), QFileInfo(destination).dir());
    if (!draft.failure().isEmpty())
        throw LibraryFailure({Cause::Unavailable, path(), draft.failure()});
    Query(*this, "VACUUM INTO ?").run({draft.filePath()});
    QFile::setPermissions(draft.filePath(), QFile::ReadOwner | QFile::WriteOwner);
    if (purpose == Copy::OfOnePlayer) {
        Database copy(draft.filePath(), Role::Scratch);
        keepOnlyPlayer(copy, player());
    }
    if (purpose != Copy::BeforeUpgrade)
        copyValuesInto(draft.filePath(), path());
    else if (QFile::exists(destination))
        return;
    if (const auto failure = moveFile(draft.filePath(), destination))
        throw LibraryFailure({Cause::Unavailable, path(), *failure});
}

QSqlDatabase Database::connection()
{
    if (m_refusal)
        throw LibraryFailure(*m_refusal);
    return SqlFile::connection();
}

/// It appears with all its tables or not at all, so a library of no bytes is one that was damaged.
void Database::create()
{
    const QDir folder = QFileInfo(path()).dir();
    folder.mkpath(QStringLiteral("."));
    const DraftFolder draft(path(), folder);
    QLockFile turn(path() + QStringLiteral(".lock"));
    if (!draft.failure().isEmpty() || !turn.tryLock(busyMilliseconds))
        throw LibraryFailure({Cause::Unavailable, path(), draft.failure()});
    if (QFile::exists(path()))
        return;
    try {
        static_cast<void>(Database(draft.filePath(), Role::Scratch).connection());
    } catch (const LibraryFailure& failure) {
        throw LibraryFailure({Cause::Unavailable, path(), failure.problem().detail});
    }
    // These belong to a library that has been deleted.
    for (const char* suffix : {"-wal", "-shm", "-journal"})
        QFile::remove(path() + QLatin1String(suffix));
    if (const auto failure = moveFile(draft.filePath(), path()))
        throw LibraryFailure({Cause::Unavailable, path(), *failure});
}

void Database::open()
{
    if (m_role == Role::Library) {
        DraftFolder::removeAbandoned(path());
        if (!QFile::exists(path()))
            create();
        // SQLite would take it for a new one, and delete its log.
        constexpr qint64 smallestPage = 512;
        if (const QFileInfo file(path()); file.isFile() && file.size() < smallestPage)
            refuse(Cause::Damaged);
    }
    connectToFile();

    checkVersion();
    // Before the upgrade, which could write over what is left of a damaged one.
    if (m_role == Role::Scratch)
        check();
    Query(*this, "PRAGMA synchronous = FULL").run();
    // Some builds would write zeros over the whole of a large record each time that it is saved.
    Query(*this, "PRAGMA secure_delete = FAST").run();
    Query(*this, "PRAGMA cache_size = -16384").run();
    const int version = schema::versionOf(*this);
    if (version == schema::latestVersion())
        return;
    // If another copy of the program has upgraded the file meanwhile, its backup is there already.
    if (version > 0 && m_role == Role::Library)
        copyTo(siblingPath(QStringLiteral("version-%1").arg(version)), Copy::BeforeUpgrade);
    write([this] { schema::migrate(*this); });
}

void Database::checkVersion()
{
    if (!schema::isOursOrEmpty(*this))
        refuse(Cause::Damaged);
    if (schema::versionOf(*this) > schema::latestVersion())
        refuse(Cause::Newer);
}

void Database::failAs(LibraryProblem::Cause cause, const QString& detail)
{
    if (cause == Cause::Damaged)
        refuse(cause, detail);
    throw LibraryFailure({cause, path(), detail});
}

void Database::refuse(LibraryProblem::Cause cause, const QString& detail)
{
    const LibraryProblem problem{cause, path(), detail};
    if (m_role == Role::Library)
        m_refusal = problem;
    throw LibraryFailure(problem);
}

} // namespace banmen
