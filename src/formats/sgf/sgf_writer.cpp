#include "formats/dialect.h"
#include "formats/record/info_text.h"
#include "formats/record/opening_text.h"
#include "formats/sgf/bracket_syntax.h"
#include "formats/sgf/sgf.h"
#include "rules/notation.h"

namespace banmen {
namespace {

using namespace sgf;

std::string resultValue(const FinalResult& result)
{
    if (result.outcome == Outcome::Draw)
        return "0";
    constexpr std::array reasons{"", "R", "T"};
    return (result.outcome == Outcome::BlackWins ? "B+" : "W+")
           + (result.margin ? std::to_string(std::abs(*result.margin))
                            : reasons[static_cast<std::size_t>(result.reason)]);
}

std::string clockValue(const GameClock& clock)
{
    std::string value = std::to_string(clock.control.total.count());
    for (const Milliseconds time :
         {clock.control.increment, clock.left[Color::Black], clock.left[Color::White]})
        value += ':' + std::to_string(time.count());
    if (const auto& [total, increment] = clock.whiteControl; clock.whiteControl != clock.control)
        value += ':' + std::to_string(total.count()) + ':' + std::to_string(increment.count());
    return value;
}

class SgfWriter {
public:
    explicit SgfWriter(const Game& game)
        : m_game(game),
          m_dialect(dialectOf(game.variant().game)),
          m_marksCursor(game.cursor() != game.mainLineEnd())
    {
        for (const Color color : bothColors)
            m_moveTexts[color].resize(game.variant().size * game.variant().size + 1);
    }

    std::string write()
    {
        constexpr std::size_t bytesPerLeaf = 10;
        m_out.reserve(bytesPerLeaf * m_game.tree().size());
        m_out += "(;FF[4]";
        writeVariant();
        writeInfo();
        writeSetUp();
        writeNotes(NodeId::Root);
        m_out += '\n';
        writeWhatFollows(NodeId::Root);
        return std::move(m_out) + ")\n";
    }

private:
    void writeProperty(std::string_view name, std::string_view value)
    {
        m_out.append(name).append("[").append(escaped(value)).append("]");
    }

    void writeIfAny(std::string_view name, std::string_view value)
    {
        if (!value.empty())
            writeProperty(name, value);
    }

    [[nodiscard]] std::string valueOf(Move move) const
    {
        return m_dialect.sgfMove(m_game.variant(), move);
    }

    void writeVariant()
    {
        writeProperty("GM", std::to_string(m_dialect.sgfNumber()));
        m_out += "CA[UTF-8]AP[Banmen:1]";
        writeProperty("SZ", std::to_string(m_game.variant().size));
        if (m_game.start().traits().hasRuleChoice)
            writeProperty("RU", nameOf(m_game.variant().rule));
    }

    void writeInfo()
    {
        const GameInfo& info = m_game.info();
        for (const Color color : bothColors) {
            writeIfAny(nameProperty[color], info.players[color].name);
            writeIfAny(cpuLevelProperty[color], kindName(info.players[color].kind));
        }
        writeIfAny("EV", info.event);
        writeIfAny("DT", info.date);
        if (info.clock)
            writeProperty(clockProperty, clockValue(*info.clock));
        if (info.assisted)
            writeProperty(assistedProperty, "1");
        if (info.isAnalysis)
            writeProperty(analysisProperty, "1");
        if (info.ownColor)
            writeProperty(ownColorProperty, moveProperty[*info.ownColor]);
        writeIfAny(encodingProperty, info.encoding);
        if (info.givenPlies > 0)
            writeProperty(givenProperty, std::to_string(info.givenPlies));
        if (info.opening)
            writeProperty(openingProperty, openingText(m_game.variant(), *info.opening));
        if (const auto result =
                m_marksCursor ? finalResult(m_game.atMainLineEnd()) : finalResult(m_game))
            writeProperty("RE", resultValue(*result));
    }

    void writeSetUp()
    {
        const Board& board = m_game.start().board();
        const Board usual = Position(m_game.variant()).board();
        ByColor<std::string> stones;
        std::string emptied;
        for (const Square square : board.squares()) {
            if (const auto stone = board.at(square))
                stones[*stone] += '[' + valueOf(square) + ']';
            else if (usual.at(square))
                emptied += '[' + valueOf(square) + ']';
        }
        for (const Color color : bothColors) {
            if (!stones[color].empty())
                m_out.append(setUpProperty[color]).append(stones[color]);
        }
        if (!emptied.empty())
            m_out += "AE" + emptied;
        if (board.stoneCount() > 0 || m_game.start().toMove() == Color::White)
            writeProperty("PL", moveProperty[m_game.start().toMove()]);
    }

    void writeNotes(NodeId node)
    {
        const Notes& notes = m_game.tree().notes(node);
        if (!notes.foreign.empty())
            m_out += notes.foreign;
        writeIfAny("C", notes.comment);
        if (notes.ending)
            writeProperty(endingProperty,
                          resultValue({notes.ending->outcome, notes.ending->reason}));
        if (m_marksCursor && node == m_game.cursor())
            writeProperty(cursorProperty, "");
    }

    void writeNode(NodeId node)
    {
        const Move move = m_game.tree().move(node);
        const Color mover = m_game.mover(node);
        const int size = m_game.variant().size;
        std::string& text =
            m_moveTexts[mover][move.isPass() ? size * size
                                             : move.square().row * size + move.square().column];
        if (text.empty())
            text.append(";")
                .append(moveProperty[mover])
                .append("[")
                .append(valueOf(move))
                .append("]");
        m_out += text;
        writeNotes(node);
        if (m_game.tree().ply(node) % 12 == 0)
            m_out += '\n';
    }

    void writeWhatFollows(NodeId node)
    {
        const MoveTree& tree = m_game.tree();
        auto child = tree.firstChild(node);
        for (; child && !tree.nextSibling(*child); child = tree.firstChild(*child))
            writeNode(*child);
        for (; child; child = tree.nextSibling(*child)) {
            m_out += "\n(";
            writeNode(*child);
            writeWhatFollows(*child);
            m_out += ')';
        }
    }

    const Game& m_game;
    const Dialect& m_dialect;
    bool m_marksCursor;
    /// By point, and the pass last. An opening book repeats each of them many thousand times.
    ByColor<std::vector<std::string>> m_moveTexts;
    std::string m_out;
};

} // namespace

std::string sgfText(const Game& game)
{
    return SgfWriter(game).write();
}

} // namespace banmen
