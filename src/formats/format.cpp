#include "formats/format.h"

#include "formats/gomoku/bdt.h"
#include "formats/gomoku/c5.h"
#include "formats/gomoku/playok.h"
#include "formats/gomoku/pos.h"
#include "formats/gomoku/psq.h"
#include "formats/gomoku/renjunet.h"
#include "formats/gomoku/renlib.h"
#include "formats/gomoku/yixin.h"
#include "formats/io/text.h"
#include "formats/othello/ggf.h"
#include "formats/othello/json_records.h"
#include "formats/othello/pgn.h"
#include "formats/othello/record_text.h"
#include "formats/othello/wthor.h"
#include "formats/plain/plain_text.h"
#include "formats/reading/pgn_syntax.h"
#include "formats/sgf/bracket_syntax.h"
#include "formats/sgf/sgf.h"

#include <cstdlib>

namespace banmen {

std::optional<InputFormat> detectBinaryFormat(std::string_view bytes)
{
    if (gomoku::isPos(bytes))
        return InputFormat::Pos;
    if (gomoku::isRenLib(bytes))
        return InputFormat::RenLib;
    if (othello::isWthor(bytes))
        return InputFormat::Wthor;
    return std::nullopt;
}

InputFormat detectTextFormat(std::string_view utf8)
{
    constexpr std::size_t titleRoom = std::size_t{64} << 10;
    const std::string_view start = utf8.substr(0, titleRoom);
    if (gomoku::isRenjuNet(start))
        return InputFormat::RenjuNet;
    if (gomoku::isYixinSave(start))
        return InputFormat::Yixin;

    const std::size_t tree = findTree(start);
    for (std::string_view before = start.substr(0, tree); !before.empty();) {
        const std::string_view line = text::takeLine(before);
        if (pgn::isTag(line))
            return gomoku::isPlayOk(start) ? InputFormat::PlayOkGomoku : InputFormat::Pgn;
        if (gomoku::isPsqHeader(line))
            return InputFormat::Psq;
    }
    // A name or a comment inside a tag or a tree may look like one of these.
    if (gomoku::isC5(start.substr(0, tree)))
        return InputFormat::C5;
    if (start.find("=[") < tree && gomoku::isBdt(start))
        return InputFormat::Bdt;
    if (tree == std::string_view::npos)
        return othello::isJsonRecord(start) ? InputFormat::OthelloJson : InputFormat::PlainText;
    return othello::isGgf(utf8.substr(tree, titleRoom)) ? InputFormat::Ggf : InputFormat::Sgf;
}

std::unique_ptr<Reader> makeReader(InputFormat format, const ReadOptions& options,
                                   const QString& folder)
{
    switch (format) {
    case InputFormat::PlainText:
        return std::make_unique<PlainTextReader>(options);
    case InputFormat::Sgf:
        return std::make_unique<SgfReader>();
    case InputFormat::Ggf:
        return std::make_unique<othello::GgfReader>();
    case InputFormat::Pgn:
        return std::make_unique<othello::PgnReader>();
    case InputFormat::Psq:
        return std::make_unique<gomoku::PsqReader>();
    case InputFormat::Wthor:
        return std::make_unique<othello::WthorReader>(folder);
    case InputFormat::RenLib:
        return std::make_unique<gomoku::RenLibReader>();
    case InputFormat::OthelloJson:
        return std::make_unique<othello::JsonReader>();
    case InputFormat::PlayOkGomoku:
        return std::make_unique<gomoku::PlayOkReader>();
    case InputFormat::RenjuNet:
        return std::make_unique<gomoku::RenjuNetReader>();
    case InputFormat::Yixin:
        return std::make_unique<gomoku::YixinReader>();
    case InputFormat::Pos:
        return std::make_unique<gomoku::PosReader>();
    case InputFormat::C5:
        return std::make_unique<gomoku::C5Reader>();
    case InputFormat::Bdt:
        return std::make_unique<gomoku::BdtReader>();
    }
    std::abort();
}

std::string_view nameOf(OutputFormat format)
{
    constexpr std::array names{"sgf", "moves", "ggf", "pgn", "obf", "psq", "lib"};
    return names[static_cast<std::size_t>(format)];
}

std::string_view suffixOf(OutputFormat format)
{
    return format == OutputFormat::Moves ? "txt" : nameOf(format);
}

bool canHold(OutputFormat format, const Game& game)
{
    if (format == OutputFormat::Lib)
        return gomoku::fitsRenLib(game);
    return format == OutputFormat::Sgf || writeGame(game, format);
}

std::optional<std::string> writeGame(const Game& game, OutputFormat format,
                                     const QByteArray& usualEncoding)
{
    if (format == OutputFormat::Sgf)
        return sgfText(game);
    if (format == OutputFormat::Lib)
        return canHold(format, game) ? std::optional(gomoku::renLibFile(game, usualEncoding))
                                     : std::nullopt;

    const Game ended = game.atMainLineEnd();
    if (format == OutputFormat::Moves) {
        const auto moves = movesText(ended);
        return moves ? std::optional(*moves + '\n') : std::nullopt;
    }
    if (format == OutputFormat::Psq)
        return gomoku::psqText(ended);
    return othello::recordText(ended, format);
}

} // namespace banmen
