#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/report.h"
#include "formats/move_entry.h"
#include "formats/text.h"
#include "play/undo_history.h"
#include "text/messages.h"

namespace banmen::cli {
namespace {

/// A game in the terminal. With --json it says nothing until the end, and then what `show` would.
class TerminalGame {
public:
    TerminalGame(Game game, const Options& options) : m_game(std::move(game)), m_options(options) {}

    void run()
    {
        do {
            say(u'\n' + boardDiagram(m_game));
            if (m_game.justPassed())
                say(Messages::remark(Remark::Passed));
            say(statusLines(m_game));
        } while (!m_game.outcome() && takeTurn());

        if (m_options.json)
            printJson(gameJson(m_game));
    }

private:
    void say(const QString& text) const
    {
        if (!m_options.json)
            printLine(text);
    }

    /// False when the player leaves.
    bool takeTurn()
    {
        if (const auto level = m_game.playerToMove().cpu) {
            const Square move =
                m_cpu.decide(m_options.request(m_game.position(), *level)).choice.move;
            say(Cli::tr("The CPU plays %1").arg(Messages::name(m_game.variant(), move)));
            m_game.play(move);
            return true;
        }
        while (true) {
            say(Messages::prompt(m_game.variant()));
            const auto line = readLine();
            const std::string entry = text::narrowed(line.value_or(QString()).toStdString());
            const std::string word = text::lowered(text::trimmed(entry));
            if (!line || word == "quit")
                return false;
            const Notice objection = word == "undo" ? tryUndo() : tryMove(*line);
            if (std::holds_alternative<std::monostate>(objection))
                return true;
            say(Messages::notice(objection));
        }
    }

    Notice tryUndo()
    {
        UndoHistory history;
        if (!history.canUndo(m_game))
            return Remark::NothingToUndo;
        history.undo(m_game);
        return {};
    }

    Notice tryMove(const QString& entry)
    {
        const auto square = parseMoveEntry(m_game.variant(), entry);
        if (const auto refusal = square ? m_game.position().check(*square) : Refusal::OffBoard)
            return *refusal;
        m_game.play(*square);
        return {};
    }

    Game m_game;
    const Options& m_options;
    CpuPlayer m_cpu;
};

} // namespace

ExitStatus runPlay(const Options& options)
{
    if (options.arguments.size() > 1 || options.arguments.contains(u"-"))
        throw UsageError(
            Cli::tr("play takes at most one file, and reads its moves from standard input"));

    std::optional<Game> first;
    const ExitStatus status = forEachGame(options, [&](const Game& game) {
        if (!first)
            first = game;
        return std::nullopt;
    });
    if (!first)
        return status;

    const ByColor<Player> usual({}, {.cpu = options.level.value_or(Level())});
    first->info() = {};
    for (const Color color : bothColors) {
        const Player player = options.players[color].value_or(usual[color]);
        if (player.cpu)
            requireLevelFits(*player.cpu, first->variant().game);
        first->info().players[color] = player;
    }
    TerminalGame(*first, options).run();
    return status;
}

} // namespace banmen::cli
