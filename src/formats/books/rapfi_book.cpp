#include "formats/books/rapfi_book.h"

#include "formats/reading/limits.h"
#include "rules/ascii.h"

namespace banmen {

namespace {

/// Rule, width and height.
constexpr int rapfiKeyHead = 3;

/// Nothing for a board or a rule that Banmen does not have.
std::optional<Position> positionOfKey(QByteArrayView key)
{
    constexpr int padding = 0xff;
    if (key.size() < rapfiKeyHead || (key.size() - rapfiKeyHead) % 2 != 0)
        throw ReadFailure(ReadError::Cause::DamagedBook);
    const auto byte = [&](qsizetype index) -> int { return static_cast<uchar>(key[index]); };
    if (byte(0) >= std::ssize(allRules) || byte(1) != byte(2)
        || !supportsSize(GameKind::Gomoku, byte(1)))
        return std::nullopt;

    const qsizetype pairs = (key.size() - rapfiKeyHead) / 2;
    Board board(byte(1));
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        const Square point{byte(rapfiKeyHead + 2 * pair), byte(rapfiKeyHead + 2 * pair + 1)};
        if (point == Square{padding, padding})
            continue;
        if (!board.isEmpty(point))
            throw ReadFailure(ReadError::Cause::DamagedBook);
        board.set(point, pair < (pairs + 1) / 2 ? Color::Black : Color::White);
    }
    return Position({GameKind::Gomoku, board.size(), allRules.at(byte(0))}, board,
                    pairs % 2 == 0 ? Color::Black : Color::White);
}

/// The label is for the side that has just moved, and the value for the side to move.
void readRapfiBody(QByteArrayView body, BookEntry& entry)
{
    constexpr int winOfNoLength = 29'500;
    constexpr int withValue = 5;
    const int depthAndBound =
        body.size() >= withValue ? qFromLittleEndian<qint16>(body.data() + 3) : 0;
    if (const int bound = depthAndBound & 3; bound != 0) {
        entry.score = qFromLittleEndian<qint16>(body.data() + 1);
        entry.bound = bound == 3 ? BookEntry::Bound::Exactly : static_cast<BookEntry::Bound>(bound);
        entry.depth = std::max(0, depthAndBound >> 2);
    }

    // A player may have set the label by hand, against the value.
    const std::string label = text::lowered({body.data(), body.isEmpty() ? 0U : 1U});
    const int sign = label == "w" ? -1 : 1;
    if (label == "d"
        || ((label == "w" || label == "l") && sign * entry.score.value_or(0) < claimedWin))
        entry.score = label == "d" ? 0 : sign * winOfNoLength;
    if (label == "w" || label == "l" || label == "d")
        entry.bound = BookEntry::Bound::Exactly;
}

} // namespace

bool startsLikeRapfiBook(QByteArrayView start)
{
    constexpr int keyAt = 6;
    if (start.size() < keyAt + rapfiKeyHead)
        return false;
    const int length = qFromLittleEndian<quint16>(start.data() + 4);
    return length % 2 == 1 && length >= rapfiKeyHead && length < 2'048
           && static_cast<uchar>(start[keyAt]) < allRules.size()
           && static_cast<uchar>(start[keyAt + 1]) <= 32
           && static_cast<uchar>(start[keyAt + 2]) <= 32;
}

void readRapfiBook(BookStream& stream, const BookSink& sink)
{
    const auto count = stream.take<quint32>();
    if (count > limits::positionsInBook)
        throw ReadFailure(ReadError::Cause::BookTooLarge);
    for (quint32 index = 0; index < count; ++index) {
        const QByteArrayView key = stream.take(stream.take<quint16>());
        if (key.isEmpty())
            continue;
        const auto position = positionOfKey(key);
        const bool isMetadata = key[1] == 0;
        const QByteArrayView body = stream.take(stream.take<quint16>());
        if (position) {
            BookEntry entry{*position};
            readRapfiBody(body, entry);
            if (entry.score)
                sink.take(&entry);
        } else if (!isMetadata) {
            sink.take(nullptr);
        }
    }
    // This also has the checksum of a compressed file checked.
    if (!stream.atEnd())
        throw ReadFailure(ReadError::Cause::DamagedBook);
}

} // namespace banmen
