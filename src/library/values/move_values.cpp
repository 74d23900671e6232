#include "library/values/move_values.h"

#include "coach/tutor.h"
#include "engine/mirror_images.h"

namespace banmen {

namespace {

std::vector<MoveValue> analysedBy(const QString& engine, ValueShelf& shelf,
                                  const Position& position)
{
    std::vector<MoveValue> values;
    for (const auto& [value, isBackedUp] : shelf.recall(position, engine).ranking()) {
        values.push_back({.name = engine,
                          .candidate = value.candidate,
                          .depth = value.effort.depth,
                          .isBackedUp = isBackedUp});
        values.back().candidate.exact = value.candidate.exact && engine.isEmpty();
    }
    return values;
}

void addImported(std::vector<MoveValue>& values, ValueShelf& shelf, const Position& position)
{
    for (const BookInfo& book : shelf.books()) {
        std::vector<BookMove> moves = shelf.movesAt(book, position);
        std::ranges::stable_sort(moves, std::greater(), &BookMove::score);
        for (const BookMove& move : moves)
            values.push_back(
                {.source = MoveValue::Source::Imported,
                 .name = book.name,
                 .candidate = {move.move, static_cast<double>(move.score), false, {move.move}},
                 .depth = move.depth,
                 .bound = move.bound,
                 .format = book.format});
    }
}

} // namespace

std::vector<MoveValue> valuesAt(ValueShelf& shelf, const Position& position)
{
    const GameKind game = position.variant().game;
    std::vector<MoveValue> values;
    std::vector<MoveValue> glances;
    for (const MoveValue& own : analysedBy({}, shelf, position)) {
        const bool isThorough =
            own.candidate.exact || own.depth + 1 >= tutorOf(game).bookStyle().depth;
        (isThorough ? values : glances).push_back(own);
    }
    const QStringList engines =
        shelf.file().exists() ? shelf.file().enginesAt(position) : QStringList();
    for (const QString& engine : engines) {
        if (!engine.isEmpty())
            std::ranges::copy(analysedBy(engine, shelf, position), std::back_inserter(values));
    }
    addImported(values, shelf, position);
    for (const Candidate& move :
         MirrorImages(position).distinct(makeEngine(game)->bookMoves(position), everyMove))
        values.push_back({.source = MoveValue::Source::Book, .candidate = move});
    values.insert(values.end(), glances.begin(), glances.end());
    return values;
}

} // namespace banmen
