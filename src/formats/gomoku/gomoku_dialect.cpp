#include "formats/gomoku/gomoku_dialect.h"

#include "formats/gomoku/diagram.h"
#include "formats/io/text.h"
#include "formats/plain/move_tokens.h"
#include "formats/plain/numbered_grid.h"
#include "formats/plain/text_facts.h"
#include "formats/plain/text_notes.h"
#include "rules/notation.h"

#include <QRegularExpression>
#include <QUrl>

namespace banmen::gomoku {

namespace {

/// The code of lfz084's Renju tool: moves, and on the same line or the next {BLACK}{WHITE}.
QRegularExpressionMatch matchSetUp(std::string_view text)
{
    static const QRegularExpression code(
        QStringLiteral(
            R"(^\s*((?:[a-z]\d\d?)*+)\s*\{((?:[a-z]\d\d?| )*+)\}\s*\{((?:[a-z]\d\d?| )*+)\})"),
        QRegularExpression::CaseInsensitiveOption);
    const std::string_view start = text.substr(0, 2048);
    if (start.find('{') == std::string_view::npos)
        return {};
    return code.match(QString::fromLatin1(QByteArrayView(start)));
}

/// Its links end in #MOVES&BLACK&WHITE&size&n.
std::optional<LinkedText> readRenjuToolLink(const QUrl& link)
{
    static const QRegularExpression code(
        QStringLiteral(R"(^([a-z\d]*)&([a-z\d]*)&([a-z\d]*)(?:&(\d*)|$))"),
        QRegularExpression::CaseInsensitiveOption);
    const auto match = code.match(link.fragment());
    if (!match.hasMatch())
        return std::nullopt;
    QString text = match.captured(1);
    if (match.capturedLength(2) + match.capturedLength(3) > 0)
        text += QStringLiteral("{%1}{%2}").arg(match.captured(2), match.captured(3));
    return LinkedText{text.toStdString(), GameKind::Gomoku,
                      text::toInt(match.captured(4).toStdString())};
}

/// Renju Portal: two hexadecimal digits a move, for the column and the row from the top.
std::optional<LinkedText> readPortalLink(const QUrl& link)
{
    static const QRegularExpression code(QStringLiteral(R"((?:^|[&?])mvs?=([\da-f]+)(?:&|$))"),
                                         QRegularExpression::CaseInsensitiveOption);
    const std::string digits =
        code.match(link.query() + u'&' + link.fragment()).captured(1).toStdString();
    // Moves of Othello are hexadecimal too.
    if (digits.empty() || (text::isLetter(digits[0]) && looksLikeMoves(tokensOf(digits))))
        return std::nullopt;
    const Variant variant = defaultVariant(GameKind::Gomoku);
    LinkedText read{{}, variant.game, variant.size};
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        const std::string pair = digits.substr(at, 2);
        const int place = text::toQString(pair).toInt(nullptr, 16);
        read.text +=
            (pair.size() == 2 ? moveName(variant, Square{place / 16, place % 16}) : pair + 'x')
            + ' ';
    }
    return read;
}

class GomokuDialect final : public Dialect {
public:
    [[nodiscard]] int sgfNumber() const override { return 4; }

    /// Renju programs borrow the numbers of Go, which is the default, and of Nine Men's Morris.
    [[nodiscard]] bool claimsSgf(std::optional<int> number, std::optional<int> size,
                                 bool isAskedFor) const override
    {
        return (number.value_or(1) == 1 || number == 5) && (size.value_or(15) == 15 || isAskedFor);
    }

    /// Go's two letters, and nothing for a pass.
    [[nodiscard]] std::string sgfMove(const Variant& /*variant*/, Move move) const override
    {
        if (move.isPass())
            return {};
        return {columnLetter(move.square().column), columnLetter(move.square().row)};
    }

    [[nodiscard]] Color sideByCount(const Board& board) const override
    {
        return board.count(Color::Black) == board.count(Color::White) + 1 ? Color::White
                                                                          : Color::Black;
    }

    [[nodiscard]] std::size_t setUpLength(std::string_view text) const override
    {
        const auto match = matchSetUp(text);
        if (!match.hasMatch())
            return diagramLength(text);
        std::string_view rest = text.substr(match.capturedEnd());
        text::takeLine(rest);
        return text.size() - rest.size();
    }

    [[nodiscard]] SetUp readSetUp(std::string_view text, std::string_view notes,
                                  const ReadOptions& options, Warnings& warnings) const override
    {
        const auto match = matchSetUp(text);
        if (!match.hasMatch())
            return setUpOf(readDiagram(text), notes, options, warnings);
        const Variant variant = options.resolve(GameKind::Gomoku, {}, factsIn(notes).rule);
        Board board(variant.size);
        for (const Color color : bothColors) {
            const std::string points = match.captured(2 + static_cast<int>(color)).toStdString();
            for (const MoveToken& token : tokensOf(points)) {
                const auto point = parseSquare(variant, token.text);
                if (!point || !board.isEmpty(*point))
                    throw ReadFailure(ReadError::Cause::Unexpected, token.text);
                board.set(*point, color);
            }
        }

        // The tool's moves start with Black, whatever stands on the board.
        const std::string moves = match.captured(1).toStdString();
        const auto inWords = sideToMoveIn(notes);
        const bool isWhitesByCount =
            moves.empty() && !inWords && sideByCount(board) == Color::White;
        if (isWhitesByCount)
            warnings.add({.kind = ReadWarning::Kind::GuessedSide, .color = Color::White});
        return {{variant, board, inWords.value_or(isWhitesByCount ? Color::White : Color::Black)},
                moves + ' ' + std::string(text.substr(match.capturedEnd()))};
    }

    [[nodiscard]] std::optional<LinkedText> readLink(const QUrl& link) const override
    {
        if (auto read = readRenjuToolLink(link))
            return read;
        return readPortalLink(link);
    }

private:
    [[nodiscard]] SetUp setUpOf(const Diagram& diagram, std::string_view notes,
                                const ReadOptions& options, Warnings& warnings) const
    {
        const Board& board = diagram.board;
        const TextFacts facts = factsIn(notes);
        // Othello is also played on 10×10, where the four squares of the centre are never empty.
        const bool fillsCenter =
            board.at({4, 4}) && board.at({4, 5}) && board.at({5, 4}) && board.at({5, 5});
        if (board.size() == 10 && fillsCenter && !facts.rule
            && options.impliedGame() != GameKind::Gomoku)
            options.require(GameKind::Othello, board.size());
        ReadOptions own = options;
        own.size.reset();
        const Variant variant = own.resolve(GameKind::Gomoku, board.size(), facts.rule);

        // Beside a grid, words tell who moves after the last number.
        const auto stated =
            diagram.numbered.empty() && !facts.first ? sideToMoveIn(notes) : facts.first;
        if (!stated && board.stoneCount() > 0)
            warnings.add({.kind = ReadWarning::Kind::GuessedSide, .color = sideByCount(board)});
        return {{variant, board, stated.value_or(sideByCount(board))},
                movesOfGrid(variant, diagram.numbered, facts.passes)};
    }
};

} // namespace

const Dialect& dialect()
{
    static const GomokuDialect instance;
    return instance;
}

} // namespace banmen::gomoku
