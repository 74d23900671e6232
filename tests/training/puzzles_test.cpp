#include "support/games.h"
#include "support/win_checker.h"
#include "training/puzzle_mining.h"
#include "training/task_check.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <set>

using namespace banmen;
using namespace banmen::test;
using namespace banmen::training;

namespace {

std::vector<Puzzle> sampleOf(GameKind game, int count)
{
    const PuzzleSet& set = PuzzleSet::builtIn(game);
    Random random(1);
    std::vector<Puzzle> sample;
    while (std::ssize(sample) < count)
        sample.push_back(set.at(random.below(static_cast<int>(set.entries().size()))));
    return sample;
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void theSetsAreLargeVariedAndWithoutRepeats()
    {
        qint64 bytes = 0;
        for (const GameKind game : allGames) {
            const PuzzleSet& set = PuzzleSet::builtIn(game);
            const auto& entries = set.entries();
            QVERIFY(entries.size() >= 5000);
            QVERIFY(std::ranges::is_sorted(entries, {}, &PuzzleSet::Entry::rating));
            QVERIFY(entries[entries.size() * 19 / 20].rating - entries[entries.size() / 20].rating
                    >= 800);
            QVERIFY(std::ranges::count_if(set.themes(),
                                          [](const auto& theme) { return theme.second >= 100; })
                    >= 8);

            std::set<QString> ids;
            for (std::size_t index = 0; index < entries.size(); ++index) {
                const Puzzle puzzle = set.at(index);
                QCOMPARE(QString::fromStdString(puzzle.id()), entries[index].id);
                QVERIFY(ids.insert(entries[index].id).second);
                QVERIFY(puzzle.goal != Goal::Win
                        || puzzle.end().outcome() == winFor(puzzle.game.position().toMove()));
                bytes += puzzleLine(puzzle).size() + 1;
            }
        }
        QVERIFY(bytes <= 2 << 20);
    }

    void aSampleHoldsAgainstTheEngine()
    {
        for (const GameKind game : allGames) {
            for (const Puzzle& puzzle : sampleOf(game, 60))
                QCOMPARE(QString::fromStdString(puzzle.id()) + objectionTo(puzzle),
                         QString::fromStdString(puzzle.id()));
        }
    }

    void shortWinsHoldByTheRulesAlone()
    {
        int checked = 0;
        for (const Puzzle& puzzle : sampleOf(GameKind::Gomoku, 60)) {
            if (puzzle.goal == Goal::Win && puzzle.solution.size() <= 7) {
                QVERIFY2(WinChecker::winsWith(puzzle.game.position(), puzzle.solution),
                         puzzle.id().c_str());
                ++checked;
            }
        }
        QVERIFY(checked >= 10);
    }

    void aSpoiltSolutionIsObjectedTo()
    {
        for (const GameKind game : allGames) {
            for (Puzzle puzzle : sampleOf(game, 6)) {
                const std::vector<Square> legal = puzzle.game.position().legalMoves();
                puzzle.solution = {Move(legal.front()) == puzzle.solution.front() ? legal.back()
                                                                                  : legal.front()};
                QVERIFY(!objectionTo(puzzle).isEmpty());
            }
        }
    }

    void aPuzzleIsDrawnNearTheRatingAndTheDaysDiffer()
    {
        const PuzzleSet& set = PuzzleSet::builtIn(GameKind::Othello);
        std::set<std::size_t> drawn;
        std::set<std::size_t> daily;
        for (int seed = 0; seed < 50; ++seed) {
            const std::size_t index =
                set.near(1200, seed, [](const auto&) { return true; }).value();
            QVERIFY(std::abs(set.entries()[index].rating - 1200) <= 100);
            drawn.insert(index);
            daily.insert(set.ofTheDay(QDate(2027, 1, 1).addDays(seed)));
        }
        QVERIFY(drawn.size() > 25 && daily.size() == 50);
        QVERIFY(!set.near(1200, 0, [](const auto&) { return false; }));
    }

    void miningResumesToTheSameSet()
    {
        const QTemporaryDir folder;
        const auto mine = [&](int threads) {
            return minePuzzles(GameKind::Othello, 4, Random(1),
                               Workspace(folder.path(), "test", threads, [](const QString&) {}));
        };
        const Bytes first = mine(2);
        QVERIFY(std::ranges::count(first, '\n') >= 4);
        QVERIFY(QFile::remove(folder.filePath("puzzles-4-0-3")));
        QCOMPARE(mine(1), first);
    }
};

QTEST_GUILESS_MAIN(PuzzlesTest)
#include "puzzles_test.moc"
