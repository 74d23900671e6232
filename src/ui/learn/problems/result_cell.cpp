#include "ui/learn/problems/result_cell.h"

#include "text/problem_messages.h"

namespace banmen {

TextTableModel::Cell resultCell(const std::optional<ProblemResult>& result)
{
    if (!result)
        return {QStringLiteral("–"), QPalette::Dark};
    TextTableModel::Cell cell{ProblemMessages::result(*result)};
    if (!result->isSolved)
        cell.ink = QPalette::LinkVisited;
    else if (!result->isMissed() && !result->wasHelped)
        cell.ink = QPalette::Link;
    return cell;
}

} // namespace banmen
