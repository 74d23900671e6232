#pragma once

#include "ui/page/route.h"

#include <QWidget>

#include <cstdint>

namespace banmen {

class BookOpener;
class GameOpener;
class GameSaver;
class Messenger;
class Navigator;
class Preferences;
class ProblemShelf;
class Roster;
class School;
class Session;
class SoundPlayer;

/// What the window lends to its pages.
struct PageContext {
    Navigator& navigator;
    Session& session;
    School& school;
    Roster& roster;
    ProblemShelf& problems;
    Preferences& preferences;
    Messenger& messenger;
    GameOpener& opener;
    BookOpener& books;
    GameSaver& saver;
    SoundPlayer& sounds;
    /// Opens the list of outside engines.
    QAction& enginesAction;
};

struct Pasted {
    QString text;
    /// Whether it holds any game that can be read.
    bool isReadable = false;
    /// That game, if the text is nothing but its moves from the usual start. Otherwise null.
    const Game* bare = nullptr;
};

/// One of the things that can fill the window. It owns its actions, whose shortcuts work while it
/// is on screen, and it reaches other pages only by routes.
class Page : public QWidget {
    Q_OBJECT

public:
    enum class Menu : std::uint8_t { File, Game, View };

    explicit Page(const PageContext& context) : m_context(context) {}

    // It takes the room that the window has. Otherwise every change of a label would have the text
    // of all pages measured again.
    [[nodiscard]] QSize sizeHint() const override { return {0, 0}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 0}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

    /// The way back to what it shows now.
    [[nodiscard]] virtual Route route() const = 0;
    /// What it adds to a menu of the window. Null stands for a separator.
    [[nodiscard]] virtual QList<QAction*> menuActions(Menu /*menu*/) const { return {}; }
    /// The game on its board. Null if it shows none.
    [[nodiscard]] virtual const Game* shownGame() const { return nullptr; }
    /// What commands such as Paste and Rules go by. By default, that of the last game.
    [[nodiscard]] virtual Variant variant() const;
    /// What Analyse opens when it is reached from here by a tool's shortcut.
    [[nodiscard]] virtual Subject subject() const { return EmptyBoard{variant()}; }

    /// It has been put on screen, perhaps once more. The route is of its own kind.
    virtual void enter(const Route& route) = 0;
    /// Another page has taken its place.
    virtual void leave() {}
    /// True if it has a use for the text, which otherwise opens on Analyse.
    virtual bool takePaste(const Pasted& /*pasted*/) { return false; }

protected:
    [[nodiscard]] const PageContext& context() const { return m_context; }
    [[nodiscard]] Session& session() const { return m_context.session; }
    [[nodiscard]] School& school() const { return m_context.school; }
    void go(const Route& route) const;

private:
    PageContext m_context;
};

} // namespace banmen
