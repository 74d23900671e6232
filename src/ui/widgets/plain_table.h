#pragma once

#include <QStringList>

class QTableView;
class QTableWidget;

// Tables that are read by the row, not edited.

namespace banmen {

void setUpPlainTable(QTableView& table, int rowHeight);

/// Replaces all of a small table with centred text.
void fillPlainTable(QTableWidget& table, const QStringList& headings,
                    const QList<QStringList>& rows);

} // namespace banmen
