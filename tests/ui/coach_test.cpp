#include "support/cli.h"
#include "support/window_driver.h"
#include "ui/board/board_scene.h"
#include "ui/study/chance_graph.h"
#include "ui/study/drill_page.h"
#include "ui/study/review_page.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

constexpr int patience = 120'000;
/// White's fourth stone leaves an open three standing.
const QString lostGame = "h8 h9 i8 i9 f8 o1 g8 e8 j8";

ReviewController& reviewer(const WindowDriver& app)
{
    return app.find<ReviewPage>("ReviewPage").controller();
}

Drill& drill(const WindowDriver& app)
{
    return app.find<DrillPage>("DrillPage").drill();
}

PracticeSchedule& schedule(const WindowDriver& app)
{
    return app.find<DrillPage>("DrillPage").schedule();
}

void playAndReview(const WindowDriver& app)
{
    app.playTwoPeople("gomokuCard");
    for (const QString& move : lostGame.split(' '))
        app.clickSquare(move.toStdString());
    app.click("reviewButton");
}

/// Black can make five at j8, and has little else.
Exercise missedFive()
{
    return {stones(freestyle, "f8 g8 h8 i8", "e8 k12 l12 m12 k11")};
}

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewFillsInExplainsAndIsStored()
    {
        WindowDriver app;
        playAndReview(app);
        app.click("cancelReviewButton");
        QVERIFY(!reviewer(app).isRunning() && !reviewer(app).review().isComplete());
        app.click("cancelReviewButton");
        QTRY_VERIFY_WITH_TIMEOUT(!reviewer(app).isRunning(), patience);
        QVERIFY(!app.find("reviewProgress").isVisible());
        QVERIFY(app.label("accuracyLabel").startsWith("Accuracy: Black "));

        auto& graph = app.find<ChanceGraph>("chanceGraph");
        QTest::mouseClick(&graph, Qt::LeftButton, {}, graph.pointOf(6).toPoint());
        QVERIFY2(app.label("verdictLabel").startsWith("6. White o1: "),
                 qPrintable(app.label("verdictLabel")));
        QVERIFY(
            app.label("adviceLabel").startsWith("This leaves an open three standing: after g8,"));
        QCOMPARE(namesOf(app.scene().snapshot().flagged, freestyle), "f8 g8 h8 i8");

        app.click("punishmentButton");
        QCOMPARE(app.scene().snapshot().lastMove, at("g8", freestyle));
        app.click("stepOnButton");
        QCOMPARE(app.scene().snapshot().board.stoneCount(), 8);
        app.click("bestLineButton");
        QVERIFY(app.scene().snapshot().board.isEmpty(at("o1", freestyle)));
        QCOMPARE(app.moves(), lostGame);

        // A stored review is there as soon as the library answers, long before it could be redone.
        const Review first = reviewer(app).review();
        app.restart();
        app.click("historyButton");
        QTRY_VERIFY(app.find("reviewStoredButton").isEnabled());
        app.click("reviewStoredButton");
        QTRY_VERIFY(app.window().findChild<ReviewPage*>());
        reviewer(app).cancel();
        QTRY_VERIFY(reviewer(app).review().isComplete());
        for (int ply = 0; ply < first.plies(); ++ply)
            QVERIFY(reviewer(app).review().at(ply) == first.at(ply));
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
        app.click("revealButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.scene().snapshot().hint, patience);

        app.trigger("practiceAction");
        QTRY_COMPARE(app.label("taskCountLabel"), "Practice: 1 of 1");
        QCOMPARE(app.scene().snapshot().lastMove, at("f8", freestyle));
    }

    void practiceComesBackAtGrowingIntervalsUntilItIsMissed()
    {
        const WindowDriver app;
        app.click("practiceButton");
        QTRY_COMPARE(app.label("taskTitleLabel"), "Nothing to practise today");

        QDate day(2027, 1, 1);
        const auto answer = [&](const char* move) {
            QTRY_COMPARE(drill(app).stage(), Drill::Stage::Asking);
            app.clickSquare(at(move, freestyle));
            QTRY_VERIFY_WITH_TIMEOUT(drill(app).stage() != Drill::Stage::Checking, patience);
            app.click("nextTaskButton");
            QTRY_VERIFY(schedule(app).nextDay());
        };
        schedule(app).setToday(day);
        schedule(app).startRetry({missedFive()});
        answer("a1");
        for (const auto& [move, rest] :
             {std::pair("j8", 1), {"j8", 3}, {"j8", 7}, {"a1", 0}, {"j8", 1}}) {
            app.trigger("practiceAction");
            answer(move);
            QCOMPARE(schedule(app).nextDay(), day.addDays(rest));
            day = day.addDays(rest);
            schedule(app).setToday(day);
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
        QVERIFY(gomoku["accuracy"]["black"].toDouble() > gomoku["accuracy"]["white"].toDouble());

        const QJsonValue pass = runCli("review - --json", QByteArrayView(blackMustPassBoard))
                                    .object()
                                    .value("moves")[0];
        QCOMPARE(pass["move"], "pass");
        QCOMPARE(pass["label"], "forced");
        QCOMPARE(pass["loss"], 0);
        QCOMPARE(pass["exact"], true);
    }
};

QTEST_MAIN(CoachTest)
#include "coach_test.moc"
