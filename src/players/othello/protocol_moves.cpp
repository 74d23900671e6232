#include "players/othello/protocol_moves.h"

#include "formats/io/text.h"
#include "rules/notation.h"

namespace banmen::othello {

std::optional<Move> parseProtocolMove(const QString& word)
{
    const std::string lower = word.toLower().toStdString();
    if (lower == "pass" || lower == "pa")
        return Move::pass();
    return parseSquare({}, lower);
}

QString nboardMove(Move move)
{
    return move.isPass() ? QStringLiteral("PA") : text::toQString(moveName({}, move)).toUpper();
}

} // namespace banmen::othello
