#pragma once

#include "play/sound_player.h"
#include "ui/page/preferences.h"
#include "ui/shell/desk.h"
#include "ui/style/language_switch.h"

#include <QMainWindow>
#include <QPointer>

#include <memory>

namespace banmen {

namespace Ui {
class MainWindow;
}

class InputGuard;
class ManualDialog;
class RulesDialog;
class ShortcutsDialog;

/// The one window. It has a desk for the player, and connects that with the rail and the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It opens for the player whom PlayerSettings has chosen. `languages` must outlive it.
    explicit MainWindow(LanguageSwitch& languages);
    ~MainWindow() override;

    [[nodiscard]] Session& session() { return m_desk->session(); }
    [[nodiscard]] School& school() { return m_desk->school(); }
    [[nodiscard]] Preferences& preferences() { return m_preferences; }
    [[nodiscard]] Navigator& navigator() { return m_desk->navigator(); }

    void openFile(const QString& path, const ReadOptions& options = {});

protected:
    void closeEvent(QCloseEvent* event) override;
    void customEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void seat(ProfileId player);
    void seatInstead(ProfileId player);
    void switchTo(ProfileId player);
    void connectPlayers();
    void connectPlaces();
    void connectGames();
    void connectSettings();
    void connectHelp();
    void showPlace();
    void showNames();
    void showRules();
    void showShortcuts();
    void showManual();

    std::unique_ptr<Ui::MainWindow> m_ui;
    LanguageSwitch& m_languages;
    Preferences m_preferences;
    SoundPlayer m_sounds;
    std::unique_ptr<InputGuard> m_guard;
    std::unique_ptr<Messenger> m_messenger;
    std::unique_ptr<GameSaver> m_saver;
    std::unique_ptr<Desk> m_desk;
    // Made when they are first asked for.
    QPointer<ManualDialog> m_manual;
    QPointer<RulesDialog> m_rules;
    QPointer<ShortcutsDialog> m_shortcuts;
};

} // namespace banmen
