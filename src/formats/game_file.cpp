#include "formats/game_file.h"

#include "formats/plain_text.h"
#include "formats/text_encoding.h"

#include <QFile>

namespace banmen {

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
    return fromDevice(file, options);
}

GameFile GameFile::fromDevice(QIODevice& device, const ReadOptions& options)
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
    return fromBytes(bytes, options);
}

GameFile GameFile::fromBytes(const QByteArray& bytes, const ReadOptions& options)
{
    if (static_cast<std::size_t>(bytes.size()) > limits::fileBytes)
        return GameFile({.cause = ReadError::Cause::FileTooLarge});

    auto contents = std::make_shared<Contents>();
    contents->options = options;
    try {
        contents->bytes = toUtf8(bytes);
        contents->reader = std::make_unique<PlainTextReader>();
        contents->sections =
            contents->reader->split({contents->bytes.cbegin(), contents->bytes.cend()});
    } catch (const ReadFailure& failure) {
        return GameFile(failure.error());
    }
    if (contents->sections.empty())
        return GameFile({.cause = ReadError::Cause::NoGames});

    GameFile file;
    file.m_contents = std::move(contents);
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
        return m_contents->reader->read(section.bytes, m_contents->options);
    } catch (const ReadFailure& failure) {
        ReadError error = failure.error();
        error.game = index + 1;
        error.line = section.line;
        return error;
    }
}

} // namespace banmen
