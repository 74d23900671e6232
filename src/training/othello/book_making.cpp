#include "training/othello/book_making.h"

#include "engine/othello/book.h"
#include "engine/othello/openings.h"
#include "engine/othello/othello_engine.h"
#include "rules/notation.h"
#include "training/othello/player.h"

#include <algorithm>
#include <set>

namespace banmen::training {

using namespace othello;

namespace {

using Line = std::vector<int>;

/// Moves that lose more discs than this are left out of the book.
constexpr double widestLoss = 4;
constexpr int candidates = 4;
/// Each move of a line counts against it as much as the loss of this many discs.
constexpr double costOfLength = 0.45;

std::string textOf(const Line& line)
{
    std::string text;
    for (const int move : line)
        text += moveName({}, squareAt(move));
    return text;
}

Line extended(Line line, int move)
{
    line.push_back(move);
    return line;
}

std::vector<Candidate> searchAfter(const Model& model, const Line& line, int depth, int wanted)
{
    Position position;
    for (const int move : line)
        position = position.after(squareAt(move));
    const Limits limits{.depth = depth, .candidates = wanted, .hashBytes = 8 * mebibyte};
    return OthelloEngine(&model).search(position, limits, {}, {}).candidates;
}

class BookMaker {
public:
    BookMaker(const Model& model, int depth) : m_model(model), m_depth(depth) {}

    [[nodiscard]] int size() const { return static_cast<int>(m_entries.size()); }

    /// Searches the cheapest lines that lead out of the book.
    void grow(int most, const Workspace& workspace)
    {
        std::vector<Entry*> fresh;
        for (const Line& line : cheapestExits(most))
            fresh.push_back(&(m_entries[canonical(discsAfter(line))] = {line}));
        workspace.forEach(static_cast<int>(fresh.size()), [&](int job) {
            // All searches end with the same side to move, so that their scores compare.
            Entry& entry = *fresh[job];
            const int depth = m_depth - static_cast<int>(entry.line.size() % 2);
            entry.moves = searchAfter(m_model, entry.line, depth, candidates);
            std::erase_if(entry.moves, [best = entry.moves.front().score](const Candidate& move) {
                return move.score < best - widestLoss;
            });
        });
        backUpScores();
    }

    [[nodiscard]] Bytes text() const
    {
        std::set<std::string> lines;
        for (const auto& [key, entry] : m_entries) {
            for (const Candidate& move : entry.moves) {
                lines.insert(textOf(extended(entry.line, indexOf(move.move))) + ' '
                             + QString::number(move.score + 0.0).toStdString() + '\n');
            }
        }
        Bytes bytes;
        for (const std::string& line : lines)
            bytes.insert(bytes.end(), line.begin(), line.end());
        return bytes;
    }

private:
    struct Entry {
        Line line;
        std::vector<Candidate> moves = {}; ///< Best first.
    };

    [[nodiscard]] std::vector<Line> cheapestExits(int most) const
    {
        std::vector<Line> exits;
        std::set<Book::Key> seen;
        std::multimap<double, Line> open{{0, {}}};
        while (!open.empty() && std::ssize(exits) < most) {
            const auto next = open.extract(open.begin());
            const Discs discs = discsAfter(next.mapped());
            if (discs.legalMoves() == 0 || !seen.insert(canonical(discs)).second)
                continue;
            const auto found = m_entries.find(canonical(discs));
            if (found == m_entries.end()) {
                exits.push_back(next.mapped());
                continue;
            }
            const Entry& entry = found->second;
            for (const Candidate& move : entry.moves) {
                const double loss = entry.moves.front().score - move.score;
                open.emplace(next.key() + loss + costOfLength,
                             extended(entry.line, indexOf(move.move)));
            }
        }
        return exits;
    }

    /// A move into the book is worth what the best answer leaves.
    void backUpScores()
    {
        std::multimap<std::size_t, Entry*, std::greater<>> longestFirst;
        for (auto& [key, entry] : m_entries)
            longestFirst.emplace(entry.line.size(), &entry);
        for (const auto& [length, entry] : longestFirst) {
            const Discs discs = discsAfter(entry->line);
            for (Candidate& move : entry->moves) {
                const auto next = m_entries.find(canonical(discs.after(indexOf(move.move))));
                if (next != m_entries.end())
                    move.score = -next->second.moves.front().score;
            }
            std::ranges::stable_sort(entry->moves, std::greater(), &Candidate::score);
        }
    }

    const Model& m_model;
    int m_depth;
    std::map<Book::Key, Entry> m_entries;
};

Line findBalancedLine(const Model& model, int depth, Random random)
{
    constexpr std::size_t length = 8;
    for (;;) {
        Line line;
        while (line.size() < length)
            line.push_back(randomMove(discsAfter(line), random));
        const auto isEven = [&](int searchDepth) {
            return std::abs(searchAfter(model, line, searchDepth, 1).front().score) <= 2;
        };
        if (discsAfter(line).legalMoves() != 0 && isEven(std::min(depth, 4)) && isEven(depth))
            return line;
    }
}

} // namespace

Bytes makeBook(const Model& model, int positions, int depth, const Workspace& workspace)
{
    constexpr int batch = 32;
    BookMaker maker(model, depth);
    while (maker.size() < positions)
        maker.grow(std::min(batch, positions - maker.size()), workspace);
    return maker.text();
}

Bytes makeOpenings(const Model& model, int count, int depth, Random random,
                   const Workspace& workspace)
{
    std::vector<Line> lines(count);
    workspace.forEach(
        count, [&](int job) { lines[job] = findBalancedLine(model, depth, random.branch(job)); });

    std::set<Book::Key> seen;
    std::string text;
    for (const Line& line : lines) {
        if (seen.insert(canonical(discsAfter(line))).second)
            text += textOf(line) + '\n';
    }
    return {text.begin(), text.end()};
}

} // namespace banmen::training
