#include "study/value_tree.h"

#include "coach/tutor.h"
#include "engine/mirror_images.h"
#include "formats/record/labels.h"
#include "rules/symmetry.h"
#include "text/coach_messages.h"

#include <QRegularExpression>

#include <set>

namespace banmen {

namespace {

NodeId addMoves(MoveTree& tree, NodeId node, const std::vector<Move>& moves)
{
    for (const Move move : moves)
        node = tree.add(node, move);
    return node;
}

/// As far as it can be played, and with any pass that it ends by forcing.
std::vector<Move> playable(const Position& position, const std::vector<Move>& line)
{
    Game game(position);
    for (const Move move : line) {
        if (move.isPass())
            continue;
        if (game.check(move))
            break;
        game.play(move);
    }
    return game.moves();
}

void labelValues(Game& game, NodeId node, const Position& position,
                 const std::vector<Candidate>& moves)
{
    static const QRegularExpression value(QStringLiteral("^([+−±][0-9.]+|[0-9]+%|0|0\\.0)$"));
    const std::vector<PointLabel> labels = labelsOf(game, node);
    for (const Candidate& move : moves) {
        const auto old = std::ranges::find(labels, move.move, &PointLabel::square);
        if (old == labels.end() || value.match(QString::fromStdString(old->text)).hasMatch())
            setLabel(game, node, {move.move, CoachMessages::score(position, move).toStdString()});
    }
}

} // namespace

std::vector<ValuedPosition> valuesBelow(ValueShelf& shelf, const Position& position,
                                        const QString& engine)
{
    constexpr std::size_t mostPositions = 300;
    const double costOfMove = tutorOf(position.variant().game).bookStyle().costOfMove;
    std::vector<ValuedPosition> found;
    std::set<std::uint64_t> seen;
    StoredValues store(shelf.file(), engine);
    for (std::multimap<double, std::vector<Move>> open{{0, {}}};
         !open.empty() && found.size() < mostPositions;) {
        const auto next = open.extract(open.begin());
        const Position reached = position.afterLine(next.mapped());
        if (reached.isOver() || !seen.insert(CanonicalPosition(reached).key()).second)
            continue;
        const Evaluation evaluation = found.empty() ? shelf.recall(reached, engine)
                                                    : store.find(reached).value_or(Evaluation());
        std::vector<Candidate> moves;
        for (const RankedMove& move : evaluation.ranking())
            moves.push_back(move.value.candidate);
        moves = MirrorImages(reached).distinct(
            moves, reached.traits().fewLegalMoves ? everyMove : AnalysisOptions::mostLines);
        for (const Candidate& move : moves) {
            std::vector<Move> path = next.mapped();
            std::ranges::copy(playable(reached, {move.move}), std::back_inserter(path));
            open.emplace(next.key() + moves.front().score - move.score + costOfMove, path);
        }
        if (!moves.empty())
            found.push_back({next.mapped(), moves});
    }
    return found;
}

Game withValues(Game game, const std::vector<ValuedPosition>& values, int lines)
{
    const Position start = game.position();
    const auto goesOn = [&](const ValuedPosition& from, Square move) {
        return std::ranges::any_of(values, [&](const ValuedPosition& other) {
            return other.path.size() > from.path.size()
                   && other.path[from.path.size()] == Move(move)
                   && std::equal(from.path.begin(), from.path.end(), other.path.begin());
        });
    };

    std::vector<NodeId> nodes;
    game.editTree([&](MoveTree& tree) {
        for (const ValuedPosition& each : values) {
            nodes.push_back(addMoves(tree, game.cursor(), each.path));
            const Position position = start.afterLine(each.path);
            const auto count =
                std::min<std::size_t>(each.path.empty() ? lines : 1, each.moves.size());
            for (const Candidate& move : std::span(each.moves).first(count)) {
                addMoves(tree, nodes.back(),
                         playable(position, goesOn(each, move.move) ? std::vector<Move>{move.move}
                                                                    : move.line));
            }
        }
    });
    Game walker = game;
    for (std::size_t index = 0; index < values.size(); ++index) {
        walker.goTo(nodes[index]);
        labelValues(game, walker.commentedNode(), walker.position(), values[index].moves);
    }
    return game;
}

} // namespace banmen
