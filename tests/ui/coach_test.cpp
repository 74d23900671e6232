#include "library/query.h"
#include "play/session.h"
#include "study/analysis_tools.h"
#include "support/cli.h"
#include "support/patience.h"
#include "support/window_driver.h"
#include "ui/analyse/review_graph.h"
#include "ui/board/board_scene.h"
#include "ui/learn/drill_page.h"

#include <QAbstractButton>
#include <QDialog>
#include <QJsonDocument>
#include <QLabel>
#include <QTest>
#include <QTextDocumentFragment>

using namespace banmen;
using namespace banmen::test;

namespace {

/// White's fourth stone leaves an open three standing.
const QString lostGame = "h8 h9 i8 i9 f8 o1 g8 e8 j8";

ReviewController& reviewer(const WindowDriver& app)
{
    return app.tools().review();
}

Drill& drill(const WindowDriver& app)
{
    return app.find<DrillPage>("DrillPage").drill();
}

void playLostGame(const WindowDriver& app)
{
    app.playTwoPeople("gomokuCard");
    for (const QString& move : lostGame.split(' '))
        app.clickSquare(move.toStdString());
}

void playAndReview(const WindowDriver& app)
{
    playLostGame(app);
    app.click("reviewButton");
}

/// Black can make five at j8, and has little else.
Exercise missedFive()
{
    return {stones(freestyle, "f8 g8 h8 i8", "e8 k12 l12 m12 k11")};
}

void retryMissedFive(const WindowDriver& app)
{
    app.window().navigator().go(
        DrillRoute{{.kind = DrillRequest::Kind::Retry, .exercises = {missedFive()}}});
}

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewFillsInExplainsAndIsStored()
    {
        WindowDriver app;
        playLostGame(app);
        app.trigger("reviewAction");
        app.find<QAbstractButton>("cancelReviewButton").click();
        QVERIFY(!reviewer(app).isRunning() && !reviewer(app).review().isComplete());
        app.click("startReviewButton");
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer(app).isRunning(), patience);
        QVERIFY(!app.find("reviewProgress").isVisible());
        QVERIFY(app.label("accuracyLabel").startsWith("Accuracy: Black "));

        auto& graph = app.find<ReviewGraph>("reviewGraph");
        QTest::mouseClick(&graph, Qt::LeftButton, {}, graph.plot().pointOf(6).toPoint());
        QVERIFY2(app.label("verdictLabel").startsWith("6. White o1: "),
                 qPrintable(app.label("verdictLabel")));
        QVERIFY(app.label("adviceLabel").startsWith("o1 leaves an open three standing: after g8,"));
        QCOMPARE(namesOf(app.scene().snapshot().flagged, freestyle), "f8 g8 h8 i8");

        app.click("punishmentButton");
        QCOMPARE(app.scene().snapshot().lastMove, at("g8", freestyle));
        app.click("lineOnButton");
        QCOMPARE(app.scene().snapshot().board.stoneCount(), 8);
        app.click("bestLineButton");
        QVERIFY(app.scene().snapshot().board.isEmpty(at("o1", freestyle)));
        QCOMPARE(movesOf(app.game().atMainLineEnd()), lostGame);

        // A stored review is there without being asked for.
        const Review first = reviewer(app).review();
        app.restart();
        app.click("historyButton");
        QTRY_VERIFY(app.find("replayButton").isEnabled());
        app.click("replayButton");
        QTRY_VERIFY(reviewer(app).review().reviewedCount() == first.plies());
        for (int ply = 0; ply < first.plies(); ++ply)
            QVERIFY(reviewer(app).review().at(ply) == first.at(ply));
    }

    void aReviewOpensWithItsSummaryAndLeadsBackToTheGame()
    {
        const WindowDriver app;
        playAndReview(app);
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer(app).isRunning(), patience);
        const QString summary =
            QTextDocumentFragment::fromHtml(app.label("summaryView")).toPlainText();
        QVERIFY2(summary.contains("Left a three unblocked: move 6"), qPrintable(summary));
        QVERIFY(summary.contains("The last chance to stop it was move 6: "));
        app.click("showWinButton");
        QVERIFY(app.scene().snapshot().isNumbered);
        QCOMPARE(namesOf(app.scene().snapshot().stonesInOrder, freestyle), "e8 g8 j8");

        emit app.find<QLabel>("summaryView").linkActivated("move:6");
        app.click("reviewIdeaButton");
        auto& dialog = app.find<QDialog>("IdeaDialog");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("exampleLabel").contains("leaves an open three"),
                                 patience);
        dialog.reject();

        app.click("goBackButton");
        QVERIFY(app.find("playAgainButton").isVisible());
    }

    void anyMoveCanBeTriedInAReview()
    {
        const WindowDriver app;
        playAndReview(app);
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer(app).isRunning(), patience);
        app.clickCell("moveList", 5, 0);
        app.click("whyNotButton");
        QCOMPARE(app.scene().snapshot().board.stoneCount(), 5);

        app.clickSquare("a1");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("verdictLabel").startsWith("White a1: "), patience);
        QVERIFY(app.label("adviceLabel").startsWith("a1 leaves an open three standing"));
        app.click("punishmentButton");
        QCOMPARE(app.scene().snapshot().lastMove, at("g8", freestyle));
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Escape);
        QVERIFY(app.label("verdictLabel").startsWith("6. White o1: "));
        QCOMPARE(movesOf(app.game().atMainLineEnd()), lostGame);
    }

    void aReviewOfTheFirstEditionOpensAndCanBeMadeAgain()
    {
        const WindowDriver app;
        playAndReview(app);
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer(app).isRunning(), patience);
        // As the first edition stored it.
        app.window().session().library().enqueue([](Database& database) {
            QJsonArray old;
            const QJsonArray moves =
                QJsonDocument::fromJson(
                    Query(database, "SELECT moves FROM reviews").single({}).toByteArray())
                    .array();
            for (const auto& move : moves) {
                QJsonObject fields = move.toObject();
                for (const char* key : {"edition", "wording", "betterMarks", "bestScore",
                                        "playedScore", "hopeless", "proved"})
                    fields.remove(QLatin1String(key));
                old << fields;
            }
            Query(database, "UPDATE reviews SET moves = ?")
                .run({QString::fromUtf8(QJsonDocument(old).toJson())});
        });
        app.click("goBackButton");
        app.click("reviewButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("reviewAgainButton").isVisible(), patience);
        QVERIFY(reviewer(app).review().at(5)->idea()->id == "ignored_three");
        app.click("reviewAgainButton");
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer(app).isRunning(), patience);
        QVERIFY(reviewer(app).review().isComplete() && !reviewer(app).review().isOutdated());
    }

    void aHintGivesTheIdeaFirst()
    {
        const WindowDriver app;
        app.playTwoPeople("gomokuCard");
        for (const char* move : {"f8", "e8", "g8", "g9", "h8", "h9", "i8"})
            app.clickSquare(move);
        app.trigger("hintAction");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("noticeLabel").startsWith("Block your opponent's four"),
                                 patience);
        QVERIFY(!app.scene().snapshot().hint && app.find("hintIdeaButton").isVisible());
        app.trigger("hintAction");
        QCOMPARE(app.scene().snapshot().hint, at("j8", freestyle));
        QVERIFY(app.label("noticeLabel").endsWith("blocks a four."));
    }

    void coachModeOffersToTakeABlunderBack()
    {
        const WindowDriver app;
        QVERIFY(!app.controller().coach().isOn());
        Game game(missedFive().position);
        game.info().players[Color::White].kind = Level(5);
        app.window().session().play(game);
        app.click("coachSwitch");
        app.clickSquare("a1");
        QVERIFY(!app.game().info().assisted);
        QTRY_VERIFY_WITH_TIMEOUT(
            app.find("takeBackButton").isVisible() && app.controller().acceptsMoves(), patience);
        QVERIFY(app.game().info().assisted);
        QCOMPARE(app.label("objectionTitleLabel"), "Black a1: Blunder");
        app.click("takeBackButton");
        QCOMPARE(app.game().position(), missedFive().position);
        QVERIFY(!app.find("takeBackButton").isVisible());
    }

    void anExerciseCanBeDeleted()
    {
        const WindowDriver app;
        retryMissedFive(app);
        drill(app).reveal();
        app.trigger("practiceAction");
        QTRY_COMPARE(app.label("taskCountLabel"), "Practice: 1 of 1");
        app.click("taskOfferButton");
        app.trigger("practiceAction");
        QTRY_COMPARE(app.label("taskTitleLabel"), "Nothing to practise today");
    }

    void retryHidesTheAnswerAndAMissReturnsInPractice()
    {
        const WindowDriver app;
        playAndReview(app);
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer(app).isRunning(), patience);
        app.click("retryButton");
        while (drill(app).position().board().stoneCount() != 5)
            app.click("nextTaskButton");
        QVERIFY(!app.scene().snapshot().hint && app.scene().snapshot().flagged.empty());

        app.clickSquare(at("h8", freestyle));
        QCOMPARE(app.label("taskRemarkLabel"), "That place is already taken");
        app.clickSquare(at("a1", freestyle));
        QTRY_COMPARE_WITH_TIMEOUT(app.label("taskTitleLabel"), "There is a better move", patience);
        QVERIFY(!app.scene().snapshot().hint);
        QCOMPARE(app.scene().snapshot().lastMove, at("g8", freestyle));
        app.click("refuteButton");
        QCOMPARE(app.scene().snapshot().board.stoneCount(), 8);
        app.click("revealButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.scene().snapshot().hint, patience);

        app.trigger("practiceAction");
        QTRY_COMPARE(app.label("taskCountLabel"), "Practice: 1 of 1");
        QCOMPARE(app.scene().snapshot().lastMove, at("f8", freestyle));
    }

    void practiceComesBackAtGrowingIntervalsUntilItIsMissed()
    {
        const WindowDriver app;
        app.trigger("practiceAction");
        QTRY_COMPARE(app.label("taskTitleLabel"), "Nothing to practise today");

        QDate day(2027, 1, 1);
        const auto answer = [&](const char* move) {
            QTRY_COMPARE(drill(app).stage(), Drill::Stage::Asking);
            app.clickSquare(at(move, freestyle));
            QTRY_VERIFY_WITH_TIMEOUT(drill(app).stage() != Drill::Stage::Checking, patience);
            app.click("nextTaskButton");
            QTRY_VERIFY(app.label("taskTextLabel").contains("Next practice"));
        };
        app.window().school().setNow(day.startOfDay());
        retryMissedFive(app);
        answer("a1");
        for (const auto& [move, rest] :
             {std::pair("j8", 1), {"j8", 3}, {"j8", 7}, {"a1", 0}, {"j8", 1}}) {
            app.trigger("practiceAction");
            answer(move);
            QVERIFY(app.label("taskTextLabel").endsWith(day.addDays(rest).toString(Qt::ISODate)));
            day = day.addDays(rest);
            app.window().school().setNow(day.startOfDay());
        }
    }

    void theCommandLineGivesAReportOrJson()
    {
        const QByteArray games = lostGame.toUtf8().replace(" ", "") + '\n';
        QVERIFY(runCli("review -", games).output.contains("6. White o1: "));
        const QJsonObject gomoku = runCli("review - --json --threads 2", games).object();
        QCOMPARE(gomoku["moves"].toArray().size(), 9);
        QCOMPARE(gomoku["moves"][5]["ply"], 6);
        QCOMPARE(gomoku["moves"][5]["reason"], "ignored_three");
        QCOMPARE(gomoku["moves"][5]["squares"], QJsonArray({"g8", "f8", "h8", "i8"}));
        QCOMPARE(gomoku["moves"][5]["given"], false);
        QCOMPARE(gomoku["summary"]["white"]["ignored_three"], 1);
        QVERIFY(gomoku["moves"][5]["text"].toString().startsWith("o1 leaves an open three"));
        const QJsonValue japanese =
            runCli("review - --json --lang ja", games).object().value("moves")[5];
        QVERIFY(japanese["text"].toString().contains("黒"));
        QCOMPARE(japanese["label"], gomoku["moves"][5]["label"]);

        const QByteArray managed = "Piskvorky 15x15, 11:11, 0\n1,1,0\n8,8,0\n9,9,120\n7,7,0\n";
        const QByteArray sgf = runCli("convert - --to sgf", managed).output.toUtf8();
        const QJsonValue moves = runCli("review - --json", sgf).object().value("moves");
        QVERIFY(moves[1]["given"].toBool() && !moves[2]["given"].toBool()
                && !moves[3]["given"].toBool());
        QVERIFY(gomoku["accuracy"]["black"].toDouble() > gomoku["accuracy"]["white"].toDouble());

        const QJsonValue pass = runCli("review - --json", QByteArrayView(blackMustPassBoard))
                                    .object()
                                    .value("moves")[0];
        QCOMPARE(pass["move"], "pass");
        QCOMPARE(pass["label"], "forced");
        QCOMPARE(pass["loss"], 0);
        QCOMPARE(pass["exact"], true);
    }

    void theCommandLineCountsDiscsAndAnnotates()
    {
        const QByteArray wipeOut = "e6f4e3f6g5d6e7f5c5";
        const QJsonObject review = runCli("review - --json", wipeOut).object();
        QCOMPARE(review["moves"][8]["score"], 64);
        QVERIFY(review["lost"]["white"].toDouble() > review["lost"]["black"].toDouble() + 40);
        QVERIFY(!runCli("review - --json", lostGame.toUtf8()).object().contains("lost"));

        const QString sgf = runCli("review - --to sgf", wipeOut).output;
        QVERIFY(sgf.contains("BM[2]") && sgf.contains("V[64.0]") && sgf.contains("f7 keeps more"));
        const Game back = gameFrom(sgf.toStdString());
        QCOMPARE(movesOf(back.atMainLineEnd()), movesOf(gameFrom(wipeOut.toStdString())));
        QVERIFY(back.tree().size() > 9);
    }
};

QTEST_MAIN(CoachTest)
#include "coach_test.moc"
