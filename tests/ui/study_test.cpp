#include "study/analysis_tools.h"
#include "study/introduction.h"
#include "support/patience.h"
#include "support/window_driver.h"
#include "ui/board/board_scene.h"

#include <QComboBox>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

QString scoredSquares(const WindowDriver& app)
{
    std::vector<Square> squares;
    for (const SquareScore& score : app.scene().snapshot().scores)
        squares.push_back(score.square);
    return namesOf(squares, app.game().variant());
}

QString legalSquares(const WindowDriver& app)
{
    return namesOf(app.game().position().legalMoves(), app.game().variant());
}

void moveAndResign(const WindowDriver& app)
{
    app.clickSquare(app.game().position().legalMoves().front());
    app.trigger("resignAction");
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void analysisFollowsThePositionAndIsNeverStale()
    {
        const WindowDriver app;
        const GameController& played = app.window().session().controller();
        app.playTwoPeople();
        app.paste(whiteMustPass.substr(0, 52));
        QVERIFY(!played.game().info().assisted);
        app.press(Qt::CTRL | Qt::Key_L);
        QVERIFY(app.isOn<AnalyseRoute>() && played.game().info().assisted);
        QCOMPARE(app.moves(), movesOf(played.game()));
        app.trigger("landmarksAction");
        QTRY_COMPARE(app.scene().snapshot().landmarks.size(), 5U);

        for (const char* action : {"undoAction", "previousAction", "firstAction"}) {
            QTRY_COMPARE_WITH_TIMEOUT(scoredSquares(app), legalSquares(app), patience);
            QVERIFY(app.label("engineStatusLabel")
                        .startsWith(app.game().position().toMove() == Color::Black ? "For Black"
                                                                                   : "For White"));
            app.trigger(action);
            QCOMPARE(scoredSquares(app), "");
        }
        app.trigger("lastAction");
        QCOMPARE(scoredSquares(app), legalSquares(app));

        app.trigger("newAction");
        app.clickSquare("f5");
        app.press(Qt::Key_F7);
        QTest::qWait(50);
        QVERIFY(!app.tools().engine().isOn() && !played.game().info().assisted);
    }

    void helpMarksTheStoredGame_data()
    {
        QTest::addColumn<QByteArrayList>("actions");
        QTest::addColumn<bool>("assisted");
        QTest::newRow("looking back") << QByteArrayList{"previousAction", "lastAction"} << false;
        QTest::newRow("analysis after the end")
            << QByteArrayList{"resignAction", "firstAction", "analysisAction"} << false;
        QTest::newRow("hint") << QByteArrayList{"hintAction"} << true;
        QTest::newRow("undo") << QByteArrayList{"undoAction", "redoAction"} << true;
        QTest::newRow("analysis") << QByteArrayList{"analysisAction"} << true;
    }

    void helpMarksTheStoredGame()
    {
        QFETCH(const QByteArrayList, actions);
        QFETCH(const bool, assisted);
        WindowDriver app;
        app.playTwoPeople();
        app.clickSquare("f5");
        for (const QByteArray& action : actions)
            app.trigger(action.data());

        app.restart();
        app.click("historyButton");
        QTRY_VERIFY(app.find("replayButton").isEnabled());
        const QModelIndex players = app.find<QTableView>("storedGames").model()->index(0, 1);
        QCOMPARE(players.data(Qt::UserRole).toString(), assisted ? "Assisted" : "");
        app.click("replayButton");
        QTRY_COMPARE(app.moves(), "f5");
        QCOMPARE(app.game().info().assisted, assisted);
    }

    void helpByADetourCountsToo()
    {
        const WindowDriver app;
        app.playTwoPeople();
        app.clickSquare("f5");
        app.trigger("previousAction");
        app.clickSquare("d3");
        QVERIFY(app.game().info().assisted);

        for (const char* button : {"replayButton", "reviewStoredButton"}) {
            app.trigger("newAction");
            app.clickSquare("f5");
            QTRY_VERIFY(app.window().session().currentId() != 0);
            const GameId id = app.window().session().currentId();
            app.trigger("historyAction");
            QTRY_COMPARE(app.label("countLabel"), QString("%1 games").arg(id));
            app.clickCell("storedGames", 0, 1);
            app.click(button);
            QTRY_VERIFY(!app.find("storedGames").isVisible());
            QTRY_VERIFY(app.tools().open().showsGameInProgress());
            if (!app.tools().review().isBegun())
                app.trigger("analysisAction");
            app.trigger("playAction");
            QVERIFY(app.game().info().assisted);
        }
    }

    void analysisThroughTheEditorIsHelp()
    {
        const WindowDriver app;
        app.playTwoPeople();
        app.clickSquare("f5");
        QTRY_VERIFY(app.window().session().currentId() != 0);
        app.trigger("editorAction");
        app.trigger("analysisAction");
        app.trigger("playAction");
        QCOMPARE(app.moves(), "f5");
        QVERIFY(app.game().info().assisted);
    }

    void helpWithAnOlderGameIsRememberedUntilItGoesOn()
    {
        const WindowDriver app;
        const Session& session = app.window().session();
        app.playTwoPeople();
        app.clickSquare("f5");
        QTRY_VERIFY(session.currentId() != 0);
        const GameId older = session.currentId();
        app.trigger("newAction");

        app.window().navigator().go(AnalyseRoute{GameInHistory{older}});
        QTRY_COMPARE(app.moves(), "f5");
        app.clickSquare("d6");
        app.trigger("playAction");
        QVERIFY(!app.game().info().assisted);
        app.click("analyseButton");
        QCOMPARE(app.moves(), "f5 d6");
        app.trigger("playOnAction");
        QVERIFY(app.game().info().assisted);
    }

    void aPlayerSeatedAfterTheEndIsNotRated()
    {
        const WindowDriver app;
        app.playTwoPeople();
        app.clickSquare("f5");
        app.controller().live().resign();
        app.controller().live().setPlayer(Color::White, {.kind = Level(Level::strongest)});
        QVERIFY(app.game().outcome() && !ratedResultOf(app.game()));
    }

    void matchMeFollowsEveryGameAndTheRatingThoseWithoutHelp()
    {
        WindowDriver app;
        app.play();
        moveAndResign(app);
        QTRY_COMPARE(app.label("gameNoteLabel"), "Your rating: 586 (-357)");
        app.trigger("newAction");
        QCOMPARE(app.game().info().players[Color::White].level(), Level(2));
        app.trigger("hintAction");
        moveAndResign(app);
        QCOMPARE(app.label("gameNoteLabel"), "Assisted");

        app.restart();
        QTRY_COMPARE(app.label("setupLabel"), "Level 1 · Beginner\nYou play Black");
        app.click("historyButton");
        QTRY_COMPARE(app.find("othelloRating").accessibleName(),
                     "Othello rating: 586 after 1 game");
        QCOMPARE(app.find("gomokuRating").accessibleName(), "Gomoku: no rated game yet");

        app.window().session().remove({1});
        app.click("homeButton");
        QTRY_COMPARE(app.label("setupLabel"), "Level 2 · Novice\nYou play Black");
    }

    void aPositionIsSetUpSearchedAndPlayed()
    {
        const WindowDriver app;
        app.trigger("editorAction");
        app.clickSquare("b1");
        app.enter("h8");
        QVERIFY(app.label("objectionLabel").startsWith("The marked discs are cut off"));
        QCOMPARE(namesOf(app.scene().snapshot().flagged, othelloBoard), "b1");
        app.press(Qt::CTRL | Qt::Key_Z);
        app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(app.game().start().isUsualStart() && !app.tools().open().hasChanges());

        app.click("whiteBrush");
        app.clickSquare("f4");
        app.choose("toMoveBox", "White to move");
        app.trigger("analysisAction");
        QTRY_COMPARE_WITH_TIMEOUT(scoredSquares(app), legalSquares(app), patience);
        app.click("playFromHereButton");
        QVERIFY(app.isOn<PlayRoute>());
        QVERIFY(app.game().position() == stones(othelloBoard, "d5 e4", "d4 e5 f4", Color::White));
        QCOMPARE(app.game().info().lonePerson(), Color::White);
    }

    void aTeachingShapeIsLabelledSavedAndSearched()
    {
        const WindowDriver app;
        app.pickCard("gomokuCard");
        app.chooseOption("ruleBox", "Standard");
        app.trigger("editorAction");
        for (const char* point : {"f8", "g8", "h8", "i8"})
            app.clickSquare(point);
        QVERIFY(app.label("objectionLabel").endsWith("It can still serve as a diagram."));
        app.controller().replay().labelPoint({at("j8", freestyle), "A"});
        app.trigger("analysisAction");
        QTRY_VERIFY_WITH_TIMEOUT(scoredSquares(app).contains("j8"), patience);
        answerFileDialog(app, "saveAction", app.home().path("four.sgf"));
        QTRY_COMPARE(barText(app), "Saved four.sgf");
        const Game saved = gameFrom(contentsOf(app.home().path("four.sgf")).toStdString());
        QVERIFY(saved.start() == app.game().start() && labelsOf(saved, NodeId::Root).size() == 1);
    }

    void theLessonsLeadToAFirstGame()
    {
        for (const GameKind game : allGames) {
            const WindowDriver app;
            app.pickCard(game == GameKind::Othello ? "othelloCard" : "gomokuCard");
            app.chooseOption("colorBox", "White (second)");
            app.trigger("rulesAction");
            app.click("lessonsButton");
            for (const Task& lesson : howToPlay(game)) {
                const BoardSnapshot task = app.scene().snapshot();
                QCOMPARE(task.toMove, Color::Black);
                QCOMPARE(app.label("taskTextLabel"), lesson.prompt.text());

                // Unless the first legal move is right, it brings up the hint.
                app.clickSquare(task.playable.front());
                if (const auto hint = app.scene().snapshot().hint)
                    app.clickSquare(*hint);
                QCOMPARE(app.label("taskTextLabel"), lesson.moral.text());
                app.click("nextTaskButton");
            }
            QCOMPARE(app.game().variant().game, game);
            QCOMPARE(app.game().info().players[Color::White].level(), Level(1));
        }
    }

    void theLessonsTellTheTruth()
    {
        const auto solved = [](GameKind kind, int index, std::string_view answer) {
            Game game = howToPlay(kind).at(index).game;
            game.play(answer.empty() ? game.nextMove().value() : at(answer, game.variant()));
            return game;
        };
        QVERIFY(solved(GameKind::Othello, 3, "").justPassed());
        QCOMPARE(solved(GameKind::Othello, 4, "f1").outcome(), Outcome::BlackWins);
        QCOMPARE(solved(GameKind::Gomoku, 1, "").outcome(), Outcome::BlackWins);
        for (const int index : {2, 3, 4, 5}) {
            const auto best =
                makeEngine(GameKind::Gomoku)
                    ->search(solved(GameKind::Gomoku, index, "").position(), {.depth = 4}, {}, {})
                    .candidates.front();
            const bool isBlock = index % 2 == 0;
            QCOMPARE(best.winningChance == 0, !isBlock);
            QVERIFY(best.winningChance < 1);
        }
    }
};

QTEST_MAIN(StudyTest)
#include "study_test.moc"
