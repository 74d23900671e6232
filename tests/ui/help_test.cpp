#include "support/window_driver.h"
#include "ui/help/manual_view.h"

#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

/// Where the links and the pictures of a page lead.
QList<QUrl> targetsOf(const QString& path)
{
    QTextDocument page;
    page.setMarkdown(QString::fromUtf8(contentsOf(path)));
    QList<QUrl> targets;
    for (const QTextFormat& format : page.allFormats()) {
        const QString target = format.isImageFormat()
                                   ? format.toImageFormat().name()
                                   : format.stringProperty(QTextFormat::AnchorHref);
        if (!target.isEmpty())
            targets << QUrl("qrc" + path).resolved(target);
    }
    return targets;
}

bool exists(const QUrl& target)
{
    if (!QFile::exists(':' + target.path()) || !target.hasFragment())
        return QFile::exists(':' + target.path());
    QTextDocument page;
    page.setMarkdown(QString::fromUtf8(contentsOf(':' + target.path())));
    return ManualView::headingFor(page, target.fragment()).isValid();
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void everyLinkOfTheManualLeadsSomewhere()
    {
        int count = 0;
        QStringList broken;
        for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             pages.hasNext();) {
            for (const QUrl& target : targetsOf(pages.next())) {
                ++count;
                if (target.scheme() == "qrc" && !exists(target))
                    broken << pages.fileName() + " → " + target.toString();
            }
        }
        QVERIFY(count > 100);
        QCOMPARE(broken.join('\n'), "");
    }

    void theManualBeginsInThePlayersLanguage()
    {
        WindowDriver app;
        for (const auto& [language, word] :
             {std::pair(english, "first game"), {japanese, "対局"}, {chinese, "对局"}}) {
            app.restart(language);
            app.trigger("manualAction");
            auto& view = app.find<ManualView>("manualView");
            QVERIFY(view.isVisible() && view.toPlainText().contains(word));

            emit view.anchorClicked(QUrl("play.md#clocks"));
            QCOMPARE(view.cursorForPosition({30, 10}).block().text(), "Clocks");
            app.click("manualBackButton");
            QVERIFY(view.toPlainText().contains(word) && !view.horizontalScrollBar()->isVisible());
        }
    }

    void theManualSaysWhenWordsAreMissingAndFitsItsWindow()
    {
        const WindowDriver app;
        app.trigger("manualAction");
        auto& view = app.find<ManualView>("manualView");
        auto& box = app.find<QLineEdit>("manualSearchBox");
        for (const auto& [words, found] : {std::pair("Undo", "Undo"), {"qqq", ""}}) {
            box.setText(words);
            QTest::keyClick(&box, Qt::Key_Return);
            QCOMPARE(view.textCursor().selectedText(), found);
        }
        QCOMPARE(app.find<QLabel>("notFoundLabel").text(), "Not on this page");
        view.window()->resize(view.window()->minimumSize());
        QTRY_VERIFY(view.width() < 600 && view.document()->size().width() <= view.width());
    }

    void aboutNamesTheLibraries()
    {
        const WindowDriver app;
        app.trigger("aboutAction");
        const QString text = app.find<QPlainTextEdit>("librariesText").toPlainText();
        QVERIFY(text.startsWith("Qt " QT_VERSION_STR ", licence: LGPL 3\nSource: https://"));
        for (const char* name : {"uchardet", "Highway", "LZ4", "SQLite"})
            QVERIFY2(text.contains(QRegularExpression(QString(name) + " \\d+\\.\\d+")), name);
    }
};

QTEST_MAIN(HelpTest)
#include "help_test.moc"
