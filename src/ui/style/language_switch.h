#pragma once

#include "text/language.h"

#include <QObject>

class QMenu;

namespace banmen {

/// The language of the window, and the menu that changes it.
class LanguageSwitch : public QObject {
    Q_OBJECT

public:
    /// Starts in `forced` if given, else in the remembered language, else in the system's.
    explicit LanguageSwitch(std::optional<Language> forced);

    [[nodiscard]] Language language() const { return m_translator.language(); }
    /// Switches everything at once, and remembers the choice.
    void choose(Language language);
    /// For when another player has been chosen. One who is new keeps the language on screen.
    void followPlayer();
    void fillMenu(QMenu* menu);

signals:
    void changed();

private:
    void show(Language language);

    Translator m_translator;
};

} // namespace banmen
