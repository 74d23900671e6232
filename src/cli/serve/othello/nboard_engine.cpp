#include "cli/console.h"
#include "cli/serve/serve.h"
#include "formats/game_file.h"
#include "formats/io/text.h"
#include "formats/othello/ggf.h"
#include "formats/othello/ggf_ending.h"
#include "players/othello/protocol_moves.h"
#include "rules/hash_mix.h"
#include "rules/notation.h"
#include "stdio/inbox.h"

namespace banmen::cli {
namespace {

QString lineText(const std::vector<Move>& line)
{
    QString text;
    for (const Move move : line)
        text += othello::nboardMove(move);
    return text;
}

QString scoreText(double score)
{
    return QString::number(score + 0.0, 'f', 2);
}

QString depthText(Iteration iteration)
{
    return iteration.confidence > 0 ? QStringLiteral("%1%").arg(iteration.confidence)
                                    : QString::number(iteration.depth);
}

/// The protocol's answer to a line that it cannot use is to ignore it.
class NBoardEngine {
public:
    explicit NBoardEngine(Options options) : m_options(std::move(options)) {}

    void serve()
    {
        while (const auto line = m_inbox.take()) {
            const auto [command, rest] = text::cutAt(' ', *line);
            obey(text::toQString(command), text::toQString(rest));
        }
    }

private:
    void obey(const QString& command, const QString& rest)
    {
        if (command == u"nboard")
            printLine(QStringLiteral("set myname Banmen"));
        else if (command == u"set")
            set(rest.section(u' ', 0, 0), rest.section(u' ', 1));
        else if (command == u"move")
            play(rest);
        else if (command == u"go" && rest.isEmpty())
            m_inbox.runInterruptibly([this](const std::stop_token& stop) { go(stop); });
        else if (command == u"hint" && rest.toInt() > 0)
            m_inbox.runInterruptibly(
                [&](const std::stop_token& stop) { hint(rest.toInt(), stop); });
        else if (command == u"ping" && isPing("ping " + rest.toStdString()))
            printLine("pong " + rest);
        else if (command == u"learn")
            printLine(QStringLiteral("learned"));
    }

    static bool isPing(std::string_view line)
    {
        return line.starts_with("ping ") && text::toInt(text::cutAt(' ', line).second);
    }

    void set(const QString& name, const QString& value)
    {
        if (name == u"depth" && value.toInt() > 0)
            m_depth = std::min(value.toInt(), everyMove);
        else if (name == u"game")
            setGame(value.toStdString());
    }

    void setGame(const std::string& ggf)
    {
        const GameFile file =
            GameFile::fromBytes(QByteArray::fromStdString(ggf), {.game = GameKind::Othello});
        if (file.error() || file.format() != InputFormat::Ggf)
            return;
        const ReadResult result = file.game(0);
        const auto* game = std::get_if<Game>(&result);
        if (game == nullptr)
            return;

        // A game fills in a forced pass by itself, but here the pass may be what is asked for.
        const othello::GgfEnding ending = othello::ggfEnding(ggf);
        std::vector<Move> moves = game->moves();
        if (game->justPassed() && !ending.endsWithPass)
            moves.pop_back();
        m_position = game->start();
        for (const Move move : moves)
            m_position = m_position.after(move);
        m_clock = ending.clock;
        m_options.seed = hashMix(m_options.seed);
    }

    /// "F5", "F5/evaluation" or "F5/evaluation/seconds".
    void play(const QString& text)
    {
        const auto move = othello::parseProtocolMove(text.section(u'/', 0, 0));
        if (!move)
            return;
        const Position before =
            m_position.mustPass() && !move->isPass() ? m_position.after(Move::pass()) : m_position;
        if (before.check(*move))
            return;
        if (m_clock)
            othello::chargeGgfMove(*m_clock, before.toMove(), text.toStdString());
        m_position = before.after(*move);
    }

    [[nodiscard]] MoveRequest request() const
    {
        MoveRequest request = m_options.request(m_position, m_options.levelOrStrongest());
        if (m_depth) {
            // The depth is for the midgame. The same effort reaches the end from further away.
            const int empties = m_position.board().emptyCount();
            request.depth = empties <= *m_depth + std::min(*m_depth, 6) ? empties : *m_depth;
        }
        return request;
    }

    void go(const std::stop_token& stop)
    {
        if (m_position.legalMoves().empty()) {
            printLine(QStringLiteral("=== PA"));
            return;
        }
        MoveRequest move = request();
        if (m_clock)
            move.clock = timeLeftOf(*m_clock, m_position.toMove());
        const Decision decision = m_cpu.decide(move, stop);
        printNodes(decision.search);
        printLine(QStringLiteral("=== %1/%2/%3")
                      .arg(lineText({decision.choice.move}), scoreText(decision.choice.score))
                      .arg(decision.search.elapsed.count(), 0, 'f', 3));
    }

    void hint(int count, const std::stop_token& stop)
    {
        if (m_position.isOver())
            return;
        const std::vector<Move> pass(m_position.mustPass() ? 1 : 0);
        const auto show = [&](const SearchResult& result) {
            for (const Candidate& candidate : result.candidates) {
                printLine(QStringLiteral("search %1%2 %3 0 %4")
                              .arg(lineText(pass), lineText(candidate.line),
                                   scoreText(pass.empty() ? candidate.score : -candidate.score),
                                   depthText(result.iteration)));
            }
        };

        MoveRequest wanted = request();
        wanted.level = Level(Level::strongest);
        Limits limits = m_cpu.limitsFor(wanted);
        limits.candidates = pass.empty() ? count : 1;
        const Position position = pass.empty() ? m_position : m_position.after(Move::pass());
        printLine(QStringLiteral("status Thinking"));
        printNodes(m_cpu.engineFor(GameKind::Othello).search(position, limits, stop, show));
        printLine(QStringLiteral("status"));
    }

    static void printNodes(const SearchResult& result)
    {
        printLine(QStringLiteral("nodestats %1 %2")
                      .arg(result.nodes)
                      .arg(result.elapsed.count(), 0, 'f', 3));
    }

    Options m_options; ///< With a new seed for each game.
    Position m_position;
    std::optional<GameClock> m_clock;
    std::optional<int> m_depth;
    CpuPlayer m_cpu;
    stdio::Inbox m_inbox{"quit", isPing};
};

} // namespace

void serveNBoard(const Options& options)
{
    NBoardEngine(options).serve();
}

} // namespace banmen::cli
