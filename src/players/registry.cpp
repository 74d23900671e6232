#include "players/gomoku/gomocup_driver.h"
#include "players/othello/gtp_driver.h"
#include "players/othello/nboard_driver.h"
#include "players/protocol.h"

#include <cstdlib>

namespace banmen {

ProtocolTraits traitsOf(Protocol protocol)
{
    switch (protocol) {
    case Protocol::NBoard:
        return othello::nboardProtocol();
    case Protocol::Gtp:
        return othello::gtpProtocol();
    case Protocol::Gomocup:
        return gomoku::gomocupProtocol();
    }
    std::abort();
}

} // namespace banmen
