#pragma once

#include "formats/reading/reader.h"

#include <cstdint>

// The syntax that SGF and GGF share: (;NAME[value][value];NAME[value](;…)(;…))

namespace banmen {

struct BracketToken {
    enum class Kind : std::uint8_t { Open, Close, Node, Value };

    Kind kind = Kind::Value;
    /// In upper case. A property with several values gives a token for each.
    std::string name = {};
    std::string_view value = {}; ///< As written, with its backslashes.
    bool isFurtherValue = false; ///< The name was not written again.
};

/// Reads one tree. Throws ReadFailure for bad syntax, a missing end or too deep a nesting.
class BracketScanner {
public:
    /// `tree` starts with its opening bracket.
    explicit BracketScanner(std::string_view tree) : m_rest(tree) {}

    /// Nothing after the closing bracket.
    [[nodiscard]] std::optional<BracketToken> next();
    [[nodiscard]] std::size_t bytesLeft() const { return m_rest.size(); }

private:
    [[nodiscard]] BracketToken takeValue();

    std::string_view m_rest;
    std::string m_name;
    std::size_t m_depth = 0;
    bool m_ended = false;
};

/// In a wrong encoding, a closing bracket can become half of a character, and a value then swallows
/// the next property. Throws ReadFailure at the signs of that, if the encoding is in doubt.
void requireClosedValues(std::string_view tree, const Warnings& warnings);

/// Where the first tree starts, or npos.
[[nodiscard]] std::size_t findTree(std::string_view text);
/// Each tree of a file. Text between them is passed over.
[[nodiscard]] std::vector<Section> splitTrees(std::string_view file);

/// The text that a value stands for, with LF line ends.
[[nodiscard]] std::string unescaped(std::string_view value);
[[nodiscard]] std::string escaped(std::string_view text);

} // namespace banmen
