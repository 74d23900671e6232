#include "formats/record/comment_index.h"

#include <algorithm>

namespace banmen {
namespace {

std::string_view lineAt(std::string_view text, std::size_t start)
{
    return text.substr(start, text.find('\n', start) - start);
}

} // namespace

bool CommentIndex::holds(std::string_view comment, std::string_view part)
{
    if (part.empty() || comment.size() <= part.size())
        return part.empty() || part == comment;

    const std::hash<std::string_view> hash;
    for (; m_nextStart <= comment.size(); m_nextStart += lineAt(comment, m_nextStart).size() + 1)
        m_starts[hash(lineAt(comment, m_nextStart))].push_back(m_nextStart);

    // The part is looked for wherever its rarest line is.
    const std::vector<std::size_t>* places = nullptr;
    std::size_t offset = 0;
    for (std::size_t start = 0; start <= part.size(); start += lineAt(part, start).size() + 1) {
        const auto found = m_starts.find(hash(lineAt(part, start)));
        if (found == m_starts.end())
            return false;
        if (places == nullptr || found->second.size() < places->size()) {
            places = &found->second;
            offset = start;
        }
    }
    return std::ranges::any_of(*places, [&](std::size_t place) {
        const std::size_t start = place - offset;
        const std::size_t end = start + part.size();
        return place >= offset && comment.substr(start, part.size()) == part
               && (start == 0 || comment[start - 1] == '\n')
               && (end == comment.size() || comment[end] == '\n');
    });
}

} // namespace banmen
