#pragma once

#include <QByteArray>

namespace banmen {

/// Converts text to UTF-8 without a byte-order mark. It knows UTF-8, UTF-16, Shift_JIS, GB18030
/// and windows-1252.
///
/// Files often declare the wrong encoding, so the bytes count for more than `declared`.
[[nodiscard]] QByteArray toUtf8(const QByteArray& bytes, QByteArrayView declared = {});

} // namespace banmen
