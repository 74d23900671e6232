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

    void aShortListIsTheTopOfTheFullOne_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("g4 is second") << "f5f4e3f6d3c4e6f2c3c5g6g5b3d6e2d2f3g2c1a2a3c2b5c6";
        QTest::newRow("h6 has a deep refutation")
            << "f5d6c7d7c5b8e7b6b7g5a5f4d3c3h5e3b5g6b2a7b4g4g3a1";
        QTest::newRow("e7 is best")
            << "---O----X--O-----XOO-OO--XXOXO---XOOO-----OOXX--OOOO-X---O---X-- X";
        QTest::newRow("g2 has a deep refutation")
            << "e6d6c5f6e7b6g5f4e3d7b5f8c6g4c8d2d8c7f5c4b4a6a4b3g3e8g8h3h4g6f7";
    }

    void aShortListIsTheTopOfTheFullOne()
    {
        QFETCH(const QString, game);
        const Position position = gameFrom(game.toStdString()).position();
        const auto listOf = [&](int count) {
            return OthelloEngine()
                .search(position, {.depth = 12, .candidates = count}, {}, {})
                .candidates;
        };
        const std::vector<Candidate> all = listOf(everyMove);
        const std::vector<Candidate> top = listOf(3);
        QCOMPARE(top.size(), 3U);
        for (std::size_t rank = 0; rank < top.size(); ++rank) {
            const auto same = std::ranges::find(all, top[rank].move, &Candidate::move);
            QCOMPARE_LE(std::abs(top[rank].score - same->score), 2);
            QCOMPARE_LE(all[rank].score - same->score, 2);
        }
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
        QCOMPARE(nodes, 8'022'213U);
    }
};

QTEST_APPLESS_MAIN(OthelloSearchTest)
#include "search_test.moc"
