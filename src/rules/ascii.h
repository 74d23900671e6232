#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// Helpers for scanning UTF-8 whose syntax is ASCII. Unlike <cctype>, they ignore the locale.

namespace banmen::text {

[[nodiscard]] constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

[[nodiscard]] constexpr char toLower(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

[[nodiscard]] constexpr bool isLetter(char c)
{
    return toLower(c) >= 'a' && toLower(c) <= 'z';
}

[[nodiscard]] constexpr bool isSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

[[nodiscard]] constexpr bool isAscii(char c)
{
    return static_cast<unsigned char>(c) < 0x80;
}

/// Removes and returns the start of `text` for which `accepts` holds.
template <typename Predicate>
constexpr std::string_view takeWhile(std::string_view& text, Predicate accepts)
{
    std::size_t length = 0;
    while (length < text.size() && accepts(text[length]))
        ++length;
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(length);
    return taken;
}

/// Removes `prefix`, given in lower case, if `text` starts with it in either case.
bool takePrefix(std::string_view& text, std::string_view prefix);
/// Removes and returns the first line, which ends at LF, CR LF or CR.
std::string_view takeLine(std::string_view& text);

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string lowered(std::string_view text);
/// Trimmed, with one space for each run of them.
[[nodiscard]] std::string simplified(std::string_view text);
/// What stands before the first `separator`, and what after it. Without one, all is before.
[[nodiscard]] std::pair<std::string_view, std::string_view> cutAt(char separator,
                                                                  std::string_view text);

/// The whole of `text`, spaces apart, as a number.
template <std::integral Number = int>
[[nodiscard]] std::optional<Number> toInt(std::string_view text)
{
    text = trimmed(text);
    Number value = 0;
    const char* const end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, value);
    if (parsed.ec != std::errc() || parsed.ptr != end)
        return std::nullopt;
    return value;
}

} // namespace banmen::text
