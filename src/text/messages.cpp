#include "text/messages.h"

#include "formats/io/text.h"
#include "rules/notation.h"
#include "text/coach_messages.h"
#include "text/game_words.h"

namespace banmen {
namespace {

template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace

QString Messages::name(GameKind game)
{
    return wordsOf(game).name();
}

QString Messages::name(Rule rule)
{
    switch (rule) {
    case Rule::Freestyle:
        return tr("Freestyle");
    case Rule::Standard:
        return tr("Standard");
    case Rule::Renju:
        return tr("Renju");
    }
    return {};
}

QString Messages::name(Color color)
{
    return color == Color::Black ? tr("Black") : tr("White");
}

QString Messages::name(Level level)
{
    if (level.searches())
        return tr("Level %1").arg(level.number());
    return level == Level::classic() ? tr("Classic") : tr("Random");
}

QString Messages::title(Level level)
{
    if (!level.searches())
        return name(level);
    const std::array titles{tr("Beginner"),     tr("Novice"),      tr("Casual player"),
                            tr("Keen player"),  tr("Club player"), tr("Strong player"),
                            tr("Expert"),       tr("Master"),      tr("Grandmaster"),
                            tr("Full strength")};
    return QStringLiteral("%1 · %2").arg(name(level), titles.at(level.number() - Level::weakest));
}

QString Messages::name(const Rung& rung)
{
    return rung.corners == 0
               ? name(rung.level)
               : tr("%1 with %n corner(s) for you", nullptr, rung.corners).arg(name(rung.level));
}

QString Messages::name(const Variant& variant)
{
    if (!traitsOf(variant.game).hasRuleChoice)
        return name(variant.game);
    return QStringLiteral("%1 · %2 · %3×%3")
        .arg(name(variant.game), name(variant.rule), QString::number(variant.size));
}

QString Messages::name(const Variant& variant, Move move)
{
    return move.isPass() ? tr("pass") : text::toQString(moveName(variant, move));
}

QString Messages::playerName(const ByColor<Player>& players, Color color)
{
    const Player& player = players[color];
    if (!player.name.empty())
        return text::toQString(player.name).simplified();
    if (player.isOutside())
        return tr("Other engine");
    if (const auto level = player.level())
        return tr("CPU · %1")
            .arg(level->searches() ? QString::number(level->number()) : name(*level));
    return players[opponent(color)].isPerson() ? name(color) : tr("You");
}

QString Messages::status(const Game& game)
{
    if (const auto result = game.outcome())
        return outcome(*result);
    const bool isPerson = game.playerToMove().isPerson();
    if (game.actor() == Color::Black)
        return isPerson ? tr("Black's turn") : tr("Black's turn (CPU)");
    return isPerson ? tr("White's turn") : tr("White's turn (CPU)");
}

QString Messages::outcome(Outcome outcome)
{
    switch (outcome) {
    case Outcome::BlackWins:
        return tr("Black wins");
    case Outcome::WhiteWins:
        return tr("White wins");
    case Outcome::Draw:
        return tr("It's a draw");
    }
    return {};
}

QString Messages::result(std::optional<Outcome> outcome)
{
    if (!outcome)
        return tr("Unfinished");
    const std::array results{tr("Black won"), tr("White won"), tr("Drawn")};
    return results.at(static_cast<std::size_t>(*outcome));
}

QString Messages::assisted()
{
    return tr("Assisted");
}

QString Messages::resultDetail(const Game& game)
{
    QStringList lines{ending(game)};
    if (game.position().traits().wonByCount)
        lines.prepend(counts(game.position().board()));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString Messages::ending(const Game& game)
{
    if (const auto foul = game.position().foul())
        return refusal(*foul);
    const auto declared = game.declaredHere();
    if (!declared && game.isDrawnByPasses())
        return tr("Both players passed");
    if (!declared || declared->outcome == Outcome::Draw)
        return {};
    const QString loser =
        name(declared->outcome == Outcome::BlackWins ? Color::White : Color::Black);
    switch (declared->reason) {
    case DeclaredResult::Reason::Resignation:
        return tr("%1 resigned").arg(loser);
    case DeclaredResult::Reason::Time:
        return tr("%1 ran out of time").arg(loser);
    case DeclaredResult::Reason::Unstated:
        break;
    }
    return {};
}

QString Messages::counts(const Board& board)
{
    return tr("Black: %1 White: %2").arg(board.count(Color::Black)).arg(board.count(Color::White));
}

QString Messages::tournamentScore(const Position& position)
{
    const auto margin = position.isOver() ? position.finalMargin() : std::nullopt;
    if (!margin || position.board().emptyCount() == 0)
        return {};
    const int squares = position.board().size() * position.board().size();
    return QStringLiteral("%1 – %2").arg((squares + *margin) / 2).arg((squares - *margin) / 2);
}

QString Messages::clock(Milliseconds left)
{
    const qint64 seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
    if (seconds < 3600)
        return QString::asprintf("%lld:%02lld", seconds / 60, seconds % 60);
    return QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

QString Messages::prompt(const Variant& variant)
{
    return wordsOf(variant.game).prompt(variant.size);
}

QString Messages::refusal(Refusal refusal)
{
    switch (refusal) {
    case Refusal::OffBoard:
        return tr("That is not a coordinate on the board");
    case Refusal::Occupied:
        return tr("That place is already taken");
    case Refusal::FlipsNothing:
        return tr("A disc there would flip nothing");
    case Refusal::Overline:
        return tr("Forbidden for Black: six or more in a row");
    case Refusal::DoubleFour:
        return tr("Forbidden for Black: a double four");
    case Refusal::DoubleThree:
        return tr("Forbidden for Black: a double three");
    case Refusal::PassNotForced:
        return tr("A player who has a move cannot pass");
    case Refusal::PassInOpening:
        return tr("Nobody may pass in the first three moves, or while an opening rule holds");
    case Refusal::NotYourTurn:
        return tr("It is the other player's turn");
    case Refusal::GameOver:
        return tr("The game is over");
    case Refusal::ChoiceDue:
        return tr("Choose with one of the buttons first");
    case Refusal::OutsideArea:
        return tr("This stone must go inside the marked area");
    case Refusal::OfferedAlready:
        return tr("That point, or one that makes the same shape, is on offer already");
    case Refusal::NotOffered:
        return tr("Pick one of the marked points");
    }
    return {};
}

QString Messages::remark(Remark remark)
{
    switch (remark) {
    case Remark::Passed:
        return tr("There is no place to play, so the turn passes");
    case Remark::ChoseToPass:
        return tr("The last move was a pass");
    case Remark::ColorsKept:
        return tr("The colours stay as they are");
    case Remark::ColorsSwapped:
        return tr("The players have swapped colours");
    case Remark::Paused:
        return tr("The CPU is paused");
    case Remark::ClocksPaused:
        return tr("The clocks are stopped");
    case Remark::ClocksRemoved:
        return tr("The game goes on without clocks");
    case Remark::NothingToUndo:
        return tr("There is nothing to undo");
    case Remark::NothingToRedo:
        return tr("There is nothing to redo");
    case Remark::NothingToCopy:
        return tr("There are no moves to copy yet");
    case Remark::VariationRemoved:
        return tr("Deleted the variation. Undo brings it back");
    case Remark::BranchRemoved:
        return tr("Deleted the move and all that follows it. Undo brings it back");
    case Remark::BranchCopied:
        return tr("Copied all that follows this position");
    case Remark::BranchPastedInPart:
        return tr("Pasted, without the moves that cannot be played here");
    case Remark::NothingToPaste:
        return tr("None of the copied moves can be played here");
    case Remark::ValuesWritten:
        return tr("The values and their lines are in the tree. Undo takes them out again");
    case Remark::NoValuesToWrite:
        return tr("The engine has yet to analyse this position");
    case Remark::LineAdded:
        return tr("Added the line to the record");
    case Remark::BecameCopy:
        return tr("The game stays as it was played, so this is now a copy of it");
    case Remark::TriedAsVariation:
        return tr("The game is over, so this move is a variation");
    case Remark::PlayerForNextGame:
        return tr("The change counts from the next game, or after Undo");
    case Remark::FormerGameKept:
        return tr("The moves that followed the earlier choice are kept in History");
    case Remark::AddedToHistory:
        return tr("The game is kept in History");
    case Remark::AlreadyInHistory:
        return tr("This game is in History already");
    case Remark::TryAnotherMove:
        return tr("Play the move that you have in mind");
    case Remark::ClickToLabel:
        return tr("Click a point to label it. F2 ends this");
    case Remark::CopiedPicture:
        return tr("Copied the picture");
    case Remark::Copied:
        return tr("Copied the moves");
    }
    return {};
}

QString Messages::notice(const Notice& notice)
{
    return std::visit(
        Overloaded{
            [](std::monostate) { return QString(); },
            [](Remark what) { return remark(what); },
            [](Refusal why) { return refusal(why); },
            [](IdeaHinted hint) {
                return CoachMessages::joined(CoachMessages::advice(*hint.moral),
                                             tr("Ask again for the move."));
            },
            [](const HintGiven& hint) {
                const QString advice = tr("Try %1").arg(name(hint.position.variant(), hint.move));
                const QString why =
                    hint.contrast ? CoachMessages::merit(hint.position, *hint.contrast) : QString();
                return why.isEmpty() ? advice : advice + u'\n' + why;
            },
            [](ChoiceHinted hint) { return tr("Try “%1”").arg(name(hint.choice, hint.holder)); },
            [](LongThought thought) {
                return tr("Looking %n move(s) ahead…", nullptr, thought.depth);
            },
            [](const ReadError& error) { return readError(error); },
            [](const EngineFault& fault) { return engineFault(fault); },
        },
        notice);
}

} // namespace banmen
