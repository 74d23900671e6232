#include "study/problems/problem_shelf.h"

#include "library/library.h"
#include "library/profile_store.h"

#include <QFileInfo>

namespace banmen {

std::vector<SetEntry> ProblemShelf::setsOf(GameKind game) const
{
    std::vector<SetEntry> sets = m_state.sets;
    std::erase_if(sets, [game](const SetEntry& set) { return set.game != game; });
    return sets;
}

int ProblemShelf::solvedCount() const
{
    return static_cast<int>(std::ranges::count_if(
        current()->keys, [this](const QString& key) { return results().value(key).isSolved; }));
}

int ProblemShelf::nextProblem() const
{
    const std::vector<QString>& keys = current()->keys;
    const auto open = std::ranges::find_if(
        keys, [this](const QString& key) { return !results().value(key).isSolved; });
    return open == keys.end() ? 0 : static_cast<int>(open - keys.begin());
}

void ProblemShelf::reload()
{
    change([open = m_open](Database&) { return open->id; });
}

void ProblemShelf::open(SetId id)
{
    change([id](Database&) { return id; });
}

void ProblemShelf::openOneOf(GameKind game)
{
    change(
        [open = m_open, last = m_lastOpen[game], game](Database& database) {
            const auto isOpen = [&](const SetEntry& set) {
                return set.id == open->id && set.game == game;
            };
            return std::ranges::any_of(listSets(database), isOpen) ? open->id : last;
        },
        game);
}

void ProblemShelf::openFile(const QString& path, const ReadOptions& options)
{
    m_reading.start(
        [this, path, options](const std::stop_token& stop, const BackgroundJob::Reply& reply) {
            const ProblemFile file = readProblems(GameFile::open(path, options),
                                                  [&](double) { return !stop.stop_requested(); });
            std::vector<Problem> problems = file.problems();
            const auto set = std::make_shared<const ProblemSet>(
                problems.empty()
                    ? ProblemSet()
                    : ProblemSet::of(QFileInfo(path).completeBaseName(), std::move(problems)));
            const SetOpening opening{QFileInfo(path).fileName(), set->count(), set->entry.game,
                                     file.badProblems(),         file.error,   file.warnings};
            reply([this, set, opening] {
                if (set->count() == 0) {
                    emit fileOpened(opening);
                    return;
                }
                change([set, open = m_open](Database& database) {
                    open->lastRead = set;
                    return addSet(database, *set);
                });
                m_library.ask([](Database&) { return true; }, this,
                              [this, opening](bool) {
                                  if (!m_library.problem())
                                      emit fileOpened(opening);
                              });
            });
        });
}

void ProblemShelf::addTo(GameKind game, const QString& title, const std::vector<Problem>& problems)
{
    add({0, game, tidyName(title)}, [problems](Database&) { return problems; });
}

void ProblemShelf::create(GameKind game, const QString& title)
{
    change([game, title](Database& database) { return addSet(database, {{0, game, title}}); });
}

void ProblemShelf::rename(const SetEntry& renamed)
{
    m_library.enqueue([renamed](Database& database) { renameSet(database, renamed); });
    reload();
}

void ProblemShelf::remove(const SetEntry& entry)
{
    m_library.enqueue([id = entry.id](Database& database) { deleteSet(database, id); });
    openOneOf(entry.game);
}

void ProblemShelf::addPuzzles(const PuzzleOrder& order, int most, std::uint64_t seed)
{
    add(current()->entry, [set = current(), order, most, seed](Database&) {
        return problemsFromPuzzles(*set, order, most, seed);
    });
}

void ProblemShelf::addMistakes(ProfileId player, int most)
{
    add(current()->entry, [set = current(), player, most](Database& database) {
        return database.asPlayer(player,
                                 [&] { return problemsFromMistakes(database, *set, most); });
    });
}

void ProblemShelf::replace(const ProblemPlace& place, const Problem& problem)
{
    m_library.ask(
        [place, problem](Database& database) { return replaceProblem(database, place, problem); },
        this,
        [this](bool isDone) {
            if (!isDone)
                emit refused();
        });
    reload();
}

void ProblemShelf::removeProblems(const std::vector<ProblemPlace>& places)
{
    m_library.enqueue([places](Database& database) { banmen::removeProblems(database, places); });
    reload();
}

void ProblemShelf::move(const ProblemPlace& place, int by)
{
    m_library.enqueue([place, by](Database& database) { moveProblem(database, place, by); });
    reload();
}

void ProblemShelf::askTable(const QObject* asker,
                            const std::function<void(const ResultsTable&)>& answer)
{
    m_library.ask(
        [set = current()](Database& database) {
            return set ? ResultsTable(set, loadAllResults(database)) : ResultsTable();
        },
        asker, answer);
}

void ProblemShelf::addPupil(const PlayerResults& sent)
{
    m_library.enqueue([sent](Database& database) { addPupilsResults(database, sent); });
}

void ProblemShelf::forgetPupil(ProfileId pupil)
{
    m_library.enqueue([pupil](Database& database) { banmen::forgetPupil(database, pupil); });
}

/// If there is no such set, the newest of the `fallback` game opens.
void ProblemShelf::change(const Change& work, std::optional<GameKind> fallback)
{
    m_library.ask(
        [work, fallback, open = m_open](Database& database) {
            SetId& id = open->id;
            id = work(database);
            State state{listSets(database), {}, loadResults(database, database.player())};
            if (std::ranges::count(state.sets, id, &SetEntry::id) == 0) {
                for (const SetEntry& entry : state.sets)
                    id = entry.game == fallback ? entry.id : id;
            }
            if (auto set = loadSet(database, id, *open->lastRead))
                state.set = open->lastRead = std::make_shared<const ProblemSet>(std::move(*set));
            return state;
        },
        this,
        [this](const State& state) {
            m_state = state;
            m_isLoaded = true;
            if (state.set)
                m_lastOpen[state.set->entry.game] = state.set->entry.id;
            emit changed();
        });
}

/// An entry without an id stands for the set of its title.
void ProblemShelf::add(const SetEntry& entry,
                       const std::function<std::vector<Problem>(Database&)>& find)
{
    m_library.ask(
        [entry, find, open = m_open](Database& database) {
            SetId& id = open->id;
            id = entry.id;
            for (const SetEntry& set : listSets(database))
                id = id == 0 && set.game == entry.game && set.title == entry.title ? set.id : id;
            if (id == 0)
                id = addSet(database, {entry});
            const std::vector<Problem> problems = find(database);
            return addProblems(database, id, problems)
                       ? std::optional(static_cast<int>(problems.size()))
                       : std::nullopt;
        },
        this,
        [this, title = entry.title](std::optional<int> count) {
            if (count)
                emit added(*count, title);
            else
                emit refused();
        });
    reload();
}

} // namespace banmen
