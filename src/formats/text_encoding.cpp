#include "formats/text_encoding.h"

#include "formats/text.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace banmen {
namespace {

constexpr qsizetype chunkBytes = 1 << 20;

/// Decodes piece by piece, so that a large file is never held as UTF-16.
QByteArray convert(QByteArrayView bytes, QStringDecoder decoder)
{
    QByteArray utf8;
    QStringEncoder encoder(QStringEncoder::Utf8);
    for (qsizetype at = 0; at < bytes.size(); at += chunkBytes) {
        const QString piece = decoder(bytes.sliced(at, std::min(chunkBytes, bytes.size() - at)));
        utf8 += QByteArray(encoder(piece));
    }
    return utf8;
}

/// Records are mostly ASCII, which in UTF-16 makes every other byte zero.
std::optional<QStringConverter::Encoding> unmarkedUtf16(QByteArrayView bytes)
{
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 512);
    qsizetype lowZeros = 0;
    qsizetype highZeros = 0;
    for (qsizetype i = 0; i < pairs; ++i) {
        lowZeros += bytes[2 * i] == '\0' ? 1 : 0;
        highZeros += bytes[2 * i + 1] == '\0' ? 1 : 0;
    }
    if (std::abs(highZeros - lowZeros) * 3 <= pairs)
        return std::nullopt;
    return highZeros > lowZeros ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

// Each of these judges a byte above ASCII, given the one before and the one after. It returns how
// many bytes make an everyday character in that encoding, or zero for a rare or impossible one.

int everydayShiftJis(uchar /*before*/, uchar lead, uchar next)
{
    const bool kanaOrCommonKanji = (lead >= 0x81 && lead <= 0x83) || (lead >= 0x88 && lead <= 0x9f);
    return kanaOrCommonKanji && next >= 0x40 && next <= 0xfc ? 2 : 0;
}

int everydayGb(uchar /*before*/, uchar lead, uchar next)
{
    const bool inGb2312 = (lead >= 0xa1 && lead <= 0xa5) || (lead >= 0xb0 && lead <= 0xf7);
    return inGb2312 && next >= 0xa1 && next <= 0xfe ? 2 : 0;
}

int everydayWestern(uchar before, uchar letter, uchar next)
{
    const bool inWord =
        text::isLetter(static_cast<char>(before)) || text::isLetter(static_cast<char>(next));
    const bool isApostrophe = letter == 0x92 && text::isLetter(static_cast<char>(before));
    const bool nextFits =
        next < 0x80 || (next >= 0xc0 && text::isLetter(static_cast<char>(before)));
    return inWord && nextFits && (letter >= 0xc0 || isApostrophe) ? 1 : 0;
}

/// For UTF-8 with a damaged byte somewhere.
int everydayUtf8(uchar /*before*/, uchar lead, uchar next)
{
    if (next < 0x80 || next > 0xbf)
        return 0;
    if (lead == 0xc3)
        return 2;
    return (lead >= 0xe2 && lead <= 0xe9) || lead == 0xef ? 3 : 0;
}

struct Candidate {
    const char* name;
    std::array<QByteArrayView, 2> marks; ///< Parts of the names that files declare it by.
    int (*everydayBytes)(uchar before, uchar byte, uchar next);
};

/// The share of the text above ASCII that makes everyday characters.
double plausibility(QByteArrayView bytes, const Candidate& encoding)
{
    const auto at = [&](qsizetype i) {
        return static_cast<uchar>(i >= 0 && i < bytes.size() ? bytes[i] : '\0');
    };
    int everyday = 0;
    int odd = 0;
    for (qsizetype i = 0; i < bytes.size() && everyday + odd < 10'000; ++i) {
        if (at(i) < 0x80)
            continue;
        const int length = encoding.everydayBytes(at(i - 1), at(i), at(i + 1));
        ++(length > 0 ? everyday : odd);
        i += std::max(0, length - 1);
    }
    return static_cast<double>(everyday) / std::max(1, everyday + odd);
}

const char* guessEncoding(QByteArrayView bytes, QByteArrayView declared)
{
    static constexpr std::array<Candidate, 4> encodings{{
        {"UTF-8", {"utf-8", "utf8"}, everydayUtf8},
        {"windows-1252", {"1252", "8859"}, everydayWestern},
        {"GB18030", {"gb", "936"}, everydayGb},
        {"Shift_JIS", {"jis", "932"}, everydayShiftJis},
    }};
    const QByteArray declaredName = declared.toByteArray().toLower();
    return std::ranges::max_element(
               encodings, {},
               [&](const Candidate& encoding) {
                   const bool isDeclared = declaredName.contains(encoding.marks[0])
                                           || declaredName.contains(encoding.marks[1]);
                   return plausibility(bytes, encoding) + (isDeclared ? 0.4 : 0);
               })
        ->name;
}

} // namespace

QByteArray toUtf8(const QByteArray& bytes, QByteArrayView declared)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return convert(bytes, QStringDecoder(*marked));
    if (const auto utf16 = unmarkedUtf16(bytes))
        return convert(bytes, QStringDecoder(*utf16));
    if (bytes.isValidUtf8())
        return bytes;

    QStringDecoder decoder(guessEncoding(bytes, declared));
    // A Qt without ICU knows none of them. Latin-1 at least keeps the moves.
    return convert(bytes, decoder.isValid() ? std::move(decoder)
                                            : QStringDecoder(QStringConverter::Latin1));
}

} // namespace banmen
