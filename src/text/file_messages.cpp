// The part of Messages that speaks of files and the library.

#include "formats/io/text.h"
#include "formats/reading/limits.h"
#include "text/messages.h"

#include <QDir>
#include <QLocale>

namespace banmen {
namespace {

QString number(std::size_t value)
{
    return QLocale().toString(static_cast<qulonglong>(value));
}

} // namespace

QString Messages::name(OutputFormat format)
{
    if (format == OutputFormat::Lib)
        return QStringLiteral("RenLib");
    return format == OutputFormat::Moves ? tr("Move text")
                                         : text::toQString(nameOf(format)).toUpper();
}

QString Messages::unsupportedName(const QString& english)
{
    const QHash<QString, QString> names{{QStringLiteral("Go"), tr("Go")},
                                        {QStringLiteral("Chess"), tr("Chess")},
                                        {QStringLiteral("Shogi"), tr("Shogi")},
                                        {QStringLiteral("anti-Othello"), tr("anti-Othello")}};
    return names.value(english, english);
}

QString Messages::cause(const ReadError& error)
{
    using Cause = ReadError::Cause;
    switch (error.cause) {
    case Cause::CannotOpen:
        return tr("The file cannot be opened (%1)").arg(error.text);
    case Cause::Cancelled:
        return tr("Reading was cancelled");
    case Cause::UnknownEncoding:
        return tr("“%1” is not an encoding that Banmen knows").arg(error.text);
    case Cause::WrongEncoding:
        return tr("A closing bracket is lost in this encoding, so the file must have another");
    case Cause::LinkWithoutMoves:
        return tr("The link holds no moves, and Banmen downloads nothing. Copy the moves from the "
                  "page, or save the game there");
    case Cause::BadXml:
        return tr("The XML is not valid from here on (%1)").arg(error.text);
    case Cause::BadJson:
        return tr("The JSON is not valid (%1)").arg(error.text);
    case Cause::BadDiagram:
        return tr("The rows of the diagram do not make a square board of 9 to 20 lines");
    case Cause::BadGrid:
        return tr("The number %1 is missing from the grid, or is in it twice").arg(error.text);
    case Cause::NoGames:
        return tr("No game was found in it");
    case Cause::FileTooLarge:
        return tr("It is larger than the limit of %1 MiB").arg(limits::fileBytes >> 20);
    case Cause::TooManyGames:
        return tr("It holds more than the limit of %1 games").arg(number(limits::gamesInFile));
    case Cause::TooManyMoves:
        return tr("The game is past the limit of %1 moves in a line, %2 in all, or %3 MiB (%4 MiB "
                  "without variations)")
            .arg(number(limits::movesInLine), number(limits::movesInGame),
                 number(limits::gameBytes >> 20), number(limits::plainGameBytes >> 20));
    case Cause::TooMuchText:
        return tr("The text goes on without a game for more than the limit of %1 MiB")
            .arg(limits::idleTextBytes >> 20);
    case Cause::TooDeep:
        return tr("Variations are nested deeper than the limit of %1").arg(number(limits::nesting));
    case Cause::CutShort:
        return tr("The record is cut short");
    case Cause::Unexpected:
        return tr("“%1” does not belong here").arg(error.text);
    case Cause::NotAMove:
        return tr("“%1” is not a move").arg(error.text);
    case Cause::IllegalMove:
        return tr("%1 is illegal. %2")
            .arg(error.text, refusal(error.refusal.value_or(Refusal::OffBoard)));
    case Cause::BadBoard:
        return tr("A board needs 64 cells of X, O or -");
    case Cause::LateSetUp:
        return tr("Stones can be set up only before the first move");
    case Cause::UnsupportedGame:
        return tr("Banmen cannot play this game: %1").arg(unsupportedName(error.text));
    case Cause::UnsupportedSize:
        return tr("Banmen cannot play this game on a %1 board").arg(error.text);
    case Cause::OtherGame:
        return tr("This is not the game that was asked for");
    case Cause::TooManyProblems:
        return tr("A set can have at most %1 problems").arg(number(limits::problemsInSet));
    case Cause::NoProblem:
        return tr("There is nothing to solve, since the game has not begun or is over");
    case Cause::UnfitGoal:
        return tr("“%1” is no goal for this position").arg(error.text);
    case Cause::NotResults:
        return tr("It is not a file of results that Banmen has saved, or it is damaged");
    case Cause::NewerResults:
        return tr("A newer version of Banmen has saved these results");
    case Cause::NotABook:
        return tr("It is neither a book of Edax 4 nor a database of Rapfi or Yixin-Board");
    case Cause::DamagedBook:
        return tr("The book is damaged or cut short");
    case Cause::BookTooLarge:
        return tr("It is larger than the limit of %1 GiB or %2 positions")
            .arg(limits::bookBytes >> 30)
            .arg(number(limits::positionsInBook));
    case Cause::EmptyBook:
        return tr("It holds no values for a board and a rule that Banmen has");
    }
    return {};
}

QString Messages::readError(const ReadError& error)
{
    QStringList place;
    if (error.game > 0)
        place << tr("game %1").arg(error.game);
    if (error.line > 0)
        place << tr("line %1").arg(error.line);
    if (error.move > 0)
        place << tr("move %1").arg(error.move);
    if (place.isEmpty())
        return cause(error);
    //: The place of a fault, such as "game 2, move 17", and then the fault.
    return tr("In %1: %2").arg(place.join(tr(", ")), cause(error));
}

QString Messages::warning(const ReadWarning& warning)
{
    using Kind = ReadWarning::Kind;
    switch (warning.kind) {
    case Kind::SkippedText:
        return tr("Text besides the moves was passed over: “%1”").arg(warning.text);
    case Kind::BadVariation:
        return tr("%Ln variation(s) could not be played to the end. The first: %1", nullptr,
                  warning.count)
            .arg(readError(warning.error));
    case Kind::CutShort:
        return tr("The file ends in the middle of an entry. All before it was read");
    case Kind::WrongCount:
        return tr("There are more moves than the file says. All were read");
    case Kind::WrongNumber:
        return tr("A move seems to be missing or doubled before the number %1").arg(warning.text);
    case Kind::WrongResult:
        return tr("The stated result is not the one on the board");
    case Kind::GuessedSide:
        return tr("The side to move is not given. By the count, it is %1").arg(name(warning.color));
    case Kind::WrongSide:
        return tr("The side to move is given twice, and differently. %1 was taken")
            .arg(name(warning.color));
    case Kind::OtherGame:
        return tr("These moves belong to the other game, and were read as such");
    case Kind::MayBeMirrored:
        return tr("Programs lay out .pos files differently. One from Yixin-Board opens as the "
                  "mirror image of the game");
    case Kind::CouldBeOneGame:
        return tr("Each line was read as a game of its own, but together they could be one");
    case Kind::TextOutside:
        return tr("Text outside the games was passed over, first in line %1: “%2”")
            .arg(QString::number(warning.error.line), warning.text);
    case Kind::GuessedEncoding:
        return tr("The file does not say which encoding it really has, and was read as %1")
            .arg(warning.text);
    case Kind::DoubtfulEncoding:
        return tr("The file was read as %1, as it says, but looks like UTF-8").arg(warning.text);
    case Kind::BadBytes:
        return tr("Some of the text is not valid %1, and was replaced").arg(warning.text);
    }
    return {};
}

QString Messages::cannotHold(OutputFormat format)
{
    return tr("%1 cannot hold this game; SGF can").arg(name(format));
}

QString Messages::name(Loss loss)
{
    switch (loss) {
    case Loss::Moves:
        return tr("the moves");
    case Loss::SetUp:
        return tr("the starting position");
    case Loss::Size:
        return tr("the size of the board");
    case Loss::Rule:
        return tr("the rule");
    case Loss::Result:
        return tr("the result");
    case Loss::Variations:
        return tr("variations");
    case Loss::Comments:
        return tr("comments");
    case Loss::Labels:
        return tr("labels and marks");
    case Loss::OtherProperties:
        return tr("other SGF properties");
    case Loss::Names:
        return tr("the players' names");
    case Loss::Event:
        return tr("the event");
    case Loss::Date:
        return tr("the date");
    case Loss::Opening:
        return tr("the opening's swaps and offers");
    case Loss::GivenMoves:
        return tr("which opening moves were given");
    case Loss::Levels:
        return tr("the CPU's level");
    case Loss::Clocks:
        return tr("the clocks");
    case Loss::Assisted:
        return tr("the mark as assisted");
    case Loss::Encoding:
        return tr("The text is written in UTF-8, which RenLib will misread.");
    case Loss::OtherWinner:
        return tr("The file would open as a win for the other side.");
    case Loss::OtherGames:
        return tr("The file that would be replaced holds several games, and all of them would go.");
    case Loss::UnreadParts:
        return tr("The file that would be replaced has parts that Banmen cannot read, and they "
                  "would go.");
    case Loss::UnusedDetails:
        return tr("The file that would be replaced has details that Banmen does not keep, such as "
                  "times or scores.");
    }
    return {};
}

QString Messages::losses(const Losses& losses, OutputFormat format)
{
    QStringList dropped;
    QStringList lines;
    for (const Loss loss : losses)
        (loss < Loss::Encoding ? dropped : lines) << name(loss);
    if (!dropped.isEmpty())
        lines.prepend(tr("%1 does not keep: %2.").arg(name(format), dropped.join(tr(", "))));
    return lines.join(u'\n');
}

QString Messages::importSummary(const ImportProgress& progress)
{
    QStringList parts{tr("%Ln game(s) added", nullptr, progress.added)};
    if (progress.known > 0)
        parts << tr("%Ln already there", nullptr, progress.known);
    if (progress.unreadable > 0)
        parts << tr("%Ln unreadable", nullptr, progress.unreadable);
    if (progress.done() < progress.total)
        parts << tr("%Ln left out", nullptr, progress.total - progress.done());
    return parts.join(tr(", "));
}

QString Messages::libraryProblem(const LibraryProblem& problem)
{
    const QString path = QDir::toNativeSeparators(problem.path);
    switch (problem.cause) {
    case LibraryProblem::Cause::Newer:
        return tr("Games are not being kept: the library is from a newer version of Banmen, and is "
                  "left as it is (%1)")
            .arg(path);
    case LibraryProblem::Cause::Damaged:
        return tr("Games are not being kept: the library is damaged, and is left as it is (%1)")
            .arg(path);
    case LibraryProblem::Cause::Unavailable:
        return tr("Games are not being kept: the library cannot be written. The disk may be full, "
                  "or the folder read-only (%1: %2)")
            .arg(path, problem.detail);
    case LibraryProblem::Cause::ValuesNewer:
        return tr("These values are from a newer version of Banmen, and are left as they are (%1)")
            .arg(path);
    case LibraryProblem::Cause::ValuesDamaged:
        return tr("These values are damaged, and cannot be used. Remove them in Settings, and "
                  "restore a backup or import the book again (%1)")
            .arg(path);
    case LibraryProblem::Cause::ValuesUnavailable:
        return tr("Values cannot be stored. The disk may be full, or the folder read-only (%1: %2)")
            .arg(path, problem.detail);
    case LibraryProblem::Cause::BackupNotWritten:
        return tr("The backup could not be written (%1: %2)").arg(path, problem.detail);
    case LibraryProblem::Cause::BackupWouldEmpty:
        return tr("The library is empty, so it was not backed up over %1. Restore that file, or "
                  "choose another name")
            .arg(path);
    case LibraryProblem::Cause::BackupNotRead:
        return tr("This cannot be read as a backup of Banmen (%1)")
            .arg(problem.detail.isEmpty() ? path
                                          : QStringLiteral("%1: %2").arg(path, problem.detail));
    case LibraryProblem::Cause::BackupNewer:
        return tr("The backup is from a newer version of Banmen (%1)").arg(path);
    }
    return {};
}

QString Messages::counts(const StoredCounts& counts)
{
    QStringList parts{tr("%Ln game(s)", nullptr, counts.games),
                      tr("%Ln review(s)", nullptr, counts.reviews),
                      tr("%Ln exercise(s)", nullptr, counts.exercises),
                      tr("%Ln rated result(s)", nullptr, counts.results)};
    if (counts.solvedTasks > 0)
        parts << tr("%Ln solved task(s)", nullptr, counts.solvedTasks);
    if (counts.puzzleAttempts > 0)
        parts << tr("%Ln puzzle(s) tried", nullptr, counts.puzzleAttempts);
    if (counts.studyRecords > 0)
        parts << tr("%Ln record(s) of study", nullptr, counts.studyRecords);
    if (counts.repertoireLines > 0)
        parts << tr("%Ln repertoire line(s)", nullptr, counts.repertoireLines);
    if (counts.repertoireNotes > 0)
        parts << tr("%Ln repertoire note(s)", nullptr, counts.repertoireNotes);
    if (counts.evaluations > 0)
        parts << tr("%Ln analysed position(s)", nullptr, counts.evaluations);
    if (counts.ownNames > 0)
        parts << tr("%Ln name(s) of your own", nullptr, counts.ownNames);
    if (counts.problemSets > 0)
        parts << tr("%Ln problem set(s)", nullptr, counts.problemSets);
    if (counts.problemResults > 0)
        parts << tr("%Ln problem(s) tried", nullptr, counts.problemResults);
    if (counts.drafts > 0)
        parts << tr("%Ln draft(s)", nullptr, counts.drafts);
    if (counts.furtherPlayers > 0)
        parts << tr("%Ln further player(s)", nullptr, counts.furtherPlayers);
    return parts.join(tr(", "));
}

QString Messages::restoreSummary(const RestoreProgress& progress)
{
    if (progress.failure && progress.done == 0 && progress.setAside.isEmpty())
        return libraryProblem(*progress.failure);
    QStringList lines{tr("Restored: %1").arg(counts(progress.added))};
    if (!progress.setAside.isEmpty())
        lines << tr("The damaged library is kept as %1")
                     .arg(QDir::toNativeSeparators(progress.setAside));
    if (progress.isDamaged)
        lines << tr("Some of the file could not be read");
    if (progress.failure)
        lines << libraryProblem(*progress.failure);
    if (progress.done < progress.steps)
        lines << tr("Restore it again to add the rest");
    return lines.join(u'\n');
}

QString Messages::unreadable(const LibraryStatus& status)
{
    const auto count = [](const std::vector<GameId>& ids) { return static_cast<int>(ids.size()); };
    QStringList parts;
    if (!status.unreadableGames.empty())
        parts << tr("%Ln game(s)", nullptr, count(status.unreadableGames));
    if (!status.unreadableReviews.empty())
        parts << tr("%Ln review(s)", nullptr, count(status.unreadableReviews));
    if (status.valuesProblem)
        parts << tr("the remembered values");
    if (status.unreadableExercises > 0)
        parts << tr("%Ln exercise(s)", nullptr, status.unreadableExercises);
    if (status.unreadableResults > 0)
        parts << tr("%Ln rated result(s)", nullptr, status.unreadableResults);
    if (status.unreadableProblems > 0)
        parts << tr("%Ln problem(s)", nullptr, status.unreadableProblems);
    if (status.unreadableSchoolRecords > 0)
        parts << tr("%Ln record(s) of lessons, puzzles or the repertoire", nullptr,
                    status.unreadableSchoolRecords);
    return parts.isEmpty() ? QString()
                           : tr("Unreadable, and kept untouched: %1").arg(parts.join(tr(", ")));
}

} // namespace banmen
