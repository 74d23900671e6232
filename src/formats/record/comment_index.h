#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

namespace banmen {

/// Finds whether a comment holds another as whole lines: "10" does not hold "1". The time that this
/// takes does not grow with the comment.
class CommentIndex {
public:
    /// From call to call, `comment` may only have had lines added to its end.
    [[nodiscard]] bool holds(std::string_view comment, std::string_view part);

private:
    /// Where the lines start, by their hashes.
    std::unordered_map<std::size_t, std::vector<std::size_t>> m_starts;
    std::size_t m_nextStart = 0;
};

} // namespace banmen
