#pragma once

#include "coach/ladder.h"
#include "formats/losses.h"
#include "library/import_progress.h"
#include "library/library_problem.h"
#include "library/restore_progress.h"
#include "text/notice.h"

#include <QCoreApplication>

namespace banmen {

/// The one place where the facts of the lower layers become words in the current language. The
/// window and the terminal say the same things through it.
class Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)

public:
    [[nodiscard]] static QString name(GameKind game);
    [[nodiscard]] static QString name(Rule rule);
    [[nodiscard]] static QString name(Color color);
    [[nodiscard]] static QString name(Level level);
    /// "Level 2 · Novice".
    [[nodiscard]] static QString title(Level level);
    [[nodiscard]] static QString name(const Rung& rung);
    [[nodiscard]] static QString name(OutputFormat format);
    [[nodiscard]] static QString name(OpeningRule rule);
    /// As it looks to the player who holds a colour for now.
    [[nodiscard]] static QString name(Choice choice, Color holder);
    /// "Othello", or "Gomoku · Renju · 15×15".
    [[nodiscard]] static QString name(const Variant& variant);
    [[nodiscard]] static QString name(const Variant& variant, Move move);
    /// The record's name for a player, or else "You", "CPU · 3" or the colour.
    [[nodiscard]] static QString playerName(const ByColor<Player>& players, Color color);

    /// Whose turn it is, or who has won.
    [[nodiscard]] static QString status(const Game& game);
    /// What the opening asks for at the cursor. Empty outside one.
    [[nodiscard]] static QString guidance(const Game& game);
    [[nodiscard]] static QString outcome(Outcome outcome);
    /// For a list of games.
    [[nodiscard]] static QString result(std::optional<Outcome> outcome);
    [[nodiscard]] static QString assisted();
    /// What follows the result of a finished game: the counts, and how it ended. May be empty.
    [[nodiscard]] static QString resultDetail(const Game& game);
    [[nodiscard]] static QString counts(const Board& board);
    /// "64 – 0", with the empty squares to the winner. Empty unless that differs from the count.
    [[nodiscard]] static QString tournamentScore(const Position& position);
    /// "4:05" or "1:00:00", rounded up so that "0:00" means that the time is gone.
    [[nodiscard]] static QString clock(Milliseconds left);
    [[nodiscard]] static QString prompt(const Variant& variant);

    [[nodiscard]] static QString refusal(Refusal refusal);
    [[nodiscard]] static QString remark(Remark remark);
    /// Where the fault is, as far as known, and what it is.
    [[nodiscard]] static QString readError(const ReadError& error);
    [[nodiscard]] static QString warning(const ReadWarning& warning);
    [[nodiscard]] static QString engineFault(const EngineFault& fault);
    [[nodiscard]] static QString notice(const Notice& notice);
    [[nodiscard]] static QString cannotHold(OutputFormat format);
    /// A sentence on each line.
    [[nodiscard]] static QString losses(const Losses& losses, OutputFormat format);
    [[nodiscard]] static QString importSummary(const ImportProgress& progress);
    [[nodiscard]] static QString libraryProblem(const LibraryProblem& problem);
    /// "3 games, 1 review, 0 exercises, 2 rated results".
    [[nodiscard]] static QString counts(const StoredCounts& counts);
    [[nodiscard]] static QString restoreSummary(const RestoreProgress& progress);
    /// Empty if all can be read.
    [[nodiscard]] static QString unreadable(const LibraryStatus& status);

private:
    [[nodiscard]] static QString name(Loss loss);
    [[nodiscard]] static QString unsupportedName(const QString& english);
    [[nodiscard]] static QString cause(const ReadError& error);
    [[nodiscard]] static QString ending(const Game& game);
    [[nodiscard]] static QString instruction(const OpeningStep& step, const Position& position);
    [[nodiscard]] static QString placement(const OpeningStep& step, const Position& position);
    [[nodiscard]] static QString cpuActivity(const OpeningStep& step);
};

} // namespace banmen
