#include "formats/gomoku/pos.h"

#include "formats/plain/move_tokens.h"
#include "formats/reading/game_builder.h"

#include <QByteArrayView>

#include <bitset>

namespace banmen::gomoku {

namespace {

constexpr int posSize = 15;
constexpr uchar posPass = 0xf0;

} // namespace

bool isPos(std::string_view bytes)
{
    if (bytes.size() < 2 || static_cast<uchar>(bytes.front()) != bytes.size() - 1)
        return false;
    std::bitset<std::size_t{posSize} * posSize> taken;
    for (const char byte : bytes.substr(1)) {
        const auto point = static_cast<uchar>(byte);
        if (point == posPass)
            continue;
        if (point >= taken.size() || taken[point])
            return false;
        taken[point] = true;
    }
    const bool isText = QByteArrayView(bytes).isValidUtf8() && looksLikeMoves(tokensOf(bytes));
    return !isText;
}

std::vector<Section> PosReader::split(std::string_view file)
{
    return {{file.substr(1)}};
}

Game PosReader::read(const Section& section, Reading& reading) const
{
    GameBuilder builder(Position(reading.options.resolve(GameKind::Gomoku, posSize)),
                        reading.warnings);
    reading.warnings.add({ReadWarning::Kind::MayBeMirrored});
    for (const char byte : section.bytes) {
        const auto point = static_cast<uchar>(byte);
        builder.play(point == posPass ? Move::pass()
                                      : Move(Square{point % posSize, point / posSize}));
    }
    return builder.finish();
}

} // namespace banmen::gomoku
