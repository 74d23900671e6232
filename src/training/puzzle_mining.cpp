#include "training/puzzle_mining.h"

#include "coach/prover.h"
#include "formats/io/text.h"
#include "training/puzzle_finder.h"
#include "training/puzzle_rating.h"
#include "training/task_check.h"

#include <algorithm>
#include <set>
#include <stdexcept>

namespace banmen::training {

namespace {

constexpr int usualSetSize = 5000;
constexpr int shardsInRound = 8;

/// A line for each puzzle: its group, a tab, and its line in the file.
Bytes mineShard(GameKind game, int games, Random random, const Quotas& quotas)
{
    CpuPlayer cpu;
    QByteArray lines;
    for (int index = 0; index < games; ++index) {
        for (auto& find : finderOf(game).findInGame(random.branch(index), quotas, cpu)) {
            if (!find || !objectionTo(find->puzzle).isEmpty())
                continue;
            find->puzzle.rating = estimatedRating(find->puzzle, cpu);
            lines += (text::toQString(find->group) + u'\t' + puzzleLine(find->puzzle) + u'\n')
                         .toLatin1();
        }
    }
    return {lines.begin(), lines.end()};
}

} // namespace

Bytes minePuzzles(GameKind game, int count, Random random, const Workspace& workspace)
{
    Quotas quotas([game, count](const std::string& group) {
        return (finderOf(game).quotaOf(group) * count + usualSetSize - 1) / usualSetSize;
    });
    const int gamesInShard = std::clamp(count / 200, 1, 25);
    std::set<QString> ids;
    std::multimap<int, QString> byRating;

    // Each round knows which groups those before it have filled.
    for (int round = 0, lastFruitful = 0; std::ssize(ids) < count; ++round) {
        if (round - lastFruitful > 100)
            throw std::runtime_error("no more puzzles of the missing kinds turn up");
        std::vector<Bytes> shards(shardsInRound);
        workspace.forEach(shardsInRound, [&](int shard) {
            shards[shard] = workspace.step(
                QStringLiteral("puzzles-%1-%2-%3").arg(count).arg(round).arg(shard), [&] {
                    return mineShard(game, gamesInShard, random.branch(round).branch(shard),
                                     quotas);
                });
        });
        for (const Bytes& shard : shards) {
            for (const QString& line :
                 QString::fromLatin1(QByteArrayView(shard)).split(u'\n', Qt::SkipEmptyParts)) {
                const std::string group = line.section(u'\t', 0, 0).toStdString();
                const QString puzzle = line.section(u'\t', 1);
                const PuzzleSet::Entry entry = PuzzleSet(game, puzzle.toLatin1()).entries().front();
                if (quotas.hasRoom(group) && ids.insert(entry.id).second) {
                    quotas.add(group);
                    lastFruitful = round;
                    byRating.emplace(entry.rating, puzzle);
                }
            }
        }
        workspace.log(QStringLiteral("%1 puzzles from %2 games")
                          .arg(ids.size())
                          .arg((round + 1) * shardsInRound * gamesInShard));
    }

    QByteArray file;
    for (const auto& [rating, line] : byRating)
        file += line.toLatin1() + '\n';
    return {file.begin(), file.end()};
}

Bytes withNewThemes(GameKind game, const PuzzleSet& puzzles, const Workspace& workspace)
{
    const PuzzleFinder& finder = finderOf(game);
    std::vector<Puzzle> all(puzzles.entries().size());
    std::vector<std::vector<std::string>> ideas(all.size());
    workspace.forEach(static_cast<int>(all.size()), [&](int index) {
        Puzzle& puzzle = all[index] = puzzles.at(index);
        ideas[index] = finder.ideasOf(puzzle);
        if (puzzle.goal != Goal::Defend)
            return;
        const Square first = puzzle.solution.front().square();
        if (auto line = proverOf(game).holdingLine(puzzle.game.position(), first); !line.empty())
            puzzle.solution = std::move(line);
    });

    Quotas counts([](const std::string&) { return 0; });
    QByteArray file;
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index].themes = finder.themesOf(all[index], ideas[index], counts);
        for (const std::string& theme : all[index].themes)
            counts.add(theme);
        file += puzzleLine(all[index]).toLatin1() + '\n';
    }
    return {file.begin(), file.end()};
}

QStringList objectionsTo(const PuzzleSet& puzzles, const Workspace& workspace)
{
    std::vector<QString> objections(puzzles.entries().size());
    workspace.forEach(static_cast<int>(objections.size()),
                      [&](int index) { objections[index] = objectionTo(puzzles.at(index)); });
    QStringList lines;
    for (std::size_t index = 0; index < objections.size(); ++index) {
        if (!objections[index].isEmpty())
            lines << puzzles.entries()[index].id + QStringLiteral(": ") + objections[index];
    }
    return lines;
}

} // namespace banmen::training
