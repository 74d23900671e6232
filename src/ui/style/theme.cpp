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
#include <QSettings>
#include <QStyle>
#include <QWidget>

namespace banmen {
namespace {

constexpr QLatin1String themeKey("view/theme");

QFont fontFor(Language language)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    QStringList families{language.fontFamily.toString(), font.family()};
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows)
        families.prepend(language.windowsFontFamily.toString());
    font.setFamilies(families);
    font.setPointSizeF(std::max(font.pointSizeF(), 10.5));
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
void dropSpareDelegates()
{
    for (const QWidget* widget : QApplication::allWidgets()) {
        const auto* box = qobject_cast<const QComboBox*>(widget);
        if (!box)
            continue;
        for (auto* delegate : box->view()->findChildren<QAbstractItemDelegate*>()) {
            if (delegate != box->itemDelegate())
                delegate->deleteLater();
        }
    }
}

/// Windows and some desktops give these widgets fonts of their own, which ignore the language.
QString fontRule()
{
    const QFont font = QApplication::font();
    return QStringLiteral(
               "QAbstractItemView, QMenu, QMenuBar, QMessageBox, QMessageBox *, QTipLabel "
               "{ font-family: \"%1\"; font-size: %2pt; }\n")
        .arg(font.families().join(u"\", \""))
        .arg(font.pointSizeF());
}

/// Styled widgets take up a new font or palette only when the sheet is set again.
void restyle(Theme theme)
{
    QFile file(QStringLiteral(":/style.qss"));
    if (!file.open(QIODevice::ReadOnly))
        return;
    QString sheet = fontRule() + QString::fromUtf8(file.readAll());
    if (theme != Theme::Light)
        sheet.replace(QStringLiteral("down.svg"), QStringLiteral("down-light.svg"));
    QApplication::setPalette(paletteOf(theme));
    // Replacing one sheet by another would restyle each widget once for each of its ancestors.
    qApp->setStyleSheet({});
    qApp->setStyleSheet(sheet);
    dropSpareDelegates();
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
    restyle(theme);
}

void applyTheme(Language language)
{
    if (qApp->styleSheet().isEmpty()) {
        addOwnFonts();
        QApplication::setStyle(QStringLiteral("Fusion"));
        QApplication::setCursorFlashTime(0); // So that an idle window never wakes.
        QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/banmen.svg")));
    }
    QApplication::setFont(fontFor(language));
    restyle(chosenTheme());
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
