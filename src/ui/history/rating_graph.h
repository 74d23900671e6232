#pragma once

#include "play/ratings.h"

#include <QWidget>

namespace banmen {

/// The rating at one game after each rated result, among the ratings of the levels.
class RatingGraph : public QWidget {
    Q_OBJECT

public:
    RatingGraph(const Ratings& ratings, GameKind game, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const Ratings& m_ratings;
    GameKind m_game;
    std::vector<Ratings::Step> m_steps;
};

} // namespace banmen
