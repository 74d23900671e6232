#include "ui/analyse/game_report.h"

#include "text/coach_messages.h"
#include "text/game_heading.h"
#include "text/messages.h"
#include "text/opening_names.h"
#include "ui/analyse/review_graph.h"
#include "ui/board/printed_board.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextFrame>
#include <QUrl>

#include <cmath>

namespace banmen {
namespace {

constexpr int printedSharpness = 4;

QPageLayout reportLayout()
{
    return {
        QPageSize(usualPaper()), QPageLayout::Portrait, {18, 18, 18, 18}, QPageLayout::Millimeter};
}

QString paragraph(const QString& text, const char* tag = "p")
{
    return text.isEmpty() ? QString()
                          : QStringLiteral("<%1>%2</%1>")
                                .arg(QLatin1String(tag),
                                     text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

QString sideBySide(const QString& left, const QString& right)
{
    return QStringLiteral("<table cellpadding=\"4\" width=\"100%\"><tr><td "
                          "width=\"1%\">%1</td><td>%2</td></tr></table>")
        .arg(left, right);
}

/// No more than a page or two, whatever a file holds.
QString commentOf(const Game& game, NodeId node)
{
    constexpr qsizetype longest = 5000;
    const QString comment = QString::fromStdString(game.tree().notes(node).comment);
    return paragraph(comment.size() > longest ? comment.left(longest) + u'…' : comment);
}

} // namespace

GameReport::GameReport(const Game& game, const Review& review, BoardStyle style)
    : m_game(game.atMainLineEnd()), m_review(review), m_style(style)
{
    QString html = paragraph(GameHeading::title(m_game), "h2")
                   + paragraph(GameHeading::details(m_game)) + overview() + graph()
                   + commentOf(m_game, NodeId::Root);
    Game after = m_game;
    for (const NodeId node : m_game.tree().pathTo(m_game.cursor())) {
        after.goTo(node);
        if (!m_game.tree().move(node).isPass())
            html += entry(after, m_game.tree().ply(node) - 1);
    }
    QFont font = QGuiApplication::font();
    font.setPixelSize(13);
    m_document.setDefaultFont(font);
    m_document.setDefaultStyleSheet(
        QStringLiteral("body { color: black } p, h4 { margin-top: 3px; margin-bottom: 3px }"));
    m_document.setHtml(QStringLiteral("<body>%1</body>").arg(html));
    for (qsizetype index = 0; index < m_pictures.size(); ++index)
        m_document.addResource(QTextDocument::ImageResource,
                               QUrl(QStringLiteral("picture:%1").arg(index)), m_pictures[index]);
    paginate();
}

QByteArray GameReport::pdf() const
{
    QBuffer buffer;
    if (!buffer.open(QIODevice::WriteOnly))
        return {};
    QPdfWriter writer(&buffer);
    writer.setTitle(GameHeading::title(m_game));
    writer.setCreator(QStringLiteral("Banmen"));
    writer.setPageLayout(reportLayout());
    m_document.print(&writer);
    return buffer.data();
}

/// A diagram stays on one page with its words.
void GameReport::paginate()
{
    constexpr qreal width = 660;
    const QSizeF paper = reportLayout().paintRect().size();
    const qreal height = width * paper.height() / paper.width();
    m_document.setPageSize({width, height});
    for (QTextFrame* table : m_document.rootFrame()->childFrames()) {
        const QRectF place = m_document.documentLayout()->frameBoundingRect(table);
        if (std::floor(place.top() / height) == std::floor(place.bottom() / height)
            || place.top() < height / 4)
            continue;
        QTextFrameFormat format = table->frameFormat();
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        table->setFrameFormat(format);
    }
}

QString GameReport::picture(const QImage& image, int width)
{
    m_pictures << image;
    return QStringLiteral("<img src=\"picture:%1\" width=\"%2\" height=\"%3\">")
        .arg(m_pictures.size() - 1)
        .arg(width)
        .arg(width * image.height() / image.width());
}

QString GameReport::overview()
{
    constexpr int width = 320;
    QString words = paragraph(openingName(m_game), "h4") + paragraph(moveList());
    if (m_review.reviewedCount() > 0)
        words += paragraph(CoachMessages::accuracies(m_review))
                 + paragraph(CoachMessages::discsLost(m_review));
    return sideBySide(
        picture(printedBoard(scoreSheetOf(m_game), m_style, width * printedSharpness), width),
        words);
}

QString GameReport::graph()
{
    if (m_review.reviewedCount() == 0)
        return {};
    constexpr QSize size(600, 110);
    QImage image(size * printedSharpness, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(printedSharpness, printedSharpness);
    QFont font = QGuiApplication::font();
    font.setPixelSize(11);
    painter.setFont(font);
    ReviewPlot(m_review, GraphUnit::Discs, QRect({}, size), QFontMetricsF(font))
        .paint(painter, Qt::black);
    painter.end();
    const bool isInDiscs = m_game.start().traits().wonByCount && m_review.hasScores();
    return paragraph(isInDiscs ? tr("Black's score, in discs") : tr("Black's winning chances"),
                     "h4")
           + QStringLiteral("<p>%1</p>")
                 .arg(picture(image.convertToFormat(QImage::Format_Grayscale8), size.width()))
           + paragraph(
               tr("A dot is a mistake, and a diamond a blunder. In the diagrams below, the played "
                  "move has its number, A is the better move, and frames show the trouble."));
}

QString GameReport::moveList() const
{
    QStringList moves;
    for (int ply = 0; ply < m_review.plies(); ++ply) {
        const QString name = Messages::name(m_game.variant(), m_review.move(ply));
        const QString sign =
            m_review.at(ply) ? CoachMessages::sign(m_review.at(ply)->label) : QString();
        moves
            << (m_review.move(ply).isPass()
                    ? name
                    : QStringLiteral("%1.\u00a0%2%3").arg(m_review.numberOf(ply)).arg(name, sign));
    }
    return moves.join(u' ');
}

QString GameReport::entry(const Game& after, int ply)
{
    constexpr int width = 230;
    const auto& verdict = m_review.at(ply);
    const QString comment = commentOf(after, after.tree().pathTo(after.cursor())[ply]);
    if (comment.isEmpty() && (!verdict || !verdict->needsReason()))
        return {};

    const Position& before = m_review.position(ply);
    const Square played = m_review.move(ply).square();
    BoardSnapshot diagram{.variant = before.variant(), .board = before.board()};
    diagram.board.set(played, before.toMove());
    diagram.labels = labelsOf(after, after.commentedNode());
    diagram.labels.push_back({played, std::to_string(m_review.numberOf(ply))});
    QString words = paragraph(QStringLiteral("%1. %2")
                                  .arg(m_review.numberOf(ply))
                                  .arg(Messages::name(before.variant(), played)),
                              "h4");
    if (verdict) {
        if (const Move best = verdict->bestLine.front(); best != Move(played) && !best.isPass())
            diagram.labels.push_back({best.square(), "A"});
        diagram.flagged = verdict->reason ? verdict->reason->squares : std::vector<Square>();
        words = paragraph(CoachMessages::headline(m_review, ply), "h4")
                + paragraph(CoachMessages::scoreChange(before, *verdict))
                + paragraph(CoachMessages::cost(*verdict))
                + paragraph(CoachMessages::advice(before, *verdict));
    }
    return sideBySide(picture(printedBoard(diagram, m_style, width * printedSharpness), width),
                      words + comment);
}

} // namespace banmen
