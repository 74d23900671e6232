#include "support/window_driver.h"

#include "library/player_settings.h"
#include "ui/analyse/analyse_page.h"
#include "ui/board/board_view.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

#include <algorithm>

namespace banmen::test {
namespace {

/// Lets layouts and language changes take effect.
void settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

void require(bool condition, const char* what)
{
    if (!condition)
        qFatal("A person could not use %s now", what);
}

/// Where keys go.
QWidget& focusIn(QWidget& window)
{
    return QApplication::focusWidget() ? *QApplication::focusWidget() : window;
}

/// The board that is on screen, or else the game's.
BoardView& boardIn(const MainWindow& window)
{
    auto* board = window.findChild<QGraphicsView*>("boardView");
    for (auto* view : window.findChildren<QGraphicsView*>()) {
        if (view->isVisible())
            board = view;
    }
    require(board != nullptr, "a board");
    return dynamic_cast<BoardView&>(*board);
}

} // namespace

WindowDriver::WindowDriver(std::optional<Language> language)
{
    restart(language);
}

void WindowDriver::restart(std::optional<Language> language,
                           const std::function<void()>& whileClosed)
{
    m_window.reset();
    m_languages.reset();
    if (whileClosed)
        whileClosed();
    PlayerSettings::choose(PlayerSettings::remembered());
    m_languages = std::make_unique<LanguageSwitch>(language);
    m_window = std::make_unique<MainWindow>(*m_languages);
    controller().live().setPace({.move = {}, .afterPass = {}});
    controller().live().setSeed(1);
    m_window->resize(800, 600);
    m_window->show();
    m_window->activateWindow();
    require(QTest::qWaitForWindowActive(m_window.get()), "the window");
}

GameController& WindowDriver::controller() const
{
    return isOn<AnalyseRoute>() ? tools().controller() : m_window->session().controller();
}

AnalysisTools& WindowDriver::tools() const
{
    return dynamic_cast<AnalysePage&>(m_window->navigator().pageFor(AnalyseRoute())).tools();
}

BoardScene& WindowDriver::scene() const
{
    return boardIn(*m_window).boardScene();
}

bool WindowDriver::sceneShowsGame() const
{
    const Board& board = game().position().board();
    const BoardScene& shown = scene();
    return std::ranges::all_of(
        board.squares(), [&](Square square) { return shown.stoneAt(square) == board.at(square); });
}

QString WindowDriver::label(const char* name) const
{
    settle();
    const auto& widget = find<QLabel>(name);
    return widget.isVisible() ? widget.text() : QString();
}

void WindowDriver::click(const char* button) const
{
    settle();
    auto& widget = find(button);
    require(widget.isVisible() && widget.isEnabled(), button);
    QTest::mouseClick(&widget, Qt::LeftButton);
    settle();
}

void WindowDriver::clickSquare(Square square) const
{
    QTest::mouseClick(boardIn(*m_window).viewport(), Qt::LeftButton, {}, pointOf(square));
}

void WindowDriver::hoverSquare(std::string_view name) const
{
    const QWidget* viewport = boardIn(*m_window).viewport();
    QTest::mouseMove(m_window->windowHandle(),
                     viewport->mapTo(m_window.get(), pointOf(at(name, game().variant()))));
    settle();
}

void WindowDriver::clickCell(const char* table, int row, int column) const
{
    settle();
    auto& view = find<QTableView>(table);
    const QModelIndex index = view.model()->index(row, column);
    require(view.isVisible() && index.isValid(), table);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

void WindowDriver::choose(const char* box, const QString& text) const
{
    settle();
    auto& combo = find<QComboBox>(box);
    // A level is chosen without its name.
    const int index =
        std::max(combo.findText(text), combo.findText(text + " · ", Qt::MatchStartsWith));
    require(combo.isVisible() && index >= 0, box);
    for (const QString wanted = combo.itemText(index); combo.currentText() != wanted;)
        QTest::keyClick(&combo,
                        combo.currentIndex() < combo.findText(wanted) ? Qt::Key_Down : Qt::Key_Up);
}

void WindowDriver::trigger(const char* action) const
{
    require(find<QAction>(action).isEnabled() && find<QAction>(action).isVisible(), action);
    find<QAction>(action).trigger();
}

void WindowDriver::press(QKeyCombination keys) const
{
    QTest::keyClick(&focusIn(*m_window), keys.key(), keys.keyboardModifiers());
}

void WindowDriver::enter(const QString& text) const
{
    // QTest::keyClicks() knows only ASCII.
    for (const QChar character : text) {
        QKeyEvent event(QEvent::KeyPress, character.toUpper().unicode(), Qt::NoModifier, character);
        QCoreApplication::sendEvent(&focusIn(*m_window), &event);
    }
    press(Qt::Key_Return);
}

void WindowDriver::paste(std::string_view text) const
{
    QGuiApplication::clipboard()->setText(QString::fromUtf8(text.data(), std::ssize(text)));
    press(Qt::CTRL | Qt::Key_V);
}

void WindowDriver::answer(const char* button) const
{
    click(button);
    closeDialogs();
}

void WindowDriver::changeSetting(const char* box, const QString& text) const
{
    click("settingsButton");
    if (text.isEmpty())
        find<QAbstractButton>(box).click();
    else
        choose(box, text);
    closeDialogs();
}

void WindowDriver::chooseTab(const char* tabs, const char* tab) const
{
    settle();
    const auto& widget = find<QTabWidget>(tabs);
    require(widget.isVisible(), tabs);
    QTest::mouseClick(widget.tabBar(), Qt::LeftButton, {},
                      widget.tabBar()->tabRect(widget.indexOf(&find(tab))).center());
    settle();
}

void WindowDriver::openOptions() const
{
    auto* button = find(m_card).findChild<QWidget*>("optionsButton");
    require(button->isVisible(), "Options");
    QTest::mouseClick(button, Qt::LeftButton);
}

void WindowDriver::chooseOption(const char* box, const QString& text) const
{
    openOptions();
    choose(box, text);
    closeDialogs();
}

void WindowDriver::play() const
{
    auto* button = find(m_card).findChild<QWidget*>("playButton");
    require(button->isVisible(), "Play");
    QTest::mouseClick(button, Qt::LeftButton);
    settle();
}

void WindowDriver::playTwoPeople(const char* card) const
{
    pickCard(card);
    chooseOption("opponentBox", "Two players");
    play();
}

void WindowDriver::closeDialogs() const
{
    for (QDialog* dialog : m_window->findChildren<QDialog*>())
        dialog->close();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_window->activateWindow();
    require(QTest::qWaitForWindowActive(m_window.get()), "the window");
}

int WindowDriver::nearnessOf(const QObject* object)
{
    int nearness = 0;
    for (; object != nullptr; object = object->parent(), --nearness) {
        if (const auto* widget = qobject_cast<const QWidget*>(object);
            widget && widget->isVisible())
            return widget->inherits("QStackedWidget") ? nearness - 100 : nearness;
    }
    return nearness;
}

bool WindowDriver::waitForCpu() const
{
    return QTest::qWaitFor([this] { return !controller().live().isThinking(); }, 60'000);
}

QPoint WindowDriver::pointOf(Square square) const
{
    const auto& view = boardIn(*m_window);
    require(view.isVisible(), "the board");
    return view.mapFromScene(view.boardScene().centerOf(square));
}

QString barText(const WindowDriver& app, const char* bar)
{
    return app.find(bar).isVisible()
               ? app.find(bar).findChild<QWidget*>("messageLabel")->property("text").toString()
               : QString();
}

QString barText(const WindowDriver& app)
{
    return app.find("newsLabel").isVisible() ? app.find<QLabel>("newsLabel").text()
                                             : barText(app, "warningBar");
}

void acceptDialog(const WindowDriver& app, const char* buttons)
{
    QTest::mouseClick(app.find<QDialogButtonBox>(buttons).button(QDialogButtonBox::Ok),
                      Qt::LeftButton);
    QTRY_VERIFY(!app.window().findChild<QDialog*>());
    app.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&app.window()));
}

void answerFileDialog(const WindowDriver& app, const char* action, const QString& path)
{
    if (action)
        app.trigger(action);
    auto* dialog = app.window().findChildren<QFileDialog*>().back();
    // On Windows, a typed path needs its drive.
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(QFileInfo(path).absoluteFilePath());
    QTest::keyClick(dialog, Qt::Key_Return);
    app.window().activateWindow();
    QTest::qWait(50);
}

} // namespace banmen::test
