#pragma once

#include "library/catalog.h"

#include <QTableWidget>

namespace banmen {

/// Wins, losses and draws: a total for each game and colour, then each level.
class TallyTable : public QTableWidget {
    Q_OBJECT

public:
    explicit TallyTable(QWidget* parent = nullptr);

    void showTallies(const std::vector<Tally>& tallies);
};

} // namespace banmen
