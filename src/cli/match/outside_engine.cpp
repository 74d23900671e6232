#include "cli/match/outside_engine.h"

#include "cli/console.h"
#include "cli/serve/protocols.h"

#include <QElapsedTimer>

namespace banmen::cli {

OutsideEngine::OutsideEngine(Entrant entrant, QString farewell)
    : m_entrant(std::move(entrant)), m_farewell(std::move(farewell))
{
    m_process.setWorkingDirectory(m_entrant.folder);
    m_process.setStandardErrorFile(QProcess::nullDevice());
    if (!start())
        throw UsageError(Cli::tr("“%1” cannot be started").arg(m_entrant.command));
}

OutsideEngine::~OutsideEngine()
{
    stop();
}

void OutsideEngine::startGame(const Game& opening, std::uint64_t /*seed*/)
{
    if (!m_isInStep) {
        stop();
        if (!start())
            throw Forfeit{Forfeit::Cause::Died};
    }
    m_isInStep = false;
    allow({});
    if (!std::exchange(m_isGreeted, true))
        greet();
    setUp(opening);
    m_movesKnown = opening.moves().size();
    m_isInStep = true;
}

Square OutsideEngine::move(const Game& game, std::optional<TimeLeft> clock)
{
    m_isInStep = false;
    allow(clock ? clock->total : m_entrant.time.value_or(Seconds()));
    const std::vector<NodeId> nodes = game.tree().pathTo(game.cursor());
    for (; m_movesKnown < nodes.size(); ++m_movesKnown) {
        const NodeId node = nodes[m_movesKnown];
        tell(game, game.mover(node), game.tree().move(node), {});
    }

    QElapsedTimer timer;
    timer.start();
    const QString answer = ask(game, clock);
    const auto move = parseMove(answer);
    if (!move || game.position().check(*move))
        throw Forfeit{Forfeit::Cause::IllegalMove, answer.left(20)};
    if (!playsItsOwnMove())
        tell(game, game.position().toMove(), *move, Milliseconds(timer.elapsed()));
    ++m_movesKnown;
    m_isInStep = true;
    return move->square();
}

std::optional<Seconds> OutsideEngine::retire()
{
    stop();
    return m_meter.total();
}

void OutsideEngine::send(const QString& line)
{
    if (m_process.state() == QProcess::Running)
        m_process.write(line.toUtf8() + '\n');
}

QString OutsideEngine::receive()
{
    const CpuMeter::Span span(m_meter);
    // An engine that talks without end must run out of time too.
    while (!m_deadline.hasExpired()) {
        if (const auto line = takeLine())
            return *line;
        if (m_process.state() == QProcess::NotRunning)
            throw Forfeit{Forfeit::Cause::Died};
        m_process.waitForReadyRead(
            static_cast<int>(std::min<qint64>(m_deadline.remainingTime(), 1000)));
    }
    throw Forfeit{Forfeit::Cause::Hung};
}

/// A line may end in CR, LF or both.
std::optional<QString> OutsideEngine::takeLine()
{
    constexpr qint64 longestLine = 1 << 20;
    for (char next = 0; m_process.getChar(&next);) {
        const bool endsPair = std::exchange(m_lastChar, next) == '\r' && next == '\n';
        if (endsPair)
            continue;
        if (next == '\r' || next == '\n' || m_line.size() > longestLine)
            return QString::fromUtf8(std::exchange(m_line, {})).trimmed();
        m_line += next;
    }
    return std::nullopt;
}

std::optional<Move> OutsideEngine::parseMove(const QString& answer) const
{
    return parseProtocolMove(answer);
}

bool OutsideEngine::start()
{
    m_isGreeted = false;
    m_line.clear();
    QStringList words = QProcess::splitCommand(m_entrant.command);
    if (words.isEmpty())
        return false;
    const QString program = words.takeFirst();
    m_process.start(program, words);
    return m_process.waitForStarted();
}

void OutsideEngine::stop()
{
    const CpuMeter::Span span(m_meter);
    if (m_isInStep) {
        send(m_farewell);
        m_process.closeWriteChannel();
        m_process.waitForFinished(1000);
    }
    if (m_process.state() != QProcess::NotRunning) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

void OutsideEngine::allow(Seconds time)
{
    m_deadline.setRemainingTime(std::chrono::ceil<Milliseconds>(time + m_entrant.timeout));
}

} // namespace banmen::cli
