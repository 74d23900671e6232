#include "players/othello/gtp_driver.h"

#include "formats/io/text.h"
#include "players/engine_driver.h"
#include "players/othello/protocol_moves.h"
#include "rules/notation.h"

#include <cmath>

namespace banmen::othello {
namespace {

constexpr int movesEach = 30;

class GtpDriver final : public EngineDriver {
public:
    using EngineDriver::EngineDriver;

private:
    void greet() override
    {
        m_readsOnlyMainTime =
            exchange(QStringLiteral("name")).contains(u"edax", Qt::CaseInsensitive);
        require(QStringLiteral("boardsize 8"));
    }

    void setUp(const Game& opening) override
    {
        require(QStringLiteral("clear_board"));
        // Time is optional in the protocol, so a refusal is no fault. It counts in whole seconds.
        if (const auto control = clock())
            exchange(QStringLiteral("time_settings %1 0 0")
                         .arg(std::ceil(Seconds(control->total).count())));
        else if (const auto time = settings().time)
            exchange(m_readsOnlyMainTime
                         ? QStringLiteral("time_settings %1 0 0")
                               .arg(std::ceil(movesEach * time->count()))
                         : QStringLiteral("time_settings 0 %1 1").arg(std::ceil(time->count())));
        for (const NodeId node : opening.tree().pathTo(opening.cursor()))
            tell(opening, opening.mover(node), opening.tree().move(node), {});
    }

    void tell(const Game& game, Color mover, Move move, std::optional<Seconds> /*thought*/) override
    {
        // Every engine accepts a forced pass that is left out, and not all accept one that is not.
        if (!move.isPass())
            require(QStringLiteral("play %1 %2")
                        .arg(text::toQString(nameOf(mover)),
                             text::toQString(moveName(game.variant(), move))));
    }

    QString ask(const Game& game, std::optional<TimeLeft> clock) override
    {
        const QString color = text::toQString(nameOf(game.position().toMove()));
        if (clock)
            exchange(QStringLiteral("time_left %1 %2 0")
                         .arg(color)
                         .arg(std::floor(clock->total.count())));
        QString answer = require("genmove " + color);
        if (answer.toLower() == u"resign")
            throw Forfeit{Forfeit::Cause::Resigned};
        return answer;
    }

    [[nodiscard]] std::optional<Move> parseMove(const QString& answer) const override
    {
        return parseProtocolMove(answer);
    }

    [[nodiscard]] bool playsItsOwnMove() const override { return true; }

    /// The first line of the reply, with its sign.
    QString exchange(const QString& command)
    {
        send(command);
        QString first = receive();
        while (!first.startsWith(u'=') && !first.startsWith(u'?'))
            first = receive();
        while (!receive().isEmpty()) {
        }
        return first;
    }

    QString require(const QString& command)
    {
        const QString reply = exchange(command);
        if (reply.startsWith(u'?'))
            throw Forfeit{Forfeit::Cause::Refused, command};
        return reply.mid(1).trimmed();
    }

    bool m_readsOnlyMainTime = false;
};

} // namespace

ProtocolTraits gtpProtocol()
{
    return {.name = "gtp",
            .game = GameKind::Othello,
            .takesSetUpPositions = false,
            .makeDriver = makeDriver<GtpDriver>};
}

} // namespace banmen::othello
