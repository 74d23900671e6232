#include "formats/books/book_file.h"

#include "formats/books/edax_book.h"
#include "formats/books/rapfi_book.h"
#include "formats/reading/limits.h"

#include <QFile>
#include <QFileInfo>

namespace banmen {

namespace {

bool isEdaxBook(QFile& file)
{
    return file.peek(8) == "XADEKOOB";
}

bool isLz4Frame(QFile& file)
{
    return file.peek(4) == "\x04\x22\x4d\x18";
}

} // namespace

bool looksLikeBook(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && (isEdaxBook(file) || isLz4Frame(file));
}

BookFormat readBook(const QString& path, const BookSink& sink)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw ReadFailure({.cause = ReadError::Cause::CannotOpen, .text = file.errorString()});
    if (file.size() > limits::bookBytes)
        throw ReadFailure(ReadError::Cause::BookTooLarge);

    const bool isEdax = isEdaxBook(file);
    const bool isCompressed = isLz4Frame(file);
    if (!isEdax && !isCompressed && !startsLikeRapfiBook(file.peek(16)))
        throw ReadFailure(ReadError::Cause::NotABook);
    BookStream stream(file, isCompressed, sink.progress);
    if (isEdax)
        readEdaxBook(stream, sink);
    else
        readRapfiBook(stream, sink);
    return isEdax ? BookFormat::Edax : BookFormat::Rapfi;
}

} // namespace banmen
