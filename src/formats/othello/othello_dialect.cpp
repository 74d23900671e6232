#include "formats/othello/othello_dialect.h"

#include "formats/io/text.h"
#include "formats/othello/board_text.h"
#include "formats/othello/diagram.h"
#include "formats/plain/move_tokens.h"
#include "formats/plain/text_facts.h"
#include "formats/plain/text_notes.h"
#include "rules/notation.h"
#include "rules/othello/bitboard.h"

namespace banmen::othello {

namespace {

/// `moves` gets whatever follows the board and may be played.
Diagram readBoardLine(std::string_view line, std::string& moves, Warnings& warnings)
{
    const std::size_t start = findBoard(line).value_or(0);
    if (const auto caption = firstTitleIn(line.substr(0, start));
        !caption.empty() && !caption.starts_with("BO["))
        warnings.skip(caption);
    line.remove_prefix(start);
    Diagram diagram{takeCells(line)};
    diagram.toMove = takeSideSign(line);

    line = line.substr(0, line.find('%'));
    moves = withoutSideToMove(text::takeWhile(line, [](char c) { return c != ';'; }));
    const MoveTokens words = tokensOf(moves);
    if (!diagram.toMove && !words.empty() && words[0].kind == MoveToken::Kind::Color
        && countOf(words, MoveToken::Kind::Color) == 1)
        diagram.toMove = words[0].color;
    // After a semicolon, Edax has moves and OBF has moves with their scores.
    if (text::takePrefix(line, ";") && line.find_first_of(":;") == std::string_view::npos
        && looksLikeMoves(tokensOf(line)))
        moves.append(" ").append(line);
    return diagram;
}

class OthelloDialect final : public Dialect {
public:
    [[nodiscard]] int sgfNumber() const override { return 2; }

    [[nodiscard]] bool claimsSgf(std::optional<int> number, std::optional<int> size,
                                 bool /*isAskedFor*/) const override
    {
        return !number && size == boardSize;
    }

    /// Othello programs expect "f5" and "PA".
    [[nodiscard]] std::string sgfMove(const Variant& variant, Move move) const override
    {
        return move.isPass() ? "PA" : moveName(variant, move);
    }

    [[nodiscard]] Color sideByCount(const Board& board) const override
    {
        return board.stoneCount() % 2 == 0 ? Color::Black : Color::White;
    }

    [[nodiscard]] std::optional<std::string> boardText(const Position& position) const override
    {
        return othello::boardText(position);
    }

    [[nodiscard]] std::size_t setUpLength(std::string_view text) const override
    {
        if (const std::size_t length = diagramLength(text); length > 0)
            return length;
        std::string_view rest = text;
        return findBoard(text::takeLine(rest)) ? text.size() - rest.size() : 0;
    }

    [[nodiscard]] SetUp readSetUp(std::string_view text, std::string_view notes,
                                  const ReadOptions& options, Warnings& warnings) const override
    {
        const Variant variant = options.resolve(GameKind::Othello);
        std::string moves;
        const Diagram diagram =
            diagramLength(text) > 0 ? readDiagram(text) : readBoardLine(text, moves, warnings);
        const auto first = factsIn(notes).first;
        // A printed grid has signs of its own for the four discs of the start.
        const Position usual(variant);
        const Board board = diagram.board.value_or(usual.board());
        if (!diagram.moves.empty() && !first && board.stoneCount() <= usual.board().stoneCount())
            return {usual, diagram.moves};

        moves.insert(0, diagram.moves);
        const auto inWords =
            first ? first : sideToMoveIn(std::string(text).append("\n").append(notes));
        const Color toMove = diagram.toMove.value_or(inWords.value_or(sideByCount(board)));
        if (!diagram.toMove && !inWords)
            warnings.add({.kind = ReadWarning::Kind::GuessedSide, .color = toMove});
        else if (inWords && inWords != toMove)
            warnings.add({.kind = ReadWarning::Kind::WrongSide, .color = toMove});
        return {{variant, board, toMove}, moves};
    }
};

} // namespace

const Dialect& dialect()
{
    static const OthelloDialect instance;
    return instance;
}

} // namespace banmen::othello
