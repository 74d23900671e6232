#include "ui/learn/problems/worksheet.h"

#include "coach/problem_check.h"
#include "play/board_snapshot.h"
#include "text/messages.h"
#include "text/problem_messages.h"
#include "ui/board/printed_board.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>

namespace banmen {

namespace {

/// All lengths here are in units of which this many make a point.
constexpr int unit = 4;
constexpr qreal headHeight = 34 * unit;
constexpr qreal footHeight = 14 * unit;

/// A PDF that is being painted.
class Paper {
public:
    Paper(QPageSize::PageSizeId size, const QString& title) : m_writer(&m_buffer)
    {
        m_buffer.open(QIODevice::WriteOnly);
        m_writer.setTitle(title);
        m_writer.setCreator(QStringLiteral("Banmen"));
        m_writer.setResolution(72 * unit);
        m_writer.setPageLayout(
            {QPageSize(size), QPageLayout::Portrait, {14, 14, 14, 12}, QPageLayout::Millimeter});
        m_painter.begin(&m_writer);
    }

    [[nodiscard]] QPainter& painter() { return m_painter; }
    [[nodiscard]] QRectF page() const { return QRect(0, 0, m_writer.width(), m_writer.height()); }

    void beginPage()
    {
        if (std::exchange(m_hasPage, true))
            m_writer.newPage();
    }

    /// Cut short where it has no room.
    void writeLine(const QRectF& place, const QString& text, int points, bool isBold,
                   Qt::Alignment side = Qt::AlignLeft)
    {
        useFont(points * unit, isBold);
        m_painter.drawText(
            place, static_cast<int>(side | Qt::AlignTop) | Qt::TextSingleLine | Qt::TextDontClip,
            m_painter.fontMetrics().elidedText(text, Qt::ElideRight,
                                               static_cast<int>(place.width())));
    }

    /// In smaller letters where it has no room.
    void writeText(const QRectF& place, const QString& text, int points)
    {
        constexpr int flags = Qt::TextWordWrap | Qt::TextDontClip;
        int size = points * unit;
        for (useFont(size, false);
             size > 4 * unit
             && m_painter.boundingRect(place, flags, text).height() > place.height();)
            useFont(--size, false);
        m_painter.drawText(place, flags, text);
    }

    /// A label, and a line to write on.
    void writeBlank(const QRectF& place, const QString& label, int points)
    {
        writeLine(place, label, points, false);
        const QFontMetrics metrics = m_painter.fontMetrics();
        const qreal base = place.top() + metrics.ascent() + 2 * unit;
        m_painter.setPen(QPen(Qt::black, 0.5 * unit));
        m_painter.drawLine(QLineF(place.left() + metrics.horizontalAdvance(label) + 5 * unit, base,
                                  place.right(), base));
    }

    [[nodiscard]] QByteArray finish()
    {
        m_painter.end();
        return m_buffer.data();
    }

private:
    void useFont(int size, bool isBold)
    {
        QFont font = QGuiApplication::font();
        font.setPixelSize(size);
        font.setBold(isBold);
        m_painter.setFont(font);
        m_painter.setPen(Qt::black);
    }

    QBuffer m_buffer;
    QPdfWriter m_writer;
    QPainter m_painter;
    bool m_hasPage = false;
};

struct Diagram {
    BoardSnapshot board;
    QString heading;
    QString words;
};

QString headingOf(const Problem& problem, int number)
{
    return QStringLiteral("%1. %2")
        .arg(QString::number(number), QString::fromStdString(problem.title))
        .trimmed();
}

Diagram questionOf(const Problem& problem, int number)
{
    const Position& position = problem.position();
    QString words = ProblemMessages::task(problem.goal, position);
    if (position.traits().hasRuleChoice)
        words += u'\n' + Messages::name(position.variant().rule);
    return {{.variant = position.variant(), .board = position.board()},
            headingOf(problem, number),
            words};
}

Diagram answerOf(const Problem& problem, int number)
{
    BoardSnapshot board = scoreSheetOf(problem.game.atMainLineEnd());
    for (const Square point : problem.forbidden)
        board.labels.push_back({point, "×"});
    return {board, headingOf(problem, number), ProblemMessages::answer(problem)};
}

void printDiagram(Paper& paper, int perPage, int place, const Diagram& diagram, bool isAnswer)
{
    const int columns = perPage == 9 ? 3 : 2;
    const int rows = perPage / columns;
    const int points = perPage == 9 ? 9 : 10;
    const QRectF area = paper.page().adjusted(0, headHeight, 0, -footHeight);
    const QSizeF size(area.width() / columns, area.height() / rows);
    const int row = place / columns;
    const QRectF cell(area.topLeft() + QPointF(place % columns * size.width(), row * size.height()),
                      size);
    const qreal line = 1.5 * points * unit;
    const qreal side =
        std::min(cell.width() - 6 * unit, cell.height() - (isAnswer ? 4.6 : 3.6) * line);
    const QRectF board(cell.center().x() - side / 2, cell.top(), side, side);
    printBoard(paper.painter(), board, diagram.board);

    // The words begin under the grid, which leaves room for the coordinates.
    const qreal left = board.left() + 0.05 * side;
    const qreal width = cell.right() - left - 4 * unit;
    paper.writeLine({left, board.bottom() - 0.03 * side, width, line}, diagram.heading, points,
                    true);
    const qreal top = board.bottom() - 0.03 * side + line;
    paper.writeText({left, top, width, cell.bottom() - top - 3 * unit}, diagram.words, points);
}

void printHead(Paper& paper, const QString& title, bool asksForName, int page, int pages)
{
    paper.beginPage();
    const QRectF all = paper.page();
    const qreal nameAt = 0.62 * all.width();
    paper.writeLine({0, 0, asksForName ? nameAt - 8 * unit : all.width(), headHeight}, title, 15,
                    true);
    if (asksForName)
        paper.writeBlank({nameAt, 5 * unit, all.width() - nameAt, headHeight},
                         Worksheet::tr("Name"), 10);
    paper.writeLine({0, all.bottom() - footHeight, all.width(), footHeight},
                    QStringLiteral("%1 / %2").arg(page).arg(pages), 8, false, Qt::AlignHCenter);
}

} // namespace

QByteArray Worksheet::pdf(const std::vector<Problem>& problems, const Options& options,
                          const std::stop_token& stop, const std::function<void(int)>& progress)
{
    Paper paper(options.paper, options.title);
    const auto count = static_cast<int>(problems.size());
    const int pages = (count + options.perPage - 1) / options.perPage;
    for (int done = 0; done < count * (options.hasAnswers ? 2 : 1) && !stop.stop_requested();
         ++done) {
        const bool isAnswer = done >= count;
        const int index = done % count;
        if (index % options.perPage == 0)
            printHead(paper, isAnswer ? tr("Answers: %1").arg(options.title) : options.title,
                      !isAnswer, index / options.perPage + 1, pages);
        const int number = options.firstNumber + index;
        printDiagram(paper, options.perPage, index % options.perPage,
                     isAnswer ? answerOf(withSolution(problems[index], stop), number)
                              : questionOf(problems[index], number),
                     isAnswer);
        if (progress && isAnswer == options.hasAnswers)
            progress(index + 1);
    }
    return paper.finish();
}

QByteArray Worksheet::scoreSheet(const Variant& variant, QPageSize::PageSizeId paper)
{
    const QString title = tr("Score sheet: %1").arg(Messages::name(variant.game));
    Paper sheet(paper, title);
    const QRectF all = sheet.page();
    sheet.writeLine(all, title, 18, true);

    const Position start(variant);
    const bool isCounted = start.traits().wonByCount;
    const QStringList labels{tr("Event"),
                             tr("Date"),
                             Messages::name(Color::Black),
                             isCounted ? tr("Discs") : tr("Rule"),
                             Messages::name(Color::White),
                             isCounted ? tr("Discs") : tr("Opening rule"),
                             tr("Result"),
                             tr("Round")};
    constexpr qreal rowHeight = 32 * unit;
    qreal top = 48 * unit;
    const qreal split = 0.62 * all.width();
    for (qsizetype index = 0; index < labels.size(); index += 2, top += rowHeight) {
        sheet.writeBlank({0, top, split - 14 * unit, rowHeight}, labels[index], 11);
        sheet.writeBlank({split, top, all.width() - split, rowHeight}, labels[index + 1], 11);
    }
    printBoard(sheet.painter(), all.adjusted(0, top, 0, 0),
               {.variant = variant, .board = start.board()});
    return sheet.finish();
}

} // namespace banmen
