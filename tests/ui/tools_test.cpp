#include "formats/format.h"
#include "study/analysis_tools.h"
#include "support/patience.h"
#include "support/window_driver.h"
#include "ui/analyse/tree_diagram.h"
#include "ui/board/board_geometry.h"
#include "ui/board/board_scene.h"
#include "ui/board/square_description.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

constexpr std::string_view book =
    "(;GM[4]RU[renju];B[hh](;W[hg];B[ig]C[Kagetsu];W[gi](;B[jf])(;B[ih]))(;W[ig];B[ii]C[Hogetsu]))";

QString saveBook(const WindowDriver& app, std::string_view sgf = book)
{
    const QString path = app.home().path("book.lib");
    writeFile(path, writeGame(gameFrom(sgf, renju), OutputFormat::Lib).value());
    return path;
}

/// After the first move.
void openBook(const WindowDriver& app)
{
    answerFileDialog(app, "openAction", saveBook(app));
    QTRY_COMPARE(app.game().variant(), renju);
    app.trigger("firstAction");
    app.trigger("nextAction");
}

QString branches(const WindowDriver& app)
{
    QStringList words;
    for (const Branch& branch : app.scene().snapshot().branches)
        words << namesOf({branch.square}, renju) + ':' + branch.text.c_str();
    return words.join(' ');
}

QString textIn(const WindowDriver& app, const char* box)
{
    return app.find<QPlainTextEdit>(box).toPlainText();
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aBookIsWalkedByClicksKeysAndSearch()
    {
        const WindowDriver app;
        openBook(app);
        QCOMPARE(branches(app), "h9:a i9:b");
        QCOMPARE(describeSquare(app.scene().snapshot(), at("h9", renju)),
                 "h9, empty, branch a, main line");
        app.clickSquare("i9");
        QCOMPARE(app.game().tree().size(), 8U);

        app.trigger("treeAction");
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Right);
        QCOMPARE(app.moves(), "h8 h9 i9");
        auto& diagram = app.find<TreeDiagram>("treeDiagram");
        const NodeId other = app.game().tree().children(app.game().line().at(0)).back();
        QTest::mouseClick(&diagram, Qt::LeftButton, {}, diagram.centerOf(other).value().toPoint());
        QCOMPARE(app.moves(), "h8 i9");

        app.click("commentSearchBox");
        app.enter("GETSU");
        QCOMPARE(app.moves(), "h8 i9 i7");
        app.press(Qt::Key_Return);
        QCOMPARE(app.moves() + ' ' + app.label("matchesLabel"), "h8 h9 i9 1 / 2");
        QCOMPARE(app.game().tree().size(), 8U);
    }

    void editsAreUndoneOneByOneFromAnywhere()
    {
        const WindowDriver app;
        openBook(app);
        app.trigger("labelAction");
        app.clickSquare("i9");
        app.window().findChild<QInputDialog*>()->setTextValue("Win");
        app.window().findChild<QInputDialog*>()->accept();
        app.trigger("labelAction");
        QCOMPARE(branches(app), "h9:a i9:Win");

        app.clickSquare("i9");
        app.trigger("markAction");
        app.trigger("raiseBranchAction");
        app.trigger("copyBranchAction");
        app.trigger("nextBranchAction");
        app.trigger("pasteBranchAction");
        QCOMPARE(branches(app), "i9:a i7:b");
        app.trigger("deleteBranchAction");
        QCOMPARE(branches(app), "i9:Win");
        QVERIFY(app.scene().snapshot().branches.at(0).isMarked);
        app.trigger("undoAction");
        QCOMPARE(branches(app), "i9:a i7:b");

        app.trigger("firstAction");
        for (int edit = 0; edit < 4; ++edit)
            app.trigger("undoEditAction");
        QCOMPARE(branches(app), "h9:a i9:b");
        QVERIFY(!app.find<QAction>("undoEditAction").isEnabled());
    }

    void aFileIsMergedUnlessItIsAnotherGame()
    {
        const WindowDriver app;
        openBook(app);
        answerFileDialog(app, "mergeAction", saveBook(app, "(;GM[4]RU[renju];B[hh];W[aa])"));
        QTRY_COMPARE(branches(app), "h9:a i9:b a15:c");
        writeFile(app.home().path("othello.sgf"), "(;GM[2];B[f5])");
        answerFileDialog(app, "mergeAction", app.home().path("othello.sgf"));
        QTRY_VERIFY(barText(app).startsWith("Left out 1 game"));
    }

    void aReferenceFollowsAMirroredGameAndMakesItAssisted()
    {
        const WindowDriver app;
        app.click("analyseButton");
        answerFileDialog(app, "referenceAction", saveBook(app));
        QTRY_VERIFY(barText(app).startsWith("book.lib is open as a reference"));
        app.click("homeButton");
        app.playTwoPeople("gomokuCard");
        for (const char* move : {"h8", "g8", "g7"})
            app.enter(move);
        QVERIFY(!app.game().info().assisted);
        app.press(Qt::CTRL | Qt::Key_F);
        QCOMPARE(textIn(app, "referenceText"), "Kagetsu");
        QCOMPARE(branches(app), "i9:a");
        QVERIFY(app.window().session().gameInProgress()->info().assisted);
        app.enter("a1");
        QCOMPARE(textIn(app, "referenceText"), "The reference does not have this position.");
        app.click("closeReferenceButton");
        QVERIFY(!app.find("referenceText").isVisible());
    }

    void aTurnedBoardKeepsTheNamesOfItsSquares()
    {
        const WindowDriver app;
        app.playTwoPeople("gomokuCard");
        app.trigger("rotateAction");
        QCOMPARE(app.scene().centerOf(at("a15", freestyle)),
                 BoardGeometry::centerOf(at("o15", freestyle)));
        app.trigger("mirrorAction");
        app.scene().click(BoardGeometry::centerOf(at("b15", freestyle)));
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Return);
        app.enter("h8");
        QCOMPARE(app.moves(), "a14 a13 h8");
        QVERIFY(app.sceneShowsGame());
        app.trigger("uprightAction");
        QCOMPARE(app.scene().boardStyle().orientation, 0U);
    }

    void thePositionIsCopiedAsAPictureOrAGrid()
    {
        const WindowDriver app;
        app.playTwoPeople();
        app.enter("f5");
        app.trigger("copyPictureAction");
        const QImage plain = QApplication::clipboard()->image();
        app.trigger("copyNumberedAction");
        QVERIFY(!plain.isNull() && QApplication::clipboard()->image() != plain);
        app.trigger("copyGridAction");
        QVERIFY(QApplication::clipboard()->text().contains(" 5  .  .  .  X  O  1  .  ."));
    }

    void theSolverShowsAWinAndAddsItToTheRecord()
    {
        const WindowDriver app;
        app.paste("(;GM[4]PB[A]AB[hh][ih][jh][kg][kf]AW[gh][aa][ac][ae][oo]PL[W])");
        app.trigger("solverAction");
        app.press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(textIn(app, "findingText"),
                                  "White has no win by fours. That is proved.", patience);
        app.choose("questionBox", "Defences to Black's VCF");
        app.click("runSolverButton");
        QTRY_VERIFY_WITH_TIMEOUT(
            textIn(app, "findingText").startsWith("These leave no win by fours"), patience);
        QCOMPARE(app.scene().snapshot().commended.size(), 4U);
        QCOMPARE(app.scene().snapshot().foreseen.at(0).square, at("k8", freestyle));

        app.click("addSolutionButton");
        app.trigger("lastAction");
        QVERIFY(app.moves().startsWith("pass k8 l8") && app.game().outcome() == Outcome::BlackWins);
        QVERIFY(app.scene().snapshot().foreseen.empty());
    }

    void aLineAfterAResignationGoesToACopy()
    {
        const WindowDriver app;
        const Session& session = app.window().session();
        app.playTwoPeople("gomokuCard");
        for (const char* move : {"h8", "a1", "h9", "a3", "h10", "o1"})
            app.enter(move);
        app.trigger("resignAction");
        QTRY_VERIFY(session.currentId() != 0);
        const GameId id = session.currentId();
        app.trigger("solverAction");
        app.click("runSolverButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("addSolutionButton").isEnabled(), patience);
        app.click("addSolutionButton");
        QCOMPARE(app.game().atMainLineEnd().outcome(), Outcome::BlackWins);
        QTRY_VERIFY(app.tools().open().slot()->id() > id);

        app.trigger("nextAction");
        app.trigger("deleteBranchAction");
        QCOMPARE(app.game().outcome(), Outcome::WhiteWins);
        app.window().navigator().go(AnalyseRoute{GameInHistory{id}});
        QTRY_COMPARE(app.tools().open().slot()->id(), id);
        QVERIFY(app.game().outcome() == Outcome::WhiteWins && app.game().tree().size() == 6);
    }

    void aHopelessSolveIsCancelledAndAnEndingIsScored()
    {
        const WindowDriver app;
        app.playTwoPeople();
        app.trigger("solverAction");
        app.click("runSolverButton");
        QVERIFY(app.find("solverProgress").isVisible()
                && app.window().session().gameInProgress()->info().assisted);
        app.click("runSolverButton");
        QCOMPARE(textIn(app, "findingText"), "Cancelled. Nothing is proved either way.");

        app.click("playPlaceButton");
        app.paste(whiteMustPass);
        app.trigger("solverAction");
        app.click("runSolverButton");
        QTRY_VERIFY_WITH_TIMEOUT(textIn(app, "findingText").startsWith("With perfect play"),
                                 patience);
        QCOMPARE(app.scene().snapshot().scores.size(), app.game().position().legalMoves().size());
        app.trigger("previousAction");
        QVERIFY(app.scene().snapshot().scores.empty());
        app.trigger("nextAction");
        QVERIFY(textIn(app, "findingText").startsWith("With perfect play"));
        app.click("addSolutionButton");
        QVERIFY(app.controller().isReplaying() && app.game().atMainLineEnd().outcome());
        QVERIFY(!app.window().session().gameInProgress()->hasNext());
    }

    void theAnalysisShowsMoreLinesAndLeavesMovesOut()
    {
        WindowDriver app;
        app.playTwoPeople();
        app.trigger("analysisAction");
        app.trigger("analysisOptionsAction");
        app.find<QSpinBox>("lineCountBox").setValue(3);
        acceptDialog(app, "analysisButtons");

        app.restart();
        app.play();
        app.clickSquare("f5");
        app.trigger("analysisAction");
        QTRY_COMPARE_WITH_TIMEOUT(app.find<QTableWidget>("engineLines").rowCount(), 3, patience);
        app.trigger("leaveOutAction");
        app.clickSquare("d6");
        QTRY_COMPARE_WITH_TIMEOUT(app.scene().snapshot().scores.size(), 2U, patience);
        QCOMPARE(app.moves(), "f5");
        QVERIFY(app.scene().snapshot().leftOut == std::vector{at("d6")});
    }
};

QTEST_MAIN(ToolsTest)
#include "tools_test.moc"
