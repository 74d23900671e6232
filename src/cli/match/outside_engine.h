#pragma once

#include "cli/match/contestant.h"
#include "cli/match/cpu_time.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace banmen::cli {

/// Another program as a contestant. A subclass knows its protocol. After a fault, the program is
/// started anew for the next game.
class OutsideEngine : public Contestant {
public:
    /// Throws UsageError if the command cannot be started. `farewell` tells the program to end.
    explicit OutsideEngine(Entrant entrant, QString farewell = QStringLiteral("quit"));
    ~OutsideEngine() override;
    Q_DISABLE_COPY_MOVE(OutsideEngine)

    void startGame(const Game& opening, std::uint64_t seed) final;
    Square move(const Game& game, std::optional<TimeLeft> clock) final;
    std::optional<Seconds> retire() final;

protected:
    [[nodiscard]] const Entrant& entrant() const { return m_entrant; }
    void send(const QString& line);
    /// The next line, trimmed. Throws Forfeit if the answer takes too long, or the program ends.
    QString receive();

private:
    /// Says what a program must hear once after its start.
    virtual void greet() = 0;
    virtual void setUp(const Game& opening) = 0;
    /// `thought` is given for the engine's own moves.
    virtual void tell(const Game& game, Color mover, Move move, std::optional<Seconds> thought) = 0;
    /// The engine's move, as it spells it.
    [[nodiscard]] virtual QString ask(const Game& game, std::optional<TimeLeft> clock) = 0;
    [[nodiscard]] virtual std::optional<Move> parseMove(const QString& answer) const;
    /// Otherwise it waits to be told.
    [[nodiscard]] virtual bool playsItsOwnMove() const = 0;

    [[nodiscard]] std::optional<QString> takeLine();
    bool start();
    void stop();
    void allow(Seconds time);

    Entrant m_entrant;
    QString m_farewell;
    QProcess m_process;
    QByteArray m_line; ///< As far as it has come.
    char m_lastChar = 0;
    QDeadlineTimer m_deadline;
    CpuMeter m_meter{CpuMeter::Of::Children};
    bool m_isGreeted = false;
    /// False from a question until its proper answer, and so after any fault.
    bool m_isInStep = true;
    std::size_t m_movesKnown = 0;
};

} // namespace banmen::cli
