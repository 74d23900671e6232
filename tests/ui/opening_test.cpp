#include "formats/sgf/sgf.h"
#include "support/game_equality.h"
#include "support/window_driver.h"
#include "ui/board/board_scene.h"

#include <QTest>

#include <algorithm>

using namespace banmen;
using namespace banmen::test;

namespace {

void start(const WindowDriver& app, const QString& rule, const QString& opponent,
           const QString& color = {}, const QString& renjuOpening = "Taraguchi-10")
{
    app.pickCard("gomokuCard");
    app.chooseOption("ruleBox", rule);
    app.chooseOption("openingBox", rule == "Renju" ? renjuOpening : "Swap2");
    app.chooseOption("opponentBox", opponent);
    if (!color.isEmpty())
        app.chooseOption("colorBox", color);
    app.play();
}

void clickAll(const WindowDriver& app, const QString& squares)
{
    for (const QString& square : squares.split(' '))
        app.clickSquare(square.toStdString());
}

/// Between two people, up to Black's choice after the fourth stone. The board is symmetric.
void playFourStones(const WindowDriver& app)
{
    for (const char* square : {"h8", "h9", "h10"}) {
        app.clickSquare(square);
        app.click("keepButton");
    }
    app.clickSquare("h7");
}

Color personIn(const Game& game)
{
    return game.info().players[Color::Black].isPerson() ? Color::Black : Color::White;
}

} // namespace

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void aRandomOpeningStartsWithStones()
    {
        const WindowDriver app;
        app.pickCard("gomokuCard");
        app.chooseOption("openingBox", "Random, balanced");
        app.playTwoPeople("gomokuCard");
        QVERIFY(app.game().moves().size() >= 3);
        QCOMPARE(app.label("guideLabel"), "");
    }

    void swap2GuidesTwoPeopleThroughFiveStones()
    {
        const WindowDriver app;
        start(app, "Freestyle", "Two players");
        app.clickSquare("h8");
        QCOMPARE(app.label("statusLabel"), "Black's turn");
        QVERIFY(app.label("guideLabel").startsWith("Swap2: Place stone 2 of 3, a white one."));
        clickAll(app, "h9 c3 d4");
        QCOMPARE(app.moves(), "h8 h9 c3");
        QCOMPARE(app.label("noticeLabel"), "Choose with one of the buttons first");
        QVERIFY(!app.find("offerTenButton").isVisible());

        app.click("placeTwoButton");
        clickAll(app, "d4 e5");
        QCOMPARE(app.find<QAbstractButton>("swapButton").text(), "Swap to White");
        QVERIFY(!app.find("placeTwoButton").isVisible());
        app.click("swapButton");
        QCOMPARE(app.label("guideLabel"), "");
        QCOMPARE(app.label("statusLabel"), "White's turn");
        QCOMPARE(app.label("noticeLabel"), "The players have swapped colours");
    }

    void theCpuTakesTheBetterColourAndUndoGivesItBack()
    {
        const WindowDriver app;
        start(app, "Standard", "Against the CPU");
        clickAll(app, "h8 a1 i9");
        QVERIFY(app.waitForCpu());
        QCOMPARE(personIn(app.game()), Color::White);
        QCOMPARE(app.moves(), "h8 a1 i9");

        app.trigger("undoAction");
        QCOMPARE(personIn(app.game()), Color::Black);
        QCOMPARE(app.moves(), "h8 a1");
        app.trigger("redoAction");
        QCOMPARE(personIn(app.game()), Color::White);

        app.trigger("newAction");
        QCOMPARE(personIn(app.game()), Color::Black);
        clickAll(app, "a1 h8 o1");
        QVERIFY(app.waitForCpu());
        QCOMPARE(personIn(app.game()), Color::Black);
        QCOMPARE(app.game().moves().size(), 4U);
    }

    void theCpuOffersAnEvenGameAndUndoReturnsToTheChoice()
    {
        const WindowDriver app;
        app.pickCard("gomokuCard");
        app.chooseOption("levelBox", "Level 9");
        app.controller().live().setSeed(1);
        start(app, "Freestyle", "Against the CPU", "White (second)");
        QVERIFY(app.waitForCpu());
        QCOMPARE(app.game().moves().size(), 3U);
        const SearchResult result =
            makeEngine(GameKind::Gomoku)->search(app.game().position(), {.nodes = 100'000}, {}, {});
        QVERIFY(std::abs(*result.candidates[0].winningChance - 0.5) < 0.15);

        app.trigger("hintAction");
        QTRY_VERIFY(app.label("noticeLabel").startsWith("Try “"));
        app.click("swapButton");
        QVERIFY(app.waitForCpu());
        QCOMPARE(personIn(app.game()), Color::Black);
        const Game played = app.game().atMainLineEnd();
        QCOMPARE(played.moves().size(), 4U);

        app.trigger("undoAction");
        QCOMPARE(personIn(app.game()), Color::White);
        QVERIFY(app.find("placeTwoButton").isVisible());
        app.trigger("redoAction");
        QVERIFY(sameGame(app.game(), played));
    }

    void taraguchiKeepsEachStoneInItsArea()
    {
        const WindowDriver app;
        start(app, "Renju", "Two players");
        for (const auto& [outside, inside] :
             {std::pair("h9", "h8"), {"h10", "i9"}, {"h11", "j10"}, {"d8", "e5"}, {"m8", "l4"}}) {
            app.clickSquare(outside);
            QCOMPARE(app.label("noticeLabel"), "This stone must go inside the marked area");
            app.clickSquare(inside);
            app.click("swapButton");
        }
        app.clickSquare("a1");
        QCOMPARE(app.moves(), "h8 i9 j10 e5 l4 a1");
        QCOMPARE(app.label("guideLabel"), "");
    }

    void soosyrvNamesTheNumberOfOffersAndAReplayShowsThem()
    {
        const WindowDriver app;
        start(app, "Renju", "Two players", {}, "Soosõrv-8");
        clickAll(app, "h8 h9 h10");
        app.click("keepButton");
        app.clickSquare("h7");
        app.click("name3Button");
        QVERIFY(app.label("guideLabel").endsWith("Black must offer 3 fifth stones."));
        app.click("swapButton");
        clickAll(app, "g8 i8");
        QCOMPARE(app.label("noticeLabel"),
                 "That point, or one that makes the same shape, is on offer already");
        clickAll(app, "g9 g10 a1 g9 a1");
        QCOMPARE(app.moves(), "h8 h9 h10 h7 g9 a1");
        QCOMPARE(app.label("guideLabel"), "");

        app.paste(sgfText(app.game()));
        QVERIFY(app.controller().isReplaying());
        app.trigger("previousAction");
        app.trigger("previousAction");
        QCOMPARE(namesOf(app.scene().snapshot().offers, renju),
                 namesOf({at("g8", renju), at("g9", renju), at("g10", renju)}, renju));
    }

    void rifHasTwoOffersAndYamaguchiAsManyAsWereNamed()
    {
        for (const bool isRif : {true, false}) {
            const WindowDriver app;
            start(app, "Renju", "Two players", {}, isRif ? "RIF rule" : "Yamaguchi");
            clickAll(app, "h8 h9 h11 h10");
            if (!isRif)
                app.click("name3Button");
            QVERIFY(app.label("guideLabel")
                        .endsWith(QString("Black must offer %1 fifth stones.").arg(isRif ? 2 : 3)));
            app.click("swapButton");
            QVERIFY(app.label("guideLabel").contains("Place stone 4 anywhere. Black must then"));
            clickAll(app, isRif ? "h1 g8 i8 g9" : "h1 g8 i8 g9 g10");
            QVERIFY(app.label("guideLabel").contains("Pick the marked point"));
            clickAll(app, "i8 g9 a1");
            QCOMPARE(app.moves(), "h8 h9 h10 h1 g9 a1");
            QCOMPARE(app.label("guideLabel"), "");
            QVERIFY(gameFrom(sgfText(app.game())).info().opening == app.game().info().opening);
        }
    }

    void theCpuTakesBothSeats_data()
    {
        QTest::addColumn<QString>("opening");
        for (const char* opening : {"Soosõrv-8", "RIF rule", "Yamaguchi"})
            QTest::newRow(opening) << QString(opening);
    }

    void theCpuTakesBothSeats()
    {
        QFETCH(const QString, opening);
        const WindowDriver app;
        start(app, "Renju", "Watch the CPU", {}, opening);
        QTRY_VERIFY_WITH_TIMEOUT(app.game().moves().size() >= 6, 60'000);
        const std::vector<Move> moves = app.game().moves();
        const OpeningStep pick =
            openingState(*app.game().info().opening, std::span(moves).first(4)).step.value();
        QVERIFY(pick.task == OpeningStep::Task::Pick && pick.offers.size() == pick.offerCount);
        QCOMPARE(std::ranges::count(pick.offers, moves[4].square()), 1);
    }

    void tenOffersOutlastUndoAndARestart()
    {
        WindowDriver app;
        start(app, "Renju", "Two players");
        playFourStones(app);
        app.click("offerTenButton");
        clickAll(app, "g8 i8");
        QCOMPARE(app.label("noticeLabel"),
                 "That point, or one that makes the same shape, is on offer already");
        clickAll(app, "g9 g10 g7 a1");
        app.trigger("undoAction");

        app.restart();
        app.click("continueButton");
        QCOMPARE(namesOf(app.controller().snapshot().offers, renju), "g10 g7 g8 g9");
        clickAll(app, "f6 f7 f8 f9 f10 f11 e5");
        QCOMPARE(app.label("noticeLabel"), "Pick one of the marked points");
        QCOMPARE(app.label("statusLabel"), "White's turn");
        clickAll(app, "f11 a1");
        QCOMPARE(app.moves(), "h8 h9 h10 h7 f11 a1");
        QVERIFY(sameGame(gameFrom(sgfText(app.game()), renju), app.game()));

        app.trigger("undoAction");
        app.trigger("undoAction");
        QCOMPARE(app.controller().snapshot().playable.size(), 10U);
    }

    void theCpuOffersTenAndPicksOne()
    {
        const WindowDriver app;
        start(app, "Renju", "Two players");
        playFourStones(app);
        app.click("offerTenButton");
        app.controller().live().setPlayer(Color::Black, {.kind = Level(4)});
        QVERIFY(app.waitForCpu());
        const std::vector<Square> offers = app.controller().snapshot().offers;
        QCOMPARE(offers.size(), 10U);
        QVERIFY(app.game().openingStep()->task == OpeningStep::Task::Pick);

        app.controller().live().setPlayer(Color::Black, {});
        app.controller().live().setPlayer(Color::White, {.kind = Level::random()});
        QVERIFY(app.waitForCpu());
        QCOMPARE(app.game().moves().size(), 6U);
        QCOMPARE(std::ranges::count(offers, app.game().moves()[4].square()), 1);
    }

    void anotherStoneAfterLookingBackDropsTheLaterChoices()
    {
        const WindowDriver app;
        start(app, "Freestyle", "Against the CPU");
        clickAll(app, "h8 a1 i9");
        QVERIFY(app.waitForCpu());
        app.controller().goToStart();
        QVERIFY(app.controller().acceptsMoves());
        app.clickSquare("c3");
        QCOMPARE(personIn(app.game()), Color::Black);
        QVERIFY(app.game().info().opening->declarations.empty());
    }

    void resigningWhileLookingBackLosesAndUndoLosesNothing()
    {
        WindowDriver app;
        start(app, "Freestyle", "Against the CPU");
        clickAll(app, "h8 a1 i9");
        QVERIFY(app.waitForCpu());
        app.clickSquare("j10");
        QVERIFY(app.waitForCpu());
        const QString played = app.moves();
        app.trigger("undoAction");
        app.trigger("undoAction");
        QCOMPARE(app.moves(), "h8 a1");
        app.restart();
        app.click("continueButton");
        QCOMPARE(movesOf(app.game().atMainLineEnd()), played);

        app.controller().goToStart();
        app.controller().live().resign();
        QCOMPARE(app.game().outcome(), winFor(opponent(personIn(app.game()))));
    }

    void aPromotedVariationKeepsThePlayers()
    {
        Game game = gameFrom(
            "(;GM[4]SZ[15]PB[B]PW[A]XO[swap2 swap];B[hh];W[hi](;B[aa];W[bb])(;B[cc]))", freestyle);
        const GameInfo info = game.info();
        game.goTo(game.tree().children(game.line()[1]).back());
        QVERIFY(UndoHistory().canUndo(game));
        game.promote();
        QVERIFY(game.info() == info);
    }

    void twoCpusGetThroughEitherOpening()
    {
        for (const QString rule : {"Standard", "Renju"}) {
            const WindowDriver app;
            start(app, rule, "Watch the CPU");
            QTRY_VERIFY_WITH_TIMEOUT(app.game().moves().size() > 6, 60'000);
            QVERIFY(!app.game().openingStep());
            QVERIFY(!app.game().info().opening->declarations.empty());
        }
    }

    void aRecordThatMakesNoSenseLeavesAPlainGame()
    {
        for (const char* value : {"swap2 ten", "swap2 h8", "taraguchi10", "swap3", "swap2 z99"}) {
            const QString text = QString("(;GM[4]SZ[15]XO[%1];B[hh];W[hi];B[aa];W[bb])").arg(value);
            const Game game = gameFrom(text.toStdString(), freestyle);
            QVERIFY(!game.openingStep() && !game.justDeclared());
            QCOMPARE(game.actor(), Color::Black);
        }
    }
};

QTEST_MAIN(OpeningTest)
#include "opening_test.moc"
