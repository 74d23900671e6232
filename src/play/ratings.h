#pragma once

#include "coach/ladder.h"
#include "library/result_store.h"

#include <QObject>

#include <map>

namespace banmen {

class Library;

/// The player's rating and ladder at each game, kept up to date with the results in the library.
class Ratings : public QObject {
    Q_OBJECT

public:
    /// The rating after one game.
    struct Step {
        GameId id = 0;
        QDate day;
        Rating rating;
    };

    explicit Ratings(Library& library);

    /// Oldest first. Empty until the library has answered.
    [[nodiscard]] std::vector<Step> history(GameKind game) const;
    [[nodiscard]] Rating current(GameKind game) const;
    /// What a stored game did to the rating, if it is the last that counted.
    [[nodiscard]] std::optional<double> changeBy(GameKind game, GameId id) const;
    [[nodiscard]] Ladder ladder(GameKind game) const;
    /// Without help.
    [[nodiscard]] bool hasBeaten(GameKind game, Level level) const;

    void reload();

signals:
    void changed();

private:
    Library& m_library;
    std::vector<StoredResult> m_results;
    std::map<GameKind, Ladder> m_ladders;
};

} // namespace banmen
