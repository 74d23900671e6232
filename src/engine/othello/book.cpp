#include "engine/othello/book.h"

#include "engine/embedded.h"
#include "engine/othello/openings.h"
#include "engine/othello/symmetry.h"

#include <algorithm>
#include <sstream>

namespace banmen::othello {

Book::Book(std::string_view text)
{
    std::istringstream words{std::string(text)};
    words.imbue(std::locale::classic());
    std::string moves;
    for (double score = 0; words >> moves >> score;) {
        if (const auto line = parseLine(moves)) {
            const Discs before = discsAfter(std::span(*line).first(line->size() - 1));
            m_scores[{canonical(before), canonical(before.after(line->back()))}] = score;
        }
    }
}

const Book& Book::builtIn()
{
    static const Book book(embedded::textOf(embedded::othelloBook()));
    return book;
}

std::vector<Candidate> Book::movesAt(Discs discs) const
{
    const Key before = canonical(discs);
    std::vector<Candidate> candidates;
    for (Bitboard moves = discs.legalMoves(); moves != 0;) {
        const int move = takeFirst(moves);
        if (const auto found = m_scores.find({before, canonical(discs.after(move))});
            found != m_scores.end())
            candidates.push_back({squareAt(move), found->second, false, {squareAt(move)}});
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
    return candidates;
}

} // namespace banmen::othello
