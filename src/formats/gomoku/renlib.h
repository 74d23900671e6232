#pragma once

#include "formats/reading/reader.h"

// RenLib's .lib: one tree of Renju moves on 15×15, in pre-order, two bytes a node.

namespace banmen::gomoku {

[[nodiscard]] bool isRenLib(std::string_view bytes);

class RenLibReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;
    [[nodiscard]] std::size_t mostBytesInGame() const override { return limits::gameBytes; }
};

/// Whether the game starts from an empty 15×15 board of Gomoku.
[[nodiscard]] bool fitsRenLib(const Game& game);
/// The encoding to write its texts in: the one that the book was read in, or else the usual one. If
/// there is none or they do not fit it, UTF-8, which RenLib misreads. Empty if they are all ASCII.
[[nodiscard]] QByteArray renLibEncoding(const Game& game, const QByteArray& usualEncoding);
/// The whole tree, with its comments, labels and marks. The game must fit.
[[nodiscard]] std::string renLibFile(const Game& game, const QByteArray& usualEncoding);

} // namespace banmen::gomoku
