#include "engine/othello/othello_engine.h"
#include "rules/othello/othello_rules.h"
#include "support/games.h"
#include "support/othello_oracle.h"

#include <QTest>

#include <algorithm>
#include <cstdint>

using namespace banmen;
using namespace banmen::othello;
using namespace banmen::test;

Q_DECLARE_METATYPE(Instructions)

namespace {

/// A search with a table and a budget of its own.
struct Bench {
    explicit Bench(Instructions instructions)
        : searcher(Searcher::make({Model::builtIn(), table, budget}, 1, instructions))
    {
    }

    Budget budget;
    Table table;
    std::unique_ptr<Searcher> searcher;
};

void addInstructionSets()
{
    QTest::addColumn<Instructions>("instructions");
    QTest::newRow("portable") << Instructions::Portable;
    if (fastestInstructions() == Instructions::Avx2)
        QTest::newRow("AVX2") << Instructions::Avx2;
}

bool scoresEveryMoveExactly(const Position& position, Instructions instructions)
{
    const SearchResult result =
        OthelloEngine(nullptr, instructions).search(position, {.candidates = everyMove}, {}, {});
    return result.candidates.size() == position.legalMoves().size()
           && std::ranges::all_of(result.candidates, [&](const Candidate& candidate) {
                  return candidate.exact
                         && candidate.score == -plainSolve(discsOf(position.after(candidate.move)));
              });
}

} // namespace

class OthelloSearchTest : public QObject {
    Q_OBJECT

private slots:
    void solvesEndgamesAsMinimaxDoes_data() { addInstructionSets(); }
    void solvesEndgamesAsMinimaxDoes()
    {
        QFETCH(const Instructions, instructions);
        for (int seed = 0; seed < 140; ++seed)
            QVERIFY2(scoresEveryMoveExactly(randomPosition(seed, 1 + seed % 14), instructions),
                     QByteArray::number(seed));
    }

    void scoresMidgamesAsMinimaxDoes_data() { addInstructionSets(); }
    /// The oracle evaluates each leaf afresh, so this also checks the patterns that the search
    /// keeps.
    void scoresMidgamesAsMinimaxDoes()
    {
        QFETCH(const Instructions, instructions);
        for (int seed = 0; seed < 100; ++seed) {
            const Discs discs = discsOf(randomPosition(seed, 8 + seed / 2));
            const int depth = seed % 6;
            QCOMPARE(Bench(instructions).searcher->bestMove(discs, {depth}).score,
                     plainMinimax(discs, depth));
        }
    }

    void theBestLineEndsWithTheScore()
    {
        for (int seed = 0; seed < 40; ++seed) {
            Position position = randomPosition(seed, 16);
            const int sign = position.toMove() == Color::Black ? 1 : -1;
            const Candidate best = OthelloEngine().search(position, {}, {}, {}).candidates.at(0);
            for (const Move move : best.line)
                position = position.after(move);
            QVERIFY(position.isOver());
            QCOMPARE(sign * finalMarginForBlack(position), best.score);
        }
    }

    void solvesAfterASetUpPass()
    {
        const Candidate best = OthelloEngine()
                                   .search(gameFrom(blackMustPassBoard).position(), {}, {}, {})
                                   .candidates.at(0);
        QCOMPARE(best.score, 48.0);
        QVERIFY(best.exact);
    }

    void solvesWipeOuts()
    {
        int wipeOuts = 0;
        for (int seed = 0; seed < 200; ++seed) {
            // Nearly all the discs go to one side, so that scores lie at the end of their range.
            Discs discs = discsOf(randomPosition(seed, 10));
            const Bitboard kept =
                discs.other & hashMix(seed) & hashMix(~seed) & ~(columnA | columnH);
            discs = {discs.own | (discs.other ^ kept), kept};
            const int margin = plainSolve(discs);
            wipeOuts += margin == squareCount ? 1 : 0;
            Bench bench(fastestInstructions());
            QCOMPARE(bench.searcher->bestMove(discs, {10}).score, margin * discScore);
            QCOMPARE(bench.searcher->bestMove(discs.afterPass(), {10}).score,
                     plainSolve(discs.afterPass()) * discScore);
        }
        QVERIFY(wipeOuts > 0);
    }

    void passesGrowMoreThoroughAndOnlyTheLastIsExact()
    {
        std::vector<SearchResult> iterations;
        const SearchResult last =
            OthelloEngine().search(randomPosition(3, 20), {}, {},
                                   [&](const SearchResult& soFar) { iterations.push_back(soFar); });
        QVERIFY(std::ranges::is_sorted(iterations, {}, [](const SearchResult& result) {
            return std::pair(result.iteration.depth, result.iteration.confidence);
        }));
        QCOMPARE(iterations.front().iteration, Iteration{1});
        QCOMPARE(last.iteration, (Iteration{20, 100}));
        QVERIFY(iterations.end()[-2].iteration.confidence > 0);
        for (const SearchResult& result : iterations)
            QCOMPARE(result.candidates.at(0).exact, result.iteration == last.iteration);
    }

    void aSolveThatIsCutShortClaimsNothingExact()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const Position position = randomPosition(seed, 17);
            const SearchResult whole = OthelloEngine().search(position, {}, {}, {});
            for (const std::uint64_t percent : {50, 70, 90}) {
                const SearchResult part = OthelloEngine().search(
                    position, {.nodes = whole.nodes * percent / 100}, {}, {});
                QVERIFY(!part.candidates.at(0).exact || part.nodes == whole.nodes);
            }
        }
    }

    void nodeCountSignature_data() { addInstructionSets(); }
    /// Any change to the search or the weights changes this number. Both builds must give it.
    void nodeCountSignature()
    {
        QFETCH(const Instructions, instructions);
        std::uint64_t nodes = 0;
        for (int seed = 0; seed < 12; ++seed) {
            const int empties = 14 + 3 * seed;
            const Limits limits{.depth = empties <= 20 ? empties : 12};
            nodes += OthelloEngine(nullptr, instructions)
                         .search(randomPosition(seed, empties), limits, {}, {})
                         .nodes;
        }
        QCOMPARE(nodes, 9'063'986U);
    }
};

QTEST_APPLESS_MAIN(OthelloSearchTest)
#include "search_test.moc"
