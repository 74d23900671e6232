// A libFuzzer target for the books of Edax and Rapfi.

#include "formats/books/book_file.h"
#include "formats/reading/read_error.h"

#include <QTemporaryFile>

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace banmen;

    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    static QTemporaryFile file;
    if (!file.open() || !file.resize(0) || file.write(bytes) != bytes.size())
        std::abort();
    file.close();
    try {
        readBook(file.fileName(), {[](const BookEntry*) {}, [](double) { return true; }});
    } catch (const ReadFailure&) {
        return 0;
    }
    return 0;
}
