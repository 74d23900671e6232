#include "library/game_matcher.h"

#include "formats/record/comment_index.h"
#include "formats/sgf/sgf.h"
#include "library/fingerprint.h"
#include "library/listings.h"

#include <algorithm>

namespace banmen {

namespace {

bool holdsAll(const MoveTree& tree, NodeId node, const MoveTree& part, NodeId partNode)
{
    const Notes& notes = tree.notes(node);
    const Notes& wanted = part.notes(partNode);
    if (!CommentIndex().holds(notes.comment, wanted.comment)
        || notes.foreign.find(wanted.foreign) == std::string::npos)
        return false;
    for (auto child = part.firstChild(partNode); child; child = part.nextSibling(*child)) {
        auto same = tree.firstChild(node);
        while (same && tree.move(*same) != part.move(*child))
            same = tree.nextSibling(*same);
        if (!same || !holdsAll(tree, *same, part, *child))
            return false;
    }
    return true;
}

/// A condition on `games`.
QString mayStandFor(const GameMatcher::Wanted& wanted)
{
    return QStringLiteral("(games.player = %1 OR shared AND %2 OR %3)")
        .arg(QString::number(wanted.player), QString::number(wanted.isShared ? 1 : 0),
             isListedFor(wanted.player));
}

bool isLaterState(const Game& later, const Game& earlier, bool hasSameId)
{
    const GameInfo& now = later.info();
    const GameInfo& then = earlier.info();
    // Of two games of one day, a short one may begin like a longer one. Only the same id makes it
    // likely that a result was taken back, or that the players were changed.
    const bool hasSameFacts =
        hasSameId
        || (now.players == then.players && (!then.declared || now.declared == then.declared));
    return later.start() == earlier.start() && now.event == then.event && now.date == then.date
           && hasSameFacts && holdsAllOf(later.tree(), earlier.tree());
}

} // namespace

bool holdsAllOf(const MoveTree& tree, const MoveTree& part)
{
    return holdsAll(tree, NodeId::Root, part, NodeId::Root);
}

std::optional<GameId> GameMatcher::takeSame(Database& database, const Wanted& wanted)
{
    const std::size_t hash = std::hash<std::string_view>()(wanted.sgf) + wanted.player;
    const auto last = m_lastTaken.find(hash);
    Query rows(database, QStringLiteral(R"(
        SELECT id FROM games CROSS JOIN records ON game_id = id
        WHERE fingerprint = ? AND id > ? AND deleted_at IS NULL AND sgf = CAST(? AS TEXT) AND %1
        ORDER BY id)")
                             .arg(mayStandFor(wanted)));
    for (rows.run({wanted.fingerprint, last == m_lastTaken.end() ? 0 : last->second,
                   longTextValue(wanted.sgf)});
         rows.next();) {
        const GameId id = m_lastTaken[hash] = rows[0].toLongLong();
        if (m_taken.insert(id).second)
            return id;
    }
    return std::nullopt;
}

std::optional<GameId> GameMatcher::takeLater(Database& database, const Wanted& wanted)
{
    if (!m_isListed)
        listTheRest(database);

    // A bound on the work for a day of very many games. Those past it are taken to be missing.
    constexpr std::size_t mostCandidates = 40;
    std::vector<GameId> candidates;
    Query fits(database,
               QStringLiteral("SELECT %1 FROM games WHERE id = ?").arg(mayStandFor(wanted)));
    const auto consider = [&](Index& index, qint64 key) {
        for (auto each = index.lower_bound(key);
             each != index.end() && each->first == key && candidates.size() < mostCandidates;) {
            if (m_taken.contains(each->second))
                each = index.erase(each);
            else if (const GameId id = (each++)->second; fits.single({id}).toBool())
                candidates.push_back(id);
        }
    };
    consider(m_byFingerprint, wanted.fingerprint);
    if (const auto game = m_hasTextFingerprints ? fromSgfText(wanted.sgf) : std::nullopt)
        consider(m_byFingerprint, textFingerprintOf(*game));
    consider(m_playedByDay, wanted.day);
    std::ranges::stable_partition(candidates, [&](GameId id) { return id == wanted.id; });

    const auto earlier = candidates.empty() ? std::nullopt : fromSgfText(wanted.sgf);
    for (const GameId id : earlier ? candidates : std::vector<GameId>()) {
        const QByteArray sgf =
            Query(database, "SELECT CAST(sgf AS BLOB) FROM records WHERE game_id = ?")
                .single({id})
                .toByteArray();
        if (const auto later = fromSgfText({sgf.cbegin(), sgf.cend()});
            later && isLaterState(*later, *earlier, id == wanted.id)) {
            take(id);
            return id;
        }
    }
    return std::nullopt;
}

void GameMatcher::listTheRest(Database& database)
{
    Query rows(
        database,
        "SELECT id, fingerprint, day, imported FROM games ORDER BY deleted_at IS NOT NULL, id");
    for (rows.run(); rows.next();) {
        const GameId id = rows[0].toLongLong();
        if (m_taken.contains(id))
            continue;
        m_byFingerprint.emplace(rows[1].toLongLong(), id);
        // The fingerprint of a game that is played here changes with each move.
        if (!rows[3].toBool())
            m_playedByDay.emplace(rows[2].toLongLong(), id);
    }
    m_isListed = true;
    m_hasTextFingerprints = hasTextFingerprints(database);
}

} // namespace banmen
