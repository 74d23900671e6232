// Works the real window at random. BANMEN_MONKEY_STEPS and BANMEN_MONKEY_SEED change the run. The
// CPU and the library answer when they are ready, so a seed repeats a run only roughly.

#include "formats/plain/plain_text.h"
#include "formats/sgf/sgf.h"
#include "library/catalog.h"
#include "rules/notation.h"
#include "study/analysis_tools.h"
#include "support/window_driver.h"
#include "ui/board/board_view.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QMenu>
#include <QSemaphore>
#include <QTest>

#include <algorithm>
#include <map>
#include <random>
#include <set>

using namespace banmen;
using namespace banmen::test;

namespace {

bool isOnScreen(const QAction& action)
{
    const QObject* owner = action.parent();
    while (owner->inherits("QMenu") || !owner->isWidgetType())
        owner = owner->parent();
    return owner->property("visible").toBool();
}

class Monkey {
public:
    Monkey(const WindowDriver& app, unsigned seed) : m_app(app), m_random(seed)
    {
        // A menu may run an event loop of its own, which only a timer can end.
        m_popupTimer.callOnTimeout([this] { leavePopup(); });
        m_popupTimer.start(5);
    }

    /// Returns what it did.
    QString step()
    {
        using Deed = QString (Monkey::*)();
        static constexpr std::array<Deed, 10> deeds{
            &Monkey::playMove,      &Monkey::clickAnywhere, &Monkey::type,      &Monkey::pressKey,
            &Monkey::triggerAction, &Monkey::clickButton,   &Monkey::changeBox, &Monkey::paste,
            &Monkey::resize,        &Monkey::wait};
        std::discrete_distribution<std::size_t> odds{40, 6, 5, 10, 14, 12, 4, 2, 1, 6};
        QString done = (this->*deeds.at(odds(m_random)))();

        QCoreApplication::processEvents();
        leavePopup();
        leaveDialogs();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return done;
    }

private:
    int below(qsizetype limit) { return static_cast<int>(m_random() % limit); }

    template <typename List>
    auto anyOf(const List& list)
    {
        return list[below(std::ssize(list))];
    }

    template <typename Widget>
    Widget* anyUsable(const QWidget& within)
    {
        auto widgets = within.findChildren<Widget*>();
        widgets.removeIf(
            [](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : anyOf(widgets);
    }

    template <typename Widget>
    Widget* anyOnPage()
    {
        return anyUsable<Widget>(m_app.find("body"));
    }

    QString playMove()
    {
        const auto* view = anyOnPage<BoardView>();
        if (!view)
            return clickButton();
        const BoardSnapshot& shown = view->boardScene().snapshot();
        m_app.clickSquare(anyOf(shown.playable.empty() ? shown.board.squares() : shown.playable));
        return "move";
    }

    QString clickAnywhere()
    {
        const MainWindow& window = m_app.window();
        const QRect body = m_app.find("body").geometry();
        const QPoint point = body.topLeft() + QPoint(below(body.width()), below(body.height()));
        if (below(4) == 0)
            QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, point);
        else
            QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, point);
        return "click";
    }

    QString type()
    {
        const QString entry =
            anyOf(QStringList{"f5", "d6", "c4", "56", "h8", "8,9", "５、６", "z99", "x", "0"});
        m_app.enter(entry);
        return "type " + entry;
    }

    QString pressKey()
    {
        const Qt::Key key = anyOf(std::array{
            Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return, Qt::Key_Space,
            Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_End});
        m_app.press(below(8) == 0 ? Qt::CTRL | Qt::Key_Z : QKeyCombination(key));
        return "key " + QKeySequence(key).toString();
    }

    QString triggerAction()
    {
        static const QStringList outside{"",
                                         "openAction",
                                         "openFileAction",
                                         "saveAction",
                                         "pictureAction",
                                         "importAction",
                                         "quitAction",
                                         "referenceAction",
                                         "mergeAction",
                                         "enginesAction"};
        // These restyle every widget, and would take most of the time.
        static const QStringList slow{"ja", "en", "zh_CN"};
        auto actions = m_app.window().findChildren<QAction*>();
        const bool maybeSlow = below(8) == 0;
        actions.removeIf([&](const QAction* action) {
            return !action->isEnabled() || !action->isVisible() || !isOnScreen(*action)
                   || outside.contains(action->objectName())
                   || (slow.contains(action->objectName()) && !maybeSlow);
        });
        QAction* action = below(5) == 0 ? &m_app.find<QAction>(
                              anyOf(std::array{"goBackAction", "analyseAction", "playAction"}))
                                        : anyOf(actions);
        action->trigger();
        return action->objectName();
    }

    QString clickButton()
    {
        auto* button = anyOnPage<QAbstractButton>();
        if (!button)
            return triggerAction();
        QTest::mouseClick(button, Qt::LeftButton);
        return button->objectName();
    }

    QString changeBox()
    {
        auto* box = anyOnPage<QComboBox>();
        if (box == nullptr)
            return wait();
        QTest::keyClick(box,
                        anyOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End}));
        return box->objectName();
    }

    QString paste()
    {
        const std::string_view text = anyOf(std::array<std::string_view, 8>{
            whiteMustPass, blackMustPassBoard, earlyDraw, beforeOverline, "f5d6\nf5f6\nf5a1",
            "no game", "(;GM[4]SZ[9]RU[renju];B[ee](;W[ed]C[a];B[fe];W[aa];B[de];W[ab])(;W[fd]))",
            "(;GM[2]RE[W+R];B[f5];W[d6])"});
        m_app.paste(text.substr(0, below(3) == 0 ? below(std::ssize(text)) : text.size()));
        return "paste";
    }

    QString resize()
    {
        m_app.window().resize(800 + below(300), 600 + below(200));
        return "resize";
    }

    QString wait()
    {
        QTest::qWait(below(20) == 0 ? 300 : 10);
        return "wait";
    }

    void leavePopup()
    {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            const auto* menu = qobject_cast<QMenu*>(popup);
            popup->close();
            if (menu && menu->inherits("banmen::PlayerMenu"))
                anyOf(menu->actions())->trigger();
        }
    }

    void leaveDialogs()
    {
        MainWindow& window = m_app.window();
        for (QDialog* dialog : window.findChildren<QDialog*>()) {
            if (auto* button = anyUsable<QAbstractButton>(*dialog);
                button && !dialog->inherits("QFileDialog"))
                button->click();
            dialog->close();
        }
        if (!window.isVisible() || !window.isActiveWindow()) {
            window.show();
            window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window));
        }
    }

    const WindowDriver& m_app;
    std::mt19937 m_random;
    QTimer m_popupTimer;
};

QString sceneFault(const WindowDriver& app)
{
    const BoardSnapshot& shown = app.scene().snapshot();
    const BoardSnapshot wanted = app.controller().snapshot();
    if (app.isOn<AnalyseRoute>() && app.tools().review().line())
        return {};
    if (shown.board != wanted.board || !app.sceneShowsGame())
        return "The scene has other stones";
    if (shown.lastMove != wanted.lastMove
        || (app.isOn<PlayRoute>()
            && (shown.playable != wanted.playable || shown.hint != wanted.hint)))
        return "The scene has other marks";
    const auto isIllegal = [&](const SquareScore& score) {
        return app.game().position().check(score.square).has_value();
    };
    return std::ranges::any_of(shown.scores, isIllegal) ? "The scores are another position's" : "";
}

/// The answer once the library has caught up. No event is handled meanwhile.
std::string storedText(Session& session, const std::function<std::optional<Game>(Database&)>& load)
{
    std::optional<Game> stored;
    QSemaphore answered;
    session.library().enqueue([&](Database& database) {
        const QSemaphoreReleaser release(answered);
        stored = load(database);
    });
    answered.acquire();
    return stored ? sgfText(*stored) : "";
}

std::optional<Game> gameIn(Database& database, const RecordSlot& slot)
{
    const auto stored = loadGame(database, slot.id());
    return stored ? std::optional(stored->game) : std::nullopt;
}

QString difference(const std::string& kept, const Game& shown)
{
    return kept == sgfText(shown)
               ? QString()
               : QString::fromStdString("The library has " + kept + " for " + sgfText(shown));
}

/// A game that has no more than the moves it began with need not be stored.
QString playFault(Session& session, std::size_t movesAtStart)
{
    const LivePlay& live = session.controller().live();
    const Game game = live.gameToKeep();
    const std::string kept = storedText(session, [&](Database& database) {
        auto stored = gameIn(database, *session.slot());
        // The CPU's time is saved with its move.
        if (stored && live.isThinking())
            stored->info().clock = game.info().clock;
        return stored && live.hasEnded() ? stored->atMainLineEnd() : stored;
    });
    return kept.empty() && game.tree().size() == movesAtStart ? QString() : difference(kept, game);
}

/// Whatever has been changed is in the library, as a game or as a draft.
QString analyseFault(Session& session, const OpenGame& open)
{
    if (!open.hasChanges() && !open.isStored())
        return {};
    const std::string kept = storedText(session, [&](Database& database) -> std::optional<Game> {
        if (!open.hasChanges()) {
            const auto stored = gameIn(database, *open.slot());
            return stored ? std::optional(stored->atMainLineEnd()) : std::nullopt;
        }
        const auto draft = latestDraft(database, 0);
        return draft ? std::optional(draft->changed.game.atMainLineEnd()) : std::nullopt;
    });
    return difference(kept, open.game().atMainLineEnd());
}

/// What a player would miss of a stored game.
struct Holdings {
    std::set<std::string> moves;    ///< Each node, as the line that leads to it.
    std::set<std::string> comments; ///< The nodes that have one.
    std::string result;             ///< With the line that it ends.
};

void gather(const Game& game, NodeId node, const std::string& line, Holdings& holdings)
{
    holdings.moves.insert(line);
    if (!game.tree().notes(node).comment.empty())
        holdings.comments.insert(line);
    // A copy for analysis, like a book, has lines and no result.
    const bool isGame =
        !game.info().isAnalysis && (game.info().declared || !game.info().date.empty());
    if (const auto outcome =
            isGame && node == game.mainLineEnd() ? game.atMainLineEnd().outcome() : std::nullopt)
        holdings.result = line + std::string(nameOf(*outcome));
    for (const NodeId child : game.tree().children(node))
        gather(game, child, line + moveName(game.variant(), game.tree().move(child)), holdings);
}

/// Watches that only Delete and Undo take anything out of the library.
class LossWatch {
public:
    QString faultAfter(Session& session, bool mayLose, const std::set<GameId>& reopened)
    {
        const auto before = m_games;
        std::set<std::string> addedMoves;
        QSemaphore answered;
        session.library().enqueue([&](Database& database) {
            const QSemaphoreReleaser release(answered);
            Query rows(database, "SELECT id, revision FROM games WHERE deleted_at IS NULL");
            for (rows.run(); rows.next();) {
                const GameId id = rows[0].toLongLong();
                if (std::exchange(m_revisions[id], rows[1].toLongLong()) != rows[1].toLongLong())
                    gather(loadGame(database, id).value().game, NodeId::Root, "", m_games[id] = {});
                if (!before.contains(id))
                    addedMoves.insert(m_games[id].moves.begin(), m_games[id].moves.end());
            }
        });
        answered.acquire();
        for (const auto& [id, was] : before) {
            const Holdings& now = m_games[id];
            const bool keepsMoves = std::ranges::includes(now.moves, was.moves)
                                    || std::ranges::includes(addedMoves, was.moves);
            const bool keepsResult =
                was.result.empty() || was.result == now.result || reopened.contains(id);
            for (const auto& [isKept, what] :
                 {std::pair(keepsMoves, "a move"),
                  {keepsResult, "its result"},
                  {std::ranges::includes(now.comments, was.comments), "a comment"}}) {
                if (!mayLose && !isKept)
                    return QString("Game %1 has lost %2").arg(id).arg(what);
            }
        }
        return {};
    }

private:
    std::map<GameId, qint64> m_revisions;
    std::map<GameId, Holdings> m_games;
};

int setting(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void sceneControllerAndLibraryAlwaysAgree()
    {
        const WindowDriver app;
        Monkey monkey(app, setting("BANMEN_MONKEY_SEED", 1));
        const int steps = setting("BANMEN_MONKEY_STEPS", 1500);
        std::size_t movesAtStart = 0;
        Session& session = app.window().session();
        GameController& played = session.controller();
        GameController& analysed = app.tools().controller();
        connect(&played, &GameController::gameReplaced, this,
                [&] { movesAtStart = played.game().tree().size(); });

        QStringList trail;
        LossWatch watch;
        std::set<GameId> reopened;
        bool isRemoving = false;
        app.window().navigator().pageFor(PlayRoute());
        for (const QAction* action : app.window().findChildren<QAction*>()) {
            if (action->objectName().contains(QRegularExpression(
                    "undo|remove|delete", QRegularExpression::CaseInsensitiveOption)))
                connect(action, &QAction::triggered, this, [&] {
                    isRemoving = app.isOn<AnalyseRoute>();
                    reopened.insert(session.currentId());
                });
        }
        connect(&analysed, &GameController::statusChanged, this, [&] {
            const Notice notice = analysed.notice();
            const auto* remark = std::get_if<Remark>(&notice);
            isRemoving = isRemoving || (remark != nullptr && *remark == Remark::VariationRemoved);
        });
        // The keys that erase a comment, and Set up, which replaces a forced first pass, remove on
        // purpose too.
        connect(&analysed.replay(), &ReplayEditor::edited, this, [&] {
            isRemoving =
                isRemoving || app.find("commentBox").hasFocus() || app.find("setUpTab").isVisible();
        });
        int checks = 0;
        for (int step = 1; step <= steps; ++step) {
            trail = trail.mid(trail.size() > 30 ? 1 : 0) << monkey.step();
            if (const QString fault =
                    watch.faultAfter(app.window().session(), isRemoving, reopened);
                !fault.isEmpty())
                QFAIL(qPrintable(fault + " after " + trail.join(", ")));
            // What is deleted from a draft leaves the library when that is kept.
            isRemoving = isRemoving && app.tools().open().hasChanges();
            if (step % 5000 == 0)
                qInfo("%d steps, %d of them on Play or Analyse", step, checks);

            QVERIFY2(app.isOn<PlayRoute>() || !played.live().isThinking(),
                     qPrintable("The CPU plays unseen after " + trail.join(", ")));
            QVERIFY(!session.library().problem());
            if (!app.window().navigator().current().shownGame())
                continue;
            ++checks;
            if (const QString fault =
                    sceneFault(app)
                    + (app.isOn<PlayRoute>() ? playFault(session, movesAtStart)
                                             : analyseFault(session, app.tools().open()));
                !fault.isEmpty()) {
                qWarning("Step %d, after %s", step, qPrintable(trail.join(", ")));
                qWarning("%s", qPrintable(fault));
                QFAIL("They disagree");
            }
        }
        QVERIFY(checks > steps / 10);
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
