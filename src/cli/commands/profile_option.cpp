#include "cli/commands/profile_option.h"

#include "cli/console.h"
#include "library/profile_store.h"
#include "text/problem_messages.h"

#include <QFile>

namespace banmen::cli {

void chooseProfile(Database& database, const Options& options, bool mayAdd)
{
    if (!options.profile)
        return;
    const QString name = tidyName(*options.profile);
    std::optional<ProfileRefusal> refusal;
    const auto find = [&] {
        return QFile::exists(database.path()) ? findProfile(database, name) : std::nullopt;
    };
    if (mayAdd && !find()) {
        if (const auto result = addProfile(database, name);
            std::holds_alternative<ProfileRefusal>(result))
            refusal = std::get<ProfileRefusal>(result);
    }
    const auto player = find();
    if (!player)
        throw UsageError(refusal ? ProblemMessages::refusal(*refusal)
                                 : Cli::tr("No player is called “%1”").arg(name));
    if (player->standing == Profile::Standing::Removed)
        throw UsageError(
            Cli::tr("“%1” has been removed. Bring them back in the window first.").arg(name));
    database.choosePlayer(player->id);
}

void requireProfile(const Options& options)
{
    Database database;
    chooseProfile(database, options);
}

} // namespace banmen::cli
