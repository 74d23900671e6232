#include "engine/cpu_player.h"
#include "rules/symmetry.h"
#include "support/games.h"
#include "support/property.h"

#include <QTest>

#include <cstdint>

using namespace banmen;
using namespace banmen::test;

namespace {

/// Whether every level from 3 up plays `expected`, whatever the seed.
bool alwaysPlays(const Position& position, std::string_view expected)
{
    CpuPlayer cpu;
    for (int level = 3; level <= Level::strongest; ++level) {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const Decision decision = cpu.decide({position, Level(level), seed, Seconds(0.05)});
            if (decision.choice.move != at(expected, position.variant()))
                return false;
        }
    }
    return true;
}

Outcome playOut(const Variant& variant, ByColor<Level> levels, std::uint64_t seed)
{
    CpuPlayer cpu;
    Game game{Position(variant)};
    while (!game.outcome())
        game.play(
            cpu.decide({game.position(), levels[game.position().toMove()], seed}).choice.move);
    return *game.outcome();
}

} // namespace

class CpuPlayerTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelPlaysALegalMoveAndLine()
    {
        QVERIFY(holds([](Dice& dice) {
            const Variant variant = dice.variant();
            const Level level = dice.pick(Level::allFor(variant.game));
            Game game{Position(variant)};
            for (int moves = dice.roll(90); moves > 0 && !game.outcome(); --moves)
                game.play(dice.move(game.position()));
            if (game.outcome())
                game.stepBack();

            Position position = game.position();
            const Candidate choice =
                CpuPlayer().decide({position, level, 1, Seconds(0.005)}).choice;
            for (const Move move : choice.line) {
                if (position.check(move))
                    return false;
                position = position.after(move);
            }
            return choice.line.at(0) == Move(choice.move);
        }));
    }

    void takesAWinInOne()
    {
        QVERIFY(alwaysPlays(gameFrom("e6f4e3f6g5d6e7f5").position(), "c5"));
        for (const Variant& variant : {freestyle, standard, renju})
            QVERIFY(alwaysPlays(stones(variant, "h8 i8 k8 l8", "a1 a2 a3 a4"), "j8"));
    }

    void blocksAFour()
    {
        for (const Variant& variant : {freestyle, standard, renju}) {
            QVERIFY(alwaysPlays(stones(variant, "h8 i8 j8 c3", "a1 a2 a4 a5"), "a3"));
            QVERIFY(alwaysPlays(stones(variant, "a1 a2 a3 a4", "h8 i8 j8", Color::White), "a5"));
        }
    }

    void aStoppedSearchStillGivesALegalMove()
    {
        for (const Game& game : {gameFrom("f5"), gameFrom("h8g6f6g5f7g4h7g3g2a1", renju)}) {
            // With no limit at all, only the stop can end this.
            const std::stop_source stop;
            const SearchResult result =
                makeEngine(game.variant().game)
                    ->search(game.position(), {}, stop.get_token(),
                             [&](const SearchResult&) { stop.request_stop(); });
            QCOMPARE(game.position().check(result.candidates.at(0).move), std::nullopt);
            QVERIFY(result.nodes < 10'000);
        }
    }

    void aFixedLevelDoesTheSameWorkEveryTime()
    {
        CpuPlayer cpu;
        for (const Game& game : {gameFrom("f5d6c3"), gameFrom("h8i9i7", freestyle)}) {
            const MoveRequest request{game.position(), Level(7), 42};
            const Decision first = cpu.decide(request);
            const Decision second = cpu.decide(request);
            QVERIFY(first.search.nodes > 0);
            QCOMPARE(second.search.nodes, first.search.nodes);
            QCOMPARE(second.choice.move, first.choice.move);
        }
    }

    void aFixedLevelIgnoresThreads()
    {
        MoveRequest request{gameFrom(whiteMustPass.substr(0, 40)).position(), Level(9), 42};
        const std::uint64_t nodes = CpuPlayer().decide(request).search.nodes;
        request.threads = 4;
        QCOMPARE(CpuPlayer().decide(request).search.nodes, nodes);
    }

    void theBookGivesVariedGamesUnlessItIsOff()
    {
        CpuPlayer cpu;
        QSet<std::uint64_t> endings;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Position position;
            for (int ply = 0; ply < 14; ++ply)
                position = position.after(cpu.decide({position, Level(8), seed}).choice.move);
            endings << CanonicalPosition(position).key();
        }
        QVERIFY(endings.size() > 20);
        QVERIFY(cpu.decide({Position(), Level(10)}).isFromBook);
        QVERIFY(
            !cpu.decide({.position = Position(), .level = Level(8), .useBook = false}).isFromBook);
        QVERIFY(!cpu.decide({Position(), Level(3)}).isFromBook);
    }

    void theClockLastsEvenIfEveryMoveTakesTheMost()
    {
        CpuPlayer cpu;
        for (const Variant& variant : {othelloBoard, freestyle}) {
            MoveRequest request{
                .position = Position(variant), .level = Level(10), .clock = TimeLeft{Seconds(600)}};
            const Seconds first = cpu.limitsFor(request).time.value();
            QVERIFY(first > Seconds(10) && first < Seconds(100));
            for (int move = 0; move < 30; ++move)
                request.clock->total -= cpu.limitsFor(request).time.value();
            QVERIFY(request.clock->total > Seconds(1));

            QCOMPARE(cpu.limitsFor({.position = request.position,
                                    .level = Level(10),
                                    .clock = TimeLeft{Seconds(0.05)}})
                         .time,
                     Seconds());

            request.time = Seconds(0.01);
            QCOMPARE(cpu.limitsFor(request).time, request.time);
            request = {.position = Position(variant),
                       .level = Level(9),
                       .clock = TimeLeft{Seconds(1), Seconds(30)}};
            QVERIFY(cpu.limitsFor(request).time < Seconds(1));
        }
    }

    void randomIsUniform()
    {
        std::map<int, int> columns;
        for (std::uint64_t seed = 0; seed < 4000; ++seed)
            ++columns[CpuPlayer().decide({Position(), Level::random(), seed}).choice.move.column];
        QCOMPARE(columns.size(), 4U);
        for (const auto& [column, times] : columns)
            QVERIFY(times > 900 && times < 1100);
    }

    void searchBeatsThePlayersWithoutIt()
    {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            QCOMPARE(playOut(othelloBoard, {Level::random(), Level(6)}, seed), Outcome::WhiteWins);
            QCOMPARE(playOut(freestyle, {Level::classic(), Level(6)}, seed), Outcome::WhiteWins);
        }
    }
};

QTEST_APPLESS_MAIN(CpuPlayerTest)
#include "cpu_player_test.moc"
