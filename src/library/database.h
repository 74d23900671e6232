#pragma once

#include "library/profile.h"
#include "library/sql_file.h"
#include "library/user_folders.h"

#include <QScopeGuard>

#include <cstdint>
#include <utility>

namespace banmen {

/// One connection to the library file, for one thread. It opens, creates or migrates the file on
/// first use, and tries again on each use after a failure that may pass.
class Database final : public SqlFile {
public:
    enum class Role : std::uint8_t {
        Library,
        /// A copy to read from and throw away, or a library that is still being made.
        Scratch,
    };

    explicit Database(QString path = usualLibraryPath(), Role role = Role::Library);

    /// Whose games and school all questions and changes are about. Unless one is chosen, it is the
    /// first player who has not been removed.
    [[nodiscard]] ProfileId player();
    void choosePlayer(std::optional<ProfileId> player) { m_player = player; }
    /// Returns what `work` does while another player is chosen.
    template <typename Work>
    auto asPlayer(ProfileId other, const Work& work)
    {
        const auto back =
            qScopeGuard([this, own = std::exchange(m_player, other)] { m_player = own; });
        return work();
    }

    /// Runs `work` as one transaction: all of it is on the disk when this returns, or none.
    ///
    /// Damage can hide anywhere in a file, so all of it is checked before the first write. Reading
    /// does not wait for that check, which keeps start-up quick.
    void write(const std::function<void()>& work);

    /// Throws if SQLite finds the file or one of its indexes damaged. It reads all of it.
    void check();

    /// Writes the library, as it is at one moment, to a file: all at once or not at all. The
    /// remembered values and the problem sets go with it, whoever it is of.
    /// Neither a damaged library nor an empty one replaces a file.
    void backUp(const QString& destination, Whose whose = Whose::Everyone);
    /// Gives the file another name, and returns that. The next use starts a new library.
    QString setAside();

protected:
    [[nodiscard]] QSqlDatabase connection() override;

private:
    /// Gives up on the file: throws now, and on every later use.
    [[noreturn]] void refuse(LibraryProblem::Cause cause, const QString& detail = {});
    /// A name beside the library's, with today's date.
    [[nodiscard]] QString siblingPath(const QString& label) const;
    enum class Copy : std::uint8_t { Backup, OfOnePlayer, BeforeUpgrade };
    void copyTo(const QString& destination, Copy purpose);

    void create();
    void open() override;
    void checkVersion();
    [[noreturn]] void failAs(LibraryProblem::Cause cause, const QString& detail) override;

    Role m_role;
    std::optional<ProfileId> m_player;
    bool m_isChecked = false;
    /// Once set, the file is not touched again.
    std::optional<LibraryProblem> m_refusal;
};

} // namespace banmen
