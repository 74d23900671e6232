#include "text/opening_names.h"

#include "rules/notation.h"
#include "rules/symmetry.h"
#include "text/game_words.h"

#include <QCoreApplication>

#include <cstdint>
#include <map>
#include <sstream>

namespace banmen {
namespace {

constexpr std::size_t longestOpening = 12;

/// Played round the centre of a board of any size.
std::uint64_t keyOf(const NamedOpening& opening, const Variant& variant)
{
    const Variant usual = defaultVariant(variant.game);
    const int shift = variant.size / 2 - usual.size / 2;
    Position position(variant);
    std::istringstream words{std::string(opening.moves)};
    for (std::string word; words >> word;)
        position = position.after(parseSquare(usual, word).value() + Direction{shift, shift});
    return CanonicalPosition(position).key();
}

} // namespace

QString openingName(const Game& game)
{
    // A board without the usual kind of centre would have names in some orientations only.
    const Variant& variant = game.variant();
    if ((variant.size - defaultVariant(variant.game).size) % 2 != 0)
        return {};

    std::map<std::uint64_t, const char*> names;
    for (const NamedOpening& opening : wordsOf(variant.game).namedOpenings())
        names[keyOf(opening, variant)] = opening.name;

    std::vector<Move> moves = game.moves();
    moves.resize(std::min(moves.size(), longestOpening));
    QString name;
    Position position = game.start();
    for (const Move move : moves) {
        position = position.after(move);
        if (const auto found = names.find(CanonicalPosition(position).key()); found != names.end())
            name = QCoreApplication::translate("OpeningNames", found->second);
    }
    return name;
}

} // namespace banmen
