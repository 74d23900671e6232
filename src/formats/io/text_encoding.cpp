#include "formats/io/text_encoding.h"

#include "formats/io/text.h"

#include <QHash>
#include <QScopeGuard>
#include <QStringConverter>

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>

namespace banmen {

namespace {

using WarningKind = ReadWarning::Kind;

constexpr const char* utf8 = "UTF-8";

/// Programs write these names and mean the larger encodings of Windows. Strict Shift_JIS would
/// even turn the backslash into a yen sign.
QByteArray iconvName(const QByteArray& name)
{
    static const QHash<QByteArray, QByteArray> meant{
        {"shift_jis", "CP932"},  {"shift-jis", "CP932"}, {"sjis", "CP932"},
        {"gb2312", "GB18030"},   {"gbk", "GB18030"},     {"euc-kr", "CP949"},
        {"iso-8859-1", "CP1252"}};
    return meant.value(name.toLower(), name);
}

bool isOpen(iconv_t converter)
{
    return reinterpret_cast<std::intptr_t>(converter) != -1;
}

QByteArray decoded(const QByteArray& bytes, const QByteArray& encoding, Warnings& warnings)
{
    if (encoding == utf8 && bytes.isValidUtf8())
        return bytes;
    iconv_t converter = iconv_open(utf8, iconvName(encoding).constData());
    const auto close = qScopeGuard([&] { iconv_close(converter); });

    QByteArray text;
    std::array<char, 1 << 14> buffer{};
    char* input = const_cast<char*>(bytes.constData()); // iconv only reads it.
    for (std::size_t inputLeft = bytes.size(); inputLeft > 0;) {
        char* output = buffer.data();
        std::size_t room = buffer.size();
        const bool isBad =
            iconv(converter, &input, &inputLeft, &output, &room) == SIZE_MAX && errno != E2BIG;
        text.append(buffer.data(), output - buffer.data());
        if (isBad) {
            warnings.add({WarningKind::BadBytes, QString::fromLatin1(encoding)});
            text += "\uFFFD";
            ++input;
            --inputLeft;
        }
    }
    return text;
}

QByteArray detectedEncoding(const QByteArray& bytes)
{
    constexpr qsizetype sampleBytes = 1 << 18;
    const auto* const first = std::ranges::find_if_not(bytes, text::isAscii);
    const QByteArray sample =
        bytes.mid(std::max<qsizetype>(0, first - bytes.begin() - 64), sampleBytes);
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, sample.constData(), sample.size());
    uchardet_data_end(detector);
    const QByteArray name = uchardet_get_charset(detector);
    uchardet_delete(detector);
    return isKnownEncoding(name) ? name : "windows-1252";
}

QByteArray encodingOf(const QByteArray& bytes, const QByteArray& declared,
                      const ReadOptions& options, Warnings& warnings)
{
    // Given the first character, Qt knows UTF-16 without its mark too.
    const auto first = static_cast<uchar>(bytes.size() < 2 ? 0 : bytes[0] | bytes[1]);
    if (const auto marked = QStringConverter::encodingForData(bytes, first))
        return QStringConverter::nameForEncoding(*marked);

    const bool isUtf8 = bytes.isValidUtf8();
    // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    if (!declared.toLower().startsWith("utf") && isKnownEncoding(declared)) {
        if (isUtf8 && !std::ranges::all_of(bytes, text::isAscii))
            warnings.add({WarningKind::DoubtfulEncoding, QString::fromLatin1(declared)});
        return declared;
    }
    if (isUtf8)
        return utf8;
    const QByteArray usual =
        isKnownEncoding(options.usualEncoding) ? options.usualEncoding : detectedEncoding(bytes);
    warnings.add({WarningKind::GuessedEncoding, QString::fromLatin1(usual)});
    return usual;
}

} // namespace

bool isKnownEncoding(const QByteArray& name)
{
    // To iconv, no name means the locale's encoding, and a slash begins options.
    const bool isName = !name.isEmpty() && std::ranges::all_of(name, [](char c) {
        return text::isLetter(c) || text::isDigit(c) || c == '-' || c == '_';
    });
    if (!isName)
        return false;
    iconv_t converter = iconv_open(utf8, iconvName(name).constData());
    return isOpen(converter) && iconv_close(converter) == 0;
}

DecodedText toUtf8(const QByteArray& bytes, const QByteArray& declared, const ReadOptions& options,
                   Warnings& warnings)
{
    const bool isChosen = !options.encoding.isEmpty();
    if (isChosen && !isKnownEncoding(options.encoding))
        throw ReadFailure(ReadError::Cause::UnknownEncoding, options.encoding.toStdString());
    const QByteArray encoding =
        isChosen ? options.encoding : encodingOf(bytes, declared, options, warnings);
    const QByteArray text = decoded(bytes, encoding, warnings);
    constexpr QByteArrayView mark = "\uFEFF";
    return {text.startsWith(mark) ? text.sliced(mark.size()) : text, encoding};
}

std::optional<std::string> fromUtf8(std::string_view text, const QByteArray& encoding)
{
    // Programs on a Chinese Windows know only GBK, the part of GB18030 with two bytes to a
    // character.
    const QByteArray name = iconvName(encoding);
    iconv_t converter = iconv_open(name == "GB18030" ? "GBK" : name.constData(), utf8);
    if (!isOpen(converter))
        return std::nullopt;
    const auto close = qScopeGuard([&] { iconv_close(converter); });

    std::string bytes(4 * text.size() + 4, '\0');
    char* input = const_cast<char*>(text.data()); // iconv only reads it.
    char* output = bytes.data();
    std::size_t inputLeft = text.size();
    std::size_t room = bytes.size();
    if (iconv(converter, &input, &inputLeft, &output, &room) != 0)
        return std::nullopt;
    bytes.resize(bytes.size() - room);
    return bytes;
}

} // namespace banmen
