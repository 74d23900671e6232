#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/report.h"
#include "formats/io/text.h"
#include "library/database.h"
#include "library/problems/set_store.h"
#include "rules/notation.h"
#include "stdio/streams.h"
#include "text/messages.h"
#include "text/problem_messages.h"

#include <QFileInfo>

#include <future>
#include <thread>

namespace banmen::cli {

namespace {

ProblemCheck checkWithin(const Problem& problem, Seconds time)
{
    std::packaged_task work(
        [&](const std::stop_token& stop) { return checkProblem(problem, stop); });
    auto check = work.get_future();
    std::jthread worker(std::move(work));
    if (check.wait_for(time) == std::future_status::timeout)
        worker.request_stop();
    return check.get();
}

QJsonObject checkJson(const Problem& problem, const ProblemCheck& check)
{
    const Variant& variant = problem.position().variant();
    // The problem's own solution, unless the engine has a better one.
    const auto given = problem.answers();
    const auto& lines = !given.empty() && (check.isSound != false || check.solutions.empty())
                            ? given
                            : check.solutions;
    std::vector<Move> solution = lines.empty() ? std::vector<Move>() : lines.front();
    std::vector<Move> others;
    for (const std::vector<Move>& line : check.solutions) {
        if (line.front() != solution.front())
            others.push_back(line.front());
    }
    if (problem.goal == Goal::Forbidden)
        solution.assign(check.forbidden.begin(), check.forbidden.end());
    QJsonObject object{{"title", text::toQString(problem.title)},
                       {"goal", text::toQString(nameOf(problem.goal))},
                       {"sound", check.isSound ? QJsonValue(*check.isSound) : QJsonValue()},
                       {"solution", movesJson(variant, solution)},
                       {"others", movesJson(variant, others)},
                       {"refutation", QJsonValue()}};
    if (const auto& refutation = check.refutation)
        object["refutation"] = QJsonObject{{"line", movesJson(variant, refutation->line)},
                                           {"reply", movesJson(variant, refutation->reply)},
                                           {"proved", refutation->isProved}};
    return object;
}

void printCheck(int number, Problem problem, const Options& options)
{
    const ProblemCheck check = checkWithin(problem, options.time.value_or(Seconds(30)));
    if (options.json) {
        printJson(checkJson(problem, check));
        return;
    }
    QString verdict = check.isSound == true ? Cli::tr("It holds") : Cli::tr("It does not hold");
    if (!check.isSound)
        verdict = Cli::tr("Undecided");
    QStringList lines{QStringLiteral("%1. %2")
                          .arg(QString::number(number), text::toQString(problem.title))
                          .trimmed(),
                      ProblemMessages::task(problem.goal, problem.position()), verdict};
    lines << ProblemMessages::warnings(problem, check);
    if (!problem.game.hasNext())
        problem.setAnswers(check.solutions);
    if (problem.game.hasNext() || problem.goal == Goal::Forbidden)
        lines << ProblemMessages::answer(problem).split(u'\n');
    printLine(lines.join(u"\n   "));
}

void reportBad(const QString& input, const BadProblem& bad, const Options& options)
{
    Options plain = options;
    plain.json = false;
    reportFault(input, ProblemMessages::fault(bad), plain);
    if (options.json)
        printJson({{"error", ProblemMessages::fault(bad)},
                   {"title", bad.title},
                   {"sound", false},
                   {"solution", QJsonArray()}});
}

ProblemFile openProblems(const QString& input, const Options& options)
{
    const GameFile games = openInput(input, options);
    ProblemFile file = readProblems(games);
    if (!games.error())
        reportWarnings(input, 0, file.warnings);
    if (file.error)
        reportFault(input, Messages::readError(*file.error), options);
    return file;
}

bool checkSet(const QString& input, const Options& options)
{
    const ProblemFile file = openProblems(input, options);
    for (int index = 0; index < std::ssize(file.entries) && stdio::outputIsWhole(); ++index) {
        if (const auto* problem = std::get_if<Problem>(&file.entries[index]))
            printCheck(index + 1, *problem, options);
        else
            reportBad(input, std::get<BadProblem>(file.entries[index]), options);
    }
    return !file.error && file.badProblems().empty();
}

void printSet(const ProblemSet& set, const Options& options)
{
    if (options.json)
        printJson({{"title", set.entry.title},
                   {"game", text::toQString(nameOf(set.entry.game))},
                   {"problems", set.count()}});
    else
        printLine(QStringLiteral("%1  %2  %3")
                      .arg(set.entry.title, Messages::name(set.entry.game),
                           Cli::tr("%Ln problem(s)", nullptr, set.count())));
}

bool importSet(const QString& input, const Options& options)
{
    const ProblemFile file = openProblems(input, options);
    for (const BadProblem& bad : file.badProblems())
        reportBad(input, bad, options);
    if (std::vector<Problem> problems = file.problems(); !problems.empty()) {
        Database database;
        const ProblemSet set =
            ProblemSet::of(QFileInfo(input).completeBaseName(), std::move(problems));
        printSet(loadSet(database, addSet(database, set), set).value_or(set), options);
    }
    return !file.error && file.badProblems().empty();
}

} // namespace

ExitStatus runProblems(const Options& options)
{
    const QString action = options.arguments.value(0);
    const QStringList inputs = options.arguments.mid(1);
    if (action == u"list" && inputs.isEmpty()) {
        Database database;
        for (const SetEntry& entry : listSets(database))
            printSet(loadSet(database, entry.id).value_or(ProblemSet{entry}), options);
        return ExitStatus::Done;
    }
    if ((action != u"check" && action != u"import") || inputs.isEmpty())
        throw UsageError(Cli::tr("problems needs check FILE, import FILE or list"));
    const auto fails = [&](const QString& input) {
        return !(action == u"check" ? checkSet : importSet)(input, options);
    };
    return std::ranges::count_if(inputs, fails) == 0 ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace banmen::cli
