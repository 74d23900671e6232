// A libFuzzer target for a pupil's file of results, which must also survive being written again.

#include "library/problems/results_file.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace banmen;

    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const auto read = readResults(bytes);
    const auto* sent = std::get_if<PlayerResults>(&read);
    if (sent == nullptr)
        return 0;
    if (std::get<PlayerResults>(readResults(resultsFile(*sent, {}))).results != sent->results)
        std::abort();
    return 0;
}
