#pragma once

#include "library/profile.h"

#include <QObject>

#include <functional>
#include <optional>

namespace banmen {

class Database;
class Library;

/// The players of the library, of whom one is at this window.
class Roster : public QObject {
    Q_OBJECT

public:
    Roster(Library& library, ProfileId current);

    /// With those who have been removed. Empty until the library has answered.
    [[nodiscard]] const std::vector<Profile>& all() const { return m_all; }
    [[nodiscard]] std::vector<Profile> present() const;
    [[nodiscard]] Profile current() const;

    /// Finds what another copy of the program has changed.
    void reload();
    void add(const QString& name);
    void rename(ProfileId id, const QString& name);
    void remove(ProfileId id);
    void bringBack(ProfileId id);

signals:
    void changed();
    /// After each change that was asked for.
    void answered(std::optional<banmen::ProfileRefusal> refusal);
    /// The current player is none, or no longer, and this one should take their place.
    void displaced(banmen::ProfileId successor);

private:
    void change(const std::function<std::optional<ProfileRefusal>(Database&)>& work);

    Library& m_library;
    ProfileId m_current;
    std::vector<Profile> m_all;
    /// A player whom another window removes may go on until this one closes.
    bool m_mustBePresent = true;
};

} // namespace banmen
