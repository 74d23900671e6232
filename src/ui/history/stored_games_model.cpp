#include "ui/history/stored_games_model.h"

#include <algorithm>

namespace banmen {
namespace {

constexpr int pageRows = 64;
constexpr std::size_t mostPages = 200;

std::vector<GameId> idsOnPage(const std::vector<GameId>& ids, int page)
{
    const auto edge = [&](int at) {
        return ids.begin() + std::min<qsizetype>(at * pageRows, std::ssize(ids));
    };
    return {edge(page), edge(page + 1)};
}

} // namespace

StoredGamesModel::StoredGamesModel(Library& library, QObject* parent)
    : GameListModel(parent), m_library(library)
{
}

void StoredGamesModel::search(const GameFilter& filter)
{
    using Found = std::pair<std::vector<GameId>, Page>;
    const int search = ++*m_latestSearch;
    m_library.ask(
        [filter, search, latest = m_latestSearch](Database& database) {
            if (search != *latest)
                return Found();
            const auto ids = findGames(database, filter);
            return Found(ids, summariesOf(database, idsOnPage(ids, 0)));
        },
        this,
        [this, search](const Found& found) {
            if (search != *m_latestSearch)
                return;
            beginResetModel();
            m_shownSearch = search;
            m_ids = found.first;
            m_pages = {{0, found.second}};
            endResetModel();
        });
}

std::optional<int> StoredGamesModel::rowOf(GameId id) const
{
    const auto found = std::ranges::find(m_ids, id);
    return found == m_ids.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - m_ids.begin()));
}

GameListModel::Entry StoredGamesModel::entryAt(int row) const
{
    const auto page = m_pages.find(row / pageRows);
    // Views ask through const functions, and being asked is how the model learns what is wanted.
    if (page == m_pages.end())
        const_cast<StoredGamesModel*>(this)->fetchPage(row / pageRows);
    else if (!page->second.empty())
        return page->second.at(row % pageRows);
    return {};
}

int StoredGamesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

void StoredGamesModel::fetchPage(int page)
{
    if (m_pages.size() >= mostPages)
        m_pages.clear();
    m_pages[page] = {};
    m_library.ask(
        [ids = idsOnPage(m_ids, page)](Database& database) { return summariesOf(database, ids); },
        this,
        [this, page, search = m_shownSearch](const Page& summaries) {
            if (search != m_shownSearch)
                return;
            m_pages[page] = summaries;
            const int last = page * pageRows + static_cast<int>(summaries.size()) - 1;
            emit dataChanged(index(page * pageRows, 0), index(last, ColumnCount - 1));
        });
}

} // namespace banmen
