#include "formats/plain/plain_text.h"

#include "formats/dialect.h"
#include "formats/io/text.h"
#include "formats/plain/line_joiner.h"
#include "formats/plain/move_list.h"
#include "formats/plain/text_facts.h"
#include "formats/plain/text_notes.h"
#include "formats/reading/game_builder.h"
#include "formats/reading/game_guess.h"
#include "formats/record/opening_text.h"
#include "formats/sgf/sgf.h"
#include "rules/notation.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace banmen {
namespace {

/// The most of the text between two games that is looked at.
constexpr std::size_t gapBytes = 1 << 16;

/// Whether a line ends, and the next goes on, in the middle of a move such as "b4" or "j10".
bool breaksMove(std::string_view line, std::string_view next)
{
    const bool goesOn =
        !next.empty() && text::isDigit(next[0])
        && (next.size() == 1
            || (next.size() > 2 && text::isLetter(next[1]) && text::isDigit(next[2])));
    if (line.ends_with('1'))
        line.remove_suffix(1);
    const std::size_t length = line.size();
    return goesOn && length > 3 && text::isLetter(line[length - 1])
           && text::isDigit(line[length - 2]);
}

std::string withoutTerminalColors(std::string line)
{
    static const QRegularExpression code(QStringLiteral(R"(\x1b\[[\d;]*m)"));
    if (line.find('\x1b') == std::string::npos)
        return line;
    return text::toQString(line).remove(code).toStdString();
}

/// With ASCII for full-width forms, LF for each line end, and no move broken by one.
std::string plainForm(std::string_view file)
{
    std::string plain;
    plain.reserve(file.size() + 1);
    for (int number = 1; !file.empty(); ++number) {
        const std::string_view line = text::takeLine(file);
        if (line.size() > limits::plainGameBytes)
            throw ReadFailure({.cause = ReadError::Cause::TooManyMoves, .line = number});
        plain += withoutTerminalColors(text::narrowed(line));
        if (breaksMove(line, text::trimmed(file.substr(0, 3)))) {
            plain += file.front();
            file.remove_prefix(1);
        }
        plain += '\n';
    }
    return plain;
}

struct FoundSetUp {
    GameKind game;
    std::size_t length;
};

std::optional<FoundSetUp> setUpAtStartOf(std::string_view text)
{
    for (const GameKind game : allGames) {
        if (const std::size_t length = dialectOf(game).setUpLength(text); length > 0)
            return FoundSetUp{game, length};
    }
    return std::nullopt;
}

/// The same, also where the first line holds it in a link.
std::optional<FoundSetUp> setUpInLines(std::string_view text)
{
    std::string_view rest = text;
    const std::string_view line = text::trimmed(text::takeLine(rest));
    // In a spreadsheet's board, an empty row is a line of tabs.
    if ((line.empty() && !text.starts_with('\t')) || isCommentLine(line))
        return std::nullopt;
    if (!hasLink(line))
        return setUpAtStartOf(text);
    const auto linked = setUpAtStartOf(withLinksRead(line).text);
    return linked ? std::optional(FoundSetUp{linked->game, text.size() - rest.size()})
                  : std::nullopt;
}

/// Where any move is legal, only this tells that such lines are one game.
bool hasOneMoveOnEachLine(std::string_view text, const ReadOptions& options)
{
    if (text.size() > limits::idleTextBytes)
        return false;
    MoveTokens moves;
    while (!text.empty() && moves.size() <= limits::movesInLine) {
        const std::string_view line = text::trimmed(text::takeLine(text));
        const MoveTokens tokens = isCommentLine(line) ? MoveTokens() : tokensAtStartOf(line);
        if (!looksLikeMoves(tokens))
            continue;
        if (countOf(tokens, MoveToken::Kind::Square) != 1)
            return false;
        moves.insert(moves.end(), tokens.begin(), tokens.end());
    }
    return text.empty() && !traitsOf(guessGame(moves, options)).fewLegalMoves;
}

Game readMoves(std::string_view section, std::string_view notes, Reading& reading)
{
    const LinkedText linked = withLinksRead(section);
    ReadOptions options = reading.options;
    const TextFacts facts = factsIn(notes);
    options.size = options.size ? options.size : linked.size;

    std::optional<SetUp> setUp;
    if (const auto found = setUpAtStartOf(linked.text)) {
        setUp =
            dialectOf(found->game)
                .readSetUp(linked.text.substr(0, found->length), notes, options, reading.warnings);
        setUp->moves += '\n' + linked.text.substr(found->length);
    }
    const MovesInText moves(setUp ? setUp->moves : linked.text);
    const auto plainStart = [&] {
        auto stated = linked.game ? linked.game : facts.game;
        // Only one game has rules to name, so the board on screen need not decide.
        if (const GameKind likely = guessGame(moves.tokens(), {});
            !stated && !options.game && facts.rule && traitsOf(likely).hasRuleChoice)
            stated = likely;
        const GameKind game = stated ? *stated : guessGame(moves.tokens(), options);
        if (!stated && options.current && options.current->game != game)
            reading.warnings.add({ReadWarning::Kind::OtherGame});
        return Position(options.resolve(game, facts.size,
                                        traitsOf(game).hasRuleChoice ? facts.rule : std::nullopt));
    };

    GameBuilder builder(setUp ? setUp->start : plainStart(), reading.warnings);
    readNotes(notes, builder);
    builder.info().opening = parseOpening(builder.game().start(), facts.opening);
    if (!facts.opening.empty() && !builder.info().opening)
        reading.warnings.skip(facts.opening);
    moves.play(builder);
    // Beside a position alone, "Black wins" sets a problem.
    if (!builder.info().declared && builder.game().tree().size() > 0)
        builder.info().declared = facts.result;
    return builder.finish();
}

/// `read` is the text so far.
void refuseLongIdleText(const std::vector<Section>& sections, std::string_view read, int line)
{
    const char* idleSince =
        sections.empty() ? read.data() : std::to_address(sections.back().bytes.end());
    if (std::cmp_greater(std::to_address(read.end()) - idleSince, limits::idleTextBytes))
        throw ReadFailure({.cause = ReadError::Cause::TooMuchText, .line = line});
}

/// Whether moves that come with no word on their game lead to the board and the result of `game`.
bool readsAlike(std::string_view moves, const Game& game)
{
    Reading reading{{}};
    try {
        const Game back = readMoves(moves, {}, reading);
        return back.position().board() == game.position().board()
               && back.outcomeOfMoves() == game.outcomeOfMoves();
    } catch (const ReadFailure&) {
        return false;
    }
}

} // namespace

std::vector<Section> PlainTextReader::split(std::string_view file)
{
    m_text = plainForm(file);
    const bool joinsAll = m_options.joinsLines || hasOneMoveOnEachLine(m_text, m_options);
    const bool hasNames = namesPlayers(std::string_view(m_text).substr(0, gapBytes));
    std::vector<Section> sections;
    LineJoiner joiner(m_options);
    std::string_view rest = m_text;
    for (int number = 1; !rest.empty(); ++number) {
        refuseLongIdleText(sections, {m_text.data(), rest.data()}, number);
        if (const auto setUp = setUpInLines(rest)) {
            const std::string_view lines = rest.substr(0, setUp->length);
            if (!sections.empty() && showsEndOf(sections.back(), lines)) {
                joiner.endGame();
            } else {
                addSection(sections, {lines, number});
                joiner.beginSetUp(setUp->game);
            }
            number += static_cast<int>(std::ranges::count(lines, '\n')) - 1;
            rest.remove_prefix(lines.size());
            continue;
        }
        const std::string_view line = text::trimmed(text::takeLine(rest));
        if (line.empty())
            continue;

        const LinkedText linked =
            withLinksRead(isCommentLine(line) || isInfoLine(line, hasNames) ? "" : line);
        const MoveTokens tokens = tokensAtStartOf(linked.text);
        const bool isMoves = looksLikeMoves(tokens);
        if ((joinsAll && isMoves && !sections.empty())
            || (!hasLink(line)
                && joiner.joins(tokens, [&] { return positionAfter(sections.back()); }))) {
            sections.back().extendOver(line);
        } else if (isMoves) {
            addSection(sections, {line, number});
            joiner.beginGame(tokens);
        } else {
            joiner.endGame();
        }
    }
    if (sections.empty() && hasLink(m_text))
        throw ReadFailure(ReadError::Cause::LinkWithoutMoves);
    findGaps(sections);
    return sections;
}

Game PlainTextReader::read(const Section& section, Reading& reading) const
{
    const std::string_view before = m_gaps[section.index];
    const std::string_view after = m_gaps[section.index + 1];
    const bool isLast = section.index + 2 == m_gaps.size();
    std::string notes(before.substr(section.index == 0 ? 0 : divide(before)));
    notes.append("\n").append(after.substr(0, isLast ? after.size() : divide(after)));

    reading.leavesDetails = section.bytes.find_first_of(";%") != std::string_view::npos
                            || notes.find_first_of("%#") != std::string::npos;
    for (const std::string_view gap : {before, isLast ? after : ""}) {
        if (const std::string_view title = firstTitleIn(gap); !title.empty())
            reading.warnings.skip(title);
    }
    return readMoves(section.bytes, notes, reading);
}

bool PlainTextReader::showsEndOf(const Section& moves, std::string_view diagram) const
{
    // No more than a diagram's own column labels may stand between.
    constexpr std::ptrdiff_t labelBytes = 200;
    const std::string_view between(moves.bytes.data() + moves.bytes.size(), diagram.data());
    if (std::ssize(between) > labelBytes || between.find("\n\n") != std::string_view::npos
        || std::ranges::count(diagram, '\n') < 2 || setUpAtStartOf(moves.bytes))
        return false;
    std::string_view heading(m_text.data(), moves.bytes.data());
    heading.remove_prefix(heading.size() - std::min<std::size_t>(heading.size(), 2048));
    if (const std::size_t blank = heading.rfind("\n\n"); blank != std::string_view::npos)
        heading.remove_prefix(blank);
    const auto played = positionAfter(moves, heading);
    const auto drawn = played ? positionAfter({diagram}) : std::nullopt;
    return drawn && drawn->board() == played->board();
}

std::optional<Position> PlainTextReader::positionAfter(const Section& section,
                                                       std::string_view notes) const
{
    constexpr std::size_t longestWrapped = 1 << 13;
    Reading reading{m_options};
    try {
        if (section.bytes.size() <= longestWrapped)
            return readMoves(section.bytes, notes, reading).position();
        return std::nullopt;
    } catch (const ReadFailure&) {
        return std::nullopt;
    }
}

void PlainTextReader::findGaps(const std::vector<Section>& sections)
{
    std::string_view rest = m_text;
    for (const Section& section : sections) {
        const std::size_t length = section.bytes.data() - rest.data();
        m_gaps.push_back(rest.substr(0, std::min(length, gapBytes)));
        rest.remove_prefix(length + section.bytes.size());
    }
    m_gaps.push_back(rest.substr(0, gapBytes));
    const std::string_view lead = m_gaps.front();
    m_notesLead = (hasNotes(lead) || factsIn(lead).game)
                  && (lead.rfind("\n\n") == std::string_view::npos
                      || hasNotes(lead.substr(lead.rfind("\n\n"))) || !hasNotes(m_gaps.back()));
}

std::size_t PlainTextReader::divide(std::string_view gap) const
{
    // An empty line parts two games. Without one, all goes the way that is usual in this file.
    const std::size_t blank = m_notesLead ? gap.find("\n\n") : gap.rfind("\n\n");
    if (blank != std::string_view::npos)
        return blank;
    return m_notesLead ? 0 : gap.size();
}

std::optional<std::string> movesText(const Game& game)
{
    std::string line;
    if (!game.start().isUsualStart()) {
        const auto board = dialectOf(game.variant().game).boardText(game.start());
        if (!board)
            return std::nullopt;
        line = *board + ' ';
    }
    const bool writesPasses = game.start().traits().recordsMayPass;
    for (const Move move : game.moves()) {
        if (!move.isPass() || writesPasses)
            line += moveName(game.variant(), move);
    }
    return std::string(text::trimmed(line));
}

std::string copiedText(const Game& game)
{
    const auto moves = movesText(game);
    // Bare moves cannot say where Gomoku stones were set up.
    if (!moves)
        return sgfText(game.movesToCursor());
    if (moves->empty() || !game.start().traits().hasRuleChoice
        || (!game.info().opening && readsAlike(*moves, game)))
        return *moves;
    return *moves + "\nRule: " + std::string(nameOf(game.variant().rule))
           + "\nSize: " + std::to_string(game.variant().size) + '\n' + openingLine(game);
}

} // namespace banmen
