#include "cli/report.h"

#include "formats/io/text.h"
#include "rules/notation.h"
#include "text/messages.h"

namespace banmen::cli {
namespace {

template <typename T>
QJsonValue nameOrNull(const std::optional<T>& value)
{
    return value ? QJsonValue(text::toQString(nameOf(*value))) : QJsonValue();
}

QJsonArray squaresJson(const Variant& variant, const std::vector<Square>& squares)
{
    return movesJson(variant, {squares.begin(), squares.end()});
}

QJsonValue declaredJson(const std::optional<DeclaredResult>& declared)
{
    if (!declared)
        return {};
    const std::array<QJsonValue, 3> reasons{QJsonValue(), "resignation", "time"};
    return QJsonObject{{"result", text::toQString(nameOf(declared->outcome))},
                       {"reason", reasons.at(static_cast<std::size_t>(declared->reason))}};
}

QJsonArray boardJson(const Board& board)
{
    QStringList rows(board.size());
    for (const Square square : board.squares()) {
        const auto stone = board.at(square);
        rows[square.row] += stone ? ByColor<QChar>(u'X', u'O')[*stone] : u'-';
    }
    return QJsonArray::fromStringList(rows);
}

QChar signAt(const Position& position, Square square)
{
    if (const auto stone = position.board().at(square))
        return stone == Color::Black ? u'X' : u'O';
    const auto refusal = position.check(square);
    if (!refusal && position.traits().fewLegalMoves)
        return u'*';
    return refusal && isFoul(*refusal) ? u'!' : u'.';
}

} // namespace

QJsonArray movesJson(const Variant& variant, const std::vector<Move>& moves)
{
    QJsonArray array;
    for (const Move move : moves)
        array.append(text::toQString(moveName(variant, move)));
    return array;
}

QJsonObject gameJson(const Game& game, const QStringList& warnings)
{
    const Position& position = game.position();
    const Variant& variant = game.variant();
    const GameTraits traits = position.traits();
    QJsonObject object{
        {"game", text::toQString(traits.name)},
        {"size", variant.size},
        {"rule", nameOrNull(traits.hasRuleChoice ? std::optional(variant.rule) : std::nullopt)},
        {"black", text::toQString(game.info().players[Color::Black].name)},
        {"white", text::toQString(game.info().players[Color::White].name)},
        {"board", boardJson(position.board())},
        {"warnings", QJsonArray::fromStringList(warnings)},
        {"moves", movesJson(variant, game.moves())},
        {"to_move",
         nameOrNull(game.outcomeOfMoves() ? std::nullopt : std::optional(position.toMove()))},
        {"result", nameOrNull(game.outcomeOfMoves())},
        {"declared", declaredJson(game.info().declared)},
        {"legal",
         game.outcomeOfMoves() ? QJsonArray() : squaresJson(variant, position.legalMoves())},
    };
    if (traits.wonByCount)
        object["discs"] =
            QJsonArray{position.board().count(Color::Black), position.board().count(Color::White)};
    if (variant.rule == Rule::Renju)
        object["forbidden"] = squaresJson(variant, position.forbiddenPoints());
    return object;
}

QString boardDiagram(const Game& game)
{
    constexpr int cellWidth = 3;
    const int size = game.variant().size;
    QString numbers(cellWidth, u' ');
    QString letters = numbers;
    for (int column = 0; column < size; ++column) {
        numbers += QString::number(column + 1).rightJustified(cellWidth);
        letters += QString(QLatin1Char(columnLetter(column))).rightJustified(cellWidth);
    }

    QStringList lines{numbers, letters};
    for (int row = 0; row < size; ++row) {
        QString line = QString::number(rowNumber(game.variant(), row)).rightJustified(cellWidth);
        for (int column = 0; column < size; ++column)
            line += QString(signAt(game.position(), {column, row})).rightJustified(cellWidth);
        lines << line;
    }
    return lines.join(u'\n');
}

QString statusLines(const Game& game)
{
    if (game.outcome())
        return (Messages::status(game) + u'\n' + Messages::resultDetail(game)).trimmed();
    if (game.position().traits().wonByCount)
        return Messages::counts(game.position().board()) + u'\n' + Messages::status(game);
    return Messages::status(game);
}

} // namespace banmen::cli
