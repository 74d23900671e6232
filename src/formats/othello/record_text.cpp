#include "formats/othello/record_text.h"

#include "formats/othello/board_text.h"
#include "formats/othello/ggf.h"
#include "formats/othello/pgn.h"

namespace banmen::othello {

std::optional<std::string> recordText(const Game& ended, OutputFormat format)
{
    if (ended.variant().game != GameKind::Othello)
        return std::nullopt;
    if (format == OutputFormat::Obf)
        return boardText(ended.position()) + ";\n";
    return format == OutputFormat::Ggf ? ggfText(ended) : pgnText(ended);
}

} // namespace banmen::othello
