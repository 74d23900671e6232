#pragma once

#include "formats/reading/read_options.h"
#include "formats/reading/read_warning.h"

#include <array>

namespace banmen {

/// The encodings that are offered by name. Any other that iconv knows works too.
inline constexpr std::array commonEncodings{
    "UTF-8",  "Shift_JIS",    "EUC-JP",       "GB18030",      "Big5",
    "EUC-KR", "windows-1250", "windows-1251", "windows-1252", "UTF-16LE"};

[[nodiscard]] bool isKnownEncoding(const QByteArray& name);

struct DecodedText {
    QByteArray text;
    QByteArray encoding; ///< The one that was taken.
};

/// Converts text to UTF-8 without a byte-order mark. Its encoding is the first of: the user's
/// choice; that of its mark; the one that it has `declared`, unless that is UTF-8 and the bytes are
/// not; UTF-8, if they are valid; and the usual one. Throws ReadFailure for an unknown choice.
[[nodiscard]] DecodedText toUtf8(const QByteArray& bytes, const QByteArray& declared,
                                 const ReadOptions& options, Warnings& warnings);

/// Nothing if the encoding lacks any of the characters.
[[nodiscard]] std::optional<std::string> fromUtf8(std::string_view text,
                                                  const QByteArray& encoding);

} // namespace banmen
