#include "formats/sgf/bracket_syntax.h"

#include "formats/io/text.h"

#include <algorithm>

namespace banmen {
namespace {

constexpr auto npos = std::string_view::npos;
using Cause = ReadError::Cause;

/// The index of the bracket that closes the value opening at `open`, or npos.
std::size_t valueEnd(std::string_view text, std::size_t open)
{
    for (std::size_t i = open + 1; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
        if (text[i] == ']')
            return i;
    }
    return npos;
}

/// Early SGF mixed in lower-case letters that do not count, as in "GaMe".
std::string propertyName(std::string_view letters)
{
    const auto isUpper = [](char c) { return c != text::toLower(c); };
    const bool hasUpper = std::ranges::any_of(letters, isUpper);
    std::string name;
    for (const char letter : letters) {
        if (!hasUpper)
            name += static_cast<char>(letter - 'a' + 'A');
        else if (isUpper(letter))
            name += letter;
    }
    return name;
}

/// Whether `text`, which follows an opening bracket, is that of a root: it names game or format.
bool isRoot(std::string_view text)
{
    text::takeWhile(text, [](char c) { return text::isSpace(c) || c == ';'; });
    return text::takePrefix(text, "gm[") || text::takePrefix(text, "ff[");
}

/// A tree that is cut short ends where the next one starts.
std::size_t treeLength(std::string_view text)
{
    std::size_t depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '[') {
            i = valueEnd(text, i);
            if (i == npos)
                break;
        } else if (text[i] == '(') {
            if (depth++ > 0 && isRoot(text.substr(i + 1)))
                return i;
        } else if (text[i] == ')' && --depth == 0) {
            return i + 1;
        }
    }
    return text.size();
}

} // namespace

std::optional<BracketToken> BracketScanner::next()
{
    using Kind = BracketToken::Kind;
    if (m_ended)
        return std::nullopt;
    text::takeWhile(m_rest, text::isSpace);
    if (m_rest.empty())
        throw ReadFailure(Cause::CutShort);

    const char sign = m_rest.front();
    if (sign != '(' && sign != ')' && sign != ';')
        return takeValue();

    m_rest.remove_prefix(1);
    m_name.clear();
    if (sign == ';')
        return BracketToken{Kind::Node};
    if (sign == ')') {
        m_ended = --m_depth == 0;
        return BracketToken{Kind::Close};
    }
    if (++m_depth > limits::nesting)
        throw ReadFailure(Cause::TooDeep);
    return BracketToken{Kind::Open};
}

BracketToken BracketScanner::takeValue()
{
    constexpr std::size_t longestName = 32;
    const std::string_view start = m_rest;
    // The one name with a digit, which the ORC server gives to Renju's fifth moves.
    const bool isFifth = text::takePrefix(m_rest, "5a");
    const std::string_view letters = isFifth ? "5A" : text::takeWhile(m_rest, text::isLetter);
    text::takeWhile(m_rest, text::isSpace);
    if (m_rest.empty())
        throw ReadFailure(Cause::CutShort);
    if (m_rest.front() != '[' || letters.size() > longestName
        || (letters.empty() && m_name.empty()))
        throw ReadFailure(Cause::Unexpected, start);
    if (!letters.empty())
        m_name = isFifth ? std::string(letters) : propertyName(letters);

    const std::size_t end = valueEnd(m_rest, 0);
    if (end == npos)
        throw ReadFailure(Cause::CutShort);
    BracketToken token{
        .name = m_name, .value = m_rest.substr(1, end - 1), .isFurtherValue = letters.empty()};
    m_rest.remove_prefix(end + 1);
    return token;
}

void requireClosedValues(std::string_view tree, const Warnings& warnings)
{
    if (std::ranges::none_of(warnings.all(), &ReadWarning::isAboutEncoding))
        return;
    BracketScanner scanner(tree);
    while (const auto token = scanner.next()) {
        const auto open = token->value.rfind('[');
        if (open == npos || token->value.find("\\]", open) != npos)
            continue;
        const std::string_view before = token->value.substr(0, open);
        const auto last = before.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ;() \r\n");
        if (last != npos && !text::isAscii(before[last]))
            throw ReadFailure(Cause::WrongEncoding);
    }
}

std::size_t findTree(std::string_view text)
{
    for (auto open = text.find('('); open != npos; open = text.find('(', open + 1)) {
        std::string_view rest = text.substr(open + 1);
        text::takeWhile(rest, text::isSpace);
        if (rest.starts_with(';') || isRoot(rest))
            return open;
    }
    return npos;
}

std::vector<Section> splitTrees(std::string_view file)
{
    std::vector<Section> sections;
    int line = 1;
    const auto skip = [&](std::size_t length) {
        line += static_cast<int>(std::ranges::count(file.substr(0, length), '\n'));
        file.remove_prefix(length);
    };
    for (auto start = findTree(file); start != npos; start = findTree(file)) {
        skip(start);
        addSection(sections, {file.substr(0, treeLength(file)), line});
        skip(sections.back().bytes.size());
    }
    return sections;
}

std::string unescaped(std::string_view value)
{
    std::string result;
    while (!value.empty()) {
        const bool quoted = text::takePrefix(value, "\\");
        if (text::takePrefix(value, "\r\n") || text::takePrefix(value, "\r")
            || text::takePrefix(value, "\n")) {
            // A line end after a backslash only folds the file's line.
            result += quoted ? "" : "\n";
        } else if (!value.empty()) {
            result += value.front();
            value.remove_prefix(1);
        }
    }
    return result;
}

std::string escaped(std::string_view text)
{
    std::string result;
    for (const char character : text) {
        if (character == ']' || character == '\\')
            result += '\\';
        result += character;
    }
    return result;
}

} // namespace banmen
