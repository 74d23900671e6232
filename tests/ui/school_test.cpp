#include "coach/tutor.h"
#include "support/patience.h"
#include "support/window_driver.h"
#include "ui/board/board_scene.h"
#include "ui/learn/drill_page.h"
#include "ui/page/route_request.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>
#include <QTextDocumentFragment>

using namespace banmen;
using namespace banmen::test;

namespace {

using Stage = Drill::Stage;

Drill& drillOf(const WindowDriver& app)
{
    return app.window().findChild<DrillPage*>()->drill();
}

/// Clicks a square, and waits for what comes of it.
void play(const WindowDriver& app, Move move)
{
    app.clickSquare(move.square());
    QTRY_VERIFY_WITH_TIMEOUT(drillOf(app).stage() != Stage::Checking
                                 && drillOf(app).stage() != Stage::Replying,
                             patience);
}

void solve(const WindowDriver& app)
{
    while (drillOf(app).isAsking())
        play(app, drillOf(app).game().nextMove().value());
    QCOMPARE(drillOf(app).stage(), Stage::Right);
}

void playWrong(const WindowDriver& app)
{
    std::vector<Square> moves = app.scene().snapshot().playable;
    const Game& game = drillOf(app).game();
    for (const NodeId node : game.tree().children(game.cursor()))
        std::erase(moves, game.tree().move(node).square());
    play(app, moves.at(0));
}

QString cell(const WindowDriver& app, const char* table, int row, int column)
{
    const QTableWidgetItem* item = app.find<QTableWidget>(table).item(row, column);
    return item ? item->text() : QString();
}

QString textOf(const WindowDriver& app, const char* button)
{
    return app.find<QPushButton>(button).text();
}

bool showsAllOfItsText(const WindowDriver& app)
{
    const auto& label = app.find<QLabel>("taskTextLabel");
    // Each level of layout takes a round of events.
    return QTest::qWaitFor([&] { return label.heightForWidth(label.width()) <= label.height(); },
                           1000)
           && app.window().height() == 600;
}

} // namespace

class SchoolTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonIsTakenAndItsProgressKept()
    {
        WindowDriver app;
        QTRY_VERIFY(app.label("stepTitleLabel").contains("Corners and stable discs"));
        app.click("stepButton");
        QVERIFY(app.label("taskStatusLabel").startsWith("Example 1 of"));
        while (drillOf(app).stage() == Stage::Showing)
            app.press(Qt::Key_Return);

        playWrong(app);
        QCOMPARE(drillOf(app).stage(), Stage::Wrong);
        QCOMPARE(app.scene().snapshot().stonesInOrder.size(), 2U);
        app.click("tryAgainButton");
        solve(app);
        QCOMPARE(app.label("taskTextLabel"), drillOf(app).task().moral.text());

        app.restart();
        app.click("learnButton");
        QTRY_COMPARE(app.find("cornersLesson").accessibleDescription(), "Tasks solved: 1 of 8");
        app.press(Qt::Key_Return);
        QCOMPARE(app.label("taskStatusLabel"), "Task 2 of 8");
        while (drillOf(app).stage() != Stage::Done) {
            solve(app);
            app.press(Qt::Key_Return);
        }
        QCOMPARE(app.label("taskTitleLabel"), "Lesson complete");
        QVERIFY(app.label("taskTextLabel").startsWith("A corner can never be flipped")
                && app.label("taskTextLabel").endsWith("Next: X-squares and C-squares"));
        app.click("taskOfferButton");
        QCOMPARE(app.label("taskCountLabel"), "Corner: 1 of 5");
        app.trigger("homeAction");
        QTRY_VERIFY(app.find("stepTick").isVisible());
        QVERIFY(app.label("stepTitleLabel").contains("Corners"));
        app.window().school().setNow(QDateTime::currentDateTime().addDays(1));
        QTRY_VERIFY(app.label("stepTitleLabel").contains("X-squares"));
        QCOMPARE(app.label("titleLabel"), "Welcome back");
    }

    void theFirstAnswerAndEachGameSetTheLevel()
    {
        WindowDriver app;
        QTRY_VERIFY(app.find("clubButton").isVisible());
        app.click("clubButton");
        QTRY_VERIFY(app.label("setupLabel").startsWith("Level 5 · Club player"));
        app.click("newcomerButton");
        QTRY_VERIFY(app.label("setupLabel").startsWith("Level 1 · Beginner"));
        QTRY_COMPARE(app.label("stepTitleLabel"), "How to play Othello");

        app.play();
        QVERIFY(app.find<QAbstractButton>("coachSwitch").isChecked());
        for (const char* next : {"Play again", "Play Level 1"}) {
            app.clickSquare("f5");
            QVERIFY(app.waitForCpu());
            app.controller().live().resign();
            QTRY_VERIFY(app.label("gameNoteLabel").contains("Your rating"));
            QCOMPARE(textOf(app, "playAgainButton"), next);
            app.click("playAgainButton");
        }
        QCOMPARE(app.game().position().board().count(Color::Black), 4);

        app.restart();
        QTRY_COMPARE(app.label("stepTitleLabel"), "How to play Othello");
        QVERIFY(app.label("setupLabel").contains("Handicap")
                && !app.find("clubButton").isVisible());
        app.click("rung7");
        QVERIFY(app.label("setupLabel").startsWith("Level 7")
                && !app.label("setupLabel").contains("Handicap"));
    }

    void anEndingIsCountedByKeyboard()
    {
        const WindowDriver app;
        app.trigger("puzzlesAction");
        app.choose("trainerSizeBox", "3");
        app.click("countButton");
        QTRY_VERIFY_WITH_TIMEOUT(drillOf(app).isAsking(), patience);
        const int discs = drillOf(app).finalCount();
        app.enter(QString::number(discs + 1));
        QVERIFY(app.label("taskRemarkLabel").startsWith("It is not"));
        app.enter(QString::number(discs));
        QCOMPARE(app.label("taskTitleLabel"), "Well done");
    }

    void theTextCanBeLarger()
    {
        WindowDriver app;
        const auto heights = [&] {
            return std::pair(app.find("setupLabel").fontMetrics().height(),
                             app.find("gameNameLabel").fontMetrics().height());
        };
        const auto usual = heights();
        app.changeSetting("textSizeBox", "Very large");
        QTRY_VERIFY(heights().first > usual.first && heights().second > usual.second);
        app.changeSetting("textSizeBox", "Normal");
        QTRY_COMPARE(heights(), usual);
    }

    void aDoubleClickOnNextRevealsNothing()
    {
        const WindowDriver app;
        QTRY_VERIFY(app.find("stepButton").isVisible());
        app.click("stepButton");
        while (drillOf(app).stage() == Stage::Showing)
            app.click("nextTaskButton");
        const int firstTask = drillOf(app).index();
        app.click("previousTaskButton");
        const QWidget& next = app.find("nextTaskButton");
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {},
                           next.mapTo(&app.window(), next.rect().center()));
        QCOMPARE(drillOf(app).index(), firstTask);
        QCOMPARE(drillOf(app).stage(), Stage::Asking);
    }

    void aTypedMoveIsTheOnePlayed()
    {
        const WindowDriver app;
        app.trigger("lessonsAction");
        app.press(Qt::Key_Up);
        const Move answer = drillOf(app).game().nextMove().value();
        app.enter(namesOf({answer.square()}, othelloBoard));
        QTRY_COMPARE(drillOf(app).stage(), Stage::Right);
    }

    void emptyPracticeShowsTheGameThatWasChosen()
    {
        const WindowDriver app;
        app.trigger("lessonsAction");
        app.click("learnButton");
        app.click("gomokuButton");
        app.trigger("practiceAction");
        QTRY_COMPARE(app.label("taskTitleLabel"), "Nothing to practise today");
        QCOMPARE(app.scene().snapshot().variant.game, GameKind::Gomoku);
    }

    void everyLessonFitsTheSmallestWindow()
    {
        for (const Language& language : allLanguages) {
            const WindowDriver app(language);
            for (const GameKind game : allGames) {
                for (const Lesson& lesson : courseOf(game)) {
                    RouteRequest::post(app.window(),
                                       DrillRoute{{DrillRequest::Kind::Lesson, game, lesson.id()}});
                    QCOMPARE(app.label("taskCountLabel"), lesson.title().text());
                    for (Drill& drill = drillOf(app); drill.stage() != Stage::Done; drill.next()) {
                        drill.hint();
                        QVERIFY2(showsAllOfItsText(app), qPrintable(app.label("taskTextLabel")));
                        drill.reveal();
                        QVERIFY2(showsAllOfItsText(app), qPrintable(app.label("taskTextLabel")));
                    }
                }
            }
        }
    }

    void puzzlesMoveTheRatingAndAMissGoesToPractice()
    {
        WindowDriver app;
        const auto rating = [&] {
            return app.window().school().puzzleRatings(GameKind::Othello).back().value;
        };
        const double first = rating();
        app.trigger("puzzlesAction");
        app.click("dailyButton");
        solve(app);
        const double raised = rating();
        QVERIFY(raised > first && app.label("taskStatusLabel").contains("This puzzle: about"));

        const Position solved = drillOf(app).task().game.position();
        app.click("exploreButton");
        QVERIFY(app.controller().isReplaying() && app.game().position() == solved
                && app.game().hasNext());
        app.click("goBackButton");
        app.click("nextTaskButton");
        app.click("taskHintButton");
        solve(app);
        QCOMPARE(rating(), raised);

        app.click("nextTaskButton");
        const Position missed = drillOf(app).position();
        playWrong(app);
        app.click("revealButton");
        QVERIFY(app.scene().snapshot().hint);
        const double lowered = rating();
        QVERIFY(lowered < raised);

        while (drillOf(app).stage() != Stage::Done)
            app.click("nextTaskButton");
        QCOMPARE(app.label("taskTitleLabel"), "1 of 5 solved");

        app.restart();
        app.window().school().setNow(QDateTime::currentDateTime().addDays(1));
        QTRY_COMPARE(app.label("stepTitleLabel"), "Practise 1 position");
        QCOMPARE(rating(), lowered);
        app.click("stepButton");
        QTRY_VERIFY(drillOf(app).isAsking() && drillOf(app).position() == missed);
    }

    void aGomokuWinIsPlayedToTheFive()
    {
        const WindowDriver app;
        app.trigger("puzzlesAction");
        app.click("gomokuButton");
        app.choose("puzzleRuleBox", "Renju");
        app.choose("puzzleThemeBox", "Win by fours");
        app.choose("puzzleLengthBox", "One move");
        QVERIFY(!app.find("solveButton").isEnabled());
        app.choose("puzzleLengthBox", "Two or three moves");
        app.click("solveButton");
        QCOMPARE(app.label("taskCountLabel"), "Win by fours: 1 of 5");
        QVERIFY(app.label("taskStatusLabel").endsWith("Renju"));
        solve(app);
        QVERIFY(drillOf(app).position().winningLine().size() >= 5);
    }

    void aRepertoireIsDrilledAndAReviewTellsWhereAGameLeftIt()
    {
        const WindowDriver app;
        School& school = app.window().school();
        app.paste("f5d6c3d3c4");
        QTRY_COMPARE(app.moves(), "f5 d6 c3 d3 c4");
        app.trigger("addLinesAction");
        acceptDialog(app, "linesButtons");
        QTRY_COMPARE(barText(app), "Added 1 line to your repertoire");

        app.trigger("repertoireAction");
        QTRY_COMPARE(cell(app, "lineTable", 0, 1), "Tiger");
        app.click("drillLinesButton");
        play(app, at("c4"));
        QCOMPARE(movesOf(drillOf(app).game()), "c4 e3");
        play(app, at("f4"));
        QCOMPARE(app.label("taskRemarkLabel"), "Not that one. Try the ring at f6.");
        solve(app);

        for (const int rest : {1, 3}) {
            app.trigger("repertoireAction");
            QTRY_COMPARE(cell(app, "lineTable", 0, 3), "Today");
            app.click("drillLinesButton");
            solve(app);
            QTRY_COMPARE(school.record().repertoire.at(0).due, school.today().addDays(rest));
            school.setNow(school.now().addDays(rest));
        }

        app.paste("(;GM[2]RE[W+R];B[c4];W[e3];B[f4];W[c5])");
        QTRY_COMPARE(app.moves(), "c4 e3 f4 c5");
        app.trigger("reviewAction");
        QVERIFY(QTextDocumentFragment::fromHtml(app.label("summaryView"))
                    .toPlainText()
                    .contains("You left it at move 3, with f4. You had prepared f6."));
    }

    void progressReviewsOwnGamesAndNamesTheNextStep()
    {
        const WindowDriver app;
        QByteArray games;
        for (const char* day : {"1", "2", "3"})
            games += QByteArray("(;GM[4]PB[Ann]PW[Bo]DT[2026-12-0") + day
                     + "];B[hh];W[gi];B[ii];W[ik];B[gg];W[hf];B[jj];W[kk];B[ff])";
        app.window().session().library().import(GameFile::fromBytes(games));
        app.trigger("progressAction");
        app.click("gomokuButton");
        QTRY_VERIFY(app.label("progressLabel").startsWith("Too few games to tell"));
        QVERIFY(!app.find("reviewRestButton").isVisible());

        app.click("ownNamesButton");
        QTRY_VERIFY(app.window().findChild<QListWidget*>());
        QListWidgetItem* name = app.find<QListWidget>("nameList").item(1);
        QCOMPARE(name->text(), "Bo (3 games)");
        name->setCheckState(Qt::Checked);
        acceptDialog(app, "namesButtons");
        QTRY_COMPARE(textOf(app, "reviewRestButton"), "Review 3 more games");
        QCOMPARE(cell(app, "openingTable", 0, 1), "0–0–3");

        app.click("reviewRestButton");
        QTRY_VERIFY_WITH_TIMEOUT(!cell(app, "ideaTable", 0, 0).isEmpty(), patience);
        QVERIFY(app.find("accuracyGraph").accessibleName().endsWith("in the last 3 games"));
        QVERIFY(cell(app, "phaseTable", 0, 1).endsWith('%'));
        const QString weakness = cell(app, "ideaTable", 0, 0);
        app.clickCell("openingTable", 0, 0);
        QTRY_COMPARE(app.label("countLabel"), "3 games");
        QVERIFY(textOf(app, "positionButton").startsWith("White: "));
        app.trigger("goBackAction");
        QTRY_COMPARE(cell(app, "ideaTable", 0, 0), weakness);
        app.clickCell("ideaTable", 0, 0);
        QTRY_VERIFY(app.isOn<DrillRoute>());
        QCOMPARE(drillOf(app).position().toMove(), Color::White);
        app.trigger("progressAction");
        app.find("accuracyGraph").setFocus();
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Return);
        QTRY_COMPARE(app.game().info().date, "2026-12-02");

        app.trigger("homeAction");
        QTRY_VERIFY(app.label("stepReasonLabel").endsWith("costs you most"));
        const auto ideas = tutorOf(GameKind::Gomoku).ideaTable();
        const auto costliest =
            std::ranges::find_if(ideas, [&](const Idea& idea) { return weakness == idea.name; });
        QVERIFY(costliest != ideas.end());
        app.click("stepButton");
        QCOMPARE(app.label("taskCountLabel"),
                 lessonOn(GameKind::Gomoku, costliest->id).value().title().text());
    }

    void anIdeaInAReviewLeadsToItsLessonAndBack()
    {
        const WindowDriver app;
        app.paste("(;GM[4]RE[B+R];B[hh];W[gi];B[ii];W[ik];B[gg];W[hf];B[jj])");
        QTRY_VERIFY(app.moves().endsWith("j6"));
        app.trigger("reviewAction");
        app.press(Qt::Key_End);
        app.press(Qt::Key_Left);
        QTRY_VERIFY_WITH_TIMEOUT(app.find("reviewIdeaButton").isVisible(), patience);
        app.click("reviewIdeaButton");
        app.click("openLessonButton");
        QCOMPARE(app.label("taskCountLabel"),
                 findLesson(GameKind::Gomoku, "fours-and-threes").value().title().text());
        while (drillOf(app).stage() != Stage::Done)
            app.click("nextTaskButton");
        app.click("doneButton");
        QVERIFY(app.find("reviewGraph").isVisible());
    }
};

QTEST_MAIN(SchoolTest)
#include "school_test.moc"

#include <algorithm>
