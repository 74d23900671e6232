#include "library/profile_store.h"

#include "formats/io/text.h"
#include "library/database.h"
#include "library/game_summary.h"
#include "library/query.h"

#include <QUuid>

namespace banmen {

namespace {

/// In the order of Profile::Standing.
constexpr std::array standingNames{"present", "removed", "pupil"};

QVariant standingValue(Profile::Standing standing)
{
    return textValue(standingNames.at(static_cast<std::size_t>(standing)));
}

std::optional<ProfileRefusal> faultOfName(Database& database, const QString& name,
                                          std::optional<ProfileId> bearer)
{
    if (name.isEmpty())
        return ProfileRefusal::NoName;
    if (name.size() > Profile::longestName)
        return ProfileRefusal::LongName;
    const auto other = findProfile(database, name);
    if (!other || other->id == bearer)
        return std::nullopt;
    return other->standing == Profile::Standing::Removed ? ProfileRefusal::NameOfRemoved
                                                         : ProfileRefusal::NameTaken;
}

void setStanding(Database& database, ProfileId id, Profile::Standing standing)
{
    Query(database, "UPDATE players SET standing = ? WHERE id = ?")
        .run({standingValue(standing), id});
}

} // namespace

std::vector<Profile> loadProfilesAndPupils(Database& database)
{
    std::vector<Profile> profiles;
    Query row(database, "SELECT id, uuid, name, standing FROM players ORDER BY id");
    for (row.run(); row.next();) {
        const auto* const name = std::ranges::find(standingNames, row[3].toString().toStdString());
        profiles.push_back({row[0].toLongLong(), row[1].toString(), row[2].toString(),
                            name == standingNames.end()
                                ? Profile::Standing::Present
                                : static_cast<Profile::Standing>(name - standingNames.begin())});
    }
    return profiles;
}

std::vector<Profile> loadProfiles(Database& database)
{
    std::vector<Profile> profiles = loadProfilesAndPupils(database);
    std::erase_if(profiles,
                  [](const Profile& each) { return each.standing == Profile::Standing::Pupil; });
    return profiles;
}

std::optional<Profile> findProfile(Database& database, const QString& name)
{
    const QString wanted = searchForm(tidyName(name));
    for (const Profile& profile : loadProfiles(database)) {
        if (!wanted.isEmpty() && searchForm(profile.name) == wanted)
            return profile;
    }
    return std::nullopt;
}

QString tidyName(const QString& name)
{
    return text::toQString(text::withoutControls(name.toStdString())).simplified();
}

std::variant<ProfileId, ProfileRefusal> addProfile(Database& database, const QString& name)
{
    std::variant<ProfileId, ProfileRefusal> result;
    database.write([&] {
        if (const auto fault = faultOfName(database, tidyName(name), {}))
            result = *fault;
        else
            result = insertProfile(database, {.uuid = QUuid::createUuid().toString(QUuid::Id128),
                                              .name = tidyName(name)});
    });
    return result;
}

std::optional<ProfileRefusal> renameProfile(Database& database, ProfileId id, const QString& name)
{
    std::optional<ProfileRefusal> fault;
    database.write([&] {
        fault = faultOfName(database, tidyName(name), id);
        if (!fault)
            Query(database, "UPDATE players SET name = ? WHERE id = ?").run({tidyName(name), id});
    });
    return fault;
}

std::optional<ProfileRefusal> removeProfile(Database& database, ProfileId id)
{
    bool isLast = false;
    database.write([&] {
        isLast = std::ranges::none_of(loadProfiles(database), [id](const Profile& other) {
            return other.id != id && other.standing == Profile::Standing::Present;
        });
        if (!isLast)
            setStanding(database, id, Profile::Standing::Removed);
    });
    return isLast ? std::optional(ProfileRefusal::LastPlayer) : std::nullopt;
}

void bringBackProfile(Database& database, ProfileId id)
{
    database.write([&] { setStanding(database, id, Profile::Standing::Present); });
}

ProfileId insertProfile(Database& database, const Profile& profile)
{
    return Query(database, R"(
        INSERT INTO players VALUES (
            max(?, 1 + (SELECT seq FROM sqlite_sequence WHERE name = 'players')), ?, ?, ?))")
        .run({profile.id, profile.uuid, textValue(profile.name.toStdString()),
              standingValue(profile.standing)})
        .insertedId();
}

} // namespace banmen
