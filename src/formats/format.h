#pragma once

#include "formats/reading/reader.h"

#include <algorithm>
#include <cstdint>
#include <memory>

// The list of formats: how each is recognised, read and written.

namespace banmen {

enum class InputFormat : std::uint8_t {
    PlainText,
    Sgf,
    Ggf,
    Pgn,
    Wthor,
    OthelloJson,
    Psq,
    RenLib,
    PlayOkGomoku,
    RenjuNet,
    Yixin,
    Pos,
    C5,
    Bdt
};

[[nodiscard]] std::optional<InputFormat> detectBinaryFormat(std::string_view bytes);
/// The format of the first line that only one format can have; plain text if there is none.
[[nodiscard]] InputFormat detectTextFormat(std::string_view utf8);

/// `folder` is where the file lies, if anywhere: WTHOR keeps its names in files beside it.
[[nodiscard]] std::unique_ptr<Reader> makeReader(InputFormat format, const ReadOptions& options,
                                                 const QString& folder);

/// Those that files of games have, whether Banmen writes them or only reads them.
inline constexpr std::array recordSuffixes{"sgf", "txt",  "ggf", "pgn", "obf", "psq", "wtb",
                                           "lib", "json", "csv", "rif", "sav", "pos", "bdt"};

enum class OutputFormat : std::uint8_t { Sgf, Moves, Ggf, Pgn, Obf, Psq, Lib };

inline constexpr std::array allOutputFormats{
    OutputFormat::Sgf, OutputFormat::Moves, OutputFormat::Ggf, OutputFormat::Pgn,
    OutputFormat::Obf, OutputFormat::Psq,   OutputFormat::Lib};

/// As after --to.
[[nodiscard]] std::string_view nameOf(OutputFormat format);
[[nodiscard]] std::string_view suffixOf(OutputFormat format);

/// Quicker than writing a large tree.
[[nodiscard]] bool canHold(OutputFormat format, const Game& game);
/// The game as UTF-8 text that ends with a newline, or as the bytes of a RenLib file. Nothing if
/// the format cannot hold the game. `usualEncoding` is that of the user's language, for RenLib.
[[nodiscard]] std::optional<std::string> writeGame(const Game& game, OutputFormat format,
                                                   const QByteArray& usualEncoding = {});

} // namespace banmen
