#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "coach/values/book_grower.h"
#include "library/values/value_shelf.h"
#include "text/messages.h"
#include "text/value_messages.h"

#include <utility>

namespace banmen::cli {

namespace {

bool importOneBook(const QString& path, const Options& options)
{
    BookImport result;
    {
        ProgressLine line;
        result = importBook(path, usualLibraryPath(), [&, shown = -1](double share) mutable {
            if (const int percent = static_cast<int>(100 * share);
                std::exchange(shown, percent) != percent)
                line.show(QStringLiteral("%1%").arg(percent));
            return true;
        });
    }
    if (const auto* error = std::get_if<ReadError>(&result.failure))
        reportFault(path, Messages::readError(*error), options);
    else if (const auto* problem = std::get_if<LibraryProblem>(&result.failure))
        reportFault(path, Messages::libraryProblem(*problem), options);
    else if (options.json)
        printJson({{"positions", result.positions}, {"left_out", result.leftOut}});
    else
        printLine(ValueMessages::importSummary(result));
    return result.positions > 0;
}

void listBooks(ValueShelf& shelf, const Options& options)
{
    for (const BookInfo& book : shelf.books()) {
        if (options.json)
            printJson({{"name", book.name}, {"positions", book.positions}, {"bytes", book.bytes}});
        else
            printLine(QStringLiteral("%1  (%2)")
                          .arg(book.name, ValueMessages::size(book.positions, book.bytes)));
    }
}

bool removeBooks(ValueShelf& shelf, const QString& name)
{
    std::vector<BookInfo> books = shelf.books();
    std::erase_if(books, [&](const BookInfo& book) { return book.name != name; });
    for (const BookInfo& book : books)
        shelf.remove(book);
    if (books.empty())
        printError(Cli::tr("No imported book is called “%1”").arg(name));
    return !books.empty();
}

ExitStatus growBook(ValueShelf& shelf, const Options& options)
{
    return forEachGame(options, [&](const Game& game) {
        StoredValues store(shelf.file());
        BookGrower grower(store, game, {.threads = options.threads, .time = options.time});
        const int wanted = options.positions.value_or(0);
        const int positions = [&] {
            ProgressLine line;
            return grower.growBy(wanted, [&](int done) {
                line.show(QStringLiteral("%1 / %2").arg(done).arg(wanted));
            });
        }();
        const bool isProved = positions < wanted;
        if (options.json) {
            printJson({{"positions", positions}, {"proved", isProved}});
        } else {
            printLine(Cli::tr("Searched %Ln more position(s)", nullptr, positions));
            if (isProved)
                printLine(Cli::tr("The result is proved, so there is nothing more to search"));
        }
        return std::nullopt;
    });
}

} // namespace

ExitStatus runBook(const Options& options)
{
    Options rest = options;
    const QString action = rest.arguments.isEmpty() ? QString() : rest.arguments.takeFirst();
    const auto statusOf = [](bool isDone) {
        return isDone ? ExitStatus::Done : ExitStatus::BadInput;
    };
    ValueShelf shelf;
    if (action == u"import" && !rest.arguments.isEmpty())
        return statusOf(
            std::ranges::count(rest.arguments, false,
                               [&](const QString& path) { return importOneBook(path, options); })
            == 0);
    if (action == u"grow" && options.positions)
        return growBook(shelf, rest);
    if (action == u"remove" && rest.arguments.size() == 1)
        return statusOf(removeBooks(shelf, rest.arguments.front()));
    if (action != u"list" || !rest.arguments.isEmpty())
        throw UsageError(
            Cli::tr("book needs import FILE, list, remove NAME, or grow [INPUT] --positions N"));
    listBooks(shelf, options);
    return ExitStatus::Done;
}

} // namespace banmen::cli
