#pragma once

#include <QString>

#include <optional>

namespace banmen {

/// Writes a file all at once or not at all: a failure leaves what was there untouched. Returns the
/// system's reason for a failure.
[[nodiscard]] std::optional<QString> saveFile(const QString& path, QByteArrayView contents);

} // namespace banmen
