#include "players/othello/nboard_driver.h"

#include "formats/othello/ggf.h"
#include "formats/text.h"
#include "players/engine_driver.h"
#include "players/othello/protocol_moves.h"
#include "rules/notation.h"

#include <QRegularExpression>

namespace banmen::othello {
namespace {

class NBoardDriver final : public EngineDriver {
public:
    using EngineDriver::EngineDriver;

private:
    void greet() override
    {
        // The protocol requires a depth. With a clock, it should not be what ends a search.
        const int usualDepth = settings().clock ? 60 : 12;
        send(QStringLiteral("nboard 2"));
        send(QStringLiteral("set depth %1").arg(settings().depth.value_or(usualDepth)));
    }

    void setUp(const Game& opening) override
    {
        Game game = opening.movesToCursor();
        if (settings().clock)
            game.info().clock = GameClock{*settings().clock};
        send("set game " + text::toQString(ggfText(game)).trimmed());
        send(QStringLiteral("ping %1").arg(++m_pings));
        while (receive() != QStringLiteral("pong %1").arg(m_pings)) {
        }
    }

    void tell(const Game& /*game*/, Color /*mover*/, Move move,
              std::optional<Seconds> thought) override
    {
        QString line = "move " + nboardMove(move);
        if (thought && settings().clock)
            line += QStringLiteral("/0/%1").arg(thought->count(), 0, 'f', 3);
        send(line);
    }

    QString ask(const Game& /*game*/, std::optional<TimeLeft> /*clock*/) override
    {
        // Most engines put slashes between the fields, and some put spaces.
        static const QRegularExpression answer(QStringLiteral("^===\\s*([^/\\s]*)"));
        send(QStringLiteral("go"));
        for (;;) {
            if (const auto match = answer.match(receive()); match.hasMatch())
                return match.captured(1);
        }
    }

    [[nodiscard]] std::optional<Move> parseMove(const QString& answer) const override
    {
        return parseProtocolMove(answer);
    }

    [[nodiscard]] bool playsItsOwnMove() const override { return false; }

    int m_pings = 0;
};

} // namespace

ProtocolTraits nboardProtocol()
{
    return {.name = "nboard",
            .game = GameKind::Othello,
            .takesSetUpPositions = true,
            .makeDriver = makeDriver<NBoardDriver>};
}

} // namespace banmen::othello
