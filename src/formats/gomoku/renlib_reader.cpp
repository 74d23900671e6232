#include "formats/gomoku/renlib.h"
#include "formats/gomoku/renlib_layout.h"
#include "formats/io/text.h"
#include "formats/io/text_encoding.h"
#include "formats/reading/game_builder.h"
#include "formats/record/info_text.h"
#include "formats/record/labels.h"

#include <algorithm>

namespace banmen::gomoku {

namespace {

using namespace renlib;

constexpr std::size_t markBytes = 8;

struct Entry {
    Move move;
    unsigned flags = 0;
    std::string comment = {};
    std::string_view label = {};

    [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
};

/// The file is made of pairs of bytes. A missing one reads as zeros.
class EntryScanner {
public:
    explicit EntryScanner(std::string_view bytes) : m_rest(bytes) {}

    /// Nothing at the end.
    [[nodiscard]] std::optional<Entry> next()
    {
        if (m_rest.size() < 2)
            return std::nullopt;
        const auto [place, flags] = takePair();
        Entry entry{moveAt(place), flags};
        if (entry.has(Extended))
            entry.flags |= takePair()[1] << 8;
        if (entry.has(HasOldComment))
            entry.comment = takeOldComment();
        else if (entry.has(HasComment))
            entry.comment = takeString();
        if (entry.has(HasLabel))
            entry.label = takeString();
        return entry;
    }

    [[nodiscard]] std::size_t bytesLeft() const { return m_rest.size(); }
    /// For after the last entry.
    [[nodiscard]] bool wasCutShort() const { return m_ranOut || !m_rest.empty(); }

private:
    std::string_view take(std::size_t length)
    {
        m_ranOut = m_ranOut || length > m_rest.size();
        const std::string_view taken = m_rest.substr(0, length);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::array<unsigned, 2> takePair()
    {
        const std::string_view pair = take(2);
        if (pair.size() < 2)
            return {};
        return {static_cast<uchar>(pair[0]), static_cast<uchar>(pair[1])};
    }

    /// Zero-terminated, and padded to an even length.
    std::string_view takeString()
    {
        const std::string_view string = text::takeWhile(m_rest, [](char c) { return c != '\0'; });
        take(2 - string.size() % 2);
        return string;
    }

    /// Its last character has the top bit set.
    std::string takeOldComment()
    {
        std::string comment(text::takeWhile(m_rest, text::isAscii));
        if (const std::string_view last = take(2 - comment.size() % 2); !last.empty())
            comment += static_cast<char>(last.front() & 0x7f);
        std::erase(comment, '\0');
        return comment;
    }

    std::string_view m_rest;
    bool m_ranOut = false;
};

/// The file declares no encoding, and one short text is too little to guess from. So all are
/// collected, and decoded together.
class Texts {
public:
    /// A label, if it has a point.
    void add(NodeId node, std::string_view bytes, std::optional<Square> point = {})
    {
        if (bytes.empty())
            return;
        m_places.emplace_back(node, point ? Move(*point) : Move::pass());
        // The space keeps a text that is cut within a character from swallowing the separator.
        m_bytes.append(QByteArrayView(bytes)).append(' ').append('\0');
    }

    void attachTo(Game& game, Reading& reading) const
    {
        // The first byte keeps a short first text from looking like UTF-16.
        const auto [utf8, encoding] = toUtf8(' ' + m_bytes, {}, reading.options, reading.warnings);
        if (!std::ranges::all_of(m_bytes, text::isAscii))
            game.info().encoding = encoding.toStdString();
        std::string_view rest(utf8.cbegin(), utf8.cend());
        for (const auto& [node, point] : m_places) {
            std::string raw(text::takeWhile(rest, [](char c) { return c != '\0'; }));
            rest.remove_prefix(rest.empty() ? 0 : 1);
            std::ranges::replace(raw, headlineEnd, '\n');
            const std::string words = cleanComment(raw);
            const std::string& foreign = game.tree().notes(node).foreign;
            if (point.isPass())
                game.addNotes(node, {words});
            else
                game.addNotes(node, {.foreign = labelNote(game.variant(), {point.square(), words},
                                                          foreign.empty() || foreign == markNote)});
        }
    }

private:
    std::vector<std::pair<NodeId, Move>> m_places;
    QByteArray m_bytes;
};

void readEntry(const Entry& entry, bool isRoot, GameBuilder& builder, Texts& texts)
{
    const GameBuilder::Mark parent = builder.mark();
    const bool isOnBoard = builder.game().start().board().contains(entry.move.square());
    if (!parent.isLost && isOnBoard)
        texts.add(parent.node, entry.label, entry.move.square());
    if (!isRoot && !entry.has(NoMove))
        builder.play(entry.move);
    if (builder.mark().isLost)
        return;

    const NodeId node = builder.mark().node;
    texts.add(node, entry.comment);
    if (entry.has(Marked) && !entry.has(NoMove)
        && builder.game().tree().notes(node).foreign.empty())
        builder.addNotes({.foreign = std::string(markNote)});
}

} // namespace

bool isRenLib(std::string_view bytes)
{
    // The oldest files start at once with the centre, which is also an x.
    const bool isHeadless =
        bytes.starts_with('\x78') && bytes.substr(0, 64).find('\0') != std::string_view::npos;
    return isHeadless || bytes.starts_with(header.substr(0, markBytes));
}

std::vector<Section> RenLibReader::split(std::string_view file)
{
    if (file.front() != header.front())
        return {{file}};
    if (file.size() < header.size())
        throw ReadFailure(ReadError::Cause::CutShort);
    return {{file.substr(header.size())}};
}

Game RenLibReader::read(const Section& section, Reading& reading) const
{
    // Counting is many times quicker than playing.
    std::size_t entries = 0;
    for (EntryScanner scanner(section.bytes); scanner.next();) {
        if (++entries > limits::movesInGame)
            throw ReadFailure(ReadError::Cause::TooManyMoves);
    }

    GameBuilder builder(Position(reading.options.resolve(GameKind::Gomoku, size, Rule::Renju)),
                        reading.warnings);
    // RenLib checks no rule, and a book's first line is no more important than the others.
    builder.beginVariation(builder.mark());
    const GameBuilder::Mark root = builder.mark();
    Texts texts;
    std::vector<GameBuilder::Mark> forks;
    EntryScanner scanner(section.bytes);
    for (bool isFirst = true; const auto entry = scanner.next(); isFirst = false) {
        reading.step(section, scanner.bytesLeft());
        if (entry->has(SiblingFollows))
            forks.push_back(builder.mark());
        if (forks.size() > limits::nesting)
            throw ReadFailure(ReadError::Cause::TooDeep);
        readEntry(*entry, isFirst && entry->move.isPass(), builder, texts);
        if (entry->has(Childless)) {
            builder.rewind(forks.empty() ? root : forks.back());
            forks.resize(forks.empty() ? 0 : forks.size() - 1);
        }
    }
    if (scanner.wasCutShort())
        reading.warnings.add({ReadWarning::Kind::CutShort});

    Game game = builder.finish();
    texts.attachTo(game, reading);
    return game;
}

} // namespace banmen::gomoku
