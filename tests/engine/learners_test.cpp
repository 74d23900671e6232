#include "engine/cpu_player.h"
#include "rules/othello/othello_rules.h"
#include "support/games.h"
#include "support/othello_oracle.h"

#include <QTest>

#include <algorithm>
#include <cstdint>

using namespace banmen;
using namespace banmen::test;

namespace {

int distanceToAStone(const Board& board, Square point)
{
    int least = board.size();
    for (const Square square : board.squares()) {
        if (board.at(square)) {
            least = std::min(least, std::max(std::abs(square.column - point.column),
                                             std::abs(square.row - point.row)));
        }
    }
    return least;
}

double chanceOf(const Position& position, int level, const QString& points)
{
    return CpuPlayer().chanceToPlay(position, Level(level), [&](const Candidate& candidate) {
        return points.split(u' ').contains(namesOf({candidate.move}, position.variant()));
    });
}

/// What some Othello moves take, in all.
struct Greed {
    int discs = 0;
    int edges = 0;

    void add(const Position& position, Square move)
    {
        discs += std::popcount(othello::discsOf(position).flips(othello::indexOf(move)));
        edges += (othello::edges & othello::bitAt(othello::indexOf(move))) != 0 ? 1 : 0;
    }
};

void addLowLevels()
{
    QTest::addColumn<int>("level");
    for (int level = 1; level <= 4; ++level)
        QTest::addRow("level %d", level) << level;
}

} // namespace

/// The low levels err as people do.
class LearnersTest : public QObject {
    Q_OBJECT

private slots:
    void playNearTheStones_data() { addLowLevels(); }
    void playNearTheStones()
    {
        QFETCH(const int, level);
        CpuPlayer cpu;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Variant variant = std::array{freestyle, standard, renju}[seed % 3];
            for (Position position = gameFrom("h8", variant).position(); !position.isOver();) {
                const Square move = cpu.decide({position, Level(level), seed}).choice.move;
                QCOMPARE_LE(distanceToAStone(position.board(), move), 2);
                position = position.after(move);
            }
        }
    }

    void overlookABrokenThreeSoonerThanASolidOne()
    {
        const Position solid = stones(freestyle, "g8 h8 i8", "h7 i6", Color::White);
        const Position broken = stones(freestyle, "f8 h8 i8", "h7 i6", Color::White);
        for (const int level : {1, 2}) {
            const double missesSolid = 1 - chanceOf(solid, level, "f8 j8");
            QCOMPARE_GT(missesSolid, 0.01);
            QCOMPARE_GT(1 - chanceOf(broken, level, "e8 g8 j8"), 1.5 * missesSolid);
        }
    }

    void makeAFourThatLeadsNowhere()
    {
        const Position position = stones(freestyle, "h8 i8 j8", "g8 h6 k11");
        QCOMPARE_GT(chanceOf(position, 2, "k8 l8"), 0.03);
        QCOMPARE_LT(chanceOf(position, 7, "k8 l8"), 0.001);
    }

    void takeTooManyDiscsAndEdges_data() { addLowLevels(); }
    void takeTooManyDiscsAndEdges()
    {
        QFETCH(const int, level);
        CpuPlayer cpu;
        Greed learner;
        Greed best;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Position position = randomPosition(seed, 40);
            learner.add(position, cpu.decide({position, Level(level), seed}).choice.move);
            best.add(
                position,
                cpu.decide({.position = position, .level = Level(10), .depth = 4}).choice.move);
        }
        QCOMPARE_GT(learner.discs, 1.15 * best.discs);
        QCOMPARE_GT(learner.edges, best.edges);
    }
};

QTEST_APPLESS_MAIN(LearnersTest)
#include "learners_test.moc"
