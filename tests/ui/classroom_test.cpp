#include "library/own_games.h"
#include "library/player_settings.h"
#include "library/profile_store.h"
#include "play/game_setup.h"
#include "study/puzzle_set.h"
#include "support/patience.h"
#include "support/window_driver.h"
#include "text/messages.h"
#include "ui/learn/drill_page.h"

#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableView>
#include <QTest>
#include <QToolButton>

using namespace banmen;
using namespace banmen::test;
using Stage = Drill::Stage;

namespace {

bool waitUntil(const std::function<bool()>& holds)
{
    return QTest::qWaitFor(holds, patience);
}

/// Until the library has answered all that was asked of it, and what that led to.
void awaitLibrary(const WindowDriver& app)
{
    for (int round = 0; round < 2; ++round) {
        QTest::qWait(0);
        bool isIdle = false;
        app.window().session().library().ask([](Database&) { return true; }, &app.window(),
                                             [&](bool) { isIdle = true; });
        QVERIFY(waitUntil([&] { return isIdle; }));
    }
}

void type(const WindowDriver& app, const char* box, const QString& text)
{
    auto& edit = app.find<QLineEdit>(box);
    edit.selectAll();
    edit.insert(text);
}

void answerText(const WindowDriver& app, const QString& text)
{
    auto* dialog = app.window().findChildren<QInputDialog*>().back();
    dialog->setTextValue(text);
    QTest::keyClick(dialog, Qt::Key_Return);
    awaitLibrary(app);
}

void addPlayers(const WindowDriver& app, const QStringList& names)
{
    awaitLibrary(app);
    app.trigger("playersAction");
    app.click("renamePlayerButton");
    answerText(app, "Ann");
    for (const QString& name : names) {
        type(app, "newPlayerBox", name);
        app.click("addPlayerButton");
        awaitLibrary(app);
    }
    app.closeDialogs();
}

QString playerShown(const WindowDriver& app)
{
    return app.find<QToolButton>("playerButton").text();
}

void switchTo(const WindowDriver& app, ProfileId player)
{
    app.click(qPrintable(QString("switchButton%1").arg(player)));
    awaitLibrary(app);
    app.window().session().controller().live().setPace({.move = {}, .afterPass = {}});
}

void openProblems(const WindowDriver& app, const char* game)
{
    app.click("learnButton");
    app.click(game);
    app.chooseTab("learnTabs", "problemsTab");
    awaitLibrary(app);
}

QString cell(const WindowDriver& app, const char* table, int row, int column)
{
    return app.find<QTableView>(table).model()->index(row, column).data().toString();
}

int rowsOf(const WindowDriver& app, const char* table)
{
    return app.find<QTableView>(table).model()->rowCount();
}

Drill& drillOf(const WindowDriver& app)
{
    return dynamic_cast<DrillPage&>(app.window().navigator().current()).drill();
}

void awaitTurn(const WindowDriver& app)
{
    QVERIFY(waitUntil([&] {
        return drillOf(app).stage() != Stage::Checking && drillOf(app).stage() != Stage::Replying;
    }));
}

/// Plays the solution of the problem on the board, perhaps after a wrong try.
void solve(const WindowDriver& app, bool missesFirst)
{
    const Drill& drill = drillOf(app);
    if (drill.task().manner == Task::Manner::Marked) {
        if (missesFirst)
            app.click("checkCountButton");
        for (const Square point : drill.task().points)
            app.clickSquare(point);
        app.click("checkCountButton");
    } else if (missesFirst) {
        const std::vector<Square> moves = drill.position().legalMoves();
        app.clickSquare(*std::ranges::find_if(
            moves, [&](Square move) { return !drill.game().tree().hasChild(NodeId::Root, move); }));
        awaitTurn(app);
        app.click("tryAgainButton");
    }
    while (drill.isAsking()) {
        app.clickSquare(drill.game().nextMove().value().square());
        awaitTurn(app);
    }
    QCOMPARE(drill.stage(), Stage::Right);
    app.click("nextTaskButton");
}

void solveSet(const WindowDriver& app, const char* game, int count, const std::set<int>& missed)
{
    openProblems(app, game);
    app.click("solveSetButton");
    for (int index = 0; index < count; ++index)
        solve(app, missed.contains(index));
    app.click("doneButton");
    awaitLibrary(app);
}

/// Makes a problem of the end of a game, with the goal that the engine proposes unless one is
/// named.
void makeProblem(const WindowDriver& app, const Game& game, const QString& title,
                 const QString& goal = {})
{
    app.window().navigator().go(AnalyseRoute{game});
    app.click("makeProblemButton");
    awaitLibrary(app);
    if (!goal.isEmpty())
        app.choose("goalBox", goal);
    type(app, "problemTitleBox", title);
    type(app, "problemHintBox", "<i>Look</i>");
    QVERIFY(waitUntil([&] { return app.find("saveProblemButton").isEnabled(); }));
    app.answer("saveProblemButton");
    awaitLibrary(app);
}

std::vector<Game> shortPuzzles(GameKind game, const char* theme, Rule rule, int count)
{
    const PuzzleSet& set = PuzzleSet::builtIn(game);
    std::vector<Game> games;
    for (std::size_t index = 0; std::ssize(games) < count; ++index) {
        if (const auto& entry = set.entries().at(index);
            entry.themes.contains(theme) && entry.rule == rule && entry.turns <= 2)
            games.push_back(set.at(index).game);
    }
    return games;
}

/// The sizes of the pages of the PDF that Print saves.
QStringList print(const WindowDriver& app, const QString& name, const char* box,
                  const QString& choice)
{
    app.click("printButton");
    app.choose(box, choice);
    app.click("makePdfButton");
    if (!waitUntil([&] { return app.window().findChild<QFileDialog*>() != nullptr; }))
        return {};
    answerFileDialog(app, nullptr, app.home().path(name));
    app.closeDialogs();
    QStringList pages;
    for (const auto& match :
         QRegularExpression(R"(MediaBox \[0 0 (\d+))")
             .globalMatch(QString::fromLatin1(contentsOf(app.home().path(name)))))
        pages << match.captured(1);
    return pages;
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void aTeacherSetsTwoSetsAndTwoPlayersSolveThem()
    {
        const WindowDriver app;
        addPlayers(app, {"=Bob"});
        int number = 0;
        for (const Game& game : shortPuzzles(GameKind::Gomoku, "four_three", Rule::Renju, 5))
            makeProblem(app, game, QString("Renju %1").arg(++number));
        makeProblem(app, Game(stones(renju, "h8 i8 g9 g10", "a1 a15 o1 o15", Color::Black)),
                    "Fouls", "Which points are forbidden?");
        for (const Game& game : shortPuzzles(GameKind::Othello, "ending", Rule::Freestyle, 6))
            makeProblem(app, game, "Ending");

        openProblems(app, "gomokuButton");
        QCOMPARE(rowsOf(app, "problemTable"), 6);
        QCOMPARE(print(app, "renju.pdf", "paperBox", "A4"), QStringList(2, "595"));
        QCOMPARE(print(app, "blank.pdf", "sheetBox", "Blank score sheet"), QStringList{"595"});
        openProblems(app, "othelloButton");
        QCOMPARE(print(app, "letter.pdf", "paperBox", "Letter"), QStringList(2, "612"));
        QCOMPARE(print(app, "othello.pdf", "perPageBox", "4"), QStringList(4, "612"));

        solveSet(app, "gomokuButton", 6, {5});
        solveSet(app, "othelloButton", 6, {});
        switchTo(app, 2);
        solveSet(app, "othelloButton", 6, {0});
        solveSet(app, "gomokuButton", 6, {1, 5});

        // Reordering and editing keep the results.
        app.clickCell("problemTable", 5, 1);
        app.click("moveUpButton");
        awaitLibrary(app);
        app.click("editProblemButton");
        type(app, "problemTitleBox", "Renamed");
        QVERIFY(waitUntil([&] { return app.find("saveProblemButton").isEnabled(); }));
        app.answer("saveProblemButton");
        awaitLibrary(app);
        QCOMPARE(app.label("solvedLabel"), "6 of 6 solved");

        app.click("resultsButton");
        awaitLibrary(app);
        QVERIFY(app.label("mostMissedLabel").startsWith("Missed most often: problem 5."));
        QVERIFY(cell(app, "resultsTable", 1, 2).startsWith("Solved · 1 try · 0:"));
        QVERIFY(cell(app, "resultsTable", 1, 3).startsWith("Solved · 2 tries · 0:"));
        app.find<QAbstractButton>("byMissesBox").click();
        QCOMPARE(cell(app, "resultsTable", 0, 0) + cell(app, "resultsTable", 0, 1),
                 "5. Renamed2 of 2");
        app.click("exportResultsButton");
        answerFileDialog(app, nullptr, app.home().path("results.csv"));
        QVERIFY(
            contentsOf(app.home().path("results.csv")).contains("\"'=Bob\",2,\"Renju 2\",1,0,2,"));
        app.closeDialogs();

        // The misses come back as they were asked, and only to whoever missed them.
        app.trigger("practiceAction");
        QVERIFY(waitUntil([&] { return drillOf(app).count() == 3; }));
        for (int index = 0; index < 3; ++index)
            solve(app, false);
        switchTo(app, 1);
        app.trigger("practiceAction");
        QVERIFY(waitUntil([&] { return drillOf(app).count() == 1; }));
        app.click("taskHintButton");
        QVERIFY(app.label("taskTextLabel").startsWith("Which points")
                && app.label("taskTextLabel").endsWith("<i>Look</i>"));
    }

    void aPupilElsewhereSendsResults()
    {
        const PrivateHome post;
        const auto teacher = std::make_unique<WindowDriver>();
        openProblems(*teacher, "othelloButton");
        teacher->click("fillSetButton");
        answerText(*teacher, "Week 1/2");
        teacher->click("fillSetButton");
        teacher->choose("fillThemeBox", "Ending");
        teacher->find<QSpinBox>("mostRatingBox").setValue(600);
        teacher->find<QSpinBox>("fillCountBox").setValue(2);
        teacher->answer("fillButton");
        awaitLibrary(*teacher);
        answerFileDialog(*teacher, "saveSetAction", post.path("week.sgf"));
        teacher->window().hide();
        writeFile(post.path("week.sgf"),
                  contentsOf(post.path("week.sgf")) + "(;GM[2]GN[Broken]AB[aa];B[a1])");
        {
            const WindowDriver pupil;
            pupil.window().openFile(post.path("week.sgf"));
            QVERIFY(waitUntil([&] { return barText(pupil).contains("Problem 3, “Broken”"); }));
            QVERIFY(pupil.isOn<LearnRoute>());
            pupil.click("solveSetButton");
            solve(pupil, false);
            pupil.click("revealButton");
            openProblems(pupil, "othelloButton");
            pupil.trigger("saveResultsAction");
            answerText(pupil, "花子");
            answerFileDialog(pupil, nullptr, post.path("results.json"));
        }
        teacher->window().show();
        teacher->click("resultsButton");
        for (const char* file : {"week.sgf", "results.json", "results.json"}) {
            teacher->click("openResultsButton");
            answerFileDialog(*teacher, nullptr, post.path(file));
            awaitLibrary(*teacher);
            QCOMPARE(teacher->label("resultsRemarkLabel").contains("not a file of results"),
                     QString(file) == "week.sgf");
        }
        const QAbstractItemModel* model = teacher->find<QTableView>("resultsTable").model();
        QCOMPARE(model->columnCount(), 4);
        QCOMPARE(model->headerData(3, Qt::Horizontal).toString(),
                 "花子\n1 of 2 solved · from a file");
        QVERIFY(
            cell(*teacher, "resultsTable", 1, 3).startsWith("Not solved, despite help · 1 try"));
        QVERIFY(teacher->find("otherPlayers").isHidden());
    }

    void eachPlayerHasTheirOwnGameAndLanguage()
    {
        WindowDriver app;
        QVERIFY(playerShown(app) == "You" && app.find("otherPlayers").isHidden());
        app.chooseOption("levelBox", "Level 5");
        app.play();
        app.clickSquare("f5");
        addPlayers(app, {"Bob"});

        switchTo(app, 2);
        QVERIFY(playerShown(app) == "Bob" && !app.find("continueButton").isEnabled());
        QVERIFY(GameSetup::load(PlayerSettings(), GameKind::Othello).matchMe);
        app.openOptions();
        app.choose("opponentBox", "Two players");
        app.find("blackNameBox").findChild<QMenu*>()->actions().at(1)->trigger();
        app.find("whiteNameBox").findChild<QMenu*>()->actions().at(0)->trigger();
        app.answer("playChosenButton");
        QVERIFY(app.isOn<PlayRoute>());
        app.clickSquare("e6");
        app.trigger("ja");
        app.restart(std::nullopt);
        awaitLibrary(app);
        QVERIFY(playerShown(app) == "Bob" && Messages::name(Color::Black) == "黒");

        switchTo(app, 1);
        QCOMPARE(Messages::name(Color::Black), "Black");
        QCOMPARE(GameSetup::load(PlayerSettings(), GameKind::Othello).level, Level(5));
        app.click("historyButton");
        awaitLibrary(app);
        QCOMPARE(rowsOf(app, "storedGames"), 2);

        // Removing oneself hands the window to the next, and loses nothing.
        app.trigger("playersAction");
        app.click("removePlayerButton");
        app.click("confirmRemovalButton");
        QVERIFY(waitUntil([&] { return playerShown(app) == "Bob"; }));
        awaitLibrary(app);
        QVERIFY(app.find("otherPlayers").isHidden());
        app.trigger("playersAction");
        app.click("bringBackButton");
        awaitLibrary(app);
        app.click("playAsButton");
        awaitLibrary(app);
        app.click("historyButton");
        awaitLibrary(app);
        QVERIFY(playerShown(app) == "Ann" && rowsOf(app, "storedGames") == 2);
    }

    void aPlayerAloneKeepsTheNameThatTheRailShows()
    {
        const WindowDriver app;
        awaitLibrary(app);
        app.window().school().changeOwnNames({"Mio"}, {});
        awaitLibrary(app);
        app.trigger("playersAction");
        type(app, "newPlayerBox", "Ken");
        app.click("addPlayerButton");
        awaitLibrary(app);
        QCOMPARE(playerShown(app), "Mio");
    }

    void aSetIsFilledFromOnePlayersMistakes()
    {
        const WindowDriver app;
        addPlayers(app, {"Bob"});
        Game lost = gameFrom("e6f4e3f6g5d6e7f5c5");
        lost.info().players[Color::Black].kind = Level(3);
        Database database;
        database.choosePlayer(2);
        app.window().school().reviews().start({saveGame(database, {}, lost, SaveKind::Play).id});
        QVERIFY(waitUntil([&] { return app.window().school().reviews().remaining() == 0; }));
        openProblems(app, "othelloButton");
        const auto mistakes =
            std::ssize(ownGames(database, GameKind::Othello, OwnGames::WithReview, 1)
                           .at(0)
                           .review.mistakes(Color::White));
        QVERIFY(mistakes > 0);
        app.click("newSetButton");
        answerText(app, "For Bob");
        for (const auto& [name, rows] :
             {std::pair<const char*, qsizetype>("Ann", 0), {"Bob", mistakes}, {"Bob", mistakes}}) {
            app.trigger("addMistakesAction");
            app.choose("fillPlayerBox", name);
            app.answer("fillButton");
            awaitLibrary(app);
            QCOMPARE(rowsOf(app, "problemTable"), rows);
        }
    }

    void twoWindowsWithDifferentPlayersLoseNothing()
    {
        const WindowDriver app;
        addPlayers(app, {"Bob"});
        PlayerSettings::choose(2);
        LanguageSwitch languages(english);
        MainWindow other(languages);
        const std::array windows{&app.window(), &other};
        const std::array lines{gameFrom("f5d6c3d3c4").moves(), gameFrom("f5f6e6f4e3").moves()};
        for (MainWindow* window : windows)
            window->session().play(Game());
        for (int ply = 0; ply < 5; ++ply) {
            for (std::size_t index = 0; index < windows.size(); ++index) {
                windows[index]->session().controller().play(lines[index][ply]);
                windows[index]->school().noteTry("key",
                                                 {false, false, static_cast<int>(index) + 1});
            }
        }
        Database database;
        for (const ProfileId player : {1, 2}) {
            database.choosePlayer(player);
            QVERIFY(waitUntil(
                [&] { return loadResults(database, player)["key"].tries == 5 * player; }));
            QCOMPARE(gameInProgress(database).value().game.moves(), lines.at(player - 1));
            QCOMPARE(findGames(database, {}).size(), 1U);
        }
    }
};

QTEST_MAIN(ClassroomTest)
#include "classroom_test.moc"
