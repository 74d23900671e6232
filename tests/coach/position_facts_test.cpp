#include "coach/analyst.h"
#include "coach/position_facts.h"
#include "coach/rating.h"
#include "coach/set_up_check.h"
#include "support/games.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <random>

using namespace banmen;
using namespace banmen::test;

namespace {

std::optional<Flaw> flawIn(const Position& position, const QString& marked = {})
{
    const auto objection = objectionTo(position);
    if (objection && !marked.isEmpty() && namesOf(objection->squares, position.variant()) != marked)
        return std::nullopt;
    return objection ? std::optional(objection->flaw) : std::nullopt;
}

QString landmarksOf(const Position& position, Color color)
{
    std::vector<Square> squares;
    for (const Landmark& landmark : landmarksOf(position)) {
        if (landmark.color == color)
            squares.push_back(landmark.square);
    }
    return namesOf(squares, position.variant());
}

/// Every position of a game of random moves, but the last.
std::vector<Position> randomGame(const Position& start, unsigned seed)
{
    std::mt19937 random(seed);
    std::vector<Position> positions;
    for (Game game(start); !game.outcome();) {
        positions.push_back(game.position());
        const auto moves = game.position().legalMoves();
        game.play(moves[random() % moves.size()]);
    }
    return positions;
}

/// The first analysis that has looked `depth` moves ahead, or else the last.
Analysis analysisTo(const Position& position, int depth)
{
    std::stop_source stop;
    Analysis last;
    Analyst().analyse({position}, stop.get_token(), [&](const Analysis& found) {
        last = found;
        if (found.depth >= depth)
            stop.request_stop();
    });
    return last;
}

} // namespace

class PositionFactsTest : public QObject {
    Q_OBJECT

private slots:
    void impossiblePositionsAreRefusedWithTheReason()
    {
        QCOMPARE(flawIn(stones(othelloBoard, "d5 e4", "d4"), "e5"), Flaw::EmptyCenter);
        QCOMPARE(flawIn(stones(othelloBoard, "d5 e4 b1 c1 d1", "d4 e5"), "b1 c1 d1"), Flaw::CutOff);
        QCOMPARE(flawIn(stones(othelloBoard, "d5 e4 f5 g6", "d4 e5"), ""), std::nullopt);
        QCOMPARE(flawIn(stones(othelloBoard, "d5 e4 f5 g4", "d4 e5"), "g4"), Flaw::FlippedNothing);
        QCOMPARE(flawIn(stones(othelloBoard, "d5 e4 d4 e5", "")), Flaw::GameOver);

        QCOMPARE(flawIn(stones(freestyle, "h8 h9 h10", "a1")), Flaw::UnevenStones);
        QCOMPARE(flawIn(stones(freestyle, "h8 h9", "a1", Color::Black)), std::nullopt);
        QCOMPARE(flawIn(stones(freestyle, "c1 c2 c3 c4 c5", "a1 a3 a5 a7"), "c1 c2 c3 c4 c5"),
                 Flaw::GameOver);
        QCOMPARE(flawIn(stones(renju, "c1 c2 c3 c4 c5 c6", "a1 a3 a5 a7 a9")), Flaw::Overline);
        QCOMPARE(flawIn(stones(standard, "c1 c2 c3 c4 c5 c6", "a1 a3 a5 a7 a9")), std::nullopt);
    }

    void noPositionOfARealGameIsRefused()
    {
        const Variant smallRenju{GameKind::Gomoku, 9, Rule::Renju};
        for (unsigned seed = 0; seed < 100; ++seed) {
            for (const Position& start :
                 {Position(), Position(othelloBoard, {0, 4}), Position(smallRenju)}) {
                for (const Position& position : randomGame(start, seed))
                    QCOMPARE(flawIn(position), std::nullopt);
            }
        }
    }

    void stableDiscsGrowFromACornerAndAreNeverFlipped()
    {
        const Position wedge = stones(othelloBoard, "a1 b1 c1 a2 b2 e1 d5 e4", "d1 d4 e5 h8");
        QCOMPARE(landmarksOf(wedge, Color::Black), "a1 a2 b1 b2 c1");
        QCOMPARE(landmarksOf(wedge, Color::White), "h8");

        for (unsigned seed = 0; seed < 100; ++seed) {
            std::vector<Landmark> stable;
            for (const Position& position : randomGame(Position(), seed)) {
                for (const Landmark& disc : stable)
                    QCOMPARE(position.board().at(disc.square), disc.color);
                stable = landmarksOf(position);
            }
        }
    }

    void threatsAreThePointsThatWin()
    {
        const Position position = stones(freestyle, "g8 h8 i8 a1", "b2 c3 d4 e5");
        QCOMPARE(landmarksOf(position, Color::Black), "f8 j8");
        QCOMPARE(landmarksOf(position, Color::White), "f6");
        // Two fours are a foul in Renju, and so no threat.
        const std::string_view cross = "e8 f8 g8 h9 h10 h11";
        QCOMPARE(landmarksOf(stones(freestyle, cross, "d8 h12"), Color::Black), "h8");
        QCOMPARE(landmarksOf(stones(renju, cross, "d8 h12"), Color::Black), "");
    }

    void analysisScoresEveryOthelloMoveAndTheTopGomokuPoints()
    {
        const Position othello = gameFrom("f5d6c3d3c4f4f6f3").position();
        const Analysis discs = analysisTo(othello, 4);
        QCOMPARE(discs.moves.size(), othello.legalMoves().size());
        QVERIFY(std::ranges::is_sorted(discs.moves, std::greater(), &Candidate::score));

        const Analysis points = analysisTo(stones(freestyle, "g8 h8 i8", "a1 a3 a5"), 3);
        QCOMPARE(points.moves.size(), 5U);
        QCOMPARE(points.moves.front().winningChance, 1.0);
        QVERIFY(QString("f8 j8").contains(namesOf({points.moves.front().move}, freestyle)));
    }

    void onlyAnUnassistedGameFromTheUsualStartIsRated()
    {
        const auto resigned = [](const Position& start, std::optional<Level> cpu, bool assisted) {
            Game game(start);
            game.info().players[Color::Black].kind = cpu ? PlayerKind(*cpu) : Person();
            game.info().assisted = assisted;
            game.declare({Outcome::WhiteWins});
            return ratedResultOf(game);
        };
        QCOMPARE(resigned(Position(), Level(4), false).value().points, 1.0);
        QVERIFY(!resigned(Position(), Level(4), true));
        QVERIFY(!resigned(Position(), Level::random(), false));
        QVERIFY(!resigned(Position(), std::nullopt, false));
        QVERIFY(!resigned(Position(othelloBoard, {0, 1}), Level(4), false));
    }

    /// An imagined player of each level's strength always takes the level that is offered.
    void matchedGamesSoonComeOutEven()
    {
        for (int strength = Level::weakest; strength <= Level::strongest; ++strength) {
            std::mt19937 random(strength);
            Rating rating(GameKind::Gomoku);
            double lateChances = 0;
            for (int game = 0; game < 80; ++game) {
                const Level level(std::ranges::min(
                    std::array{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, {}, [&](int number) {
                        return std::abs(ratingOf(GameKind::Gomoku, Level(number)) - rating.value());
                    }));
                const double lead =
                    ratingOf(GameKind::Gomoku, Level(strength)) - ratingOf(GameKind::Gomoku, level);
                const double chance = 1 / (1 + std::pow(10, -lead / 400));
                rating.add(level, static_cast<double>(random() % 1000) < 1000 * chance ? 1 : 0);
                lateChances += game >= 40 ? chance / 40 : 0;
            }
            QVERIFY2(std::abs(lateChances - 0.5) < 0.15,
                     qPrintable(QString("%1: %2").arg(strength).arg(lateChances)));
        }
    }
};

QTEST_APPLESS_MAIN(PositionFactsTest)
#include "position_facts_test.moc"
