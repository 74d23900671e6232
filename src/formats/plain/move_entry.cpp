#include "formats/plain/move_entry.h"

#include "formats/io/text.h"
#include "formats/plain/move_list.h"
#include "formats/plain/move_tokens.h"
#include "formats/reading/game_builder.h"
#include "formats/reading/limits.h"
#include "rules/notation.h"

#include <QRegularExpression>

#include <algorithm>

namespace banmen {

std::optional<Move> parseMoveEntry(const Variant& variant, const QString& entry)
{
    static const QRegularExpression letterAndRow(QStringLiteral("^([A-Za-z]) ?([0-9]{1,2})$"));
    static const QRegularExpression rowAndColumn(
        QStringLiteral("^([0-9]{1,2})(?: ?, ?| )([0-9]{1,2})$"));
    static const QRegularExpression twoDigits(QStringLiteral("^([0-9])([0-9])$"));

    const QString plain = text::toQString(text::narrowed(entry.toStdString())).simplified();
    const std::string word = plain.toStdString();
    if (const MoveTokens tokens = tokensAtStartOf(word);
        tokens.size() == 1 && tokens[0].kind == MoveToken::Kind::Pass)
        return Move::pass();

    std::optional<Square> square;
    if (const auto match = letterAndRow.match(plain); match.hasMatch())
        square = parseSquare(variant, (match.captured(1) + match.captured(2)).toStdString());
    auto numbers = rowAndColumn.match(plain);
    if (!numbers.hasMatch() && variant.size <= 9)
        numbers = twoDigits.match(plain);
    if (numbers.hasMatch())
        square = labeledSquare(variant, numbers.captured(2).toInt(), numbers.captured(1).toInt());

    return square && Board(variant.size).contains(*square) ? std::optional<Move>(*square)
                                                           : std::nullopt;
}

std::optional<Game> afterMoves(Game game, const QString& text)
{
    const std::string plain = text::narrowed(text.toStdString());
    const MoveTokens tokens = tokensAtStartOf(plain);
    if (countOf(tokens, MoveToken::Kind::Square) == 0
        || std::ranges::any_of(tokens, &MoveToken::isWord))
        return std::nullopt;
    Warnings none;
    GameBuilder builder(game.position(), none);
    playMoveList(plain, builder);
    const int plyBefore = game.tree().ply(game.cursor());
    const std::vector<Move> moves = builder.game().moves();
    if (plyBefore + std::ssize(moves) > limits::movesInLine)
        throw ReadFailure(ReadError::Cause::TooManyMoves);
    // Forced passes come by themselves.
    for (int done = 0; done < std::ssize(moves); done = game.tree().ply(game.cursor()) - plyBefore)
        game.play(moves[done]);
    return game;
}

std::pair<QString, QString> splitAtSlip(const Game& game, const QString& text)
{
    if (canBePlayed(game, text))
        return {text, {}};
    const std::string plain = text::narrowed(text.toStdString());
    std::vector<std::size_t> ends{0};
    for (const MoveToken& token : tokensAtStartOf(plain)) {
        if (token.kind == MoveToken::Kind::Square)
            ends.push_back(token.text.data() + token.text.size() - plain.data());
    }
    const std::size_t end = *(
        std::partition_point(ends.begin() + 1, ends.end(),
                             [&](std::size_t length) {
                                 return canBePlayed(game, text::toQString(plain.substr(0, length)));
                             })
        - 1);
    return {text::toQString(plain.substr(0, end)), text::toQString(plain.substr(end)).trimmed()};
}

bool canBePlayed(const Game& game, const QString& text)
{
    try {
        return afterMoves(game, text).has_value();
    } catch (const ReadFailure&) {
        return false;
    }
}

} // namespace banmen
