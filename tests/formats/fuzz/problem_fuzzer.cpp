// A libFuzzer target for files of problems. Besides crashes, it finds problems that do not survive
// being stored in a set.

#include "library/problems/problem_file.h"
#include "library/problems/problem_text.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace banmen;

    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    for (const Problem& problem : readProblems(GameFile::fromBytes(bytes)).problems()) {
        const auto stored = fromProblemText(problemText(problem));
        if (!stored || stored->key() != problem.key() || stored->answers() != problem.answers()
            || stored->forbidden != problem.forbidden)
            std::abort();
    }
    return 0;
}
