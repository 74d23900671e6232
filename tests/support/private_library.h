#pragma once

#include "library/catalog.h"
#include "library/game_store.h"
#include "library/importer.h"
#include "library/position_index.h"
#include "support/games.h"

#include <QTemporaryDir>

namespace banmen::test {

/// Imports all of `text`, and indexes it.
inline ImportProgress importAll(Database& database, const QByteArray& text)
{
    Importer importer(GameFile::fromBytes(text));
    while (!importer.isDone())
        importer.importSome(database);
    while (indexSomeGames(database, 100)) {
    }
    return importer.progress();
}

/// A library in a folder of its own.
struct PrivateLibrary {
    QTemporaryDir folder;
    QString path = folder.filePath("library.sqlite");
    Database database{path};

    [[nodiscard]] std::size_t count(const GameFilter& filter = {})
    {
        return findGames(database, filter).size();
    }
    [[nodiscard]] QString movesAt(GameId id)
    {
        return movesOf(loadGame(database, id).value().game);
    }
};

} // namespace banmen::test
