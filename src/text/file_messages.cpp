// The part of Messages that speaks of files and the library.

#include "formats/limits.h"
#include "formats/text.h"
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
    case Cause::NoGames:
        return tr("No game was found in it");
    case Cause::FileTooLarge:
        return tr("It is larger than the limit of %1 MiB").arg(limits::fileBytes >> 20);
    case Cause::TooManyGames:
        return tr("It holds more than the limit of %1 games").arg(number(limits::gamesInFile));
    case Cause::TooManyMoves:
        return tr("The game is past the limit of %1 moves in a line, %2 in all or %3 MiB")
            .arg(number(limits::movesInLine), number(limits::movesInGame),
                 number(limits::gameBytes >> 20));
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
        return tr("A board needs 64 cells of X, O or -, and then the side to move");
    case Cause::LateSetUp:
        return tr("Stones can be set up only before the first move");
    case Cause::UnsupportedGame:
        return tr("Banmen cannot play this game: %1").arg(unsupportedName(error.text));
    case Cause::UnsupportedSize:
        return tr("Banmen cannot play this game on a %1 board").arg(error.text);
    case Cause::OtherGame:
        return tr("This is not the game that was asked for");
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

QString Messages::cannotHold(OutputFormat format)
{
    return tr("%1 cannot hold this game; SGF can").arg(name(format));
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
        return tr("Games are not being kept: the library is damaged, and is left as it is. Move it "
                  "away to start a new one (%1)")
            .arg(path);
    case LibraryProblem::Cause::Unavailable:
        return tr("Games are not being kept: the library cannot be written. The disk may be full, "
                  "or the folder read-only (%1: %2)")
            .arg(path, problem.detail);
    }
    return {};
}

} // namespace banmen
