#include "formats/plain/move_names.h"

#include "formats/io/text.h"
#include "rules/notation.h"

#include <QStringList>

namespace banmen {

QString namesOf(const Variant& variant, const std::vector<Move>& moves)
{
    QStringList names;
    for (const Move move : moves)
        names << text::toQString(moveName(variant, move));
    return names.join(u' ');
}

std::vector<Move> movesIn(const Variant& variant, const QString& names)
{
    std::vector<Move> moves;
    for (const QString& name : names.split(u' ', Qt::SkipEmptyParts)) {
        const auto square = parseSquare(variant, name.toStdString());
        moves.push_back(square ? Move(*square) : Move::pass());
    }
    return moves;
}

} // namespace banmen
