#include "players/engine_list.h"
#include "study/analysis_tools.h"
#include "support/own_engine.h"
#include "support/patience.h"
#include "support/window_driver.h"
#include "ui/board/board_scene.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QTest>
#include <QToolButton>

using namespace banmen;
using namespace banmen::test;

namespace {

void seat(const WindowDriver& app, const char* card, const QString& name)
{
    QMenu* menu = app.find<QToolButton>(card).menu();
    emit menu->aboutToShow();
    for (QAction* action : menu->actions()) {
        if (action->text() == name)
            action->trigger();
    }
}

/// Whether some program runs that has this word on its command line. It needs Linux, or Wine.
bool isRunning(const QByteArray& word)
{
    const QStringList processes = QDir("/proc").entryList({"[0-9]*"});
    return std::ranges::any_of(processes, [&](const QString& id) {
        QFile file("/proc/" + id + "/cmdline");
        return file.open(QIODevice::ReadOnly) && file.readAll().contains(word);
    });
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

private slots:
    void anEngineIsAddedAndTestedInTheDialog()
    {
        const WindowDriver app;
        app.trigger("enginesAction");
        app.click("addEngineButton");
        auto* chooser = app.window().findChild<QFileDialog*>();
        chooser->findChild<QLineEdit*>("fileNameEdit")
            ->setText(QStandardPaths::findExecutable("banmen-cli", {BANMEN_BIN_DIR}));
        QTest::keyClick(chooser, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(
            app.label("testLabel").startsWith("banmen-cli has ended unexpectedly. Check"),
            patience);

        app.find<QLineEdit>("commandBox").insert(" engine gtp --level 2");
        app.choose("protocolBox", "GTP (Othello)");
        app.click("testEngineButton");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("testLabel").startsWith("It works"), patience);
        QTRY_VERIFY(
            app.find<QPlainTextEdit>("testDialogue").toPlainText().contains("genmove white"));
        acceptDialog(app, "enginesButtons");
        QVERIFY(findAddedEngine("banmen-cli", GameKind::Othello)
                && !findAddedEngine("banmen-cli", GameKind::Gomoku));
    }

    void anEnginePlaysWithClocksAndAfterARestart_data()
    {
        QTest::addColumn<Protocol>("protocol");
        for (const Protocol protocol : allProtocols)
            QTest::addRow("%s", nameOf(protocol).data()) << protocol;
    }

    void anEnginePlaysWithClocksAndAfterARestart()
    {
        QFETCH(const Protocol, protocol);
        WindowDriver app;
        saveAddedEngines({ownEngine(protocol)});
        app.pickCard(protocol == Protocol::Gomocup ? "gomokuCard" : "othelloCard");
        app.chooseOption("opponentBox", "Two players");
        app.chooseOption("clockBox", "The same for both");
        app.play();
        seat(app, "blackCard", "Guest");
        QVERIFY(app.waitForCpu());
        app.clickSquare(app.game().position().legalMoves().front());
        QVERIFY(app.waitForCpu());
        QCOMPARE(app.game().moves().size(), 3U);
        app.click("settingsButton");
        app.click("protocolLogButton");
        const QStringList clockWords{"TI[9:5", "time_left black 59", "time_left 59"};
        QVERIFY(app.find<QPlainTextEdit>("logView").toPlainText().contains(
            clockWords[static_cast<int>(protocol)]));

        app.restart();
        QTRY_VERIFY(app.find("continueButton").isEnabled());
        app.click("continueButton");
        app.clickSquare(app.game().position().legalMoves().front());
        QVERIFY(app.waitForCpu());
        QCOMPARE(app.game().moves().size(), 5U);
        QVERIFY(!app.game().info().assisted);
    }

    void aFaultPausesTheGameAndLeavesNoProcess_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        const QString faulty = "\"" BANMEN_FAULTY_ENGINE "\" ";
        QTest::newRow("missing") << "/no/such/engine"
                                 << "Guest could not be started. Check its command";
        QTest::newRow("dies") << faulty + "dies"
                              << "Guest has ended unexpectedly";
        QTest::newRow("hangs") << faulty + "hangs"
                               << "Guest gave no answer in time, and was stopped";
        QTest::newRow("floods") << faulty + "babbles"
                                << "Guest gave no answer in time, and was stopped";
        QTest::newRow("illegal") << faulty + "a1"
                                 << "Guest answered “a1”, which is no legal move";
#ifdef Q_OS_UNIX
        QTest::newRow("behind a script") << R"(sh -c "yes $0 >/dev/null & wait")"
                                         << "Guest gave no answer in time, and was stopped";
#endif
    }

    void aFaultPausesTheGameAndLeavesNoProcess()
    {
        QFETCH(const QString, command);
        const WindowDriver app;
        const QString mark = app.home().path("mark");
        saveAddedEngines({{.command = command + ' ' + mark,
                           .time = Seconds(0.1),
                           .timeout = Seconds(2),
                           .name = "Guest"}});
        app.playTwoPeople();
        seat(app, "whiteCard", "Guest");
        app.clickSquare("f5");
        QVERIFY(app.waitForCpu());
        QTEST(app.label("noticeLabel"), "message");
        QVERIFY(app.moves() == "f5" && !app.game().outcome());
        QTRY_VERIFY(!isRunning(mark.toUtf8()));

        saveAddedEngines({ownEngine(Protocol::NBoard)});
        app.click("resumeButton");
        QVERIFY(app.waitForCpu());
        QCOMPARE(app.game().moves().size(), 2U);
    }

    void aRecordCannotNameAProgram()
    {
        const WindowDriver app;
        app.paste("(;GM[2]PW[" BANMEN_FAULTY_ENGINE " d6]XW[outside];B[f5])");
        app.trigger("playOnAction");
        QVERIFY(app.waitForCpu());
        QVERIFY(app.label("noticeLabel").contains("is not among your engines"));
        QCOMPARE(app.moves(), "f5");
    }

    void anEngineThatNeverAnalysesIsReported()
    {
        const WindowDriver app;
        saveAddedEngines({{.command = "\"" BANMEN_FAULTY_ENGINE "\" hangs",
                           .timeout = Seconds(1),
                           .name = "Guest"}});
        app.playTwoPeople();
        app.trigger("analysisAction");
        app.trigger("analysisOptionsAction");
        app.choose("analystBox", "Guest");
        acceptDialog(app, "analysisButtons");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("engineRemarkLabel"),
                                  "Guest gave no answer in time, and was stopped", patience);
    }

    void anEngineAnalysesAsFarAsItsProtocolAllows()
    {
        for (const Protocol protocol : {Protocol::NBoard, Protocol::Gtp}) {
            const WindowDriver app;
            saveAddedEngines({ownEngine(protocol)});
            app.paste("(;GM[2]PB[A];B[f5];W[d6];B[c3])");
            app.trigger("analysisAction");
            app.trigger("analysisOptionsAction");
            app.choose("analystBox", "Guest");
            acceptDialog(app, "analysisButtons");
            for (const char* side : {"White", "Black"}) {
                QTRY_VERIFY_WITH_TIMEOUT(
                    app.label("engineStatusLabel").startsWith(QString("For ") + side)
                        && app.tools().engine().analysis(),
                    patience);
                if (protocol == Protocol::NBoard)
                    QTRY_COMPARE(app.scene().snapshot().scores.size(),
                                 app.game().position().legalMoves().size());
                else
                    QTRY_VERIFY(app.scene().snapshot().hint
                                && !app.game().position().check(*app.scene().snapshot().hint));
                app.trigger("previousAction");
            }
        }
    }
};

QTEST_MAIN(EnginesTest)
#include "engines_test.moc"

#include <algorithm>
