#include "formats/record/labels.h"
#include "players/engine_list.h"
#include "study/analysis_tools.h"
#include "support/own_engine.h"
#include "support/patience.h"
#include "support/window_driver.h"
#include "ui/board/board_scene.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QTableWidget>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

QString cell(const WindowDriver& app, const char* table, int row, int column,
             int role = Qt::DisplayRole)
{
    const QTableWidgetItem* item = app.find<QTableWidget>(table).item(row, column);
    return item ? item->data(role).toString() : QString();
}

/// Where the value of the first move comes from.
QString firstSource(const WindowDriver& app)
{
    return cell(app, "continuationTable", 0, 1, Qt::UserRole);
}

int depthOf(const WindowDriver& app)
{
    return app.tools().engine().analysis().value_or(Analysis()).depth;
}

void activate(const WindowDriver& app, const char* table, int row)
{
    app.clickCell(table, row, 0);
    app.press(Qt::Key_Return);
}

} // namespace

class PreparationTest : public QObject {
    Q_OBJECT

private slots:
    void anOpponentsReplyBecomesAGapThenALineAndIsDrilled()
    {
        WindowDriver app;
        app.window().session().library().import(
            GameFile::fromBytes("(;GM[2]PB[Ann]PW[Bo Li];B[f5];W[d6];B[c3];W[d3];B[c4];W[b5])"
                                "(;GM[2]PB[Cy]PW[Bo Li];B[d3];W[c5];B[f6];W[f5];B[e6];W[d7])"
                                "(;GM[2]PB[Bo Li]PW[Cy];B[f5];W[d6];B[c3];W[d3];B[c4];W[f4])"));
        app.paste("f5d6c3d3c4");
        app.trigger("explorerAction");
        QTRY_COMPARE(cell(app, "continuationTable", 1, 2), "1");
        QCOMPARE(app.label("openingNameLabel"), "Tiger");

        app.click("gameFilterButton");
        QTRY_COMPARE(app.find<QComboBox>("playerBox").itemText(0), "Bo Li");
        QTest::keyClicks(&app.find("playerBox"), "li b");
        QCOMPARE(app.label("playerGamesLabel"), "Bo Li: 3 games");
        app.choose("playerColorBox", "White");
        acceptDialog(app, "filterButtons");
        QTRY_COMPARE(cell(app, "continuationTable", 1, 2), "");
        QCOMPARE(cell(app, "continuationTable", 0, 0), "b5");

        app.click("gamesDrawerButton");
        QTRY_COMPARE(cell(app, "positionGames", 0, 0), "Cy – Bo Li");
        activate(app, "positionGames", 0);
        QTRY_COMPARE(app.moves(), "d3 c5 f6 f5 e6");
        QTRY_COMPARE(cell(app, "continuationTable", 0, 0), "d7");
        QCOMPARE(app.find<QAbstractButton>("gameFilterButton").text(), "Bo Li as White");

        app.click("repertoireDrawerButton");
        app.click("addLinesButton");
        acceptDialog(app, "linesButtons");
        QTRY_COMPARE(cell(app, "gapTable", 0, 1), "2 of 2");
        activate(app, "gapTable", 0);
        QTRY_COMPARE(app.moves(), "f5 d6 c3 d3 c4 b5");

        app.click("valuesDrawerButton");
        app.click("growButton");
        // The first row has the two games, which end here.
        QTRY_COMPARE_WITH_TIMEOUT(cell(app, "continuationTable", 1, 1, Qt::UserRole), "backed up",
                                  patience);
        app.click("growButton");
        app.clickCell("continuationTable", 0, 0);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
        const Square answer = app.game().lastStone().value();
        app.click("repertoireDrawerButton");
        QTest::keyClicks(&app.find("repertoireNoteBox"), "<b>keeps f5</b>");
        app.click("addLinesButton");
        acceptDialog(app, "linesButtons");
        QTRY_VERIFY(app.label("gapRemarkLabel").startsWith("No gaps"));
        app.trigger("previousAction");
        QTRY_COMPARE(app.scene().snapshot().branches.at(0).origin, Branch::Origin::Repertoire);
        QCOMPARE(app.scene().snapshot().branches.at(0).square, answer);
        QTRY_VERIFY(cell(app, "continuationTable", 1, 0).endsWith("★"));

        app.click("drillRepertoireButton");
        QTRY_VERIFY(app.isOn<DrillRoute>());
        QVERIFY(app.scene().snapshot().scores.empty() && app.scene().snapshot().branches.empty());

        app.restart();
        app.trigger("repertoireAction");
        QTRY_VERIFY(app.find("showLineButton").isEnabled());
        app.click("showLineButton");
        QTRY_COMPARE(app.find<QLineEdit>("repertoireNoteBox").text(), "<b>keeps f5</b>");
    }

    void theCpuPlaysIntoMyLinesAndTheGameIsNotRated()
    {
        const WindowDriver app;
        app.paste("f5f4e3f2e2");
        app.trigger("explorerAction");
        app.click("repertoireDrawerButton");
        QVERIFY(!app.find("playLinesButton").isEnabled());
        app.click("addLinesButton");
        acceptDialog(app, "linesButtons");
        QTRY_VERIFY(app.find("playLinesButton").isEnabled());
        app.click("playLinesButton");
        for (const char* move : {"e6", "c5"}) {
            app.clickSquare(move);
            QVERIFY(app.waitForCpu());
        }
        QCOMPARE(app.moves(), "e6 d6 c5 b6");
        QVERIFY(app.game().info().assisted);
    }

    void tenFifthMovesAreThereAgainAfterARestart()
    {
        WindowDriver app;
        QSettings().setValue("analysis/lines", 10);
        app.paste("Rule: renju\nh8 h9 h10 h7");
        app.trigger("analysisAction");
        QTRY_VERIFY_WITH_TIMEOUT(depthOf(app) >= 7, patience);
        QTRY_COMPARE(app.scene().snapshot().scores.size(), 10U);

        // The search goes on, so any wait before the restart could bring a deeper result.
        const Analysis before = app.tools().engine().analysis().value();
        app.restart();
        app.paste("Rule: renju\nh8 h9 h10 h7");
        const LiveAnalysis& engine = app.tools().engine();
        std::optional<Analysis> first;
        const QObject listener;
        connect(&engine, &LiveAnalysis::changed, &listener,
                [&] { first = first ? first : engine.analysis(); });
        app.trigger("analysisAction");
        QTRY_VERIFY(first);
        QCOMPARE(first->depth, before.depth);
        QCOMPARE(first->moves, before.moves);
        QTRY_VERIFY_WITH_TIMEOUT(depthOf(app) > before.depth, patience);

        app.trigger("analysisAction");
        app.trigger("explorerAction");
        app.click("valuesDrawerButton");
        app.click("writeValuesButton");
        QTRY_COMPARE(app.game().tree().children(app.game().cursor()).size(), 10U);
        QVERIFY(labelsOf(app.game(), app.game().cursor()).size() >= 10);
        QVERIFY(app.game().info().isAnalysis);
        app.trigger("undoAction");
        QVERIFY(!app.game().hasNext() && !app.game().info().isAnalysis);
    }

    void theEngineSuggestsNoOfferThatIsRefused()
    {
        const WindowDriver app;
        app.paste(
            "(;GM[4]RU[renju]XO[taraguchi10 keep keep keep ten g9 i11];B[hh];W[hg];B[hf];W[hi])");
        app.trigger("analysisAction");
        const OpeningStep step = app.game().openingStep().value();
        QCOMPARE(step.offers.size(), 2U);
        for (const bool seeksEven : {false, true}) {
            if (seeksEven)
                app.trigger("evenMoveAction");
            QTRY_VERIFY_WITH_TIMEOUT(depthOf(app) >= 5, patience);
            const std::vector<Candidate> moves = app.tools().engine().analysis()->moves;
            QCOMPARE(moves.size(), 5U);
            for (const Candidate& move : moves)
                QVERIFY(!step.check(app.game().position(), move.move));
            QVERIFY(std::ranges::is_sorted(moves, {}, [seeksEven](const Candidate& move) {
                return seeksEven ? std::abs(move.score) : -move.score;
            }));
        }
    }

    void growthGoesOnAfterARestartAndSettingsClearsIt()
    {
        WindowDriver app;
        const auto openValues = [&] {
            app.paste("f5f6");
            app.trigger("explorerAction");
            app.click("valuesDrawerButton");
        };
        openValues();
        app.click("growButton");
        QTRY_VERIFY_WITH_TIMEOUT(QSettings().value("analysis/growthCount").toInt() > 0, patience);
        app.restart();
        openValues();
        QVERIFY(app.label("growthLabel").startsWith("Interrupted after"));
        const int before = app.tools().growth().positions();
        app.click("resumeGrowthButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.tools().growth().positions() > before, patience);

        app.click("settingsButton");
        QTRY_VERIFY(app.label("valuesLabel").contains("positions"));
        app.click("clearValuesButton");
        app.click("confirmRemovalButton");
        QTRY_COMPARE(app.label("valuesLabel"), "Remembered values: none");
        QCOMPARE(app.tools().growth().state(), Growth::State::Idle);
        QTRY_COMPARE(firstSource(app), "book");
    }

    void aSolvedPositionIsKnownAfterARestart()
    {
        WindowDriver app;
        app.paste(whiteMustPass);
        app.trigger("solverAction");
        app.click("runSolverButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.tools().solver().answer(), patience);
        app.restart();
        app.paste(whiteMustPass);
        app.trigger("solverAction");
        QTRY_VERIFY(
            app.find("findingText").property("plainText").toString().startsWith("Proved earlier"));
        app.trigger("previousAction");
        app.trigger("explorerAction");
        QTRY_COMPARE(firstSource(app), "proved");
    }

    void valuesWaitForTheEngineInAGameInProgress()
    {
        const WindowDriver app;
        app.playTwoPeople();
        app.clickSquare("f5");
        app.trigger("explorerAction");
        QTRY_VERIFY(app.tools().explorer().report());
        QVERIFY(app.label("remarkLabel").startsWith("This game is in progress"));
        QVERIFY(app.tools().explorer().values().empty());
        QVERIFY(!app.window().session().controller().game().info().assisted);
        app.trigger("analysisAction");
        QTRY_VERIFY(!firstSource(app).isEmpty());
        QVERIFY(app.window().session().controller().game().info().assisted);
    }

    void aBookIsImportedByOpeningItAndRemovedInSettings()
    {
        const WindowDriver app;
        app.paste("f5");
        app.trigger("explorerAction");
        answerFileDialog(app, "openAction", BANMEN_SOURCE_DIR "/tests/library/books/edax-book.dat");
        QTRY_COMPARE(barText(app), "Imported 48 positions from edax-book.dat");
        QTRY_COMPARE(firstSource(app), "Edax");
        QCOMPARE(cell(app, "continuationTable", 0, 1), "−1");
        app.click("valuesDrawerButton");
        app.choose("valueSourceBox", "Banmen's book");
        QCOMPARE(firstSource(app), "book");
        app.choose("valueSourceBox", "All values");

        app.click("importBookButton");
        answerFileDialog(app, nullptr, BANMEN_SOURCE_DIR "/README.md");
        QTRY_VERIFY(barText(app).startsWith("README.md was not imported"));

        app.click("settingsButton");
        app.click("booksButton");
        QTRY_COMPARE(cell(app, "bookTable", 0, 0), "edax-book.dat");
        app.click("removeBookButton");
        app.click("confirmRemovalButton");
        QTRY_COMPARE(firstSource(app), "book");
    }

    void aGomocupEngineShowsItsLinesAndStopsForTheNextPosition()
    {
        const WindowDriver app;
        EngineSettings guest = ownEngine(Protocol::Gomocup);
        guest.command.replace("--level 2", "--level 10");
        saveAddedEngines({guest});
        QSettings().setValue("gomoku/analysisEngine", "Guest");
        app.paste("Rule: renju\nh8 h9 j10 g7");
        app.trigger("analysisAction");
        for (int step = 0; step < 3; ++step) {
            QTRY_VERIFY_WITH_TIMEOUT(
                depthOf(app) >= 4 && app.tools().engine().analysis()->moves.size() == 5, patience);
            const Analysis found = app.tools().engine().analysis().value();
            QVERIFY(found.moves.front().winningChance && found.moves.front().line.size() > 1);
            app.trigger("previousAction");
        }
        QVERIFY(!app.tools().engine().fault());
    }
};

QTEST_MAIN(PreparationTest)
#include "preparation_test.moc"
