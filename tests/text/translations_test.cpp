#include "support/games.h"
#include "text/language.h"
#include "text/messages.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace banmen;
using namespace banmen::test;

namespace {

/// The finished forms of each message, by its context and source.
using Catalog = QMap<std::pair<QString, QString>, QStringList>;

Catalog readCatalog(const QString& path)
{
    Catalog catalog;
    Catalog::key_type key;
    bool finished = false;
    QXmlStreamReader xml(contentsOf(path));
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"name") {
            key.first = xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"source") {
            key.second = xml.readElementText();
            catalog.insert(key, {});
        } else if (xml.name() == u"translation") {
            finished = xml.isStartElement() && !xml.attributes().hasAttribute("type");
        } else if (finished && xml.isCharacters() && !xml.isWhitespace()) {
            catalog[key] << xml.text().toString();
        }
    }
    return catalog;
}

QSet<QString> placeholdersOf(const QString& text)
{
    static const QRegularExpression placeholder(R"(%L?[1-9n]|\{[\w ]+\})");
    QSet<QString> found;
    for (const auto& match : placeholder.globalMatch(text))
        found << match.captured();
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void everyStringOfTheSourceIsInEveryLanguage()
    {
#ifdef BANMEN_CROSS_BUILD
        QSKIP("lupdate is a program for another system");
#endif
        const QTemporaryDir folder;
        const QString extracted = folder.filePath("source.ts");
        const QStringList arguments = QString(BANMEN_LUPDATE_ARGUMENTS).split('|')
                                      << "-ts" << extracted;
        QCOMPARE(QProcess::execute(BANMEN_LUPDATE, arguments), 0);
        const auto messages = readCatalog(extracted).keys();
        QVERIFY(messages.size() > 100);

        for (const Language& language : allLanguages) {
            const Catalog catalog = readCatalog(
                QString(BANMEN_SOURCE_DIR "/translations/banmen_%1.ts").arg(language.code));
            for (const auto& message : messages) {
                const QString where =
                    QString("%1, %2: %3").arg(language.code, message.first, message.second);
                QVERIFY2(!catalog[message].isEmpty(), qPrintable(where));
                const QSet<QString> wanted = placeholdersOf(message.second);
                for (const QString& form : catalog[message]) {
                    // A singular may do without its number.
                    const bool isSingular = form != catalog[message].last();
                    QVERIFY2(placeholdersOf(form) == wanted
                                 || (isSingular && placeholdersOf(form + "%n") == wanted),
                             qPrintable(where));
                }
            }
            QCOMPARE(catalog.size(), messages.size());
        }
    }

    void theJapaneseMessagesAreTheFixedOnes()
    {
        const Translator translator(japanese);
        Game game;
        game.info().players[Color::White].kind = Level();
        QCOMPARE(Messages::prompt(othelloBoard),
                 "縦軸横軸で石を置きたい番号をX,Y軸で入力してください（1~8）");
        QCOMPARE(Messages::refusal(Refusal::OffBoard), "指定された数字で入力してください");
        QCOMPARE(Messages::status(game), "黒のターンです");
        game.play(at("f5"));
        QCOMPARE(Messages::status(game), "白(CPU)のターンです");
        QCOMPARE(Messages::remark(Remark::Passed), "石を置ける場所が無いので相手のターンです");
        QCOMPARE(Messages::outcome(Outcome::BlackWins), "黒の勝ちです");
        QCOMPARE(Messages::outcome(Outcome::WhiteWins), "白の勝ちです");
        QCOMPARE(Messages::status(gameFrom(earlyDraw)), "引き分けです");
        QCOMPARE(Messages::resultDetail(gameFrom(earlyDraw)), "黒：12 白：12");
    }

    void theFirstStartFollowsTheSystem()
    {
        QCOMPARE(Language::preferredBy(QLocale("ja_JP")), japanese);
        QCOMPARE(Language::preferredBy(QLocale("zh_CN")), chinese);
        QCOMPARE(Language::preferredBy(QLocale("de_DE")), english);
    }

    void aCodeFindsTheNearestVariantOfItsLanguage()
    {
        constexpr Language taiwan{u"zh_TW", u"繁體中文", u"Noto Sans CJK TC",
                                  u"Microsoft JhengHei UI"};
        constexpr std::array both{english, chinese, taiwan};
        for (const char* code : {"zh_TW", "zh-tw", "zh_HK", "zh-Hant"})
            QCOMPARE(Language::fromCode(code, both), taiwan);
        for (const char* code : {"zh_CN", "ZH-cn", "zh", "zh_SG"})
            QCOMPARE(Language::fromCode(code, both), chinese);
        QCOMPARE(Language::fromCode("zh_TW", std::span(both).first(2)), chinese);
        QCOMPARE(Language::fromCode("en_GB", both), english);
        QCOMPARE(Language::fromCode("", both), std::nullopt);
    }

    void everyTranslationIsOffered()
    {
        QStringList files;
        for (const Language& language : allLanguages)
            files << QString("banmen_%1.qm").arg(language.code);
        files.sort();
        QCOMPARE(QDir(":/i18n").entryList(), files);
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
