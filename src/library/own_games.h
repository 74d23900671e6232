#pragma once

#include "coach/review.h"
#include "library/game_summary.h"

#include <QDate>

namespace banmen {

class Database;

/// A game that the player finished against the CPU, marked as theirs, or has a name in.
/// A game whose main line is no longer what was played is nobody's.
struct OwnGame {
    GameId id = 0;
    QDate day;
    Color color = Color::Black;
    Game game; ///< The main line, with the cursor at its end.
    Review review;
};

enum class OwnGames : std::uint8_t { All, WithReview };

/// The latest first. Unreadable ones are left out.
[[nodiscard]] std::vector<OwnGame> ownGames(Database& database, GameKind game, OwnGames which,
                                            int most);

struct NameCount {
    QString name;
    int games = 0;
};

/// The names of people in the player's History, the most frequent first.
[[nodiscard]] std::vector<NameCount> playerNames(Database& database);

} // namespace banmen
