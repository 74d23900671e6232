#include "ui/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QStyle>
#include <QWidget>

namespace banmen {
namespace {

QPalette paperPalette()
{
    const QColor paper(0xf3efe6);
    const QColor card(0xfffdf9);
    const QColor ink(0x222d27);
    QPalette palette(card, paper);
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::AlternateBase, QColor(0xf8f5ed));
    palette.setColor(QPalette::Midlight, QColor(0xe5dfd1)); // Hairlines and hovering.
    palette.setColor(QPalette::Mid, QColor(0xcfc8b7));      // The edges of controls.
    palette.setColor(QPalette::Dark, QColor(0x626b64));     // Secondary text.
    palette.setColor(QPalette::Highlight, QColor(0x1e7a52));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x145c3c));
    palette.setColor(QPalette::LinkVisited, QColor(0xa04a12)); // The message line.
    palette.setColor(QPalette::PlaceholderText, QColor(0x858c85));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, QColor(0xa9aca2));
    }
    return palette;
}

QFont fontFor(Language language)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    font.setFamilies({language.fontFamily.toString(), font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 10.5));
    // Hinting a CJK font is slow enough to be felt at start-up, and adds little at these sizes.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

void applyTheme(Language language)
{
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStringLiteral("Fusion"));
        QApplication::setPalette(paperPalette());
        QApplication::setCursorFlashTime(0); // So that an idle window never wakes.
        QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/banmen.svg")));
    }
    QApplication::setFont(fontFor(language));

    // Styled widgets take up a new font only when the sheet is set again.
    QFile sheet(QStringLiteral(":/style.qss"));
    if (sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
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
