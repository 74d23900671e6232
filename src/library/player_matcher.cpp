#include "library/player_matcher.h"

#include "library/database.h"
#include "library/profile_store.h"
#include "library/query.h"
#include "library/schema.h"

namespace banmen {

namespace {

using Standing = Profile::Standing;

class PlayerMatcher {
public:
    explicit PlayerMatcher(Database& database)
        : m_database(database), m_own(loadProfilesAndPupils(database))
    {
    }

    PlayerMatch match(const std::vector<Profile>& ofBackup, bool isForChosen)
    {
        const auto isLocal = [](const Profile& each) { return each.standing != Standing::Pupil; };
        const auto first = std::ranges::find_if(ofBackup, isLocal);
        const bool isOfOne = std::ranges::count_if(ofBackup, isLocal) == 1;
        const Profile* host = own(isOfOne ? m_database.player() : firstProfile);
        host = host != nullptr ? host : own(firstProfile);
        if (isOfOne && isForChosen && host != nullptr)
            take(*first, host->id);
        for (const Profile& wanted : ofBackup) {
            if (const auto same = std::ranges::find(m_own, wanted.uuid, &Profile::uuid);
                same != m_own.end())
                take(wanted, same->id);
        }
        for (const Profile& wanted : ofBackup) {
            if (const auto named =
                    isLocal(wanted) ? findProfile(m_database, wanted.name) : std::nullopt)
                take(wanted, named->id);
        }
        if (first != ofBackup.end() && host != nullptr
            && ((isOfOne && first->name.isEmpty()) || isBlank(*host)) && take(*first, host->id))
            adopt(*first, *host, isOfOne);
        for (const Profile& wanted : ofBackup) {
            if (m_match.ids.contains(wanted.id))
                continue;
            m_match.ids[wanted.id] = insertProfile(m_database, withFreeName(wanted));
            m_match.added += isLocal(wanted) ? 1 : 0;
        }
        return m_match;
    }

private:
    [[nodiscard]] const Profile* own(ProfileId id) const
    {
        const auto found = std::ranges::find(m_own, id, &Profile::id);
        return found == m_own.end() ? nullptr : &*found;
    }

    /// Whether nobody has used it yet, so that the backup's first player can take its place.
    [[nodiscard]] bool isBlank(const Profile& player) const
    {
        const auto hasRows = [&](const char* table) {
            return !Query(m_database, QStringLiteral("SELECT 1 FROM %1 WHERE player = ?")
                                          .arg(QLatin1String(table)))
                        .single({player.id})
                        .isNull();
        };
        return player.name.isEmpty() && !hasRows("games") && !hasRows("listings")
               && std::ranges::none_of(schema::personalTables, [&](const char* table) {
                      // That one has only the answer to Home's first question.
                      return std::string_view(table) != "profile" && hasRows(table);
                  });
    }

    /// False if either is spoken for.
    bool take(const Profile& wanted, ProfileId id)
    {
        const bool isFree = !m_match.ids.contains(wanted.id)
                            && std::ranges::none_of(
                                m_match.ids, [id](const auto& pair) { return pair.second == id; });
        if (isFree)
            m_match.ids[wanted.id] = id;
        return isFree;
    }

    /// A blank player becomes the backup's.
    void adopt(const Profile& wanted, const Profile& host, bool isOfOne)
    {
        if (!isBlank(host))
            return;
        Query(m_database, "UPDATE OR IGNORE players SET uuid = ?, name = ? WHERE id = ?")
            .run({wanted.uuid, textValue(withFreeName(wanted).name.toStdString()), host.id});
        if (!isOfOne && wanted.standing == Standing::Removed)
            Query(m_database, "UPDATE players SET standing = 'removed' WHERE id = ?")
                .run({host.id});
    }

    [[nodiscard]] Profile withFreeName(Profile profile) const
    {
        const QString name = tidyName(profile.name).left(Profile::longestName);
        profile.name = name;
        for (int number = 2;
             profile.standing != Standing::Pupil && findProfile(m_database, profile.name); ++number)
            profile.name = QStringLiteral("%1 (%2)").arg(name, QString::number(number));
        return profile;
    }

    Database& m_database;
    std::vector<Profile> m_own;
    PlayerMatch m_match;
};

} // namespace

PlayerMatch matchPlayers(Database& database, const std::vector<Profile>& ofBackup, bool isForChosen)
{
    PlayerMatch match;
    database.write([&] { match = PlayerMatcher(database).match(ofBackup, isForChosen); });
    return match;
}

} // namespace banmen
