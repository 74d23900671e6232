#pragma once

#include "play/ratings.h"

#include <QWidget>

namespace banmen {

/// The levels in a row: which have been beaten without help, and which is next.
class LadderRow : public QWidget {
    Q_OBJECT

public:
    explicit LadderRow(QWidget* parent = nullptr);

    void showLadder(const Ratings& ratings, GameKind game, std::optional<Level> current);

signals:
    void levelChosen(banmen::Level level);
};

} // namespace banmen
