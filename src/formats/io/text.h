#pragma once

#include "rules/ascii.h"

#include <QString>

// Helpers for UTF-8 beyond ASCII.

namespace banmen::text {

/// Turns full-width letters, digits, spaces and punctuation into their ASCII forms.
[[nodiscard]] std::string narrowed(std::string_view text);

/// With spaces for the control characters, which could steer a terminal. Tabs and line ends stay.
[[nodiscard]] std::string withoutControls(std::string_view text);

[[nodiscard]] inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace banmen::text
