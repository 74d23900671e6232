#include "text/annotated_game.h"

#include "formats/dialect.h"
#include "formats/record/comment_index.h"
#include "formats/record/foreign_values.h"
#include "text/coach_messages.h"

#include <QStringList>

#include <algorithm>

namespace banmen {
namespace {

constexpr std::size_t mostPliesOfLine = 12;

void addComment(Game& game, NodeId node, QStringList lines)
{
    lines.removeAll(QString());
    const std::string comment = lines.join(u'\n').toStdString();
    if (!CommentIndex().holds(game.tree().notes(node).comment, comment))
        game.addNotes(node, {comment});
}

void addMarks(Game& game, NodeId node, const MoveReview& move)
{
    if (move.label == Label::Inaccuracy)
        editForeign(game, node, [](std::vector<ForeignValue>& values) {
            if (std::ranges::count(values, "DO", &ForeignValue::name) == 0)
                values.push_back({"DO", ""});
        });
    else
        setProperty(game, node, "BM", move.label == Label::Blunder ? "2" : "1");
    if (!move.reason || !propertyOf(game.tree().notes(node), "SQ").empty())
        return;
    editForeign(game, node, [&](std::vector<ForeignValue>& values) {
        for (const Square square : move.reason->squares)
            values.push_back(
                {"SQ", dialectOf(game.variant().game).sgfMove(game.variant(), square)});
    });
}

void addBetterLine(Game& game, NodeId before, const std::vector<Move>& line)
{
    game.editTree([&](MoveTree& tree) {
        for (const Move move : std::span(line).first(std::min(line.size(), mostPliesOfLine)))
            before = tree.add(before, move);
    });
    // This adds the pass that the last move may force.
    game.goTo(before);
}

} // namespace

Game annotatedGame(Game game, const Review& review)
{
    const std::vector<NodeId> line = game.tree().pathTo(game.mainLineEnd());
    if (review.reviewedCount() > 0)
        addComment(game, NodeId::Root,
                   {CoachMessages::accuracies(review), CoachMessages::discsLost(review)});
    for (int ply = 0; ply < review.plies(); ++ply) {
        const auto& move = review.at(ply);
        if (!move)
            continue;
        const NodeId node = line[ply];
        const Position& position = review.position(ply);
        if (const auto score = review.blackScore(ply + 1))
            setProperty(game, node, "V", QString::number(*score, 'f', 1).toStdString());
        if (move->label != Label::Inaccuracy && !move->isMistake())
            continue;
        addMarks(game, node, *move);
        addComment(game, node,
                   {CoachMessages::headline(review, ply),
                    CoachMessages::scoreChange(position, *move), CoachMessages::cost(*move),
                    CoachMessages::advice(position, *move)});
        if (move->bestLine.front() != review.move(ply))
            addBetterLine(game, game.tree().parent(node), move->bestLine);
    }
    return game.atMainLineEnd();
}

} // namespace banmen
