#include "formats/gomoku/yixin.h"

#include "formats/io/text.h"
#include "formats/reading/game_builder.h"

#include <algorithm>

namespace banmen::gomoku {

namespace {

/// Empty at the end.
std::string_view takeFilledLine(std::string_view& text)
{
    text::takeWhile(text, text::isSpace);
    return text::trimmed(text::takeLine(text));
}

} // namespace

bool isYixinSave(std::string_view text)
{
    const auto takeSide = [&] {
        const auto side = text::toInt(takeFilledLine(text));
        return side >= 5 && side <= 32;
    };
    const bool hasHeight = takeSide();
    const bool hasWidth = takeSide();
    return hasHeight && hasWidth && text::toInt(takeFilledLine(text)) >= 0;
}

std::vector<Section> YixinReader::split(std::string_view file)
{
    return {{file, 1}};
}

Game YixinReader::read(const Section& section, Reading& reading) const
{
    std::string_view rest = section.bytes;
    const int height = text::toInt(takeFilledLine(rest)).value_or(0);
    const int width = text::toInt(takeFilledLine(rest)).value_or(0);
    const int count = text::toInt(takeFilledLine(rest)).value_or(0);
    if (height != width)
        throw ReadFailure(ReadError::Cause::UnsupportedSize,
                          std::to_string(width) + "×" + std::to_string(height));

    GameBuilder builder(Position(reading.options.resolve(GameKind::Gomoku, width)),
                        reading.warnings);
    for (auto line = takeFilledLine(rest); !line.empty(); line = takeFilledLine(rest)) {
        const auto gap = std::min(line.find_first_of(" \t"), line.size());
        const auto row = text::toInt(line.substr(0, gap));
        const auto column = text::toInt(line.substr(gap));
        const auto isCoordinate = [](std::optional<int> number) {
            return number >= 0 && number < 100;
        };
        if (row == -1 && column == -1)
            builder.play(Move::pass());
        else if (isCoordinate(row) && isCoordinate(column))
            builder.play(Move(Square{*column, *row}));
        else
            builder.reject(line);
    }
    if (builder.mark().movesWritten < count)
        throw ReadFailure(ReadError::Cause::CutShort);
    if (builder.mark().movesWritten > count)
        reading.warnings.add({ReadWarning::Kind::WrongCount});
    return builder.finish();
}

} // namespace banmen::gomoku
