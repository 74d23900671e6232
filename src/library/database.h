#pragma once

#include "library/library_problem.h"

#include <QSqlDatabase>

#include <functional>
#include <optional>

namespace banmen {

/// One connection to the library file, for one thread. It opens, creates or migrates the file on
/// first use, and tries again on each use after a failure that may pass.
class Database {
public:
    explicit Database(QString path = defaultPath());
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    [[nodiscard]] static QString defaultPath();

    /// Runs `work` as one transaction: all of it is on the disk when this returns, or none.
    ///
    /// Damage can hide anywhere in a file, so all of it is checked before the first write. Reading
    /// does not wait for that check, which keeps start-up quick.
    void write(const std::function<void()>& work);

    /// Gives up on the file: throws now, and on every later use.
    [[noreturn]] void refuse(LibraryProblem::Cause cause, const QString& detail = {});

private:
    friend class Query;

    [[nodiscard]] QSqlDatabase connection();
    void open();
    void close();
    void checkVersion();
    void useWriteAheadLog();
    [[noreturn]] void fail(const QSqlError& error);

    QString m_path;
    QString m_connectionName;
    bool m_isOpen = false;
    bool m_isChecked = false;
    /// Once set, the file is not touched again.
    std::optional<LibraryProblem> m_refusal;
};

} // namespace banmen
