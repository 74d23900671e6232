#include "library/exporter.h"

#include "formats/io/save_file.h"
#include "formats/sgf/sgf.h"
#include "library/game_store.h"

namespace banmen {

ExportReport exportGames(Database& database, const std::vector<GameId>& ids, const QString& path)
{
    ExportReport report;
    std::string text;
    for (const GameId id : ids) {
        const auto stored = loadGame(database, id);
        ++(stored ? report.written : report.unreadable);
        text += stored ? sgfText(stored->game.atMainLineEnd()) : "";
    }
    if (report.written > 0)
        report.failure = saveFile(path, text);
    return report;
}

} // namespace banmen
