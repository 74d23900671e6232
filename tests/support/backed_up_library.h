#pragma once

#include "library/coach_store.h"
#include "support/private_library.h"

namespace banmen::test {

inline const QDate today(2026, 12, 1);

/// A won game with its review and its result, an unfinished one, two alike from a file, and an
/// exercise. Returns the key of the unfinished one.
inline RecordKey fill(Database& database)
{
    const Game won = againstCpu("e6f4e3f6g5d6e7f5c5");
    Review review(won);
    review.set(0, {.label = Label::Best, .bestLine = {at("e6")}, .playedLine = {at("e6")}});
    saveReview(database, saveGame(database, {}, won, SaveKind::Play).id, review);
    const RecordKey unfinished = saveGame(database, {}, againstCpu("f5d6"), SaveKind::Play);
    importAll(database, "c4c3\nc4c3\n");
    saveExercise(database, {gameFrom("f5").position()}, today);
    return unfinished;
}

inline constexpr StoredCounts everything{.games = 4, .reviews = 1, .exercises = 1, .results = 1};

/// A library with a backup of what fill() puts into it.
struct BackedUp : PrivateLibrary {
    RecordKey unfinished = fill(database);
    QString backup = folder.filePath("backup");

    BackedUp() { database.backUp(backup); }
};

} // namespace banmen::test
