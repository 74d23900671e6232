#include "formats/game_file.h"

#include "formats/text_encoding.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace banmen {
namespace {

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.cbegin(), bytes.cend()};
}

/// What an SGF file says of itself, as in CA[gb2312].
QByteArray declaredEncoding(const QByteArray& bytes)
{
    const QByteArray start = bytes.left(4096);
    const qsizetype property = start.indexOf("CA[");
    return property < 0 ? QByteArray() : start.mid(property + 3, 24).split(']').front();
}

} // namespace

struct GameFile::Contents {
    QByteArray bytes;
    ReadOptions options;
    std::unique_ptr<Reader> reader;
    std::vector<Section> sections; ///< Views into `bytes`.
};

GameFile GameFile::open(const QString& path, const ReadOptions& options)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return GameFile({.cause = ReadError::Cause::CannotOpen, .text = file.errorString()});
    return fromDevice(file, options, QFileInfo(path).absolutePath());
}

GameFile GameFile::fromStandardInput(const ReadOptions& options)
{
    QFile file;
    if (!file.open(stdin, QIODevice::ReadOnly))
        return GameFile({.cause = ReadError::Cause::CannotOpen, .text = file.errorString()});
    return fromDevice(file, options);
}

GameFile GameFile::fromDevice(QIODevice& device, const ReadOptions& options, const QString& folder)
{
    constexpr auto limit = static_cast<qint64>(limits::fileBytes);
    if (!device.isSequential() && device.size() > limit)
        return GameFile({.cause = ReadError::Cause::FileTooLarge});

    // A pipe does not tell its size, and may never end.
    QByteArray bytes;
    while (bytes.size() <= limit) {
        const QByteArray piece = device.read(1 << 20);
        if (piece.isEmpty())
            break;
        bytes += piece;
    }
    return fromBytes(bytes, options, folder);
}

GameFile GameFile::fromBytes(const QByteArray& bytes, const ReadOptions& options,
                             const QString& folder)
{
    if (static_cast<std::size_t>(bytes.size()) > limits::fileBytes)
        return GameFile({.cause = ReadError::Cause::FileTooLarge});

    const auto binary = detectBinaryFormat(viewOf(bytes));
    auto contents = std::make_shared<Contents>();
    contents->bytes = binary ? bytes : toUtf8(bytes, declaredEncoding(bytes));
    const InputFormat format = binary ? *binary : detectTextFormat(viewOf(contents->bytes));
    contents->options = options;
    contents->reader = makeReader(format, folder);
    try {
        contents->sections = contents->reader->split(viewOf(contents->bytes));
    } catch (const ReadFailure& failure) {
        return GameFile(failure.error());
    }
    if (contents->sections.empty())
        return GameFile({.cause = ReadError::Cause::NoGames});

    GameFile file;
    file.m_contents = std::move(contents);
    file.m_format = format;
    return file;
}

int GameFile::gameCount() const
{
    return m_contents ? static_cast<int>(m_contents->sections.size()) : 0;
}

ReadResult GameFile::game(int index) const
{
    const Section& section = m_contents->sections.at(index);
    try {
        if (section.bytes.size() > limits::gameBytes)
            throw ReadFailure(ReadError::Cause::TooManyMoves);
        return m_contents->reader->read(section, m_contents->options);
    } catch (const ReadFailure& failure) {
        ReadError error = failure.error();
        error.game = index + 1;
        error.line = section.line;
        return error;
    }
}

} // namespace banmen
