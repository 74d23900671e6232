// Built twice: as it is, and with ThreadSanitizer.

#include "engine/hash_table.h"
#include "engine/othello/othello_engine.h"
#include "engine/thread_pool.h"
#include "rules/othello/othello_rules.h"
#include "support/othello_oracle.h"

#include <QTest>

#include <cstdint>

using namespace banmen;
using namespace banmen::othello;
using namespace banmen::test;

namespace {

/// Counts the leaves of a tree in which every node is a split point of three.
void countLeaves(ThreadPool& pool, int thread, const SplitPoint* parent, int depth,
                 std::atomic<int>& leaves)
{
    if (depth == 0) {
        ++leaves;
        std::this_thread::yield();
        return;
    }
    SplitPoint splitPoint(parent, depth, 3);
    pool.share(splitPoint, thread,
               [&](int helper, int) { countLeaves(pool, helper, &splitPoint, depth - 1, leaves); });
}

struct Echo {
    std::uint64_t key = 0;

    [[nodiscard]] static int priority() { return 0; }
};

} // namespace

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void aPoolDoesEveryTaskOnce()
    {
        ThreadPool pool(4);
        std::atomic<int> leaves = 0;
        countLeaves(pool, 0, nullptr, 7, leaves);
        QCOMPARE(leaves.load(), 2187);
    }

    void aCancelledSplitPointStartsNoMoreTasks()
    {
        ThreadPool pool(1);
        SplitPoint splitPoint(nullptr, 1, 10);
        const SplitPoint below(&splitPoint, 0, 1);
        int done = 0;
        pool.share(splitPoint, 0, [&](int, int) {
            if (++done == 3)
                splitPoint.cancel();
        });
        QCOMPARE(done, 3);
        QVERIFY(below.isCancelled());
    }

    void theTableNeverGivesAnotherKeysEntry()
    {
        HashTable<Echo> table;
        std::atomic<int> hits = 0;
        std::atomic<int> wrong = 0;
        const auto churn = [&] {
            for (std::uint64_t i = 0; i < 200'000; ++i) {
                // Six keys compete for the four slots of one bucket.
                const std::uint64_t key = hashMix(hashMix(i) % 6) << 8;
                if (const auto entry = table.find(key))
                    ++(entry->key == hashMix(key) ? hits : wrong);
                table.store(key, {hashMix(key)});
            }
        };
        {
            const std::jthread other(churn);
            churn();
        }
        QVERIFY(hits > 0);
        QCOMPARE(wrong.load(), 0);
    }

    void severalThreadsSolveAsMinimaxDoes()
    {
        for (int seed = 0; seed < 3; ++seed) {
            const Position position = randomPosition(seed, 16);
            const Candidate best = OthelloEngine()
                                       .search(position, {.threads = 2 + seed % 3}, {}, {})
                                       .candidates.at(0);
            const auto score = static_cast<int>(best.score);
            QCOMPARE(plainSolve(discsOf(position), score - 1, score + 1), score);
            QCOMPARE(-plainSolve(discsOf(position.after(best.move)), -score - 1, -score + 1),
                     score);
        }
    }

    void severalThreadsSolveAsOneDoes()
    {
        for (int seed = 0; seed < 4; ++seed) {
            const Position position = randomPosition(seed, 18);
            const auto scoreWith = [&](int threads) {
                return OthelloEngine()
                    .search(position, {.threads = threads}, {}, {})
                    .candidates.at(0)
                    .score;
            };
            QCOMPARE(scoreWith(4), scoreWith(1));
        }
    }

    void severalThreadsSearchGomoku()
    {
        Position position({GameKind::Gomoku, 15, Rule::Renju});
        for (const Square square : {Square{7, 7}, {8, 6}, {8, 8}, {6, 6}})
            position = position.after(square);
        const SearchResult result =
            makeEngine(GameKind::Gomoku)->search(position, {.depth = 8, .threads = 3}, {}, {});
        QCOMPARE(result.iteration.depth, 8);
        QCOMPARE(position.check(result.candidates.at(0).move), std::nullopt);
    }

    void allThreadsStopAtTheLimit()
    {
        const Position position = randomPosition(1, 40);
        const SearchResult result =
            OthelloEngine().search(position, {.nodes = 1'000'000, .threads = 4}, {}, {});
        QCOMPARE(position.check(result.candidates.at(0).move), std::nullopt);
        QVERIFY(result.nodes >= 1'000'000 && result.nodes < 1'100'000);
    }
};

QTEST_APPLESS_MAIN(ThreadsTest)
#include "threads_test.moc"
