#pragma once

#include "coach/review.h"
#include "library/game_store.h"

// Changes on Analyse that the user has neither kept nor discarded.
namespace banmen {

/// Which row a draft has, and which save of it the holder has seen. Zero before the first save.
struct DraftKey {
    qint64 id = 0;
    qint64 revision = 0;
};

struct Draft {
    DraftKey key;
    /// With the key of the stored game that it changes, if any.
    StoredGame changed;
    Review review = Review();
};

/// If another window has saved or deleted that draft meanwhile, this one gets a new row.
[[nodiscard]] DraftKey saveDraft(Database& database, DraftKey key, GameId changedId,
                                 const Game& game);
void saveDraftReview(Database& database, DraftKey key, const Review& review);
/// Unless another window has saved it meanwhile.
void deleteDraft(Database& database, DraftKey key);
/// The newest that can be read, leaving out the one with this id.
[[nodiscard]] std::optional<Draft> latestDraft(Database& database, qint64 exceptId);

/// Whether a draft or the stored game `changedId` has all that `game` has, or a game is just that.
[[nodiscard]] bool holdsDraft(Database& database, const Game& game, GameId changedId);

} // namespace banmen
