#include "coach/practice.h"
#include "coach/reviewing.h"
#include "coach/summary.h"
#include "rules/othello/othello_rules.h"
#include "support/games.h"
#include "support/othello_oracle.h"

#include <QTest>

#include <algorithm>

using namespace banmen;
using namespace banmen::test;

namespace {

/// A tenth of the usual work is enough for these positions.
constexpr double effort = 0.1;

Review reviewOf(const Game& game, int threads = 1)
{
    Review review(game);
    fillIn(review, {threads, effort});
    return review;
}

/// The idea's id and the square that its sentence names, or else the label.
QString findingFor(const Position& position, const QString& move)
{
    const MoveReview review = Judge(position.variant().game, effort)
                                  .review(position, at(move.toStdString(), position.variant()))
                                  .value();
    if (!review.reason)
        return std::string(nameOf(review.label)).c_str();
    QString finding = std::string(review.reason->idea->id).c_str();
    if (!review.reason->squares.empty())
        finding += ' ' + namesOf({review.reason->squares.front()}, position.variant());
    return finding;
}

/// White ignores an open three with o1, and Black then misses its open four with a1.
constexpr std::string_view twoBlunders = "h8h9i8i9g8o1a1j8f8e8g9";

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeThatWasMadeGoodIsNoTurningPoint()
    {
        // Each pair is the mover's chances before and after a move.
        const auto turningPoint = [](const std::vector<std::pair<double, double>>& chances) {
            Review review(gameFrom("f5d6c3d3"));
            for (int ply = 0; const auto& [best, played] : chances)
                review.set(ply++,
                           {best - played > 0.1 ? Label::Mistake : Label::Good, best, played});
            return review.turningPoint();
        };
        QCOMPARE(turningPoint({{0.5, 0.5}, {0.5, 0.3}, {0.7, 0.7}, {0.3, 0.3}}), 1);
        QCOMPARE(turningPoint({{0.5, 0.5}, {0.5, 0.3}, {0.7, 0.42}, {0.58, 0.49}}), std::nullopt);
        QCOMPARE(turningPoint({{0.5, 0.5}, {0.5, 0.3}, {0.7, 0.5}, {0.5, 0.5}}), 2);
    }

    void setUpPositionsGetTheirEarliestCause_data()
    {
        QTest::addColumn<Position>("position");
        QTest::addColumn<QString>("move");
        QTest::addColumn<Position>("twin");
        QTest::addColumn<QString>("twinMove");
        const auto row = [](const char* finding, const Position& position, const QString& move,
                            const Position& twin, const QString& twinMove) {
            QTest::newRow(finding) << position << move << twin << twinMove;
        };
        const auto white = [](const Variant& variant, const char* black, const char* whites) {
            return stones(variant, black, whites, Color::White);
        };
        const char* const cluster = "k12 l11 m13";

        row("missed_five j8", stones(freestyle, "f8 g8 h8 i8", "e8 k12 l11 m13 l13"), "a1",
            stones(standard, "f8 g8 h8 i8 k8", "e8 k12 l11 m13 l13"), "a1");
        row("ignored_four j8", white(freestyle, "f8 g8 h8 i8", "e8 k12 l11 m13"), "a1",
            white(standard, "f8 g8 h8 i8 k8", "e8 k12 l11 m13"), "a1");
        row("ignored_three h8", white(freestyle, "f8 g8 i8", cluster), "a1",
            white(freestyle, "f8 g8 i8", "e8 k12 l11 m13"), "a1");
        row("missed_attack", stones(freestyle, "e8 f8 g8 h9 h10", "d8 k12 l11 m13 l13"), "a1",
            stones(freestyle, "e8 f8 g8 h9 h10", "d8 h11 i8 g9 g10 f9"), "a1");
        row("ignored_threat h8", white(freestyle, "e8 f8 g8 h9 h10", "d8 g9 g10 f10 i11"), "a1",
            white(freestyle, "e8 f8 g8 h9 h10", "d8 g9 g10 f10 i11"), "h8");
        row("double_three h8", white(freestyle, "f8 g8 h9 h10", "f9 g10 b2 b4"), "o1",
            white(renju, "f8 g8 h9 h10", "f9 g10 b2 b4"), "o1");
        const char* const trapped = "e8 f8 g8 h9 h10 h11 c3";
        row("forbidden_trap h8", stones(renju, trapped, "d8 h12 d4 e5 f6"), "o15",
            stones(renju, "e8 f8 g8 h9 h10 c3", "d8 h12 h11 d4 e5 f6"), "o15");
        row("foul h8", stones(renju, "f8 g8 h9 h10", "a1 a3 o1 o3"), "h8",
            stones(freestyle, "f8 g8 h9 h10", "a1 a3 o1 o3"), "h8");

        const auto othello = [&](const char* finding, const char* board, const char* move,
                                 const char* twinMove) {
            row(finding, gameFrom(board).position(), move, gameFrom(board).position(), twinMove);
        };
        othello("x_square h8", "f5f6d3f4g5d6e3f3g4h3d7h4h6c6", "g7", "c5");
        othello("stable_edge h2",
                "XOOOOX--XXOOXX-OXXXXOX-OOOXXOOXOOOXOXXXOOOXOOXXO--OOOOX--OOO---- X", "g3", "e8");
        othello("quiet_move c6",
                "XXXXXXXX-OXXOOOO-XOOXXOXX-OOXXOX-XOXOOXXXXXXOO-X---------------- O", "c7", "b7");
        othello("access g5", "e6d6c7f7c5d7e3b4b6f5c6c4f4a6d8", "d3", "f3");
        othello("last_move h7",
                "XOOOOXX-XXOOOXXOXXXXXOXOOOXXOOXOOOXOXOXOOOOOXOXO-OOOOOO--OOOOO-- X", "h8", "g8");
        othello("key_square b3",
                "XXXXXXXO-XXXXXOO--XOOOOOOXXXXXOOXXXXXXOOXXXOXXXOXXXXXXXOXOOOOOOO O", "a2", "b3");
    }

    void setUpPositionsGetTheirEarliestCause()
    {
        QFETCH(const Position, position);
        QFETCH(const QString, move);
        QFETCH(const Position, twin);
        QFETCH(const QString, twinMove);
        const QString finding = QTest::currentDataTag();
        QCOMPARE(findingFor(position, move), finding);
        const QString other = findingFor(twin, twinMove);
        QVERIFY2(other.section(' ', 0, 0) != finding.section(' ', 0, 0), qPrintable(other));
    }

    void aHeavyLossIsNeverGood()
    {
        const Review review = reviewOf(gameFrom(
            "f5d6c3f3c5e6d3b4f6c4c6e7c7e3d7d8c8f7f8g6e8d2h5b6g5g7a6a7a8h6g4h4f4g8h8h7a5g3b5b3a2"));
        int inDecidedGame = 0;
        for (int ply = 0; ply < review.plies(); ++ply) {
            const MoveReview& move = *review.at(ply);
            QVERIFY(move.loss < MoveReview::heavyLoss || move.needsReason());
            inDecidedGame += move.loss >= MoveReview::heavyLoss && move.drop() < 0.05 ? 1 : 0;
        }
        QVERIFY(inDecidedGame > 0);
    }

    void givenMovesAreNotJudged()
    {
        Game game = gameFrom("a1h8o1i9", freestyle);
        game.info().givenPlies = 3;
        const Review review = reviewOf(game);
        QVERIFY(review.isGiven(2) && !review.isGiven(3));
        QVERIFY(review.mistakes(Color::Black).empty());
        QCOMPARE(review.accuracy(Color::Black), std::nullopt);

        // A move that replaces a given one is the player's own.
        game.stepBack();
        game.stepBack();
        game.stepBack();
        game.play(at("b2", freestyle));
        game.promote();
        QCOMPARE(game.info().givenPlies, 1);
    }

    void aLostGameShowsItsCombinationAndItsLessons()
    {
        const Review review = reviewOf(gameFrom("h8h9i8i9f8o1g8e8j8", freestyle));
        const Combination win = combinationOf(review).value();
        QCOMPARE(win.winner, Color::Black);
        QCOMPARE(lastChanceOf(review), 5);
        QCOMPARE(review.at(5)->forced(), Forced::AllowedLoss);
        QCOMPARE(win.firstPly, 6);
        QCOMPARE(win.moves.size(), 3U);
        const Takeaway first = mainTakeawaysOf(review, Color::White).at(0);
        QVERIFY(first.idea->id == "ignored_three" && first.plies == std::vector{5});
        const Praise praise = praiseOf(review, Color::Black).value();
        QVERIFY(praise.kind == Praise::Kind::Punished && praise.last == 6);

        // The engine finishes a game that was given up, and an open one has no combination.
        QCOMPARE(combinationOf(reviewOf(gameFrom("h8h9i8i9f8o1g8", freestyle)))->moves.size(), 3U);
        const Review givenUp = reviewOf(gameFrom("h8h9i8i9f8o1", freestyle));
        QCOMPARE(givenUp.numberOf(combinationOf(givenUp).value().firstPly), 7);
        QVERIFY(!combinationOf(reviewOf(gameFrom("h8h9i8", freestyle))));
    }

    void aDefenceThatLosesByForceIsNoLastChance()
    {
        // White's fourth stone comes too late, but this verdict has not seen that.
        const Game game = gameFrom("h8a1i8o1h9a15i9o15g8", freestyle);
        Review review(game);
        const Review known = reviewOf(game);
        for (int ply = 0; ply + 1 < review.plies(); ++ply)
            review.set(ply, *known.at(ply));
        review.set(7, {.label = Label::Blunder,
                       .bestLine = {at("g8", freestyle)},
                       .playedLine = {at("o15", freestyle)}});
        fillIn(review, {1, effort});
        QVERIFY(review.isComplete() && !review.at(7)->bestHolds);
        QVERIFY(lastChanceOf(review) < 7);
    }

    void movesThatLeakDiscsAreNotPraised()
    {
        Review review(gameFrom("f5d6c3d3c4f4f6g5"));
        for (int ply = 0; ply < review.plies(); ++ply)
            review.set(ply, {.label = Label::Good, .loss = ply == 3 ? 1.5 : 0.25});
        QCOMPARE(praiseOf(review, Color::Black).value().count, 4);
        QVERIFY(!praiseOf(review, Color::White));
    }

    void othelloLossesAreExactFromEighteenSquaresAndOnlyNoneIsBest()
    {
        for (const auto& [seed, empties] : {std::pair(1, 18), {2, 12}, {3, 11}, {4, 8}}) {
            const Position position = randomPosition(seed, empties);
            Judge judge(GameKind::Othello);
            const auto valueOf = [&](Square move) {
                return -plainSolve(othello::discsOf(position.after(move)), -64, 64);
            };
            for (const Square move : position.legalMoves()) {
                const MoveReview review = judge.review(position, move).value();
                QVERIFY(review.exact);
                QCOMPARE(review.label == Label::Best, review.loss == 0);
                if (empties <= 12)
                    QCOMPARE(review.loss, valueOf(review.bestLine[0].square()) - valueOf(move));
            }
        }
    }

    void aPassAndAnOnlyMoveAreForced()
    {
        const Review review = reviewOf(gameFrom(blackMustPassBoard));
        QCOMPARE(review.at(0)->label, Label::Forced);
        QCOMPARE(review.at(0)->loss, 0);
        QCOMPARE(review.accuracy(Color::Black), std::nullopt);
        QCOMPARE(findingFor(stones(freestyle, "f8 g8 h8 i8", "e8 a1 a3", Color::White), "j8"),
                 "forced");
    }

    void sumsUpAGameAlikeOnAnyNumberOfThreads()
    {
        const Game game = gameFrom(twoBlunders, freestyle);
        const Review review = reviewOf(game);
        QVERIFY(review.isComplete());
        QCOMPARE(review.at(6)->label, Label::Blunder);
        QVERIFY(*review.blackChance(6) > 0.9 && *review.blackChance(7) < 0.8);
        QVERIFY(review.at(review.turningPoint().value())->isMistake());
        QVERIFY(std::ranges::count(exercisesFrom(review, Color::Black), review.position(6),
                                   &Exercise::position)
                == 1);
        QVERIFY(std::ranges::count(exercisesFrom(review, Color::White), review.position(6),
                                   &Exercise::position)
                == 0);

        const Review again = reviewOf(game, 3);
        for (int ply = 0; ply < review.plies(); ++ply)
            QVERIFY(again.at(ply) == review.at(ply));
    }

    void aStoppedReviewKeepsOnlyFinishedMoves()
    {
        Review review(gameFrom(twoBlunders, freestyle));
        const std::stop_source stop;
        fillIn(review, {1, effort}, stop.get_token(), [&](int ply, const MoveReview&) {
            if (ply == 2)
                stop.request_stop();
        });
        QCOMPARE(review.reviewedCount(), 3);
        QCOMPARE(review.blackChance(4), std::nullopt);
        QCOMPARE(review.turningPoint(), std::nullopt);
    }

    void theStonesOfSwap2AreNotBlamed()
    {
        Game game = gameFrom("a1h8o1i9", freestyle);
        QVERIFY(reviewOf(game).at(0)->isMistake());
        game.info().opening = OpeningRecord{OpeningRule::Swap2, {Choice::Keep}};
        QVERIFY(reviewOf(game).mistakes(Color::Black).empty());
    }
};

QTEST_APPLESS_MAIN(ReviewTest)
#include "review_test.moc"
