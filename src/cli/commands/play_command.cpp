#include "cli/commands/commands.h"
#include "cli/commands/inputs.h"
#include "cli/report.h"
#include "formats/io/text.h"
#include "formats/plain/move_entry.h"
#include "play/turn_loop.h"
#include "play/undo_history.h"
#include "players/cpu_seat.h"
#include "text/messages.h"

namespace banmen::cli {
namespace {

/// A game in the terminal. With --json it says nothing until the end, and then what `show` would.
class TerminalGame {
public:
    TerminalGame(Game game, const Options& options)
        : m_game(std::move(game)),
          m_options(options),
          m_cpu({.seed = options.seed,
                 .time = options.time,
                 .threads = options.threads,
                 .useBook = options.useBook},
                QThread::NormalPriority)
    {
        for (const Color color : bothColors)
            m_loop.setSeat(color, m_game.info().players[color].isPerson() ? nullptr : &m_cpu);
        QObject::connect(&m_loop, &TurnLoop::moved, [this](const Seat* seat) {
            if (seat)
                say(Cli::tr("The CPU plays %1")
                        .arg(Messages::name(m_game.variant(), *m_game.lastStone())));
        });
        QObject::connect(&m_loop, &TurnLoop::proceeded, [this] { showBoard(); });
    }

    void run()
    {
        m_loop.start();
        do {
            m_loop.waitForSeats();
        } while (!m_game.outcome() && obeyPerson());

        if (m_options.json)
            printJson(gameJson(m_game));
    }

private:
    void say(const QString& text) const
    {
        if (!m_options.json)
            printLine(text);
    }

    void showBoard() const
    {
        say(u'\n' + boardDiagram(m_game));
        if (m_game.justPassed())
            say(Messages::remark(passRemark(m_game.variant())));
        say(statusLines(m_game));
    }

    /// False when the player leaves.
    bool obeyPerson()
    {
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
        if (!UndoHistory::canUndo(m_game))
            return Remark::NothingToUndo;
        UndoHistory().undo(m_game);
        m_loop.proceed();
        return {};
    }

    Notice tryMove(const QString& entry)
    {
        const auto move = parseMoveEntry(m_game.variant(), entry);
        const auto refusal = move ? m_loop.play(*move) : Refusal::OffBoard;
        return refusal ? Notice(*refusal) : Notice();
    }

    Game m_game;
    const Options& m_options;
    CpuSeat m_cpu;
    TurnLoop m_loop{m_game};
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

    const ByColor<Player> usual({}, {.kind = options.level.value_or(Level())});
    first->info() = {};
    for (const Color color : bothColors) {
        const Player player = options.players[color].value_or(usual[color]);
        if (const auto level = player.level())
            requireLevelFits(*level, first->variant().game);
        first->info().players[color] = player;
    }
    TerminalGame(*first, options).run();
    return status;
}

} // namespace banmen::cli
