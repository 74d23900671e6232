#include "library/problems/problem_text.h"

#include "coach/prover.h"
#include "formats/dialect.h"
#include "formats/io/text.h"
#include "formats/reading/read_error.h"
#include "formats/record/foreign_values.h"
#include "formats/record/info_text.h"
#include "formats/sgf/bracket_syntax.h"
#include "formats/sgf/sgf.h"
#include "formats/sgf/sgf_start.h"
#include "rules/ascii.h"
#include "rules/game_lines.h"
#include "rules/notation.h"

namespace banmen {

namespace {

// Users' files and libraries hold these, so they never change meaning.
constexpr std::string_view goalProperty = "XP";
constexpr std::string_view hintProperty = "XH";
constexpr std::string_view themeProperty = "XI";
constexpr std::string_view forbiddenProperty = "XF";
constexpr std::string_view closedProperty = "XK";

/// Each line from the cursor, the main one first, up to a number that no teacher reaches.
std::vector<std::vector<Move>> allLinesOf(const Game& record)
{
    constexpr std::size_t mostLines = 500;
    std::vector<std::vector<Move>> lines;
    for (std::vector open{record.cursor()}; !open.empty() && lines.size() < mostLines;) {
        const NodeId node = open.back();
        open.pop_back();
        const std::vector<NodeId> children = record.tree().children(node);
        open.insert(open.end(), children.rbegin(), children.rend());
        if (children.empty())
            lines.push_back(lineTo(record, node));
    }
    return lines;
}

/// Of several, the last is that of the innermost variation.
std::string titleIn(const std::vector<ForeignValue>& values)
{
    std::string title;
    for (const auto& [name, value] : values) {
        if (name == "GN" || name == "N")
            title = cleanName(unescaped(value));
    }
    return title;
}

std::vector<Square> forbiddenIn(const std::vector<ForeignValue>& values, const Position& position)
{
    if (std::ranges::count(values, forbiddenProperty, &ForeignValue::name) == 0)
        return position.forbiddenPoints();
    std::vector<Square> points;
    for (const auto& [name, value] : values) {
        if (name != forbiddenProperty || value.empty())
            continue;
        const auto point = sgf::parsePoint(position.variant(), value);
        if (!point || !position.board().isEmpty(*point))
            throw ReadFailure(ReadError::Cause::Unexpected,
                              QStringLiteral("%1[%2]")
                                  .arg(QString::fromStdString(name), QString::fromStdString(value))
                                  .toStdString());
        if (std::ranges::count(points, *point) == 0)
            points.push_back(*point);
    }
    return points;
}

/// A record may hold a foul, but nobody could play it as an answer.
void requireNoFoul(const Problem& problem)
{
    const Position& start = problem.position();
    if (start.variant().rule != Rule::Renju || start.toMove() != Color::Black)
        return;
    for (const std::vector<Move>& line : problem.answers()) {
        // A foul ends the game, so only the last move can be one.
        if (line.size() % 2 == 0)
            continue;
        if (const Position end = start.afterLine(line); end.foul())
            throw ReadFailure({.cause = ReadError::Cause::IllegalMove,
                               .text = text::toQString(moveName(start.variant(), line.back())),
                               .refusal = end.foul(),
                               .move = static_cast<int>(line.size())});
    }
}

} // namespace

std::string problemText(const Problem& problem)
{
    std::vector<ForeignValue> values{
        {std::string(goalProperty), std::string(nameOf(problem.goal))}};
    const auto addIfAny = [&](std::string_view name, std::string_view text) {
        if (!text.empty())
            values.push_back({std::string(name), escaped(text)});
    };
    addIfAny("GN", problem.title);
    addIfAny(hintProperty, problem.hint);
    addIfAny(themeProperty, problem.theme);
    addIfAny(closedProperty, problem.isClosed ? "1" : "");
    const Variant& variant = problem.position().variant();
    for (const Square point : problem.forbidden)
        addIfAny(forbiddenProperty, dialectOf(variant.game).sgfMove(variant, point));
    if (problem.goal == Goal::Forbidden && problem.forbidden.empty())
        values.push_back({std::string(forbiddenProperty), {}});

    Game record = problem.game.atMainLineEnd();
    record.addNotes(NodeId::Root, {problem.comment, foreignTextOf(values)});
    return sgfText(record);
}

std::optional<Problem> fromProblemText(std::string_view text)
{
    auto record = fromSgfText(text);
    if (!record)
        return std::nullopt;
    record->goTo(NodeId::Root);
    try {
        return problemAtCursor(*record);
    } catch (const ReadFailure&) {
        return std::nullopt;
    }
}

bool statesGoal(const Game& record)
{
    return !propertyOf(record.tree().notes(NodeId::Root), goalProperty).empty();
}

Problem problemAtCursor(const Game& record)
{
    const Position& position = record.position();
    if (position.isOver())
        throw ReadFailure(ReadError::Cause::NoProblem);
    const Notes& root = record.tree().notes(NodeId::Root);
    const std::vector<ForeignValue> values = foreignValuesOf(root);
    const Prover& prover = proverOf(position.variant().game);
    Problem problem{.game = Game(position),
                    .title = titleIn(values),
                    .hint = propertyOf(root, hintProperty),
                    .comment = record.tree().notes(record.commentedNode()).comment,
                    .theme = propertyOf(root, themeProperty),
                    .isClosed = propertyOf(root, closedProperty) == "1"};

    const std::string stated = propertyOf(root, goalProperty);
    if (stated.empty()) {
        std::vector<Move> line = lineAhead(record);
        if (position.traits().recordsMayPass)
            line.erase(std::ranges::find(line, Move::pass()), line.end());
        problem.goal = prover.goalShownBy(position, line);
        problem.setAnswers({line});
    } else {
        const auto goal = findByName(allGoals, text::lowered(text::trimmed(stated)));
        if (!goal || std::ranges::count(prover.goalsFor(position), *goal) == 0)
            throw ReadFailure(ReadError::Cause::UnfitGoal, stated);
        problem.goal = *goal;
        if (goal == Goal::Forbidden) {
            problem.game = Game(Position(position.variant(), position.board(), Color::Black));
            problem.forbidden = forbiddenIn(values, problem.position());
        } else {
            problem.setAnswers(allLinesOf(record));
        }
    }
    problem.isClosed = problem.isClosed && problem.game.hasNext();
    requireNoFoul(problem);
    return problem;
}

} // namespace banmen
