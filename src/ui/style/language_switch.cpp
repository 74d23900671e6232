#include "ui/style/language_switch.h"

#include "library/player_settings.h"
#include "ui/style/theme.h"

#include <QActionGroup>
#include <QMenu>

namespace banmen {
namespace {

constexpr QLatin1String languageKey("language");

Language rememberedLanguage()
{
    return Language::fromCode(PlayerSettings().value(languageKey).toString())
        .value_or(Language::preferredBy());
}

} // namespace

LanguageSwitch::LanguageSwitch(std::optional<Language> forced)
    : m_translator(forced.value_or(rememberedLanguage()))
{
    applyTheme(language());
}

void LanguageSwitch::choose(Language language)
{
    PlayerSettings().setValue(languageKey, language.code.toString());
    show(language);
}

void LanguageSwitch::followPlayer()
{
    if (PlayerSettings::chosen() == firstProfile || PlayerSettings().contains(languageKey))
        show(rememberedLanguage());
    else
        choose(language());
}

void LanguageSwitch::show(Language language)
{
    if (language == this->language())
        return;
    m_translator.setLanguage(language);
    applyTheme(language);
    emit changed();
}

void LanguageSwitch::fillMenu(QMenu* menu)
{
    auto* group = new QActionGroup(menu);
    for (const Language& entry : allLanguages) {
        QAction* action = menu->addAction(entry.ownName.toString());
        action->setObjectName(entry.code.toString());
        action->setCheckable(true);
        action->setChecked(entry == language());
        action->setActionGroup(group);
        connect(action, &QAction::triggered, this, [this, entry] { choose(entry); });
        connect(this, &LanguageSwitch::changed, action,
                [this, action, entry] { action->setChecked(entry == language()); });
    }
}

} // namespace banmen
