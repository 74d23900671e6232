#include "library/fingerprint.h"

#include "formats/sgf/sgf.h"
#include "library/database.h"
#include "library/query.h"
#include "rules/notation.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace banmen {

namespace {

qint64 shortHashOf(QByteArrayView digest)
{
    return qFromLittleEndian<qint64>(digest.data());
}

/// Hashes a run of values, such that no two runs give the same bytes.
class ContentHash {
public:
    /// Seven bits to a byte, since an opening book has millions of small ones.
    void add(std::uint64_t number)
    {
        for (; number >= 0x80; number >>= 7)
            m_bytes += static_cast<char>(number | 0x80);
        m_bytes += static_cast<char>(number);
    }

    void add(std::string_view text)
    {
        add(text.size());
        m_bytes += text;
    }

    void add(Move move)
    {
        add(move.isPass() ? 0 : 1 + move.square().row * 256 + move.square().column);
    }

    void add(const std::optional<DeclaredResult>& result)
    {
        add(result ? nameOf(result->outcome) : std::string_view());
        add(result ? static_cast<int>(result->reason) : 0);
    }

    void add(const Position& start)
    {
        add(nameOf(start.variant().game));
        add(nameOf(start.variant().rule));
        add(start.variant().size);
        add(nameOf(start.toMove()));
        for (const Square square : start.board().squares()) {
            const auto stone = start.board().at(square);
            add(stone ? 1 + static_cast<int>(*stone) : 0);
        }
    }

    void add(const GameInfo& info)
    {
        for (const Color color : bothColors) {
            add(info.players[color].name);
            add(kindName(info.players[color].kind));
            const GameClock clock = info.clock.value_or(GameClock());
            for (const Milliseconds time : {clock.controlOf(color).total,
                                            clock.controlOf(color).increment, clock.left[color]})
                add(time.count());
        }
        add(info.event);
        add(info.date);
        add(info.declared);
        add((info.assisted ? 1 : 0) + (info.isAnalysis ? 2 : 0));
        add(info.ownColor ? nameOf(*info.ownColor) : std::string_view());
        add(info.opening ? nameOf(info.opening->rule) : std::string_view());
        if (!info.opening)
            return;
        add(info.opening->declarations.size());
        for (const Declaration& declaration : info.opening->declarations) {
            const auto* choice = std::get_if<Choice>(&declaration);
            add(choice ? nameOf(*choice) : std::string_view());
            add(choice ? Move::pass() : Move(std::get<Square>(declaration)));
        }
    }

    /// Each node in the order of a file, with whether it has notes, a child and a sibling.
    void add(const MoveTree& tree)
    {
        for (std::vector open{NodeId::Root}; !open.empty();) {
            const NodeId node = open.back();
            open.pop_back();
            const Notes& notes = tree.notes(node);
            const bool hasNotes = notes != Notes();
            const auto child = tree.firstChild(node);
            const auto sibling = tree.nextSibling(node);
            add(tree.move(node));
            add((hasNotes ? 1 : 0) + (child ? 2 : 0) + (sibling ? 4 : 0));
            if (hasNotes) {
                add(notes.comment);
                add(notes.foreign);
                add(notes.ending);
            }
            if (sibling)
                open.push_back(*sibling);
            if (child)
                open.push_back(*child);
        }
    }

    [[nodiscard]] qint64 result() const
    {
        return shortHashOf(
            QCryptographicHash::hash(QByteArrayView(m_bytes), QCryptographicHash::Sha1));
    }

private:
    std::string m_bytes;
};

} // namespace

qint64 fingerprintOf(const Game& game)
{
    ContentHash hash;
    hash.add(game.start());
    GameInfo info = game.info();
    // A record drops a result that says no more than the board does.
    if (info.declared && info.declared->reason == DeclaredResult::Reason::Unstated
        && game.atMainLineEnd().outcomeOfMoves() == info.declared->outcome)
        info.declared.reset();
    hash.add(info);
    hash.add(game.tree());
    return hash.result();
}

bool hasTextFingerprints(Database& database)
{
    return !Query(database, "SELECT 1 FROM games WHERE text_fingerprint").single().isNull();
}

qint64 textFingerprintOf(const Game& game)
{
    Game plain = game.atMainLineEnd();
    plain.info().givenPlies = 0;
    plain.info().encoding.clear();
    return textFingerprintOf(sgfText(plain));
}

qint64 textFingerprintOf(std::string_view sgf)
{
    return shortHashOf(QCryptographicHash::hash(QByteArrayView(sgf), QCryptographicHash::Sha1));
}

} // namespace banmen
