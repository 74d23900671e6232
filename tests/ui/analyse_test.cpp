#include "formats/record/game_details.h"
#include "study/analysis_tools.h"
#include "support/patience.h"
#include "support/private_library.h"
#include "support/window_driver.h"
#include "ui/analyse/game_report.h"
#include "ui/board/board_scene.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QSplitter>
#include <QTableView>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

/// Level 5 against itself.
const QString tournamentGame = "e6f4c3c4d3d6e3c2b3d2f3b4f5a3d1f2e2f1e1c1c5b6c6c7a6d7b5a4a5g6a2f6g5h"
                               "4h5h6g3g4g2h1g1h2h3a7a8b2e7e8b7b8d8c8f7f8b1a1g7g8h8h7";

QString cell(const WindowDriver& app, int row, int column)
{
    return app.find<QTableView>("moveList").model()->index(row, column).data().toString();
}

void type(const WindowDriver& app, const char* box, const QString& text)
{
    QTest::keyClicks(&app.find(box), text);
}

int storedGames(const WindowDriver& app)
{
    std::optional<int> count;
    app.window().session().library().ask(
        [](Database& database) { return findGames(database, {}).size(); }, &app.window(),
        [&](std::size_t found) { count = static_cast<int>(found); });
    return QTest::qWaitFor([&] { return count.has_value(); }) ? *count : -1;
}

} // namespace

/// Whole jobs on Analyse, and the ways to it and back.
class AnalyseTest : public QObject {
    Q_OBJECT

private slots:
    void aTournamentGameIsEnteredReviewedSolvedAndShared()
    {
        const WindowDriver app;
        app.click("analyseButton");
        app.enter(tournamentGame);
        app.click("editDetailsButton");
        type(app, "blackNameBox", "Ann");
        type(app, "whiteNameBox", "Bo");
        type(app, "eventBox", "Club XOT");
        type(app, "dateBox", "yesterday");
        QVERIFY(app.label("dateNoteLabel").startsWith("Type the year first"));
        app.find<QLineEdit>("dateBox").setText("2026/12/30");
        app.choose("ownColorBox", "I played White");
        acceptDialog(app, "detailsButtons");
        QCOMPARE(app.label("gameTitleLabel"), "Ann 35 – 29 Bo");
        QCOMPARE(app.label("gameDetailsLabel"), "Black won · Club XOT · 2026-12-30");
        QCOMPARE(app.game().info().givenPlies, 8);

        app.click("startReviewButton");
        app.click("keepButton");
        QTRY_VERIFY_WITH_TIMEOUT(!app.tools().review().isRunning(), patience);
        QCOMPARE(QStringList({cell(app, 52, 0), cell(app, 52, 1), cell(app, 52, 2)}).join(' '),
                 "f7?? 0 −8");
        QVERIFY(app.label("discsLostLabel").startsWith("Discs lost: Black "));
        QCOMPARE(app.find<QAbstractButton>("retryButton").text(), "Retry my mistakes");

        app.clickCell("moveList", 51, 0);
        app.chooseTab("toolTabs", "solverTab");
        app.click("runSolverButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("addSolutionButton").isEnabled(), patience);
        app.chooseTab("toolTabs", "coachTab");
        app.trigger("nextAction");
        QCOMPARE(app.label("costLabel").section('\n', 0, 0), "Score for Black: +8 → 0");
        app.click("bestLineButton");
        app.click("adoptLineButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("verdictLabel").endsWith(": Best"), patience);
        QVERIFY(!app.tools().open().hasChanges()
                && app.game().tree().variationStart(app.game().cursor()));

        answerFileDialog(app, "annotatedSgfAction", app.home().path("game.sgf"));
        QTRY_COMPARE(barText(app), "Saved game.sgf");
        QVERIFY(contentsOf(app.home().path("game.sgf")).contains("53. Black f7: Blunder"));
        answerFileDialog(app, "pdfAction", app.home().path("game"));
        QVERIFY(contentsOf(app.home().path("game.pdf")).startsWith("%PDF"));
        const QString printed =
            GameReport(app.game(), app.tools().review().review(), {}).document().toPlainText();
        QVERIFY(printed.startsWith("Ann 35 – 29 Bo")
                && printed.contains("Score for Black: +8 → 0"));
        QVERIFY(app.isOn<AnalyseRoute>());

        app.trigger("progressAction");
        QTRY_VERIFY(app.label("progressLabel").endsWith("and you have 1."));
    }

    void lookingDeeperSolvesLongerEndingsAndCanBeCancelled()
    {
        const WindowDriver app;
        Game game = gameFrom(tournamentGame.left(78).toStdString());
        const Position start = game.position();
        game = Game(start);
        game.play(at("h1"));
        app.window().navigator().go(AnalyseRoute{game, AnalyseRoute::Tool::Review});
        const ReviewController& review = app.tools().review();
        QTRY_VERIFY_WITH_TIMEOUT(!review.isRunning(), patience);
        QVERIFY(start.board().emptyCount() == 21 && !review.review().at(0)->exact);

        for (const char* button : {"deepenButton", "cancelReviewButton"})
            app.find<QAbstractButton>(button).click();
        QVERIFY(review.review().isComplete() && !review.review().isDeep());
        app.click("deepenButton");
        QTRY_VERIFY_WITH_TIMEOUT(!review.isRunning(), patience);
        QVERIFY(review.review().at(0)->exact && !app.find("deepenButton").isEnabled());
    }

    void aBookIsAnnotatedWithEverythingInView()
    {
        const WindowDriver app;
        app.paste("(;GM[4]RU[renju];B[hh](;W[hg];B[ig]C[Kagetsu])(;W[ig];B[ii]))");
        app.click("engineSwitch");
        app.press(Qt::Key_F7);
        app.trigger("firstAction");
        app.trigger("nextAction");
        QTRY_VERIFY_WITH_TIMEOUT(!app.scene().snapshot().scores.empty(), patience);
        QCOMPARE(app.scene().snapshot().branches.size(), 2U);
        type(app, "commentBox", "Direct or indirect");
        for (const char* part :
             {"engineLines", "moveList", "commentBox", "treeDiagram", "statusLabel", "keepButton"})
            QVERIFY2(!app.find(part).visibleRegion().isEmpty(), part);
        QCOMPARE(storedGames(app), 0);
        app.click("keepButton");
        QCOMPARE(storedGames(app), 1);
    }

    void aSlipInAScoreSheetStopsThereAndUndoTakesAMoveOut()
    {
        const WindowDriver app;
        app.click("analyseButton");
        app.click("editDetailsButton");
        app.choose("resultBox", "White won, by resignation");
        acceptDialog(app, "detailsButtons");
        app.enter("1. f5 d6 2. c3 a1 3. c4");
        QCOMPARE(app.moves(), "f5 d6 c3");
        QVERIFY2(app.label("noticeLabel").contains("move 4: a1"),
                 qPrintable(app.label("noticeLabel")));
        QCOMPARE(app.find<QLineEdit>("moveBox").text(), "a1 3. c4");
        app.press(Qt::Key_Escape);

        app.clickSquare("f4");
        app.trigger("undoAction");
        app.trigger("redoAction");
        QCOMPARE(app.moves(), "f5 d6 c3 f4");
        app.trigger("undoAction");
        app.paste("d3 c4");
        QCOMPARE(app.moves(), "f5 d6 c3 d3 c4");
        QVERIFY(app.game().tree().size() == 5 && app.game().outcome() == Outcome::WhiteWins);
    }

    void changesOutlastARestartAndAreNotDroppedUnasked()
    {
        WindowDriver app;
        app.click("analyseButton");
        app.enter("f5 d6");
        app.click("startReviewButton");
        QTRY_VERIFY_WITH_TIMEOUT(!app.tools().review().isRunning(), patience);
        app.restart();
        app.click("analyseButton");
        QTRY_COMPARE(app.moves(), "f5 d6");
        QCOMPARE(app.tools().review().review().reviewedCount(), 2);

        app.paste("(;GM[4];B[hh])");
        app.closeDialogs();
        QCOMPARE(app.moves(), "f5 d6");
        app.paste("(;GM[4];B[hh])");
        app.answer("keepChangesButton");
        QCOMPARE(app.moves(), "h8");
        app.clickSquare("i9");

        app.restart();
        app.paste("(;GM[2];B[e6])");
        QTRY_VERIFY(app.find("draftButton").isVisible());
        app.click("draftButton");
        QCOMPARE(app.moves(), "h8 i9");
        app.click("discardButton");
        app.answer("discardChangesButton");
        app.restart();
        app.click("analyseButton");
        QCOMPARE(storedGames(app), 1);
        QCOMPARE(app.moves(), "");
    }

    void aPasteStopsAtItsSlipToo()
    {
        const WindowDriver app;
        app.click("analyseButton");
        app.paste("f5d6c3a1c4\n");
        QCOMPARE(app.moves(), "f5 d6 c3");
        QCOMPARE(app.find<QLineEdit>("moveBox").text(), "a1c4");
    }

    void setUpWithoutAChangeReturnsToTheGame()
    {
        const WindowDriver app;
        app.paste("(;GM[2]PB[Ann];B[f5])");
        app.click("setUpButton");
        QCOMPARE(app.moves(), "");
        app.click("endSetUpButton");
        QCOMPARE(app.label("gameTitleLabel"), "Ann – White");
    }

    void aKeptBookIsKnownByItsFile()
    {
        const WindowDriver app;
        writeFile(app.home().path("traps.sgf"), "(;GM[4];B[hh])");
        app.window().openFile(app.home().path("traps.sgf"));
        QTRY_COMPARE(app.moves(), "h8");
        app.clickSquare("i9");
        app.click("keepButton");
        QVERIFY(!app.scene().keyboardSquare());
        QCOMPARE(storedGames(app), 1);
        Database database;
        QCOMPARE(summariesOf(database, {1}).at(0).title, "traps.sgf");
    }

    void aPastedProblemStartsNoGame()
    {
        const WindowDriver app;
        app.play();
        app.clickSquare("f5");
        app.paste(blackMustPassBoard);
        QVERIFY(app.isOn<AnalyseRoute>());
        app.click("homeButton");
        app.paste("e6f4");
        QVERIFY(app.isOn<AnalyseRoute>() && app.moves() == "e6 f4");
        QVERIFY(movesOf(*app.window().session().gameInProgress()).startsWith("f5"));
    }

    void aGamePlayedHereKeepsItsResultAndTakesAVariation()
    {
        const WindowDriver app;
        app.playTwoPeople();
        for (const char* move : {"f5", "d6", "c3"})
            app.enter(move);
        app.trigger("resignAction");
        app.clickCell("moveList", 0, 0);
        app.clickSquare("f6");
        QVERIFY(app.isOn<AnalyseRoute>() && app.moves() == "f5 f6");
        app.click("editDetailsButton");
        QVERIFY(!app.find("resultBox").isEnabled());
        app.closeDialogs();
        QCOMPARE(storedGames(app), 1);
        Database database;
        const Game stored = loadGame(database, 1).value().game;
        QVERIFY(stored.tree().size() == 4
                && stored.atMainLineEnd().outcome() == Outcome::BlackWins);
    }

    void backReturnsToThePlaceThePositionAndTheFilter()
    {
        const WindowDriver app;
        app.window().session().library().import(
            GameFile::fromBytes("(;GM[2]PB[Ann];B[f5];W[d6];B[c3])(;GM[2]PB[Bo];B[f5];W[f6])"));
        app.click("historyButton");
        type(app, "searchBox", "ann");
        QTRY_COMPARE(app.label("countLabel"), "1 game");
        app.click("replayButton");
        QTRY_COMPARE(app.moves(), "f5 d6 c3");
        app.clickCell("moveList", 0, 0);
        app.press(Qt::CTRL | Qt::Key_F);
        app.click("gamesDrawerButton");
        QTRY_VERIFY(app.find("showGamesButton").isEnabled());
        app.click("showGamesButton");
        QTRY_COMPARE(app.label("countLabel"), "2 games");
        app.clickCell("storedGames", 0, 1);
        app.click("replayButton");
        QTRY_COMPARE(app.label("gameTitleLabel"), "Bo – White");

        app.press(Qt::CTRL | Qt::Key_B);
        QVERIFY(app.find("positionButton").isVisible());
        QTest::mouseClick(app.window().windowHandle(), Qt::BackButton, {}, {400, 300});
        QTRY_COMPARE(app.label("gameTitleLabel"), "Ann – White");
        QCOMPARE(app.moves(), "f5");
        app.click("goBackButton");
        QCOMPARE(app.find<QLineEdit>("searchBox").text(), "ann");
    }

    void enterOnAnOpeningPlaysThatMove()
    {
        const WindowDriver app;
        app.window().session().library().import(GameFile::fromBytes("f5f6e6"));
        app.paste("(;GM[2];B[f5])");
        app.press(Qt::Key_Up);
        app.trigger("explorerAction");
        QTRY_VERIFY(
            !app.tools().explorer().report().value_or(PositionReport()).continuations.empty());
        app.clickCell("continuationTable", 0, 0);
        app.press(Qt::Key_Return);
        QCOMPARE(app.moves(), "f5 f6");
    }

    void aNumberedPictureHasEachDiscInItsMoversColour()
    {
        const BoardSnapshot sheet = scoreSheetOf(gameFrom("f5f6e6f4"));
        QCOMPARE(gameFrom("f5f6e6f4").position().board().at(at("f5")), Color::White);
        QCOMPARE(sheet.board.at(at("f5")), Color::Black);
    }

    void theSplitIsRememberedAndNewsLeavesTheBoardAlone()
    {
        WindowDriver app;
        app.paste("(;GM[2];B[f5])");
        QTest::qWait(30);
        const QRect board = app.find("boardView").geometry();
        app.trigger("copyAction");
        QCOMPARE(barText(app), "Copied the moves");
        QTRY_COMPARE_WITH_TIMEOUT(barText(app), "", 20'000);
        QCOMPARE(app.find("boardView").geometry(), board);

        QWidget* handle = app.find<QSplitter>("sideSplitter").handle(1);
        QTest::mousePress(handle, Qt::LeftButton);
        QTest::mouseMove(handle, handle->rect().center() + QPoint(0, 60));
        QTest::mouseRelease(handle, Qt::LeftButton);
        const int height = app.find("movesArea").height();
        app.restart();
        app.click("analyseButton");
        QVERIFY(std::abs(app.find("movesArea").height() - height) <= 2 && height > 170);
    }
};

QTEST_MAIN(AnalyseTest)
#include "analyse_test.moc"
