#include "library/coach_store.h"

#include "coach/speech.h"
#include "coach/tutor.h"
#include "formats/io/text.h"
#include "formats/plain/move_names.h"
#include "formats/sgf/sgf.h"
#include "library/game_store.h"
#include "library/problems/problem_text.h"
#include "library/query.h"
#include "rules/notation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace banmen {
namespace {

std::vector<Square> squaresIn(const Position& position, const QString& names)
{
    std::vector<Square> squares;
    for (const Move move : movesIn(position.variant(), names)) {
        if (position.board().contains(move.square()))
            squares.push_back(move.square());
    }
    return squares;
}

bool isPlayable(Position position, const std::vector<Move>& line)
{
    for (const Move move : line) {
        if (position.checkRecorded(move))
            return false;
        position = position.after(move);
    }
    return !line.empty();
}

QJsonObject toJson(const Variant& variant, const MoveReview& review)
{
    QJsonObject object{{"label", text::toQString(nameOf(review.label))},
                       {"bestChance", review.bestChance},
                       {"playedChance", review.playedChance},
                       {"bestLine", namesOf(variant, review.bestLine)},
                       {"playedLine", namesOf(variant, review.playedLine)},
                       {"exact", review.exact},
                       {"bestScore", review.bestScore},
                       {"playedScore", review.playedScore},
                       {"hopeless", review.isHopeless},
                       {"proved", review.isProved},
                       {"edition", review.edition}};
    if (review.isDeep)
        object["deep"] = true;
    if (review.isFromBook)
        object["book"] = true;
    if (review.bestHolds)
        object["holds"] = true;
    if (review.loss)
        object["loss"] = *review.loss;
    if (review.reason) {
        const auto& [idea, wording, squares, better] = *review.reason;
        object["reason"] = text::toQString(idea->id);
        object["marks"] = namesOf(variant, {squares.begin(), squares.end()});
        object["betterMarks"] = namesOf(variant, {better.begin(), better.end()});
        object["wording"] = text::toQString(wording->id);
    }
    return object;
}

/// Nothing unless its claims hold. Earlier editions numbered their wordings, so for those any of
/// the idea's will do.
std::optional<Reason> reasonIn(const Position& position, const MoveReview& review,
                               const QJsonObject& object)
{
    const Idea* idea = findIdea(tutorOf(position.variant().game).ideaTable(),
                                object["reason"].toString().toStdString());
    if (idea == nullptr)
        return std::nullopt;
    const Evidence evidence(position, review);
    const std::string id = object["wording"].toString().toStdString();
    std::optional<Reason> inPart;
    for (const Wording& wording : idea->wordings) {
        if (!id.empty() && id != wording.id)
            continue;
        Reason reason{idea, &wording, squaresIn(position, object["marks"].toString()),
                      squaresIn(position, object["betterMarks"].toString())};
        if (!evidence.supportsInPart(reason))
            continue;
        if (!id.empty() || evidence.supports(reason))
            return reason;
        inPart = inPart.value_or(reason);
    }
    return inPart;
}

/// Nothing unless it is a sound review of this move.
std::optional<MoveReview> fromJson(const Position& position, Move move, const QJsonObject& object)
{
    const auto label = findByName(allLabels, object["label"].toString().toStdString());
    MoveReview review{.label = label.value_or(Label::Good),
                      .bestChance = std::clamp(object["bestChance"].toDouble(), 0.0, 1.0),
                      .playedChance = std::clamp(object["playedChance"].toDouble(), 0.0, 1.0),
                      .bestLine = movesIn(position.variant(), object["bestLine"].toString()),
                      .playedLine = movesIn(position.variant(), object["playedLine"].toString()),
                      .exact = object["exact"].toBool(),
                      .bestScore = object["bestScore"].toDouble(),
                      .playedScore = object["playedScore"].toDouble(),
                      .isHopeless = object["hopeless"].toBool(),
                      .isProved = object["proved"].toBool(),
                      .isDeep = object["deep"].toBool(),
                      .isFromBook = object["book"].toBool(),
                      .bestHolds = object["holds"].toBool(),
                      .edition = object["edition"].toInt(1)};
    if (!label || !isPlayable(position, review.bestLine) || !isPlayable(position, review.playedLine)
        || review.playedLine.front() != move)
        return std::nullopt;
    if (object.contains(u"loss"))
        review.loss = std::clamp<double>(object["loss"].toDouble(), 0,
                                         2 * position.board().size() * position.board().size());
    review.reason = reasonIn(position, review, object);
    return review;
}

/// A problem has an exercise of its own beside its position's, whatever its words and answers are.
QVariant keyOf(const Exercise& exercise)
{
    const auto problem = fromProblemText(exercise.problem);
    return textValue(problem ? problemText({Game(exercise.position), problem->goal})
                             : sgfText(Game(exercise.position)));
}

struct StoredReview {
    Review review;
    bool isDamaged = false;
};

StoredReview parseReview(const QVariant& text, const Game& game)
{
    const auto document = QJsonDocument::fromJson(text.toString().toUtf8());
    const QJsonArray moves = document.array();
    Review review(game);
    bool isDamaged = !text.isNull() && !document.isArray();
    for (int ply = 0; ply < std::min<qsizetype>(review.plies(), moves.size()); ++ply) {
        const QJsonObject move = moves[ply].toObject();
        if (move["move"] != namesOf(game.variant(), {review.move(ply)}))
            break;
        if (auto found = fromJson(review.position(ply), review.move(ply), move))
            review.set(ply, std::move(*found));
        else
            isDamaged = isDamaged || move.size() > 1;
    }
    return {review, isDamaged};
}

StoredReview readReview(Database& database, GameId id, const Game& game)
{
    return parseReview(Query(database, "SELECT moves FROM reviews WHERE game_id = ?").single({id}),
                       game);
}

} // namespace

QString reviewText(const Review& review)
{
    const Variant& variant = review.position(0).variant();
    QJsonArray moves;
    for (int ply = 0; ply < review.plies(); ++ply) {
        QJsonObject move = review.at(ply) ? toJson(variant, *review.at(ply)) : QJsonObject();
        move["move"] = namesOf(variant, {review.move(ply)});
        moves << move;
    }
    return QString::fromUtf8(QJsonDocument(moves).toJson(QJsonDocument::Compact));
}

Review reviewFromText(const QString& text, const Game& game)
{
    return parseReview(text, game).review;
}

void saveReview(Database& database, GameId id, const Review& review)
{
    database.write([&] {
        Query(database, "INSERT OR REPLACE INTO reviews SELECT id, ? FROM games WHERE id = ?")
            .run({reviewText(review), id});
    });
}

Review loadReview(Database& database, GameId id, const Game& game)
{
    return readReview(database, id, game).review;
}

bool hasDamagedReview(Database& database, GameId id)
{
    return readReview(database, id, loadMainLine(database, id).value_or(Game())).isDamaged;
}

void saveExercise(Database& database, const Exercise& exercise, QDate today)
{
    const Position& position = exercise.position;
    const QString lastMove =
        exercise.lastMove ? namesOf(position.variant(), {*exercise.lastMove}) : QStringLiteral("");
    database.write([&] {
        Query(database, "INSERT OR REPLACE INTO exercises VALUES (?, ?, ?, ?, ?, ?)")
            .run({keyOf(exercise), lastMove, exercise.streak,
                  today.addDays(daysOfRest(exercise.streak)).toJulianDay(),
                  textValue(exercise.problem), database.player()});
    });
}

void deleteExercise(Database& database, const Exercise& exercise)
{
    database.write([&] {
        Query(database, "DELETE FROM exercises WHERE position = ? AND player = ?")
            .run({keyOf(exercise), database.player()});
    });
}

PracticePlan practicePlan(Database& database, QDate today)
{
    PracticePlan plan;
    Query row(database,
              "SELECT position, last_move, streak, due, problem FROM exercises WHERE player = ? "
              "ORDER BY due, streak = 0, rowid");
    for (row.run({database.player()}); row.next();) {
        const auto game = fromSgfText(row[0].toString().toStdString());
        if (!game) {
            ++plan.unreadable;
        } else if (row[3].toLongLong() > today.toJulianDay()) {
            plan.next = plan.next.value_or(QDate::fromJulianDay(row[3].toLongLong()));
        } else if (const Position& position = game->position(); !position.isOver()) {
            const std::vector<Square> last = squaresIn(position, row[1].toString());
            plan.due.push_back({position, row[2].toInt(),
                                last.empty() ? std::nullopt : std::optional(last.front()),
                                row[4].toString().toStdString()});
            plan.missedToday +=
                row[2].toInt() == 0 && row[3].toLongLong() == today.toJulianDay() ? 1 : 0;
        }
    }
    return plan;
}

} // namespace banmen
