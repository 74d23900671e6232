#include "formats/game_file.h"

#include "formats/io/text.h"
#include "formats/io/text_encoding.h"
#include "formats/plain/links.h"
#include "formats/record/game_details.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace banmen {
namespace {

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.cbegin(), bytes.cend()};
}

/// What a file says of itself, as in SGF's CA[gb2312] and XML's encoding="windows-1250".
QByteArray declaredEncoding(const QByteArray& bytes)
{
    static const QRegularExpression declaration(
        QStringLiteral(R"((?:(?<![A-Z])CA\s*\[\s*|<\?xml[^>]*encoding\s*=\s*["'])([\w-]+))"));
    return declaration.match(QString::fromLatin1(bytes.left(4096))).captured(1).toLatin1();
}

/// A count, as GGS puts before its games, or a line that starts with % is no loss.
void warnOfTextBetween(const std::vector<Section>& sections, std::string_view file,
                       Warnings& warnings)
{
    const auto isTelling = [](char c) { return text::isLetter(c) || !text::isAscii(c); };
    const char* start = file.data();
    for (std::size_t index = 0; index <= sections.size(); ++index) {
        const std::string_view next =
            index < sections.size() ? sections[index].bytes : file.substr(file.size());
        for (std::string_view gap(start, next.data()); !gap.empty();) {
            const std::string_view line = text::trimmed(text::takeLine(gap));
            if (line.starts_with('%') || std::ranges::none_of(line, isTelling))
                continue;
            const auto number = static_cast<int>(std::count(file.data(), line.data(), '\n')) + 1;
            warnings.add({ReadWarning::Kind::TextOutside, excerptOf(line), {.line = number}});
            return;
        }
        start = next.data() + next.size();
    }
}

} // namespace

struct GameFile::Contents {
    QByteArray bytes;
    ReadOptions options;
    Warnings warnings = {};
    std::unique_ptr<Reader> reader = {};
    std::vector<Section> sections = {}; ///< Views into `bytes`, or into the reader.
};

GameFile::GameFile(Contents contents, const QString& folder)
    : m_contents(std::make_shared<Contents>(std::move(contents)))
{
    auto& [bytes, options, warnings, reader, sections] = *m_contents;
    const auto binary = detectBinaryFormat(viewOf(bytes));
    if (!binary)
        bytes = toUtf8(bytes, declaredEncoding(bytes), options, warnings).text;
    if (const auto record = binary ? std::nullopt : taggedRecordInLink(viewOf(bytes)))
        bytes = QByteArray::fromStdString(*record);
    m_format = binary ? *binary : detectTextFormat(viewOf(bytes));
    reader = makeReader(m_format, options, folder);
    sections = reader->split(viewOf(bytes));
    if (sections.empty())
        m_error = {ReadError::Cause::NoGames};
    else if (reader->skipsText())
        warnOfTextBetween(sections, viewOf(bytes), warnings);
}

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

    try {
        GameFile file({bytes, options}, folder);
        if (file.joined())
            file.m_contents->warnings.add({ReadWarning::Kind::CouldBeOneGame});
        return file;
    } catch (const ReadFailure& failure) {
        return GameFile(failure.error());
    }
}

int GameFile::gameCount() const
{
    return m_contents ? static_cast<int>(m_contents->sections.size()) : 0;
}

Warnings GameFile::warnings() const
{
    return m_contents ? m_contents->warnings : Warnings();
}

ReadGame GameFile::read(int index, const ReadProgress& progress) const
{
    const Section& section = m_contents->sections.at(index);
    Reading reading{m_contents->options, m_contents->warnings, progress};
    try {
        if (section.bytes.size() > m_contents->reader->mostBytesInGame())
            throw ReadFailure(ReadError::Cause::TooManyMoves);
        Game game = m_contents->reader->read(section, reading);
        if (GameInfo& info = game.info(); info.givenPlies == 0 && game.start().isUsualStart())
            info.givenPlies = std::min(movesGivenAt(game.variant().game, info.event),
                                       game.tree().ply(game.mainLineEnd()));
        return {std::move(game), std::move(reading.warnings), reading.leavesDetails};
    } catch (const ReadFailure& failure) {
        ReadError error = failure.error();
        error.game = index + 1;
        error.line = section.line;
        return {error, m_contents->warnings};
    }
}

std::string_view GameFile::sourceOf(int index) const
{
    return m_contents->sections.at(index).bytes;
}

GameFile GameFile::sibling(const QByteArray& utf8) const
{
    ReadOptions options = m_contents->options;
    options.encoding = "UTF-8";
    return fromBytes(utf8, options);
}

std::optional<GameFile> GameFile::joined() const
{
    if (m_format != InputFormat::PlainText || gameCount() < 2 || gameCount() > limits::movesInLine
        || static_cast<std::size_t>(m_contents->bytes.size()) > limits::plainGameBytes)
        return std::nullopt;
    ReadOptions options = m_contents->options;
    options.encoding = "UTF-8";
    options.joinsLines = true;
    const GameFile file({m_contents->bytes, options}, {});
    const ReadResult result = file.gameCount() == 1 ? file.game(0) : ReadResult(ReadError());
    const auto* game = std::get_if<Game>(&result);
    // Where few moves are legal, the reader has already joined the lines that belong together.
    return game && !game->start().traits().fewLegalMoves ? std::optional(file) : std::nullopt;
}

} // namespace banmen
