#include "library/problems/set_store.h"

#include "formats/io/text.h"
#include "formats/reading/limits.h"
#include "formats/sgf/bracket_syntax.h"
#include "library/database.h"
#include "library/problems/problem_text.h"
#include "library/profile_store.h"
#include "library/query.h"
#include "rules/notation.h"

#include <QUuid>

#include <set>
#include <unordered_map>

namespace banmen {

namespace {

using Trees = std::vector<std::string>;

Trees treesOf(std::string_view sgf)
{
    Trees trees;
    for (const Section& section : splitTrees(sgf))
        trees.push_back(std::string(section.bytes) + '\n');
    return trees;
}

std::string joinedTrees(const Trees& trees)
{
    std::string text;
    for (const std::string& tree : trees)
        text += tree;
    return text;
}

std::optional<Trees> storedTrees(Database& database, SetId id)
{
    Query row(database, "SELECT CAST(sgf AS BLOB) FROM problem_sets WHERE id = ?");
    return row.run({id}).next() ? std::optional(treesOf(row[0].toByteArray().toStdString()))
                                : std::nullopt;
}

void storeTrees(Database& database, SetId id, const Trees& trees)
{
    const std::string sgf = joinedTrees(trees);
    Query(database, "UPDATE problem_sets SET sgf = CAST(? AS TEXT) WHERE id = ?")
        .run({longTextValue(sgf), id});
}

/// Reads and writes in one transaction, so that two windows keep each other's changes.
bool editSet(Database& database, SetId id, const std::function<void(Trees&)>& edit)
{
    bool isDone = false;
    database.write([&] {
        auto trees = storedTrees(database, id);
        const std::size_t before = trees ? trees->size() : 0;
        if (trees)
            edit(*trees);
        isDone = trees && trees->size() <= std::max<std::size_t>(limits::problemsInSet, before);
        if (isDone)
            storeTrees(database, id, *trees);
    });
    return isDone;
}

Trees::iterator findTreeAt(Trees& trees, const ProblemPlace& place)
{
    return place.index < std::ssize(trees) && trees[place.index] == place.sgf
               ? trees.begin() + place.index
               : std::ranges::find(trees, place.sgf);
}

QString freeTitle(Database& database, const SetEntry& entry)
{
    const QString base = tidyName(entry.title).left(SetEntry::longestTitle);
    Query taken(database, "SELECT 1 FROM problem_sets WHERE title = ? AND game = ? AND id != ?");
    QString title = base;
    for (int number = 2; !taken.single({title, textValue(nameOf(entry.game)), entry.id}).isNull();
         ++number)
        title = QStringLiteral("%1 (%2)").arg(base, QString::number(number));
    return title;
}

SetId insertSet(Database& database, const QString& uuid, const SetEntry& entry,
                std::string_view sgf)
{
    return Query(database, "INSERT INTO problem_sets VALUES (NULL, ?, ?, ?, CAST(? AS TEXT))")
        .run({uuid, textValue(nameOf(entry.game)),
              textValue(freeTitle(database, entry).toStdString()), longTextValue(sgf)})
        .insertedId();
}

QVariant setWithText(Database& database, std::string_view sgf)
{
    return Query(database, "SELECT id FROM problem_sets WHERE sgf = CAST(? AS TEXT) AND sgf != ''")
        .single({longTextValue(sgf)});
}

} // namespace

ProblemSet ProblemSet::of(const QString& title, std::vector<Problem> problems)
{
    ProblemSet set{{0, problems.at(0).position().variant().game, title}, std::move(problems)};
    for (const Problem& problem : set.problems) {
        set.places.push_back({0, static_cast<int>(set.keys.size()), problemText(problem)});
        set.keys.push_back(text::toQString(problem.key()));
    }
    return set;
}

std::string ProblemSet::text() const
{
    std::string sgf;
    for (const ProblemPlace& place : places)
        sgf += place.sgf;
    return sgf;
}

std::vector<SetEntry> listSets(Database& database)
{
    std::vector<SetEntry> sets;
    Query row(database, "SELECT id, game, title FROM problem_sets ORDER BY id");
    for (row.run(); row.next();)
        sets.push_back(
            {row[0].toLongLong(),
             findByName(allGames, row[1].toString().toStdString()).value_or(allGames.front()),
             row[2].toString()});
    return sets;
}

std::optional<ProblemSet> loadSet(Database& database, SetId id, const ProblemSet& known)
{
    const std::vector<SetEntry> sets = listSets(database);
    const auto entry = std::ranges::find(sets, id, &SetEntry::id);
    auto trees = storedTrees(database, id);
    if (!trees || entry == sets.end())
        return std::nullopt;
    std::unordered_map<std::string_view, std::size_t> knownAt;
    for (std::size_t index = 0; index < known.places.size(); ++index)
        knownAt.emplace(known.places[index].sgf, index);
    ProblemSet set{*entry};
    set.problems.reserve(trees->size());
    for (int index = 0; index < std::ssize(*trees); ++index) {
        const auto same = knownAt.find((*trees)[index]);
        auto problem =
            same == knownAt.end() ? fromProblemText((*trees)[index]) : known.problems[same->second];
        if (!problem) {
            ++set.unreadable;
            continue;
        }
        set.keys.push_back(same == knownAt.end() ? text::toQString(problem->key())
                                                 : known.keys[same->second]);
        set.problems.push_back(std::move(*problem));
        set.places.push_back({id, index, std::move((*trees)[index])});
    }
    return set;
}

SetId addSet(Database& database, const ProblemSet& set)
{
    const std::string sgf = set.text();
    SetId id = 0;
    database.write([&] {
        id = setWithText(database, sgf).toLongLong();
        if (id == 0)
            id = insertSet(database, QUuid::createUuid().toString(QUuid::Id128), set.entry, sgf);
    });
    return id;
}

void renameSet(Database& database, const SetEntry& entry)
{
    database.write([&] {
        Query(database, "UPDATE problem_sets SET title = ? WHERE id = ?")
            .run({textValue(freeTitle(database, entry).toStdString()), entry.id});
    });
}

void deleteSet(Database& database, SetId id)
{
    database.write([&] { Query(database, "DELETE FROM problem_sets WHERE id = ?").run({id}); });
}

bool addProblems(Database& database, SetId id, const std::vector<Problem>& problems)
{
    return editSet(database, id, [&](Trees& trees) {
        std::ranges::transform(problems, std::back_inserter(trees), problemText);
    });
}

bool replaceProblem(Database& database, const ProblemPlace& place, const Problem& problem)
{
    return editSet(database, place.set, [&](Trees& trees) {
        if (const auto old = findTreeAt(trees, place); old != trees.end())
            *old = problemText(problem);
        else
            trees.push_back(problemText(problem));
    });
}

void removeProblems(Database& database, const std::vector<ProblemPlace>& places)
{
    if (places.empty())
        return;
    editSet(database, places.front().set, [&](Trees& trees) {
        for (const ProblemPlace& place : places) {
            if (const auto found = findTreeAt(trees, place); found != trees.end())
                found->clear();
        }
        std::erase(trees, std::string());
    });
}

void moveProblem(Database& database, const ProblemPlace& place, int by)
{
    editSet(database, place.set, [&](Trees& trees) {
        const auto found = findTreeAt(trees, place);
        if (const auto to = found - trees.begin() + by;
            found != trees.end() && to >= 0 && to < std::ssize(trees))
            std::swap(*found, trees[to]);
    });
}

bool restoreSet(Database& database, const QString& uuid, const SetEntry& entry,
                std::string_view sgf)
{
    const QVariant same =
        Query(database, "SELECT id FROM problem_sets WHERE uuid = ?").single({uuid});
    if (same.isNull()) {
        const bool isNew = setWithText(database, sgf).isNull();
        if (isNew)
            insertSet(database, uuid, entry, sgf);
        return isNew;
    }
    // A problem that has been edited since is still the same one.
    const auto identity = [](const std::string& tree) {
        const auto problem = fromProblemText(tree);
        return problem ? problem->key() : tree;
    };
    Trees trees = storedTrees(database, same.toLongLong()).value();
    std::set<std::string> known;
    std::ranges::transform(trees, std::inserter(known, known.end()), identity);
    const std::size_t before = trees.size();
    std::ranges::copy_if(treesOf(sgf), std::back_inserter(trees),
                         [&](const std::string& tree) { return !known.contains(identity(tree)); });
    if (trees.size() > before)
        storeTrees(database, same.toLongLong(), trees);
    return trees.size() > before;
}

} // namespace banmen
