#pragma once

#include "library/catalog.h"
#include "library/game_store.h"
#include "library/importer.h"
#include "library/position_index.h"
#include "library/restorer.h"
#include "support/games.h"

#include <QTemporaryDir>

#include <functional>
#include <optional>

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

inline RestoreProgress restore(Database& database, const QString& path, bool isForChosen = false)
{
    Restorer restorer(path, database, isForChosen);
    while (!restorer.isDone())
        restorer.restoreSome(database);
    return restorer.progress();
}

inline std::optional<LibraryProblem::Cause> problemWith(const std::function<void()>& work)
{
    try {
        work();
        return std::nullopt;
    } catch (const LibraryFailure& failure) {
        return failure.problem().cause;
    }
}

inline Game againstCpu(std::string_view moves, Color cpu = Color::White)
{
    Game game = gameFrom(moves);
    game.info().players[cpu].kind = Level(4);
    return game;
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
