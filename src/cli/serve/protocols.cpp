#include "cli/serve/protocols.h"

#include "cli/console.h"
#include "formats/text.h"
#include "rules/notation.h"
#include "text/messages.h"

#include <algorithm>

namespace banmen::cli {
namespace {

constexpr std::array protocols{
    Protocol{u"nboard", GameKind::Othello, true, serveNBoard, driveNBoard},
    Protocol{u"gtp", GameKind::Othello, false, serveGtp, driveGtp},
    Protocol{u"gomocup", GameKind::Gomoku, true, serveGomocup, driveGomocup},
};

} // namespace

const Protocol* findProtocol(QStringView name)
{
    const auto* found = std::ranges::find(protocols, name, &Protocol::name);
    return found == protocols.end() ? nullptr : found;
}

QString protocolNames()
{
    QStringList names;
    for (const Protocol& protocol : protocols)
        names << protocol.name.toString();
    return names.join(u", ");
}

void requireProtocolFits(const Protocol& protocol, GameKind game)
{
    if (protocol.game != game)
        throw UsageError(
            Cli::tr("The protocol “%1” is not for %2").arg(protocol.name, Messages::name(game)));
}

QString nboardMove(Move move)
{
    return move.isPass() ? QStringLiteral("PA") : text::toQString(moveName({}, move)).toUpper();
}

std::optional<Move> parseProtocolMove(const QString& word)
{
    const std::string lower = word.toLower().toStdString();
    if (lower == "pass" || lower == "pa")
        return Move::pass();
    return parseSquare({}, lower);
}

} // namespace banmen::cli
