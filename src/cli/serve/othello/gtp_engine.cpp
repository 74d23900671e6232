#include "cli/console.h"
#include "cli/report.h"
#include "cli/serve/serve.h"
#include "formats/io/text.h"
#include "players/othello/protocol_moves.h"
#include "rules/hash_mix.h"
#include "rules/notation.h"
#include "rules/othello/othello_rules.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cmath>

namespace banmen::cli {
namespace {

/// Becomes a reply that starts with "?". Whatever throws it has changed nothing yet.
struct Failure {
    const char* text = "syntax error";
};

int numberFrom(const QString& word)
{
    const auto number = text::toInt(word.toStdString());
    if (!number || *number < 0)
        throw Failure();
    return *number;
}

Color colorFrom(const QString& word)
{
    for (const Color color : bothColors) {
        const QString name = text::toQString(nameOf(color));
        if (word.toLower() == name || word.toLower() == name.left(1))
            return color;
    }
    throw Failure();
}

/// Main time, and then periods in which a number of stones must be played.
struct GtpClock {
    Seconds period = {};
    int stonesPerPeriod = 0;
    Seconds left = {};
    int stonesLeft = 0; ///< Zero in main time.

    [[nodiscard]] TimeLeft timeLeft() const
    {
        if (stonesLeft > 0)
            return {.total = left, .moves = stonesLeft};
        const Seconds perStone = stonesPerPeriod > 0 ? period / stonesPerPeriod : Seconds();
        return left > perStone ? TimeLeft{left, perStone} : TimeLeft{.total = perStone, .moves = 1};
    }

    void charge(Seconds spent)
    {
        left = std::max(left - spent, Seconds());
        if (stonesLeft > 0 && --stonesLeft == 0) {
            left = period;
            stonesLeft = stonesPerPeriod;
        }
    }
};

class GtpEngine {
public:
    explicit GtpEngine(Options options) : m_options(std::move(options)) {}

    void serve()
    {
        while (!m_quit) {
            const auto line = readLine();
            if (!line)
                return;
            QStringList words =
                line->section(u'#', 0, 0).simplified().split(u' ', Qt::SkipEmptyParts);
            if (words.isEmpty())
                continue;
            const QString id = std::ranges::all_of(words.front().toStdString(), text::isDigit)
                                   ? words.takeFirst()
                                   : QString();
            try {
                printLine(u'=' + id + u' ' + run(words) + u'\n');
            } catch (const Failure& failure) {
                printLine(u'?' + id + u' ' + QLatin1String(failure.text) + u'\n');
            }
        }
    }

private:
    using Words = const QStringList&;

    struct Command {
        int arguments = 0;
        std::function<QString(Words)> run;
    };

    QString run(Words words)
    {
        const auto command = m_commands.find(words.value(0));
        if (command == m_commands.end())
            throw Failure{"unknown command"};
        if (words.size() != command->second.arguments + 1)
            throw Failure();
        return command->second.run(words.mid(1));
    }

    [[nodiscard]] QString commandNames() const
    {
        QStringList names;
        for (const auto& [name, command] : m_commands)
            names << name;
        return names.join(u'\n');
    }

    QString clearBoard()
    {
        m_history.resize(1);
        m_options.seed = hashMix(m_options.seed);
        m_clocks = {m_startingClock, m_startingClock};
        return {};
    }

    /// Quarry takes an engine without this for one that plays Go.
    QString setGame(const QString& name)
    {
        if (name.toLower() != u"othello" && name.toLower() != u"reversi")
            throw Failure{"unsupported game"};
        return clearBoard();
    }

    QString setSize(const QString& word)
    {
        if (numberFrom(word) != Variant().size)
            throw Failure{"unacceptable size"};
        return clearBoard();
    }

    /// Komi moves the line between win and loss, but not the move with the best margin.
    QString setKomi(const QString& word)
    {
        bool isNumber = false;
        const double komi = word.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(komi))
            throw Failure();
        m_komi = komi;
        return {};
    }

    /// The position in which `color` moves. The other side's forced pass may have been left out.
    [[nodiscard]] Position turnOf(Color color) const
    {
        const Position& position = m_history.back();
        if (position.toMove() == color || position.isOver())
            return position;
        if (!position.mustPass())
            throw Failure{"illegal move"};
        return position.after(Move::pass());
    }

    void advance(const Position& position, Move move)
    {
        if (position.isOver() && move.isPass())
            m_history.push_back(position);
        else if (position.check(move))
            throw Failure{"illegal move"};
        else
            m_history.push_back(position.after(move));
    }

    QString play(Color color, const QString& word)
    {
        const auto move = othello::parseProtocolMove(word);
        if (!move)
            throw Failure();
        advance(turnOf(color), *move);
        return {};
    }

    QString generateMove(Color color, bool plays)
    {
        const Position position = turnOf(color);
        Move move = Move::pass();
        if (!position.legalMoves().empty()) {
            QElapsedTimer timer;
            timer.start();
            MoveRequest request = m_options.request(position, m_options.levelOrStrongest());
            if (m_clocks[color])
                request.clock = m_clocks[color]->timeLeft();
            move = m_cpu.decide(request).choice.move;
            if (m_clocks[color] && plays)
                m_clocks[color]->charge(Milliseconds(timer.elapsed()));
        }
        if (plays)
            advance(position, move);
        const QString name = text::toQString(moveName({}, move));
        return move.isPass() ? name : name.toUpper();
    }

    QString undo()
    {
        if (m_history.size() == 1)
            throw Failure{"cannot undo"};
        m_history.pop_back();
        return {};
    }

    [[nodiscard]] QString finalScore() const
    {
        if (!m_history.back().isOver())
            throw Failure{"cannot score"};
        const double margin = othello::finalMarginForBlack(m_history.back()) - m_komi;
        if (margin == 0)
            return QStringLiteral("0");
        return (margin > 0 ? "B+" : "W+") + QString::number(std::abs(margin));
    }

    QString setTime(int main, int period, int stones)
    {
        // A period without stones is the protocol's way to say that there is no limit.
        m_startingClock.reset();
        if ((period == 0 && main > 0) || (period > 0 && stones > 0))
            m_startingClock = GtpClock{Seconds(period), stones, Seconds(main)};
        m_clocks = {m_startingClock, m_startingClock};
        return {};
    }

    QString setTimeLeft(Color color, int seconds, int stones)
    {
        m_clocks[color] = m_startingClock.value_or(GtpClock());
        m_clocks[color]->left = Seconds(seconds);
        m_clocks[color]->stonesLeft = stones;
        return {};
    }

    QString quit()
    {
        m_quit = true;
        return {};
    }

    Options m_options; ///< With a new seed for each game.
    CpuPlayer m_cpu;
    std::vector<Position> m_history{
        Position()}; ///< One more for each move that undo can take back.
    double m_komi = 0;
    std::optional<GtpClock> m_startingClock;
    ByColor<std::optional<GtpClock>> m_clocks;
    bool m_quit = false;

    const std::map<QString, Command> m_commands{
        {"protocol_version", {0, [](Words) { return "2"; }}},
        {"name", {0, [](Words) { return "Banmen"; }}},
        {"version", {0, [](Words) { return BANMEN_VERSION; }}},
        {"known_command",
         {1, [this](Words w) { return m_commands.contains(w[0]) ? "true" : "false"; }}},
        {"list_commands", {0, [this](Words) { return commandNames(); }}},
        {"quit", {0, [this](Words) { return quit(); }}},
        {"list_games", {0, [](Words) { return "Othello"; }}},
        {"set_game", {1, [this](Words w) { return setGame(w[0]); }}},
        {"boardsize", {1, [this](Words w) { return setSize(w[0]); }}},
        {"clear_board", {0, [this](Words) { return clearBoard(); }}},
        {"komi", {1, [this](Words w) { return setKomi(w[0]); }}},
        {"play", {2, [this](Words w) { return play(colorFrom(w[0]), w[1]); }}},
        {"genmove", {1, [this](Words w) { return generateMove(colorFrom(w[0]), true); }}},
        {"reg_genmove", {1, [this](Words w) { return generateMove(colorFrom(w[0]), false); }}},
        {"undo", {0, [this](Words) { return undo(); }}},
        {"showboard", {0, [this](Words) { return u'\n' + boardDiagram(Game(m_history.back())); }}},
        {"final_score", {0, [this](Words) { return finalScore(); }}},
        {"time_settings",
         {3,
          [this](Words w) {
              return setTime(numberFrom(w[0]), numberFrom(w[1]), numberFrom(w[2]));
          }}},
        {"time_left",
         {3,
          [this](Words w) {
              return setTimeLeft(colorFrom(w[0]), numberFrom(w[1]), numberFrom(w[2]));
          }}},
    };
};

} // namespace

void serveGtp(const Options& options)
{
    GtpEngine(options).serve();
}

} // namespace banmen::cli
