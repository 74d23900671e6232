#include "study/problems/results_table.h"

#include "text/problem_messages.h"

#include <numeric>

namespace banmen {

namespace {

/// A spreadsheet takes a cell that starts with one of these signs for a formula, and one without a
/// letter for a number or a date. An apostrophe before it keeps it text.
QString textCell(const QString& text)
{
    const QString plain = text.normalized(QString::NormalizationForm_KC).trimmed();
    const bool needsGuard = !plain.isEmpty()
                            && (QStringLiteral("=+-@").contains(plain.front())
                                || std::ranges::none_of(plain, [](QChar each) {
                                       return each.isLetter() || each.isSurrogate();
                                   }));
    return u'"' + QString(needsGuard ? u'\'' + text : text).replace(u'"', QStringLiteral("\"\""))
           + u'"';
}

} // namespace

ResultsTable::ResultsTable(std::shared_ptr<const ProblemSet> set,
                           std::vector<PlayerResults> players)
    : m_set(std::move(set)), m_players(std::move(players))
{
    for (PlayerResults& each : m_players)
        each.results = resultsWithin(*m_set, each.results);
    std::erase_if(m_players, [](const PlayerResults& each) {
        return each.player.standing == Profile::Standing::Pupil && each.results.isEmpty();
    });
}

QString ResultsTable::nameOf(int player) const
{
    const QString name = ProblemMessages::name(m_players[player].player);
    const auto namesakes = std::count_if(
        m_players.begin(), m_players.begin() + player,
        [&](const PlayerResults& each) { return ProblemMessages::name(each.player) == name; });
    return namesakes == 0 ? name
                          : QStringLiteral("%1 (%2)").arg(name, QString::number(namesakes + 1));
}

QString ResultsTable::titleOf(int problem) const
{
    const Problem& shown = m_set->problems[problem];
    return shown.title.empty() ? ProblemMessages::task(shown.goal, shown.position())
                               : QString::fromStdString(shown.title);
}

std::optional<ProblemResult> ResultsTable::at(int problem, int player) const
{
    const ProblemResults& results = m_players[player].results;
    const auto found = results.constFind(m_set->keys[problem]);
    return found == results.cend() ? std::nullopt : std::optional(*found);
}

int ResultsTable::solvedBy(int player) const
{
    return static_cast<int>(std::ranges::count_if(m_set->keys, [&](const QString& key) {
        return m_players[player].results.value(key).isSolved;
    }));
}

int ResultsTable::triedBy(int problem) const
{
    return static_cast<int>(std::ranges::count_if(m_players, [&](const PlayerResults& each) {
        return each.results.contains(m_set->keys[problem]);
    }));
}

int ResultsTable::missedBy(int problem) const
{
    int count = 0;
    for (int player = 0; player < std::ssize(m_players); ++player) {
        const auto result = at(problem, player);
        count += result && result->isMissed() ? 1 : 0;
    }
    return count;
}

std::vector<int> ResultsTable::byMisses() const
{
    std::vector<int> order(m_set->problems.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::pair<int, int>> misses(order.size());
    std::ranges::transform(order, misses.begin(), [this](int problem) {
        const int missed = missedBy(problem);
        return std::pair(missed, missed == 0 ? 0 : -triedBy(problem));
    });
    std::ranges::stable_sort(order, std::greater(), [&](int problem) { return misses[problem]; });
    return order;
}

QByteArray ResultsTable::csv() const
{
    QStringList head;
    for (const QString& heading : {tr("Player"), tr("Problem"), tr("Title"), tr("Solved"),
                                   tr("With help"), tr("Tries"), tr("Seconds"), tr("Missed by")})
        head << textCell(heading);
    QStringList lines{head.join(u',')};
    QStringList names;
    for (int player = 0; player < std::ssize(m_players); ++player)
        names << textCell(nameOf(player));
    const auto flag = [](bool isSet) { return QString::number(isSet ? 1 : 0); };
    for (int problem = 0; problem < m_set->count(); ++problem) {
        const QString title = textCell(titleOf(problem));
        const QString missed = QString::number(missedBy(problem));
        for (int player = 0; player < std::ssize(m_players); ++player) {
            const ProblemResult result = at(problem, player).value_or(ProblemResult());
            lines << QStringList{names[player],
                                 QString::number(problem + 1),
                                 title,
                                 flag(result.isSolved),
                                 flag(result.wasHelped),
                                 QString::number(result.tries),
                                 QString::number(
                                     std::chrono::ceil<std::chrono::seconds>(result.time).count()),
                                 missed}
                         .join(u',');
        }
    }
    return (QChar(QChar::ByteOrderMark) + lines.join(u"\r\n") + QStringLiteral("\r\n")).toUtf8();
}

ProblemResults resultsWithin(const ProblemSet& set, const ProblemResults& results)
{
    ProblemResults within;
    for (const QString& key : set.keys) {
        if (const auto found = results.constFind(key); found != results.cend())
            within.insert(key, *found);
    }
    return within;
}

} // namespace banmen
