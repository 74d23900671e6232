// A libFuzzer target for the reader that FUZZED_FORMAT names. Besides crashes, it finds games that
// do not survive being saved as SGF, and so would not survive the library.

#include "formats/game_file.h"
#include "formats/sgf/sgf.h"
#include "support/game_equality.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace banmen;

    const GameFile file =
        GameFile::fromBytes({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    if (!file.error() && file.format() != InputFormat::FUZZED_FORMAT)
        return -1; // Another target's business: keep it out of this corpus.

    for (int index = 0; index < file.gameCount(); ++index) {
        const ReadResult result = file.game(index);
        const auto* game = std::get_if<Game>(&result);
        if (!game)
            continue;
        const GameFile saved = GameFile::fromBytes(QByteArray::fromStdString(sgfText(*game)));
        if (saved.gameCount() != 1 || !test::sameGame(*game, std::get<Game>(saved.game(0))))
            std::abort();
        for (const OutputFormat format : allOutputFormats)
            static_cast<void>(writeGame(*game, format));
    }
    return 0;
}
