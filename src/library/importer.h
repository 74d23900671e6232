#pragma once

#include "formats/game_file.h"
#include "library/game_summary.h"
#include "library/import_progress.h"

#include <functional>
#include <unordered_map>

namespace banmen {

class Database;
class GameInserter;

/// Adds the games of a file to the library, in short transactions between which other work can go
/// on. It may be dropped at any point: what it has added stays.
///
/// Importing a file again adds nothing. A file that holds the same game three times does add three,
/// since records without names can be alike and still be different games. A game that another
/// player has imported is not stored again.
class Importer {
public:
    explicit Importer(GameFile file);

    [[nodiscard]] const ImportProgress& progress() const { return m_progress; }
    [[nodiscard]] bool isDone() const { return m_progress.done() == m_progress.total; }

    /// Told of each game that has a fault or warnings, with its index.
    using Observer = std::function<void(int, const ReadGame&)>;

    /// About a tenth of a second of work. After it has thrown, the importer is of no more use.
    void importSome(Database& database, const Observer& observer = {});

private:
    struct Ready;
    /// What the library has of one game.
    struct Copies {
        int own = 0;
        // In the collections of other players.
        std::vector<GameId> ofOthers = {};
        std::vector<GameId> changedByOthers = {};
    };

    [[nodiscard]] static Copies copiesAmong(Query& rows, std::string_view source);
    static void add(Database& database, GameInserter& inserter, const Ready& game, Copies& copies);

    GameFile m_file;
    ImportProgress m_progress;
    /// By fingerprint: the copies that the library had, less those met in the file so far.
    std::unordered_map<qint64, Copies> m_unmatchedCopies;
};

} // namespace banmen
