#include "players/othello/nboard_driver.h"

#include "formats/io/text.h"
#include "formats/othello/ggf.h"
#include "players/engine_driver.h"
#include "players/othello/protocol_moves.h"
#include "rules/notation.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace banmen::othello {
namespace {

/// As far as its moves are legal. They may be joined by hyphens, or by nothing.
std::vector<Move> legalStartOf(const QString& line, Position position)
{
    static const QRegularExpression word(QStringLiteral("[a-h][1-8]|pa"),
                                         QRegularExpression::CaseInsensitiveOption);
    std::vector<Move> moves;
    for (const auto& match : word.globalMatch(line)) {
        const auto move = parseProtocolMove(match.captured());
        if (!move || position.check(*move))
            break;
        moves.push_back(*move);
        position = position.after(*move);
    }
    return moves;
}

/// Puts a line such as "search F5-D6 1.50 0 12" in the place of what was known of its move.
bool takeHint(const QString& line, const Position& position, Analysis& analysis)
{
    const QStringList fields = line.split(u' ', Qt::SkipEmptyParts);
    if (fields.size() < 3 || (fields[0] != u"search" && fields[0] != u"book"))
        return false;
    bool isNumber = false;
    const double score = fields[2].toDouble(&isNumber);
    const std::vector<Move> moves = legalStartOf(fields[1], position);
    // No game is won by more discs than there are, though an estimate may overshoot a little.
    if (!isNumber || !(std::abs(score) < 100) || moves.empty())
        return false;

    const QString depth = fields.value(4);
    std::erase_if(analysis.moves,
                  [&](const Candidate& known) { return Move(known.move) == moves.front(); });
    analysis.moves.push_back({moves.front().square(), score, depth.endsWith(u"100%"), moves});
    std::ranges::stable_sort(analysis.moves, std::greater(), &Candidate::score);
    const QString plies = depth.section(u'@', 0, 0);
    analysis.depth = plies.contains(u'%') ? position.board().emptyCount() : plies.toInt();
    return true;
}

class NBoardDriver final : public EngineDriver {
public:
    using EngineDriver::EngineDriver;

private:
    void greet() override
    {
        // The protocol requires a depth. With a clock, it should not be what ends a search.
        const int usualDepth = clock() ? 60 : 12;
        send(QStringLiteral("nboard 2"));
        send(QStringLiteral("set depth %1").arg(settings().depth.value_or(usualDepth)));
    }

    void setUp(const Game& opening) override
    {
        Game game = opening.movesToCursor();
        if (clock())
            game.info().clock = GameClock{*clock()};
        send("set game " + text::toQString(ggfText(game)).trimmed());
        send(QStringLiteral("ping %1").arg(++m_pings));
        while (receive() != QStringLiteral("pong %1").arg(m_pings)) {
        }
    }

    void tell(const Game& /*game*/, Color /*mover*/, Move move,
              std::optional<Seconds> thought) override
    {
        QString line = "move " + nboardMove(move);
        if (thought && clock())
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

    bool streamAnalysis(const Game& game, int lines, const Analyst::Handler& report) override
    {
        send(QStringLiteral("hint %1").arg(lines));
        for (Analysis analysis;;) {
            if (takeHint(receive(), game.position(), analysis))
                report(analysis);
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
