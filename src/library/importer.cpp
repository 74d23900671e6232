#include "library/importer.h"

#include "formats/sgf/sgf.h"
#include "library/fingerprint.h"
#include "library/game_store.h"
#include "library/listings.h"

#include <QDeadlineTimer>

namespace banmen {

namespace {

void addWarnings(const Warnings& ofGame, int index, ImportProgress& progress)
{
    for (const ReadWarning& warning : ofGame.all()) {
        if (index == 0 || !warning.isAboutFile())
            progress.warnings.add(warning);
    }
}

} // namespace

struct Importer::Ready {
    GameSummary summary;
    std::string sgf;
    qint64 fingerprint;
    QVariant textFingerprint;
};

Importer::Importer(GameFile file) : m_file(std::move(file)), m_progress{.total = m_file.gameCount()}
{
}

void Importer::importSome(Database& database, const Observer& observer)
{
    // Reading comes first, outside the transaction, which leaves another copy of the program gaps
    // in which to save.
    ImportProgress progress = m_progress;
    std::vector<Ready> batch;
    const bool needsText = hasTextFingerprints(database);
    const QDeadlineTimer deadline(50);
    for (int index = progress.done();
         index < progress.total && (index == m_progress.done() || !deadline.hasExpired());
         ++index) {
        ReadGame read = m_file.read(index);
        addWarnings(read.warnings, index, progress);
        auto* game = std::get_if<Game>(&read.result);
        if (observer && (!game || !read.warnings.all().empty()))
            observer(index, read);
        if (game) {
            game->goTo(game->mainLineEnd());
            batch.push_back({GameSummary::of(*game), sgfText(*game), fingerprintOf(*game),
                             needsText ? textFingerprintOf(*game) : QVariant()});
        } else if (progress.unreadable++ == 0) {
            progress.firstError = std::get<ReadError>(read.result);
        }
    }

    database.write([&] {
        Query findCopies(database, QStringLiteral(R"(
            SELECT id, CAST(sgf AS BLOB), %1 AS is_listed FROM games CROSS JOIN records ON game_id = id
            WHERE fingerprint IN (?, ?) AND deleted_at IS NULL AND (is_listed OR shared))")
                                       .arg(isListedFor(database.player())));
        GameInserter inserter(database);
        for (const Ready& game : batch) {
            const auto [entry, isFirst] = m_unmatchedCopies.try_emplace(game.fingerprint);
            if (isFirst)
                entry->second =
                    copiesAmong(findCopies.run({game.fingerprint, game.textFingerprint}), game.sgf);
            const bool known = entry->second.own-- > 0;
            if (!known)
                add(database, inserter, game, entry->second);
            ++(known ? progress.known : progress.added);
        }
    });
    m_progress = progress;
}

Importer::Copies Importer::copiesAmong(Query& rows, std::string_view source)
{
    Copies copies;
    while (rows.next()) {
        const QByteArray bytes = rows[1].toByteArray();
        const std::string_view sgf(bytes.cbegin(), bytes.cend());
        // A damaged copy does not stand for the game, so its source can be imported again.
        if (rows[2].toBool())
            copies.own += sgf == source || fromSgfText(sgf) ? 1 : 0;
        else
            (sgf == source ? copies.ofOthers : copies.changedByOthers)
                .push_back(rows[0].toLongLong());
    }
    return copies;
}

void Importer::add(Database& database, GameInserter& inserter, const Ready& game, Copies& copies)
{
    if (!copies.ofOthers.empty()) {
        listGame(database, copies.ofOthers.back(), database.player());
        copies.ofOthers.pop_back();
        return;
    }
    auto origin = GameInserter::Origin::Collection;
    // The player gets the game as the file has it, and still sees it only once.
    if (!copies.changedByOthers.empty()) {
        unlistGames(database, {copies.changedByOthers.back()}, database.player());
        copies.changedByOthers.pop_back();
        origin = GameInserter::Origin::Brought;
    }
    inserter.insert(game.summary, game.sgf, game.fingerprint, origin);
}

} // namespace banmen
