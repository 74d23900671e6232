#include "library/problems/problem_file.h"

#include "formats/io/text.h"
#include "formats/reading/limits.h"
#include "formats/record/game_details.h"
#include "formats/record/info_text.h"
#include "formats/record/labels.h"
#include "formats/sgf/bracket_syntax.h"
#include "formats/sgf/sgf.h"
#include "library/problems/problem_text.h"
#include "rules/ascii.h"
#include "rules/notation.h"

#include <QRegularExpression>

#include <map>

namespace banmen {

namespace {

/// A collection may be one SGF tree whose variations each set up a position. This gives a tree for
/// each, with what the root says of them all, or nothing for any other tree.
std::vector<std::string> treesWithin(std::string_view tree)
{
    BracketScanner scanner(tree);
    const auto offset = [&] { return tree.size() - scanner.bytesLeft(); };
    std::vector<std::string> trees;
    std::string_view root;
    std::size_t start = 0;
    int depth = 0;
    bool hasMove = false;
    bool setsUp = false;
    while (const auto token = scanner.next()) {
        using enum BracketToken::Kind;
        if (token->kind == Open && ++depth == 2) {
            start = offset();
            root = root.empty() ? tree.substr(0, start - 1) : root;
            hasMove = false;
        } else if (token->kind == Close && --depth == 1) {
            trees.push_back(std::string(root).append(tree.substr(start, offset() - start)));
        } else if (token->kind == Value) {
            hasMove = hasMove || sgf::colorOf(sgf::moveProperty, token->name);
            setsUp =
                setsUp || (depth == 2 && !hasMove && sgf::colorOf(sgf::setUpProperty, token->name));
        }
        if ((hasMove && depth == 1 && trees.empty()) || trees.size() > limits::problemsInSet)
            break;
    }
    return setsUp ? trees : std::vector<std::string>();
}

/// In a tree from the usual start, as RenLib has them: on each line the first node with a comment
/// or a mark, or else its end.
std::vector<NodeId> problemNodesOf(const MoveTree& tree)
{
    // A comment before that is about the book.
    constexpr int fewestPlies = 5;
    std::vector<NodeId> nodes;
    for (std::vector open{NodeId::Root}; !open.empty() && nodes.size() <= limits::problemsInSet;) {
        const NodeId node = open.back();
        open.pop_back();
        const Notes& notes = tree.notes(node);
        const std::vector<NodeId> children = tree.children(node);
        if (children.empty()
            || (tree.ply(node) >= fewestPlies && (!notes.comment.empty() || isMarked(notes))))
            nodes.push_back(node);
        else
            open.insert(open.end(), children.rbegin(), children.rend());
    }
    return nodes;
}

/// The comment's first line, unless that may name the answer.
std::string titleFrom(std::string_view comment)
{
    constexpr qsizetype longest = 80;
    static const QRegularExpression square(QStringLiteral(R"((?<![a-z])[a-t]\d)"),
                                           QRegularExpression::CaseInsensitiveOption);
    const std::string line = cleanName(text::takeLine(comment));
    const QString plain = text::toQString(text::narrowed(line));
    return plain.size() > longest || plain.contains(square) ? std::string() : line;
}

/// OBF lists scores after the board, as in "X; G8:+18; H1:+12;". Those with the best are the
/// answers.
void takeScoredMoves(std::string_view source, Problem& problem)
{
    static const QRegularExpression entry(
        QStringLiteral(R"(;\s*([a-hA-H][1-8])\s*:\s*([+-]?\d{1,2})(?![\d.]))"));
    std::map<int, std::vector<std::vector<Move>>, std::greater<>> byScore;
    for (const auto& match : entry.globalMatch(text::toQString(source))) {
        const auto square =
            parseSquare(problem.position().variant(), match.captured(1).toStdString());
        if (square && !problem.position().check(*square))
            byScore[match.captured(2).toInt()].push_back({*square});
    }
    if (byScore.empty())
        return;
    problem.setAnswers(byScore.begin()->second);
    problem.isClosed = byScore.size() > 1;
}

QString titleInSource(std::string_view source)
{
    static const QRegularExpression title(
        QStringLiteral(R"((?<![A-Z])GN\s*\[((?:[^\]\\]|\\.){0,400})\])"));
    return text::toQString(cleanName(
        unescaped(title.match(text::toQString(source.substr(0, 8192))).captured(1).toStdString())));
}

class CollectionReader {
public:
    explicit CollectionReader(const ReadProgress& progress) : m_progress(progress) {}

    ProblemFile read(const GameFile& file)
    {
        try {
            requireRoomFor(file.gameCount());
            for (int index = 0; index < file.gameCount(); ++index) {
                if (m_progress && !m_progress(1.0 * index / file.gameCount()))
                    throw ReadFailure(ReadError::Cause::Cancelled);
                readSection(file, index);
            }
        } catch (const ReadFailure& failure) {
            return {.error = failure.error()};
        }
        return std::move(m_file);
    }

private:
    void requireRoomFor(std::size_t count) const
    {
        if (m_file.entries.size() + count > limits::problemsInSet)
            throw ReadFailure(ReadError::Cause::TooManyProblems);
    }

    static std::vector<std::string> partsOf(const GameFile& file, int index)
    {
        try {
            return file.format() == InputFormat::Sgf ? treesWithin(file.sourceOf(index))
                                                     : std::vector<std::string>();
        } catch (const ReadFailure&) {
            return {}; // Reading it as one tree tells what is wrong.
        }
    }

    void readSection(const GameFile& file, int index)
    {
        const std::vector<std::string> parts = partsOf(file, index);
        requireRoomFor(parts.size());
        if (parts.empty())
            readRecord(file, index);
        for (const std::string& part : parts) {
            if (const GameFile one = file.sibling(QByteArray::fromStdString(part)); one.error())
                addBad(titleInSource(part), *one.error());
            else
                readRecord(one, 0);
        }
    }

    void readRecord(const GameFile& file, int index)
    {
        auto [result, warnings, leavesDetails] = file.read(index, m_progress);
        for (const ReadWarning& warning : warnings.all()) {
            if (warning.kind != ReadWarning::Kind::CouldBeOneGame
                && !m_file.warnings.has(warning.kind))
                m_file.warnings.add(warning);
        }
        if (const auto* error = std::get_if<ReadError>(&result)) {
            if (error->cause == ReadError::Cause::Cancelled)
                throw ReadFailure(*error);
            addBad(titleInSource(file.sourceOf(index)), *error);
            return;
        }
        Game& record = std::get<Game>(result);
        std::vector nodes{record.cursor()};
        if (statesGoal(record) || !record.start().isUsualStart())
            nodes = {NodeId::Root};
        else if (record.cursor() == record.mainLineEnd())
            nodes = problemNodesOf(record.tree());
        requireRoomFor(nodes.size());
        for (const NodeId node : nodes) {
            record.goTo(node);
            add(record,
                file.format() == InputFormat::PlainText ? file.sourceOf(index) : std::string_view(),
                nodes.size() > 1);
        }
    }

    void add(const Game& record, std::string_view plainSource, bool isOneOfMany)
    {
        const std::string title = titleFrom(record.tree().notes(record.commentedNode()).comment);
        try {
            if (record.position().isUsualStart() && !statesGoal(record))
                throw ReadFailure(ReadError::Cause::NoProblem);
            Problem problem = problemAtCursor(record);
            if (!statesGoal(record) && (isOneOfMany || problem.title.empty()))
                problem.title = title;
            if (!plainSource.empty() && !problem.game.hasNext())
                takeScoredMoves(plainSource, problem);
            m_file.entries.emplace_back(std::move(problem));
        } catch (const ReadFailure& failure) {
            addBad(
                text::toQString(isOneOfMany || titleOf(record).empty() ? title : titleOf(record)),
                failure.error());
        }
    }

    void addBad(const QString& title, ReadError error)
    {
        error.game = static_cast<int>(m_file.entries.size()) + 1;
        m_file.entries.emplace_back(BadProblem{title, error});
    }

    const ReadProgress& m_progress;
    ProblemFile m_file;
};

template <typename Wanted>
std::vector<Wanted> entriesOf(const ProblemFile& file)
{
    std::vector<Wanted> found;
    for (const auto& entry : file.entries) {
        if (const auto* wanted = std::get_if<Wanted>(&entry))
            found.push_back(*wanted);
    }
    return found;
}

} // namespace

std::vector<Problem> ProblemFile::problems() const
{
    return entriesOf<Problem>(*this);
}

std::vector<BadProblem> ProblemFile::badProblems() const
{
    return entriesOf<BadProblem>(*this);
}

ProblemFile readProblems(const GameFile& file, const ReadProgress& progress)
{
    if (file.error())
        return {.error = file.error(), .warnings = file.warnings()};
    return CollectionReader(progress).read(file);
}

bool isProblemSet(const GameFile& file)
{
    constexpr std::size_t largest = 1 << 16;
    if (file.error() || file.format() != InputFormat::Sgf || file.sourceOf(0).size() > largest)
        return false;
    const ReadResult first = file.game(0);
    return std::holds_alternative<Game>(first) && statesGoal(std::get<Game>(first));
}

} // namespace banmen
