#include "study/roster.h"

#include "library/library.h"
#include "library/profile_store.h"

namespace banmen {

Roster::Roster(Library& library, ProfileId current) : m_library(library), m_current(current)
{
    connect(&library, &Library::restoreEnded, this, [this] {
        m_mustBePresent = true;
        reload();
    });
    reload();
}

std::vector<Profile> Roster::present() const
{
    std::vector<Profile> players = m_all;
    std::erase_if(players,
                  [](const Profile& each) { return each.standing != Profile::Standing::Present; });
    return players;
}

Profile Roster::current() const
{
    const auto found = std::ranges::find(m_all, m_current, &Profile::id);
    return found == m_all.end() ? Profile{m_current} : *found;
}

void Roster::reload()
{
    const bool mustBePresent = std::exchange(m_mustBePresent, false);
    m_library.ask(loadProfiles, this, [this, mustBePresent](const std::vector<Profile>& all) {
        if (std::exchange(m_all, all) != all)
            emit changed();
        const std::vector<Profile> here = present();
        if (mustBePresent && !here.empty()
            && std::ranges::count(here, m_current, &Profile::id) == 0)
            emit displaced(here.front().id);
    });
}

void Roster::add(const QString& name)
{
    change([name](Database& database) {
        const auto result = addProfile(database, name);
        const auto* refusal = std::get_if<ProfileRefusal>(&result);
        return refusal ? std::optional(*refusal) : std::nullopt;
    });
}

void Roster::rename(ProfileId id, const QString& name)
{
    change([id, name](Database& database) { return renameProfile(database, id, name); });
}

void Roster::remove(ProfileId id)
{
    m_mustBePresent = id == m_current;
    change([id](Database& database) { return removeProfile(database, id); });
}

void Roster::bringBack(ProfileId id)
{
    change([id](Database& database) {
        bringBackProfile(database, id);
        return std::optional<ProfileRefusal>();
    });
}

void Roster::change(const std::function<std::optional<ProfileRefusal>(Database&)>& work)
{
    m_library.ask(work, this,
                  [this](std::optional<ProfileRefusal> refusal) { emit answered(refusal); });
    reload();
}

} // namespace banmen
