#include "study/analysis_tools.h"
#include "support/private_library.h"
#include "support/window_driver.h"
#include "ui/board/board_scene.h"

#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMimeData>
#include <QPixmapCache>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QScopeGuard>
#include <QSlider>
#include <QSvgRenderer>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

void store(const QByteArray& games)
{
    Database database;
    importAll(database, games);
}

QString cell(const WindowDriver& app, const char* table, int row, int column)
{
    return app.find<QTableView>(table).model()->index(row, column).data().toString();
}

bool listShows(const WindowDriver& app, const QString& count)
{
    return QTest::qWaitFor([&] { return app.label("countLabel") == count; });
}

bool replay(const WindowDriver& app, const QString& count, int row)
{
    app.trigger("historyAction");
    QTest::qWait(100);
    if (!listShows(app, count))
        return false;
    app.clickCell("storedGames", row, 1);
    const int serial = app.tools().open().serial();
    app.click("replayButton");
    return QTest::qWaitFor([&] { return app.tools().open().serial() > serial; });
}

void drop(const WindowDriver& app, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({200, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({200, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(app.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(app.window().windowHandle(), &release);
}

} // namespace

/// The library, replay and files, through the real window.
class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void continueRestoresTheGameItsPlayersAndItsRedoLine()
    {
        WindowDriver app;
        QVERIFY(!app.find("continueButton").isEnabled());
        app.chooseOption("levelBox", "Level 2");
        app.play();
        app.clickSquare("f5");
        QVERIFY(app.waitForCpu());
        const QString played = app.moves();
        app.trigger("undoAction");

        app.restart();
        QTRY_VERIFY(app.find("continueButton").isEnabled());
        app.click("continueButton");
        QCOMPARE(app.moves(), "");
        QCOMPARE(app.find("whiteCard").accessibleName(), "CPU · 2");
        app.trigger("redoAction");
        QCOMPARE(app.moves(), played);
    }

    void filtersSearchesDeletesAndUndeletes()
    {
        const WindowDriver app;
        store("(;GM[2]PB[<b>A</b>]RE[W+R];B[f5])(;GM[4]PB[B];B[hh])(;GM[4]PB[C];B[hh])");
        app.click("historyButton");
        QVERIFY(listShows(app, "3 games"));
        QCOMPARE(cell(app, "storedGames", 2, 1), "<b>A</b> – White");
        app.choose("resultFilter", "Unfinished");
        QVERIFY(listShows(app, "2 games"));
        QTest::keyClicks(&app.find("searchBox"), "c");
        QVERIFY(listShows(app, "1 game"));
        app.click("deleteButton");
        QVERIFY(listShows(app, "0 games"));
        app.click("undoDeleteButton");
        QVERIFY(listShows(app, "1 game"));
    }

    void sortsExportsAndSaysWhyItIsEmpty()
    {
        const WindowDriver app;
        app.click("historyButton");
        QTRY_VERIFY(app.find("firstGameButton").isVisible());
        app.window().session().library().import(GameFile::fromBytes(
            "(;GM[2]PB[bo];B[f5])(;GM[2]GN[Trap];B[d3])(;GM[2]PB[Ann];B[e6];W[f4])"));
        QVERIFY(listShows(app, "3 games"));
        QCOMPARE(cell(app, "storedGames", 1, 1), "Trap");
        QHeaderView* header = app.find<QTableView>("storedGames").horizontalHeader();
        const auto sortBy = [&](int column) {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(column) + 20, 8});
        };
        sortBy(1);
        QTRY_COMPARE(cell(app, "storedGames", 1, 1), "bo – White");
        QCOMPARE(cell(app, "storedGames", 0, 1), "Ann – White");
        sortBy(1);
        QTRY_COMPARE(cell(app, "storedGames", 0, 1), "Trap");

        app.clickCell("storedGames", 1, 1);
        app.press(Qt::SHIFT | Qt::Key_Down);
        app.click("exportButton");
        answerFileDialog(app, nullptr, app.home().path("two"));
        QTRY_COMPARE(barText(app), "Saved two.sgf");
        QCOMPARE(GameFile::open(app.home().path("two.sgf")).gameCount(), 2);

        QTest::keyClicks(&app.find("searchBox"), "trap");
        QVERIFY(listShows(app, "1 game"));
        app.choose("gameFilter", "Gomoku");
        QTRY_VERIFY(app.find("showAllButton").isVisible());
        app.click("clearFilterButton");
        QVERIFY(listShows(app, "3 games"));
    }

    void aDoubleClickDeletesOneGame()
    {
        const WindowDriver app;
        store("f5\nd3\ne6");
        app.click("historyButton");
        QVERIFY(listShows(app, "3 games"));
        QTest::mouseClick(&app.find("deleteButton"), Qt::LeftButton);
        QVERIFY(listShows(app, "2 games"));
        QTest::mouseDClick(&app.find("deleteButton"), Qt::LeftButton);
        QTest::mouseRelease(&app.find("deleteButton"), Qt::LeftButton);
        QTest::qWait(100);
        QCOMPARE(app.label("countLabel"), "2 games");
    }

    void undeletingBringsTheGameInProgressBack()
    {
        const WindowDriver app;
        Session& session = app.window().session();
        app.playTwoPeople();
        app.clickSquare("d3");
        QTRY_VERIFY(session.currentId() != 0);
        const GameId id = session.currentId();
        session.remove({id});

        // Analyse asks for it before the session hears that it is back.
        session.library().restore({id});
        app.window().navigator().go(AnalyseRoute{GameInHistory{id}});
        QTRY_VERIFY(app.moves() == "d3" && session.gameInProgress());
        app.clickSquare("c3");
        app.trigger("playOnAction");
        QCOMPARE(session.currentId(), id);
        QCOMPARE(session.gameInProgress()->tree().size(), 2U);
    }

    void aDeletedGameCannotBeResumedWhileTheLibraryIsAtWork()
    {
        const WindowDriver app;
        app.playTwoPeople();
        app.clickSquare("f5");
        app.trigger("historyAction");
        QVERIFY(listShows(app, "1 game"));
        QVERIFY(app.window().session().gameInProgress());
        app.find<QAbstractButton>("deleteButton").click();
        QVERIFY(!app.window().session().gameInProgress());
    }

    void aLongListFetchesItsLaterRows()
    {
        const WindowDriver app;
        store("(;GM[2]PB[Oldest];B[f5])" + QByteArray("(;GM[2];B[f5])").repeated(199));
        app.click("historyButton");
        QVERIFY(listShows(app, "200 games"));
        QTRY_COMPARE(cell(app, "storedGames", 199, 1), "Oldest – White");
    }

    void playingOnFromAFinishedGameLeavesItAndTheTallyAlone()
    {
        const WindowDriver app;
        app.play();
        app.clickSquare("f5");
        app.trigger("resignAction");
        QVERIFY(replay(app, "1 game", 0));
        app.click("firstButton");
        app.trigger("playOnAction");
        app.clickSquare("d3");
        app.trigger("resignAction");

        QVERIFY(replay(app, "2 games", 1));
        QCOMPARE(std::pair(app.moves(), app.game().outcome()),
                 std::pair(QString("f5"), std::optional(Outcome::WhiteWins)));

        app.trigger("historyAction");
        app.find<QTabWidget>("historyTabs").setCurrentIndex(1);
        QTRY_COMPARE(cell(app, "tallyTable", 0, 4), "1");
        QCOMPARE(cell(app, "tallyTable", 3, 1), "Level 2");
    }

    void winsByColourCountGamesBetweenTwoPeople()
    {
        const WindowDriver app;
        app.playTwoPeople();
        for (const char* moves : {"f5", "f5", "f5 d6"}) {
            for (const QString& move : QString(moves).split(' '))
                app.enter(move);
            app.trigger("resignAction");
            app.click("playAgainButton");
        }
        app.trigger("historyAction");
        app.find<QTabWidget>("historyTabs").setCurrentIndex(1);
        QTRY_COMPARE(cell(app, "colorTable", 0, 1), "2");
        QCOMPARE(cell(app, "colorTable", 0, 2), "1");
        QCOMPARE(cell(app, "colorTable", 1, 1), "0");
        QCOMPARE(cell(app, "tallyTable", 0, 3), "0");
    }

    void replayLeavesTheGameInProgressUntouched()
    {
        const WindowDriver app;
        store("f5d6c3d3c4");
        app.playTwoPeople();
        app.clickSquare("e6");
        for (const int row : {1, 0}) {
            QVERIFY(replay(app, "2 games", row));
            app.click("firstButton");
            app.clickSquare(row == 0 ? "e6" : "d3");
            app.clickSquare(row == 0 ? "f4" : "c3");
            app.click("discardButton");
            app.answer("discardChangesButton");
            app.trigger("playAction");
            QCOMPARE(app.moves(), "e6");
            QCOMPARE(app.game().tree().size(), 1U);
        }
    }

    void sliderAutoplayAndMoveNumbers()
    {
        const WindowDriver app;
        store("f5d6c3d3c4");
        QVERIFY(replay(app, "1 game", 0));
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(&app.find("moveSlider"), Qt::Key_Left);
        QCOMPARE(app.moves(), "f5 d6");

        app.click("autoplayButton");
        app.choose("speedBox", "4×");
        QTRY_VERIFY(app.game().moves().size() > 2);
        app.click("previousButton");
        QCOMPARE(app.find("autoplayButton").toolTip(), "Autoplay");
        app.click("autoplayButton");
        QTRY_COMPARE(app.moves(), "f5 d6 c3 d3 c4");
        QCOMPARE(app.find<QSlider>("moveSlider").value(), 5);

        QTRY_VERIFY(!app.scene().isAnimating());
        const QImage plain = app.find("boardView").grab().toImage();
        app.trigger("numbersAction");
        QVERIFY(app.find("boardView").grab().toImage() != plain);
    }

    void steppingThroughAGameLeavesThePixmapCacheAlone()
    {
        const WindowDriver app;
        store("f5d6c3d3c4");
        QVERIFY(replay(app, "1 game", 0));
        const auto restore = qScopeGuard(
            [limit = QPixmapCache::cacheLimit()] { QPixmapCache::setCacheLimit(limit); });
        QPixmapCache::clear();
        QPixmapCache::setCacheLimit(128);
        const auto oldest = QPixmapCache::insert(QPixmap(8, 8));
        for (int step = 0; step < 200; ++step) {
            app.click(step % 2 == 0 ? "previousButton" : "nextButton");
            QCoreApplication::processEvents();
        }
        QVERIFY(oldest.isValid());
    }

    void variationsAreKeptBrowsedPromotedAndDeleted()
    {
        WindowDriver app;
        store("f5d6c3");
        QVERIFY(replay(app, "1 game", 0));
        app.clickCell("moveList", 0, 0);
        app.clickSquare("f6");
        QTest::keyClicks(&app.find("commentBox"), "diagonal");
        app.click("keepButton");

        app.restart();
        QVERIFY(replay(app, "1 game", 0));
        QCOMPARE(app.moves(), "f5 d6 c3");
        app.trigger("treeAction");
        app.choose("variationBox", "Move 2: f6");
        QCOMPARE(app.find<QPlainTextEdit>("commentBox").toPlainText(), "diagonal");
        app.click("promoteButton");
        QCOMPARE(movesOf(app.game().atMainLineEnd()), "f5 f6");
        app.choose("variationBox", "Move 2: d6");
        app.click("removeButton");
        QVERIFY(!app.find("variationBox").isEnabled());
        app.trigger("undoAction");
        QCOMPARE(app.moves(), "f5 d6");
    }

    void findsGamesByPositionAndOpensThemThere()
    {
        const WindowDriver app;
        store("f5d6c3d3\nd3c5f6\nf5f6");
        app.paste("(;GM[2];B[e6])");
        app.trigger("explorerAction");
        QTRY_COMPARE(cell(app, "continuationTable", 0, 2), "2");
        QCOMPARE(cell(app, "continuationTable", 0, 0), "f4");
        app.clickCell("continuationTable", 0, 0);
        app.click("gamesDrawerButton");
        QTRY_VERIFY(app.find("showGamesButton").isEnabled());
        app.click("showGamesButton");
        QVERIFY(replay(app, "2 games", 0));
        QCOMPARE(app.moves(), "d3");
        app.trigger("playOnAction");
        QCOMPARE(app.find("blackCard").accessibleName(), "CPU · 2");
        QCOMPARE(app.label("statusLabel"), "White's turn");
        QVERIFY(!app.game().hasNext());
    }

    void savesAndOpensAgainAndExportsPictures()
    {
        const WindowDriver app;
        app.playTwoPeople("gomokuCard");
        app.clickSquare("h8");
        answerFileDialog(app, "saveAction", app.home().path("game"));
        QCOMPARE(barText(app), "Saved game.sgf");
        answerFileDialog(app, "pictureAction", app.home().path("board.png"));
        QVERIFY(QImage(app.home().path("board.png")).pixelColor(618, 618).lightness() < 100);
        answerFileDialog(app, "pictureAction", app.home().path("board.svg"));
        QVERIFY(QSvgRenderer(app.home().path("board.svg")).isValid());

        app.clickSquare("i9");
        answerFileDialog(app, "openAction", app.home().path("game.sgf"));
        QTRY_COMPARE(app.moves(), "h8");
    }

    void pastingAndEditingLeaveNoNeedlessCopies()
    {
        const WindowDriver app;
        app.playTwoPeople();
        app.clickSquare("f5");
        app.paste("f5");
        app.paste("e6");
        const char* record = "(;GM[2];B[d3])";
        app.paste(record);
        app.clickSquare("c3");
        app.click("keepButton");
        app.trigger("historyAction");
        QVERIFY(listShows(app, "2 games"));
        Database database;
        QCOMPARE(importAll(database, record).known, 1);
    }

    void aFailedOpenLeavesTheGameAlone()
    {
        const WindowDriver app;
        app.playTwoPeople();
        app.clickSquare("f5");
        writeFile(app.home().path("go.sgf"), "(;GM[1]SZ[19];B[pd])");
        drop(app, app.home().path("go.sgf"));
        QTRY_VERIFY(barText(app).endsWith("cannot play this game: Go"));
        app.clickSquare("d6");
        QCOMPARE(app.moves(), "f5 d6");
    }

    void aFileOfManyGamesOffersAListAndImports()
    {
        const WindowDriver app;
        writeFile(app.home().path("many.txt"), "f5\nf5a1\ne6f4\n");
        for (const char* button : {"openButton", "importAllButton"}) {
            drop(app, app.home().path("many.txt"));
            QTRY_VERIFY(app.window().findChild<QWidget*>("fileGames"));
            app.clickCell("fileGames", 1, 1);
            QVERIFY(app.label("faultLabel").contains("game 2, line 2, move 2"));
            app.clickCell("fileGames", 2, 1);
            app.click(button);
            QTRY_VERIFY(!app.window().findChild<QWidget*>("fileGames"));
        }
        QCOMPARE(app.moves(), "e6 f4");
        QTRY_VERIFY(barText(app).startsWith("2 games added, 1 unreadable"));
    }

    void anImportCanBeCancelled()
    {
        const WindowDriver app;
        writeFile(app.home().path("many.txt"), QByteArray("f5d6c3d3c4\n").repeated(500'000));
        answerFileDialog(app, "importAction", app.home().path("many.txt"));
        QTRY_VERIFY_WITH_TIMEOUT(app.window().findChild<QProgressDialog*>("importProgress"),
                                 60'000);
        const auto* progress = app.window().findChild<QProgressDialog*>("importProgress");
        QTRY_VERIFY(progress->value() > 0);
        progress->findChild<QPushButton*>()->click();
        QTRY_VERIFY(barText(app).endsWith("left out"));
    }

    void withADamagedLibraryPlayGoesOnAndCanBeSavedElsewhere()
    {
        WindowDriver app;
        app.restart(english, [] {
            QVERIFY(QDir(QFileInfo(usualLibraryPath()).path()).mkpath("."));
            writeFile(usualLibraryPath(), "This is no database, but it is someone's file.");
        });
        QTRY_VERIFY(barText(app, "problemBar").contains("damaged"));
        app.playTwoPeople();
        app.clickSquare("f5");
        app.trigger("homeAction");
        app.click("continueButton");
        answerFileDialog(app, "saveAction", app.home().path("game.sgf"));
        QTRY_COMPARE(barText(app), "Saved game.sgf");
        QVERIFY(contentsOf(app.home().path("game.sgf")).contains(";B[f5]"));
        QCOMPARE(contentsOf(usualLibraryPath()), "This is no database, but it is someone's file.");
    }
};

QTEST_MAIN(HistoryTest)
#include "history_test.moc"
