#include "formats/othello/wthor.h"

#include "formats/reading/game_builder.h"
#include "formats/record/info_text.h"
#include "rules/othello/bitboard.h"

#include <QDir>
#include <QFile>

#include <cstdint>

namespace banmen::othello {
namespace {

using Cause = ReadError::Cause;

constexpr std::size_t headerBytes = 16;
constexpr std::size_t gameBytes = 68;

/// Little-endian, as all of WTHOR's numbers.
std::size_t numberAt(std::string_view bytes, std::size_t offset, std::size_t length = 1)
{
    std::size_t number = 0;
    while (length-- > 0)
        number = number << 8 | static_cast<unsigned char>(bytes[offset + length]);
    return number;
}

/// The names in the first file of `folder` that matches `pattern`, in either case.
std::vector<std::string> readNames(const QString& folder, const QString& pattern,
                                   qsizetype recordBytes)
{
    std::vector<std::string> names;
    const QFileInfoList files =
        folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({pattern}, QDir::Files);
    QFile file(files.value(0).filePath());
    if (files.isEmpty() || !file.open(QIODevice::ReadOnly) || !file.seek(headerBytes))
        return names;

    // An index has 16 bits.
    while (names.size() <= UINT16_MAX && !file.atEnd()) {
        const QByteArray record = file.read(recordBytes);
        names.push_back(cleanName(QString::fromLatin1(record.constData()).toStdString()));
    }
    return names;
}

std::string nameAt(const std::vector<std::string>& names, std::size_t index)
{
    return index < names.size() ? names[index] : std::string();
}

} // namespace

bool isWthor(std::string_view bytes)
{
    // The header opens with a date whose century, 19 to 21, starts no text.
    return bytes.size() >= headerBytes && numberAt(bytes, 0) >= 19 && numberAt(bytes, 0) <= 21
           && numberAt(bytes, 2) <= 12 && numberAt(bytes, 3) <= 31;
}

WthorReader::WthorReader(const QString& folder)
    : m_players(readNames(folder, QStringLiteral("*.jou"), 20)),
      m_tournaments(readNames(folder, QStringLiteral("*.trn"), 26))
{
}

std::vector<Section> WthorReader::split(std::string_view file)
{
    if (file.size() < headerBytes)
        throw ReadFailure(Cause::CutShort);
    const std::size_t size = numberAt(file, 12);
    ReadOptions().require(GameKind::Othello, size == 0 ? boardSize : static_cast<int>(size));
    if (numberAt(file, 13) == 1)
        throw ReadFailure(Cause::UnsupportedGame, "WTHOR solitaire");

    m_year = isoDate(std::to_string(numberAt(file, 10, 2)));

    // A file of names counts no games. One that promises more than it holds ends in a short one.
    std::vector<Section> sections;
    const std::size_t games = numberAt(file, 4, 4);
    for (std::size_t at = headerBytes; sections.size() < games && at <= file.size();
         at += gameBytes)
        addSection(sections, {file.substr(at, gameBytes)});
    return sections;
}

Game WthorReader::read(const Section& section, Reading& reading) const
{
    const std::string_view record = section.bytes;
    if (record.size() < gameBytes)
        throw ReadFailure(Cause::CutShort);

    GameBuilder builder(Position(reading.options.resolve(GameKind::Othello)), reading.warnings);
    const auto blackDiscs = static_cast<int>(numberAt(record, 6));
    builder.info() = {.players = {{nameAt(m_players, numberAt(record, 2, 2))},
                                  {nameAt(m_players, numberAt(record, 4, 2))}},
                      .event = nameAt(m_tournaments, numberAt(record, 0, 2)),
                      .date = m_year,
                      .declared = DeclaredResult{outcomeOfMargin(2 * blackDiscs - squareCount)}};
    // Each move is ten times its row plus its column. Zeros fill the tail.
    const std::size_t lastMove = record.find_last_not_of('\0');
    for (std::size_t at = 8; lastMove != std::string_view::npos && at <= lastMove; ++at) {
        const auto code = static_cast<int>(numberAt(record, at));
        builder.play(Move(Square{code % 10 - 1, code / 10 - 1}));
    }
    return builder.finish();
}

} // namespace banmen::othello
