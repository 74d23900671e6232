#include "formats/gomoku/renlib.h"

#include "formats/game_builder.h"
#include "formats/text.h"
#include "formats/text_encoding.h"

#include <algorithm>

namespace banmen::gomoku {
namespace {

using Cause = ReadError::Cause;

constexpr std::size_t headerBytes = 20;

enum Flag : unsigned {
    Extended = 0x01, ///< Two more bytes of flags follow.
    HasComment = 0x08,
    HasOldComment = 0x20,
    Childless = 0x40,
    SiblingFollows = 0x80,
    HasBoardText = 0x100,
};

unsigned takeByte(std::string_view& bytes)
{
    if (bytes.empty())
        throw ReadFailure(Cause::CutShort);
    const auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

/// Zero-terminated, and padded to an even length.
std::string_view takeString(std::string_view& bytes)
{
    const auto string = text::takeWhile(bytes, [](char c) { return c != '\0'; });
    takeByte(bytes);
    if (string.size() % 2 == 0)
        takeByte(bytes);
    return string;
}

/// The file declares no encoding, and one short comment is too little to guess from. So all are
/// collected, and decoded together.
class Comments {
public:
    void add(NodeId node, std::string_view bytes)
    {
        if (bytes.empty())
            return;
        m_nodes.push_back(node);
        // A backspace parts a comment's headline from its body.
        m_bytes += QByteArray(bytes.data(), std::ssize(bytes))
                       .replace("\r\n", "\n")
                       .replace('\b', '\n')
                       .replace('\r', '\n');
        m_bytes += separator;
    }

    void attachTo(Game& game) const
    {
        const QByteArray utf8 = toUtf8(m_bytes);
        std::string_view rest(utf8.cbegin(), utf8.cend());
        for (const NodeId node : m_nodes) {
            const auto comment = text::takeWhile(rest, [](char c) { return c != separator; });
            rest.remove_prefix(rest.empty() ? 0 : 1);
            game.addNotes(node, {std::string(text::trimmed(comment))});
        }
    }

private:
    static constexpr char separator = '\r';

    std::vector<NodeId> m_nodes;
    QByteArray m_bytes;
};

} // namespace

bool isRenLib(std::string_view bytes)
{
    return bytes.starts_with("\xffRenLib\xff");
}

std::vector<Section> RenLibReader::split(std::string_view file) const
{
    if (file.size() < headerBytes)
        throw ReadFailure(Cause::CutShort);
    return {{file.substr(headerBytes)}};
}

Game RenLibReader::read(const Section& section, const ReadOptions& options) const
{
    std::string_view rest = section.bytes;
    GameBuilder builder{Position(options.resolve(GameKind::Gomoku, 15, Rule::Renju))};
    Comments comments;
    std::vector<GameBuilder::Mark> forks;
    for (bool first = true; !rest.empty() || !forks.empty(); first = false) {
        const auto place = static_cast<int>(takeByte(rest));
        unsigned flags = takeByte(rest);
        if ((flags & Extended) != 0) {
            flags |= takeByte(rest) << 16;
            flags |= takeByte(rest) << 8;
        }
        if ((flags & SiblingFollows) != 0)
            forks.push_back(builder.mark());
        if (forks.size() > limits::nesting)
            throw ReadFailure(Cause::TooDeep);

        // Rows count from 0 and columns from 1, which leaves 0 for the root or a pass.
        if (place != 0)
            builder.play(Move(Square{place % 16 - 1, place / 16}));
        else if (!first)
            builder.play(Move::pass());
        if ((flags & (HasComment | HasOldComment)) != 0)
            comments.add(builder.mark().node, takeString(rest));
        if ((flags & HasBoardText) != 0)
            comments.add(builder.mark().node, takeString(rest));

        if ((flags & Childless) != 0) {
            builder.rewind(forks.empty() ? GameBuilder::Mark() : forks.back());
            forks.resize(forks.empty() ? 0 : forks.size() - 1);
        }
    }
    Game game = builder.finish();
    comments.attachTo(game);
    return game;
}

} // namespace banmen::gomoku
