#pragma once

#include "jobs/background_job.h"
#include "library/problems/problem_file.h"
#include "study/problems/problem_sources.h"
#include "study/problems/results_table.h"

namespace banmen {

class Library;

/// What came of opening a file as a set.
struct SetOpening {
    QString fileName;
    int problems = 0;
    GameKind game = {};
    std::vector<BadProblem> bad = {};
    std::optional<ReadError> error = {};
    Warnings warnings = {};
};

/// The library's problem sets, of which one is open with the player's results. It reads nothing
/// before the first reload().
class ProblemShelf : public QObject {
    Q_OBJECT

public:
    explicit ProblemShelf(Library& library) : m_library(library) {}

    [[nodiscard]] bool isLoaded() const { return m_isLoaded; }
    [[nodiscard]] std::vector<SetEntry> setsOf(GameKind game) const;
    /// Null if none is open.
    [[nodiscard]] const std::shared_ptr<const ProblemSet>& current() const { return m_state.set; }
    [[nodiscard]] const ProblemResults& results() const { return m_state.results; }
    [[nodiscard]] int solvedCount() const;
    /// The first that the player has not solved, or else the very first.
    [[nodiscard]] int nextProblem() const;

    void reload();
    void open(SetId id);
    /// Opens the set of that game that was open last, or else its newest.
    void openOneOf(GameKind game);
    /// Adds a file's problems as a set, which then opens.
    void openFile(const QString& path, const ReadOptions& options);

    /// To the set of that title, which is made if need be and then opens.
    void addTo(GameKind game, const QString& title, const std::vector<Problem>& problems);
    void create(GameKind game, const QString& title);
    void rename(const SetEntry& renamed);
    void remove(const SetEntry& entry);
    // These two are for the open set.
    void addPuzzles(const PuzzleOrder& order, int most, std::uint64_t seed);
    void addMistakes(ProfileId player, int most);

    void replace(const ProblemPlace& place, const Problem& problem);
    void removeProblems(const std::vector<ProblemPlace>& places);
    void move(const ProblemPlace& place, int by);

    void askTable(const QObject* asker, const std::function<void(const ResultsTable&)>& answer);
    void addPupil(const PlayerResults& sent);
    void forgetPupil(ProfileId pupil);

signals:
    void changed();
    void fileOpened(const banmen::SetOpening& opening);
    void added(int count, const QString& title);
    /// Nothing was added, since the set is full or has been removed.
    void refused();

private:
    struct State {
        std::vector<SetEntry> sets;
        std::shared_ptr<const ProblemSet> set;
        ProblemResults results;
    };
    /// Returns the set that is to be open afterwards.
    using Change = std::function<SetId(Database&)>;

    void change(const Change& work, std::optional<GameKind> fallback = {});
    void add(const SetEntry& entry, const std::function<std::vector<Problem>(Database&)>& find);

    Library& m_library;
    State m_state;
    bool m_isLoaded = false;
    /// The open set as the library's thread has it, so that requests can follow each other.
    struct Open {
        SetId id = 0;
        std::shared_ptr<const ProblemSet> lastRead = std::make_shared<ProblemSet>();
    };
    std::shared_ptr<Open> m_open = std::make_shared<Open>();
    std::map<GameKind, SetId> m_lastOpen;
    BackgroundJob m_reading{QThread::LowPriority};
};

} // namespace banmen
