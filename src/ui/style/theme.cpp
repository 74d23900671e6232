#include "ui/style/theme.h"

#include "rules/notation.h"
#include "ui/style/palettes.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QOperatingSystemVersion>
#include <QRegularExpression>
#include <QSettings>
#include <QStyle>
#include <QWidget>

namespace banmen {
namespace {

constexpr QLatin1String themeKey("view/theme");

constexpr QLatin1String textSizeKey("view/textSize");

double fontPoints()
{
    const double usual =
        std::max(QFontDatabase::systemFont(QFontDatabase::GeneralFont).pointSizeF(), 10.5);
    return usual * chosenTextSize() / 100;
}

QString withScaledText(QString sheet)
{
    static const QRegularExpression size(QStringLiteral(R"( (\d+)pt;)"));
    for (const QRegularExpressionMatch& match : size.globalMatch(QString(sheet)))
        sheet.replace(match.captured(), QStringLiteral(" %1pt ;").arg(match.captured(1).toDouble()
                                                                      * chosenTextSize() / 100));
    return sheet;
}

void applyStyleSheet()
{
    QFile file(QStringLiteral(":/style.qss"));
    const QString sheet =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    qApp->setStyleSheet(chosenTextSize() == textSizes.front() ? sheet : withScaledText(sheet));
}

QFont fontFor(Language language)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    QStringList families{language.fontFamily.toString(), font.family()};
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows)
        families.prepend(language.windowsFontFamily.toString());
    font.setFamilies(families);
    font.setPointSizeF(fontPoints());
    // Hinting a CJK font is slow enough to be felt at start-up, and adds little at these sizes.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// The portable package brings its font along, for a system that lacks it.
void addOwnFonts()
{
    const QDir folder(QApplication::applicationDirPath()
                      + QStringLiteral("/../share/banmen/fonts"));
    if (!folder.exists() || QFontDatabase::hasFamily(english.fontFamily.toString()))
        return;
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}

/// In Qt 6.4 a combo box makes a new delegate at every change of style, and keeps the old ones.
void dropSpareDelegates(const QComboBox& box)
{
    for (auto* delegate : box.view()->findChildren<QAbstractItemDelegate*>()) {
        if (delegate != box.itemDelegate())
            delegate->deleteLater();
    }
}

void restyle(QWidget& widget);

/// Restyles a hidden widget when it is next shown.
class LateRestyle final : public QObject {
public:
    static void ask(QWidget& widget)
    {
        static constexpr QLatin1String name("lateRestyle");
        if (widget.findChild<QObject*>(name, Qt::FindDirectChildrenOnly) != nullptr)
            return;
        auto* filter = new LateRestyle;
        filter->setObjectName(name);
        filter->setParent(&widget);
        widget.installEventFilter(filter);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Show) {
            watched->removeEventFilter(this);
            setObjectName(QString());
            deleteLater();
            restyle(*qobject_cast<QWidget*>(watched));
        }
        return false;
    }
};

/// Styled widgets take up a new font or palette only when they are polished again. Doing that to
/// every page at once would stall the window.
void restyle(QWidget& widget)
{
    if (!widget.testAttribute(Qt::WA_WState_Polished))
        return;
    if (!widget.isVisible()) {
        LateRestyle::ask(widget);
        return;
    }
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    QEvent change(QEvent::StyleChange);
    QCoreApplication::sendEvent(&widget, &change);
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        dropSpareDelegates(*box);
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!child->isWindow())
            restyle(*child);
    }
}

void restyleWindows()
{
    for (QWidget* window : QApplication::topLevelWidgets())
        restyle(*window);
}

} // namespace

std::string_view nameOf(Theme theme)
{
    constexpr std::array names{"light", "dark", "highContrast"};
    return names[static_cast<std::size_t>(theme)];
}

Theme chosenTheme()
{
    return findByName(allThemes, QSettings().value(themeKey).toString().toStdString())
        .value_or(Theme::Light);
}

void chooseTheme(Theme theme)
{
    QSettings().setValue(themeKey, QString::fromStdString(std::string(nameOf(theme))));
    QApplication::setPalette(paletteOf(theme));
    restyleWindows();
}

int chosenTextSize()
{
    const int stored = QSettings().value(textSizeKey).toInt();
    return std::ranges::count(textSizes, stored) > 0 ? stored : textSizes.front();
}

void chooseTextSize(int percent)
{
    QSettings().setValue(textSizeKey, percent);
    QFont font = QApplication::font();
    font.setPointSizeF(fontPoints());
    QApplication::setFont(font);
    applyStyleSheet();
}

int scaledWithText(int pixels)
{
    return pixels * chosenTextSize() / 100;
}

void applyTheme(Language language)
{
    if (qApp->styleSheet().isEmpty()) {
        addOwnFonts();
        QApplication::setStyle(QStringLiteral("Fusion"));
        QApplication::setCursorFlashTime(0); // So that an idle window never wakes.
        QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/banmen.svg")));
        applyStyleSheet();
    }
    const QFont font = fontFor(language);
    const QPalette palette = paletteOf(chosenTheme());
    if (font == QApplication::font() && palette == QApplication::palette())
        return;
    // After the style, since this also drops the fonts that Windows and some desktops give to menus
    // and lists, which ignore the language.
    QApplication::setFont(font);
    QApplication::setPalette(palette);
    restyleWindows();
}

void setStyleRole(QWidget* widget, const char* role)
{
    if (widget->property("role").toByteArray() == role)
        return;
    widget->setProperty("role", QString::fromLatin1(role));
    const QWidgetList family = widget->findChildren<QWidget*>() << widget;
    for (QWidget* styled : family) {
        styled->style()->unpolish(styled);
        styled->style()->polish(styled);
    }
    widget->update();
}

} // namespace banmen
