#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace banmen {

std::optional<Language> Language::fromCode(const QString& code)
{
    const QString wanted = QString(code).replace(u'-', u'_').section(u'_', 0, 0).toLower();
    for (const Language& language : allLanguages) {
        if (language.code.toString().section(u'_', 0, 0) == wanted)
            return language;
    }
    return std::nullopt;
}

Language Language::preferredBy(const QLocale& locale)
{
    for (const QString& code : locale.uiLanguages()) {
        if (const auto language = fromCode(code))
            return *language;
    }
    return english;
}

void Translator::setLanguage(Language language)
{
    m_language = language;
    const QString code = language.code.toString();
    QLocale::setDefault(QLocale(code));

    const auto replace = [](QTranslator& translator, const QString& file, const QString& folder) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(file, folder))
            QCoreApplication::installTranslator(&translator);
    };
    replace(m_qt, QStringLiteral("qtbase_") + code,
            QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    replace(m_ours, QStringLiteral("banmen_") + code, QStringLiteral(":/i18n"));
}

} // namespace banmen
