#pragma once

#include <QLocale>
#include <QTranslator>

#include <array>
#include <optional>
#include <span>

namespace banmen {

struct Language {
    QStringView code;    ///< As in --lang and in the name of the .ts file.
    QStringView ownName; ///< What it calls itself; never translated.
    /// Characters that Japanese and Chinese share are drawn differently in each. Left alone, Qt
    /// picks the shapes by the locale of the launch.
    QStringView fontFamily;
    QStringView windowsFontFamily;
    /// That of its older files, if one is usual enough to be taken for granted.
    const char* encoding = "";

    /// Reads "ja", "zh_CN", "zh-cn" or "zh". Of several variants of a language, it takes that of
    /// the same region, or else one in the same script.
    [[nodiscard]] static std::optional<Language> fromCode(const QString& code,
                                                          std::span<const Language> among);
    [[nodiscard]] static std::optional<Language> fromCode(const QString& code);
    /// "ja, en or zh_CN.", in the current language.
    [[nodiscard]] static QString listOfCodes();
    /// The first of the user's languages that we have, or else English.
    [[nodiscard]] static Language preferredBy(const QLocale& locale = QLocale::system());

    bool operator==(const Language& other) const { return code == other.code; }
};

inline constexpr Language english{u"en", u"English", u"Noto Sans CJK JP", u"Yu Gothic UI"};
inline constexpr Language japanese{u"ja", u"日本語", u"Noto Sans CJK JP", u"Yu Gothic UI",
                                   "Shift_JIS"};
inline constexpr Language chinese{u"zh_CN", u"简体中文", u"Noto Sans CJK SC", u"Microsoft YaHei UI",
                                  "GB18030"};

/// In the order of the menu. Each has its file in translations/.
inline constexpr std::array allLanguages{
    japanese,
    english,
    chinese,
};

/// Keeps the application, and Qt's own dialogs, in one language for as long as it lives.
class Translator {
public:
    explicit Translator(Language language = english) { setLanguage(language); }

    [[nodiscard]] Language language() const { return m_language; }
    /// Widgets follow once the event loop has run.
    void setLanguage(Language language);

private:
    Language m_language;
    QTranslator m_ours;
    QTranslator m_qt;
};

} // namespace banmen
