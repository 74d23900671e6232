#include "formats/gomoku/fifth_moves.h"
#include "formats/io/text.h"
#include "formats/io/text_encoding.h"
#include "formats/reading/game_builder.h"
#include "formats/record/info_text.h"
#include "formats/record/opening_text.h"
#include "formats/sgf/bracket_syntax.h"
#include "formats/sgf/sgf.h"
#include "formats/sgf/sgf_start.h"

#include <algorithm>
#include <utility>

namespace banmen {
namespace {

using namespace sgf;
/// "B+R", "W+12", "W+", "0", "Draw".
std::optional<DeclaredResult> parseResult(std::string_view value)
{
    using Reason = DeclaredResult::Reason;
    const std::string result = text::lowered(text::trimmed(value));
    if (result == "0" || result == "draw" || result == "jigo")
        return DeclaredResult{Outcome::Draw};
    if (!result.starts_with("b+") && !result.starts_with("w+"))
        return std::nullopt;

    DeclaredResult declared{result[0] == 'b' ? Outcome::BlackWins : Outcome::WhiteWins};
    if (result.substr(2, 1) == "r")
        declared.reason = Reason::Resignation;
    else if (result.substr(2, 1) == "t")
        declared.reason = Reason::Time;
    else if (text::toInt(result.substr(2)) == 0)
        declared.outcome = Outcome::Draw;
    return declared;
}

std::optional<GameClock> parseClock(std::string_view value)
{
    std::vector<Milliseconds> times;
    do {
        const auto count = text::toInt(text::takeWhile(value, text::isDigit));
        if (!count)
            return std::nullopt;
        times.emplace_back(*count);
    } while (text::takePrefix(value, ":"));
    if (!value.empty() || (times.size() != 4 && times.size() != 6))
        return std::nullopt;
    const std::size_t whites = times.size() == 6 ? 4 : 0;
    return GameClock{
        {times[0], times[1]}, {times[2], times[3]}, {times[whites], times[whites + 1]}};
}

/// Walks the tokens of one tree.
class TreeWalk {
public:
    TreeWalk(const Section& tree, Reading& reading)
        : m_tree(tree),
          m_reading(reading),
          m_builder(startOf(tree.bytes, reading.options, reading.warnings), reading.warnings)
    {
    }

    Game read(bool mainLineOnly = false)
    {
        BracketScanner scanner(m_tree.bytes);
        while (const auto token = scanner.next()) {
            m_reading.step(m_tree, scanner.bytesLeft());
            if (token->kind == BracketToken::Kind::Value)
                readValue(*token);
            else
                readPunctuation(token->kind);
            if (mainLineOnly && token->kind == BracketToken::Kind::Close)
                break;
        }
        m_isWhole =
            text::trimmed(m_tree.bytes.substr(m_tree.bytes.size() - scanner.bytesLeft())).empty();
        gomoku::addFifthMoves(m_fifthMoves, m_builder);
        Game game = m_builder.finish();
        if (m_cursor)
            game.goTo(*m_cursor);
        return game;
    }

    /// After read(): whether no text is left over.
    [[nodiscard]] bool isWhole() const { return m_isWhole; }

private:
    void readPunctuation(BracketToken::Kind kind)
    {
        attachNotes();
        m_nodes += kind == BracketToken::Kind::Node ? 1 : 0;
        m_inPreamble = m_inPreamble && !m_hasMove && kind != BracketToken::Kind::Close;
        if (kind == BracketToken::Kind::Open) {
            m_forks.push_back(m_builder.mark());
        } else if (kind == BracketToken::Kind::Close) {
            m_builder.beginVariation(m_forks.back());
            m_forks.pop_back();
        }
    }

    void readValue(const BracketToken& token)
    {
        const std::string& name = token.name;
        m_keptName = m_keptName && token.isFurtherValue;
        if (const auto mover = colorOf(moveProperty, name)) {
            // Some files put their moves into the root node, after the root's own comment.
            if (m_nodes <= 1)
                attachNotes();
            play(token.value, *mover);
        } else if (name == "C") {
            m_notes.comment += (m_notes.comment.empty() ? "" : "\n") + unescaped(token.value);
        } else if (name == endingProperty) {
            m_notes.ending = parseResult(token.value);
        } else if (name == cursorProperty) {
            m_atCursor = true;
        } else if (name == "AE" || colorOf(setUpProperty, name)) {
            if (!m_inPreamble && !token.value.empty())
                m_builder.fail({ReadError::Cause::LateSetUp});
        } else if (!readInfo(name, token.value) && !readOpeningStones(name, token.value)
                   && !isWrittenAnew(name)) {
            m_notes.foreign += std::exchange(m_keptName, true) ? "" : name;
            m_notes.foreign += '[' + escaped(unescaped(token.value)) + ']';
        }
    }

    void play(std::string_view value, Color mover)
    {
        m_hasMove = true;
        const Variant& variant = m_builder.game().variant();
        const std::string word = text::lowered(text::trimmed(value));
        const auto point = parsePoint(variant, word);
        // Where the board is large enough for them, these letters are points like any other.
        const bool onBoard = point && m_builder.game().start().board().contains(*point);
        if (word.empty() || (word == "tt" && !onBoard))
            m_builder.play(Move::pass(), mover);
        else if (onBoard || (point && word != "pa" && word != "ps"))
            m_builder.play(Move(*point), mover);
        else
            m_builder.play(value, mover);
    }

    /// What Gomoku servers say in properties of their own.
    bool readOpeningStones(const std::string& name, std::string_view value)
    {
        // Earlier versions kept these as they were, and went on without their stones.
        m_isOurs = m_isOurs || (name == "AP" && value.starts_with("Banmen"));
        if ((name == "QPR" || name == "QSLW") && !m_isOurs) {
            attachNotes();
            for (value = text::trimmed(value); !value.empty();
                 value = text::cutAt(',', value).second)
                play(text::cutAt(',', value).first, m_builder.game().position().toMove());
            if (!m_builder.mark().isVariation)
                m_builder.info().givenPlies = m_builder.mark().movesWritten;
            return true;
        }
        if (const auto point =
                name == "5A" ? parsePoint(m_builder.game().variant(), value) : std::nullopt)
            m_fifthMoves.push_back(*point);
        return name == "5A";
    }

    bool readInfo(const std::string& name, std::string_view value)
    {
        GameInfo& info = m_builder.info();
        if (const auto named = colorOf(nameProperty, name)) {
            info.players[*named].name = cleanName(unescaped(value));
        } else if (const auto seated = colorOf(cpuLevelProperty, name)) {
            if (const Player player{.kind = kindNamed(value)};
                player.canPlay(m_builder.game().variant().game))
                info.players[*seated].kind = player.kind;
        } else if (name == "EV") {
            info.event = cleanName(unescaped(value));
        } else if (name == "DT") {
            info.date = isoDate(value);
        } else if (name == "RE") {
            info.declared = parseResult(value);
        } else if (name == assistedProperty && value == "1") {
            info.assisted = true;
        } else if (name == analysisProperty && value == "1") {
            info.isAnalysis = true;
        } else if (name == ownColorProperty && colorOf(moveProperty, value)) {
            info.ownColor = colorOf(moveProperty, value);
        } else if (name == encodingProperty
                   && isKnownEncoding(QByteArrayView(value).toByteArray())) {
            info.encoding = value;
        } else if (name == givenProperty && text::toInt(value) > 0) {
            info.givenPlies = *text::toInt(value);
        } else if (name == clockProperty && parseClock(value)) {
            info.clock = parseClock(value);
        } else if (name == openingProperty && parseOpening(m_builder.game().start(), value)) {
            info.opening = parseOpening(m_builder.game().start(), value);
        } else {
            return false;
        }
        return true;
    }

    /// What describes the file or the start position, and would be false if it were kept.
    static bool isWrittenAnew(std::string_view name)
    {
        constexpr std::array<std::string_view, 7> names{"FF", "CA", "AP", "GM", "SZ", "RU", "PL"};
        return std::ranges::count(names, name) > 0;
    }

    /// A node's notes may stand before its move, so they wait for the node's end.
    void attachNotes()
    {
        if (m_notes != Notes())
            m_builder.addNotes(std::exchange(m_notes, {}));
        if (std::exchange(m_atCursor, false))
            m_cursor = m_builder.mark().node;
    }

    const Section& m_tree;
    Reading& m_reading;
    GameBuilder m_builder;
    std::vector<GameBuilder::Mark> m_forks;
    int m_nodes = 0;
    bool m_hasMove = false;
    bool m_isOurs = false;
    bool m_isWhole = false;
    std::vector<Square> m_fifthMoves;
    bool m_inPreamble = true;
    Notes m_notes;
    bool m_keptName = false; ///< The name of the current property is in the foreign notes.
    bool m_atCursor = false;
    std::optional<NodeId> m_cursor;
};

} // namespace

std::vector<Section> SgfReader::split(std::string_view file)
{
    return splitTrees(file);
}

Game SgfReader::read(const Section& section, Reading& reading) const
{
    requireClosedValues(section.bytes, reading.warnings);
    return TreeWalk(section, reading).read();
}

std::optional<Game> fromSgfText(std::string_view text, bool mainLineOnly)
{
    if (!text.starts_with("(;") || !text::trimmed(text).ends_with(')'))
        return std::nullopt;
    const ReadOptions options;
    Reading reading{options};
    try {
        const Section tree{text};
        TreeWalk walk(tree, reading);
        Game game = walk.read(mainLineOnly);
        if (reading.warnings.has(ReadWarning::Kind::BadVariation)
            || !(mainLineOnly || walk.isWhole()))
            return std::nullopt;
        return game;
    } catch (const ReadFailure&) {
        return std::nullopt;
    }
}

} // namespace banmen
