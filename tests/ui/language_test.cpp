#include "support/window_driver.h"
#include "ui/board/board_scene.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>

using namespace banmen;
using namespace banmen::test;

namespace {

QStringList allTexts(const QWidget& window)
{
    QStringList texts;
    for (const QObject* object : window.findChildren<QObject*>()) {
        const auto* widget = qobject_cast<const QWidget*>(object);
        if (widget && !widget->isVisible())
            continue;
        for (const char* property : {"text", "toolTip", "placeholderText", "accessibleName"})
            texts << object->property(property).toString();
        if (const auto* box = qobject_cast<const QComboBox*>(object)) {
            for (int i = 0; i < box->count(); ++i)
                texts << box->itemText(i);
        }
    }
    return texts;
}

QStringList englishWordsIn(const QWidget& window)
{
    static const QRegularExpression word(
        "\\b(?!Banmen|English|Shift_JIS|Big5|windows-)[A-Za-z][a-z]{2,}");
    static const QRegularExpression link("<a href[^>]*>");
    return allTexts(window).replaceInStrings(link, "").filter(word);
}

/// The names of the labels, buttons and boxes that are too small for their text.
QStringList clippedIn(const QWidget& window)
{
    QStringList names;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const bool hasText = widget->inherits("QLabel") || widget->inherits("QPushButton")
                             || widget->inherits("QComboBox");
        if (!hasText || !widget->isVisible() || widget->inherits("banmen::ElidedLabel"))
            continue;
        // A layout that has too little room lets its last parts hang out.
        if (!widget->parentWidget()->rect().contains(widget->geometry()))
            names << widget->objectName();
        const bool fits = widget->hasHeightForWidth()
                              ? widget->heightForWidth(widget->width()) <= widget->height()
                              : widget->sizeHint().width() <= widget->width();
        if (!fits)
            names << widget->objectName();
    }
    return names;
}

/// Shows each page in its most crowded states, and collects what `inspect` finds there.
QStringList tour(const WindowDriver& app, Language language, QStringList (*inspect)(const QWidget&))
{
    QStringList found;
    int stop = 0;
    const auto look = [&] {
        for (const Language& next : {english, language}) {
            app.trigger(qPrintable(next.code.toString()));
            // The new words come in one round of events, and each level of layout in another.
            for (int round = 0; round < 5; ++round)
                QTest::qWait(5);
        }
        for (const QString& fault : inspect(app.window()))
            found << QString("%1 at stop %2").arg(fault).arg(stop);
        ++stop;
        app.trigger("en");
    };
    for (const char* card : {"gomokuCard", "othelloCard"}) {
        app.pickCard(card);
        app.chooseOption("levelBox", "Level 10");
        app.chooseOption("clockBox", "Different for each side");
        for (const char* opponent : {"Watch the CPU", "Against the CPU"}) {
            app.chooseOption("opponentBox", opponent);
            look();
        }
        app.trigger("rulesAction");
        look();
        app.find("RulesDialog").close();
    }
    app.window().activateWindow();
    app.play();
    app.paste(whiteMustPass);
    look();
    app.click("previousButton");
    app.click("previousButton");
    look();
    app.trigger("resignAction");
    app.clickSquare("a1");
    look();

    app.paste("(;GM[2]RE[W+T];B[f5](;W[d6]C[1])(;W[f6]))");
    app.trigger("keepAction");
    look();
    app.trigger("firstAction");
    app.trigger("analysisAction");
    while (!app.label("engineStatusLabel").contains("depth"))
        QTest::qWait(10);
    look();
    app.trigger("explorerAction");
    look();
    for (const char* action :
         {"treeAction", "keepAsReferenceAction", "analysisAction", "solverAction", "courseAction",
          "puzzlesAction", "repertoireAction", "progressAction"}) {
        app.trigger(action);
        look();
    }
    app.chooseTab("learnTabs", "practiceTab");
    look();
    app.trigger("historyAction");
    look();
    for (const int tab : {1, 2}) {
        app.find<QTabWidget>("historyTabs").setCurrentIndex(tab);
        look();
    }
    app.paste("f5\nf5a1");
    look();
    for (QWidget* dialog : app.window().findChildren<QDialog*>())
        dialog->close();
    app.window().activateWindow();
    if (!QTest::qWaitForWindowActive(&app.window()))
        found << "no window";

    app.paste("(;GM[4];B[hh];W[hg];B[ih];W[ig];B[fh];W[oo])");
    app.trigger("reviewAction");
    while (app.find("reviewProgress").isVisible())
        QTest::qWait(10);
    app.press(Qt::Key_End);
    look();
    app.click("retryButton");
    look();

    for (const char* card : {"othelloCard", "gomokuCard"}) {
        app.trigger("homeAction");
        app.pickCard(card);
        app.chooseOption("opponentBox", "Two players");
        app.chooseOption("opponentBox", "Against the CPU");
        app.trigger("editorAction");
        app.clickSquare(Square{1, 0});
        app.clickSquare(Square{3, 0});
        look();
        app.click("discardButton");
        app.answer("discardChangesButton");
        app.trigger("lessonsAction");
        app.click("nextTaskButton");
        app.clickSquare(app.scene().snapshot().playable.back());
        look();
    }

    app.trigger("homeAction");
    app.chooseOption("levelBox", "Match me (Level 2)");
    look();
    app.chooseOption("openingBox", "Swap2");
    app.play();
    for (const char* square : {"h8", "h9", "c3"}) {
        look();
        app.clickSquare(square);
    }
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void everyWidgetTakesTheFontOfTheNewLanguage()
    {
        const WindowDriver app;
        app.playTwoPeople();
        for (const Language& language : allLanguages) {
            app.trigger(qPrintable(language.code.toString()));
            for (const char* place :
                 {"historyAction", "analyseAction", "homeAction", "playAction"}) {
                app.trigger(place);
                app.find<QMenu>("gameMenu").popup({});
                for (const QWidget* widget : app.window().findChildren<QWidget*>())
                    QVERIFY2(!widget->isVisible()
                                 || widget->font().families().contains(language.fontFamily),
                             widget->metaObject()->className());
                app.find("gameMenu").close();
            }
            QVERIFY(app.find("statusLabel").font().bold());
        }
    }

    void aSwitchMidGameChangesTheWordsAndNothingElse()
    {
        const WindowDriver app;
        app.chooseOption("levelBox", "Level 10");
        app.chooseOption("handicapBox",
                         "Black: 1 corner"); // Out of the book, so the CPU must think.
        app.play();
        app.clickSquare("f5");
        app.enter("x");

        app.trigger("ja");
        QCOMPARE(app.label("statusLabel"), "白(CPU)のターンです");
        QCOMPARE(app.label("noticeLabel"), "指定された数字で入力してください");
        QCOMPARE(app.find<QAction>("undoAction").iconText(), "待った");
        app.trigger("zh_CN");
        QCOMPARE(app.label("noticeLabel"), "这不是棋盘上的坐标");
        QVERIFY(app.find("noticeLabel").font().families().contains("Noto Sans CJK SC"));
        QVERIFY(app.window().windowTitle().contains("Banmen"));

        QVERIFY(app.waitForCpu());
        QCOMPARE(app.game().moves().size(), 2U);
    }

    void theDialogsAreInTheLanguageAndFit()
    {
        for (const Language& language : {japanese, chinese}) {
            const WindowDriver app(language);
            const auto faults = [&] {
                QTest::qWait(30);
                const QDialog* dialog = app.window().findChild<QDialog*>();
                QStringList found = englishWordsIn(*dialog) + clippedIn(*dialog);
                if (dialog->width() > 800 || dialog->height() > 580)
                    found << "too large";
                app.closeDialogs();
                return found.join(" | ");
            };
            app.openOptions();
            QCOMPARE(faults(), "");
            app.click("settingsButton");
            QCOMPARE(faults(), "");
            app.click("analyseButton");
            app.click("editDetailsButton");
            QCOMPARE(faults(), "");
        }
    }

    void theChoiceIsRemembered()
    {
        WindowDriver app;
        app.find<QToolButton>("languageButton").menu()->actions().back()->trigger();
        app.restart(std::nullopt);
        QCOMPARE(app.find<QPushButton>("playButton").text(), "开始对局");
    }

    void qtsOwnButtonsFollow()
    {
        const WindowDriver app;
        app.trigger("rulesAction");
        app.trigger("ja");
        QTRY_VERIFY(
            app.find<QDialogButtonBox>("buttons").buttons().at(0)->text().contains("閉じる"));
    }

    void noEnglishIsLeftOnAnyPage()
    {
        QVERIFY(!englishWordsIn(WindowDriver().window()).isEmpty());
        for (const Language& language : {japanese, chinese})
            QCOMPARE(tour(WindowDriver(), language, englishWordsIn).join(" | "), "");
    }

    void nothingClipsAtTheSmallestSize()
    {
        for (const Language& language : allLanguages) {
            const WindowDriver app;
            QCOMPARE(tour(app, language, clippedIn).join(" | "), "");
            QCOMPARE(app.window().size(), QSize(800, 600));
        }
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
