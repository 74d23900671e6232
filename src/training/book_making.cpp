#include "training/book_making.h"

#include "coach/values/book_grower.h"
#include "engine/number_list.h"
#include "engine/opening_book.h"
#include "library/library_problem.h"
#include "library/values/value_file.h"
#include "rules/symmetry.h"

#include <set>

namespace banmen::training {
namespace {

Bytes encoded(const std::vector<BookJob>& jobs, const BookPlan& plan)
{
    Bytes bytes;
    appendNumber(bytes, static_cast<int>(jobs.size()));
    for (const BookJob& job : jobs) {
        const auto variant = std::ranges::find(plan.variants, job.variant) - plan.variants.begin();
        for (const int number : {static_cast<int>(variant), job.positions, job.breadth,
                                 static_cast<int>(job.line.size())})
            appendNumber(bytes, number);
        for (const Square move : job.line) {
            appendNumber(bytes, move.column);
            appendNumber(bytes, move.row);
        }
    }
    return bytes;
}

std::vector<BookJob> jobsIn(const Bytes& bytes, const BookPlan& plan)
{
    NumberReader numbers(bytes);
    std::vector<BookJob> jobs(numbers.next());
    for (BookJob& job : jobs) {
        job.variant = plan.variants.at(numbers.next());
        job.positions = numbers.next();
        job.breadth = numbers.next();
        job.line.resize(numbers.next());
        for (Square& move : job.line)
            move = {numbers.next(), numbers.next()};
    }
    if (!numbers.tookExactlyAll())
        throw std::runtime_error("a list of book jobs is damaged");
    return jobs;
}

void run(const BookJob& job, int depth, ValueStore& store)
{
    Game root{Position(job.variant)};
    for (const Square move : job.line)
        root.play(move);
    BookGrower(store, root, {.depth = depth, .breadth = job.breadth}).growBy(job.positions);
}

std::vector<OpeningBook::Entry> entriesFrom(const Position& start, ValueStore& store)
{
    std::vector<OpeningBook::Entry> entries;
    std::set<std::uint64_t> seen;
    for (std::vector<Position> open{start}; !open.empty();) {
        OpeningBook::Entry entry{open.back(), {}};
        open.pop_back();
        const auto known = entry.position.isOver() ? std::nullopt : store.find(entry.position);
        if (!known || !seen.insert(CanonicalPosition(entry.position).key()).second)
            continue;
        for (const RankedMove& move : known->ranking()) {
            entry.moves.push_back(move.value.candidate);
            open.push_back(positionAfter(entry.position, move.value.candidate.move));
        }
        // Where every listed move has been refuted, one that is not listed is the best.
        if (const auto whole = known->value(entry.position);
            whole && whole->candidate.score <= entry.moves.front().score)
            entries.push_back(entry);
    }
    return entries;
}

} // namespace

Bytes makeBook(const BookPlan& plan, const Workspace& workspace)
{
    // The values lie beside a library, though this one is never made.
    const QString library = workspace.pathOf("library");
    const auto withStore = [&](const std::function<void(ValueStore&)>& work) {
        try {
            ValueFile file(library);
            StoredValues store(file);
            work(store);
        } catch (const LibraryFailure& failure) {
            throw std::runtime_error(
                (failure.problem().path + ": " + failure.problem().detail).toStdString());
        }
    };

    for (std::size_t stage = 0; stage < plan.stages.size(); ++stage) {
        // The list is kept, since the stage's own results would change it.
        const Bytes list = workspace.step(QString("book-%1").arg(stage + 1), [&] {
            Bytes bytes;
            withStore([&](ValueStore& store) { bytes = encoded(plan.stages[stage](store), plan); });
            return bytes;
        });
        const std::vector<BookJob> jobs = jobsIn(list, plan);
        workspace.log(QString("Book, stage %1: %2 jobs").arg(stage + 1).arg(jobs.size()));
        workspace.forEach(static_cast<int>(jobs.size()), [&](int job) {
            workspace.step(QString("book-%1-%2").arg(stage + 1).arg(job), [&] {
                withStore([&](ValueStore& store) { run(jobs[job], plan.depth, store); });
                return Bytes();
            });
        });
    }

    std::vector<OpeningBook::Entry> entries;
    withStore([&](ValueStore& store) {
        for (const Variant& variant : plan.variants) {
            const std::vector<OpeningBook::Entry> own = entriesFrom(Position(variant), store);
            workspace.log(QString("Book: %1 positions").arg(own.size()));
            entries.insert(entries.end(), own.begin(), own.end());
        }
    });
    return OpeningBook::encoded(entries);
}

} // namespace banmen::training
