#pragma once

#include "formats/game_file.h"

#include <functional>
#include <unordered_map>

namespace banmen {

class Database;

struct ImportProgress {
    int total = 0;
    int added = 0;
    int known = 0; ///< Already in the library.
    int unreadable = 0;
    std::optional<ReadError> firstError = {};

    [[nodiscard]] int done() const { return added + known + unreadable; }
};

/// Adds the games of a file to the library, in short transactions between which other work can go
/// on. It may be dropped at any point: what it has added stays.
///
/// Importing a file again adds nothing. A file that holds the same game three times does add three,
/// since records without names can be alike and still be different games.
class Importer {
public:
    explicit Importer(GameFile file);

    [[nodiscard]] const ImportProgress& progress() const { return m_progress; }
    [[nodiscard]] bool isDone() const { return m_progress.done() == m_progress.total; }

    /// About a tenth of a second of work. After it has thrown, the importer is of no more use.
    void importSome(Database& database,
                    const std::function<void(const ReadError&)>& onUnreadable = {});

private:
    GameFile m_file;
    ImportProgress m_progress;
    /// By fingerprint: the copies that the library had, less those met in the file so far.
    std::unordered_map<qint64, int> m_unmatchedCopies;
};

} // namespace banmen
