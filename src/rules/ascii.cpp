#include "rules/ascii.h"

#include <algorithm>

namespace banmen::text {

bool takePrefix(std::string_view& text, std::string_view prefix)
{
    if (!std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, toLower))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::string_view takeLine(std::string_view& text)
{
    const auto line = takeWhile(text, [](char c) { return c != '\n' && c != '\r'; });
    takePrefix(text, "\r");
    takePrefix(text, "\n");
    return line;
}

std::string_view trimmed(std::string_view text)
{
    takeWhile(text, isSpace);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lowered(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), toLower);
    return result;
}

std::string simplified(std::string_view text)
{
    std::string result;
    for (text = trimmed(text); !text.empty();) {
        result += takeWhile(text, [](char c) { return !isSpace(c); });
        if (!takeWhile(text, isSpace).empty())
            result += ' ';
    }
    return result;
}

std::pair<std::string_view, std::string_view> cutAt(char separator, std::string_view text)
{
    const auto before = takeWhile(text, [separator](char c) { return c != separator; });
    return {before, text.substr(text.empty() ? 0 : 1)};
}

} // namespace banmen::text
