#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>

#include <algorithm>
#include <tuple>

namespace banmen {

std::optional<Language> Language::fromCode(const QString& code, std::span<const Language> among)
{
    const QString wanted = QString(code).replace(u'-', u'_');
    const auto likeness = [&](const Language& language) {
        const QString own = language.code.toString();
        return std::tuple(own.section(u'_', 0, 0) == wanted.section(u'_', 0, 0).toLower(),
                          own.compare(wanted, Qt::CaseInsensitive) == 0,
                          QLocale(own).script() == QLocale(wanted).script());
    };
    const Language nearest = std::ranges::max(among, {}, likeness);
    return std::get<0>(likeness(nearest)) ? std::optional(nearest) : std::nullopt;
}

std::optional<Language> Language::fromCode(const QString& code)
{
    return fromCode(code, allLanguages);
}

QString Language::listOfCodes()
{
    QStringList codes;
    for (const Language& language : allLanguages)
        codes << language.code.toString();
    const QString last = codes.takeLast();
    return QCoreApplication::translate("Language", "%1 or %2.")
        .arg(codes.join(QCoreApplication::translate("Language", ", ")), last);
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
