#include "ui/help/manual_view.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextTable>

// Without it, the manual would show as raw text.
QT_REQUIRE_CONFIG(textmarkdownreader);

namespace banmen {

namespace {

void styleTables(const QTextDocument& page, const QColor& rule)
{
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorder(1);
        format.setBorderCollapse(true);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(rule);
        format.setCellPadding(5);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        table->setFormat(format);
    }
}

void styleBlocks(const QTextDocument& page, const QPalette& palette)
{
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setNonBreakableLines(false);
            format.setBackground(palette.window());
        } else if (block.text() == QChar(QChar::ObjectReplacementCharacter)) {
            format.setTopMargin(12);
            format.setBottomMargin(12);
        }
        QTextCursor(block).setBlockFormat(format);
        // Qt gives links the colour that the palette had when the program started.
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (!range.format.isAnchor())
                continue;
            QTextCursor words(block);
            words.movePosition(QTextCursor::NextCharacter, QTextCursor::MoveAnchor, range.start);
            words.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor, range.length);
            QTextCharFormat ink;
            ink.setForeground(palette.link());
            ink.setFontUnderline(true);
            words.mergeCharFormat(ink);
        }
    }
}

} // namespace

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    document()->setDocumentMargin(18);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::styleAndScroll);
    m_refit.setSingleShot(true);
    m_refit.setInterval(150);
    connect(&m_refit, &QTimer::timeout, this, &ManualView::reloadInPlace);
}

void ManualView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !source().isEmpty())
        m_refit.start();
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    if (width() != m_fittedWidth && !source().isEmpty())
        m_refit.start();
}

void ManualView::reloadInPlace()
{
    const int topLine = cursorForPosition({0, 0}).position();
    reload();
    scrollTo(document()->findBlock(topLine));
}

void ManualView::scrollTo(const QTextBlock& block)
{
    const QAbstractTextDocumentLayout* layout = document()->documentLayout();
    verticalScrollBar()->setMaximum(qRound(layout->documentSize().height()) - viewport()->height());
    verticalScrollBar()->setValue(
        block.position() == 0 ? 0 : qRound(layout->blockBoundingRect(block).top()));
}

QTextBlock ManualView::headingFor(const QTextDocument& page, const QString& fragment)
{
    static const QRegularExpression signs(QStringLiteral(R"([^\w -])"),
                                          QRegularExpression::UseUnicodePropertiesOption);
    QTextBlock block = page.begin();
    while (block.isValid()
           && (block.blockFormat().headingLevel() == 0
               || block.text().toLower().remove(signs).replace(u' ', u'-') != fragment))
        block = block.next();
    return block;
}

QVariant ManualView::loadResource(int type, const QUrl& name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return resource;
    // Qt neither fits a picture to the page nor scales it smoothly.
    constexpr int margins = 60;
    QImage picture = QImage::fromData(resource.toByteArray()).convertToFormat(QImage::Format_RGB32);
    const int room = std::min(picture.width(), std::max(width() - margins, margins));
    picture = picture.scaledToWidth(qRound(room * devicePixelRatio()), Qt::SmoothTransformation);
    {
        // Without a frame it could pass for a part of the window.
        QPainter painter(&picture);
        painter.setPen(palette().color(QPalette::Dark));
        painter.drawRect(picture.rect().adjusted(0, 0, -1, -1));
    }
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void ManualView::follow(const QUrl& link)
{
    const QUrl target = source().resolved(link);
    if (target.scheme() == u"qrc")
        setSource(target, QTextDocument::MarkdownResource);
    else
        QDesktopServices::openUrl(target);
}

void ManualView::styleAndScroll(const QUrl& source)
{
    m_fittedWidth = width();
    styleTables(*document(), palette().color(QPalette::Mid));
    styleBlocks(*document(), palette());
    if (const QTextBlock heading = headingFor(*document(), source.fragment()); heading.isValid()) {
        setTextCursor(QTextCursor(heading));
        scrollTo(heading);
    }
}

} // namespace banmen
