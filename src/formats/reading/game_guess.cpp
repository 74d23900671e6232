#include "formats/reading/game_guess.h"

#include "formats/io/text.h"
#include "rules/notation.h"

namespace banmen {

namespace {

/// No list of Gomoku moves opens with so many legal moves of Othello by chance.
constexpr int sureOthelloMoves = 10;

struct Clues {
    int squares = 0;
    int legalAtStart = 0; ///< In Othello.
    int strays = 0;       ///< Off its board, and on a larger one.
    bool startsAtCenter = false;

    /// The better the moves open as Othello, the more likely a stray is just a typing error.
    [[nodiscard]] bool suggestGomoku() const
    {
        return startsAtCenter || (legalAtStart < 4 && strays > legalAtStart);
    }
};

Clues cluesIn(std::span<const MoveToken> moves, int enoughLegal)
{
    const Board largest(maxBoardSize);
    Position othello;
    Clues clues;
    for (const MoveToken& token : moves) {
        const auto square = parseSquare(othello.variant(), token.text);
        if (!square)
            continue;
        clues.startsAtCenter |= clues.squares == 0 && text::lowered(token.text) == "h8";
        if (clues.legalAtStart == clues.squares++ && !othello.check(*square)) {
            othello = othello.after(*square);
            if (++clues.legalAtStart == enoughLegal)
                break;
        }
        clues.strays += largest.contains(*square) && !othello.board().contains(*square) ? 1 : 0;
    }
    return clues;
}

} // namespace

bool opensGame(const MoveToken& move)
{
    const Clues clues = cluesIn({&move, 1}, 1);
    return clues.startsAtCenter || clues.legalAtStart > 0;
}

GameKind guessGame(std::span<const MoveToken> moves, const ReadOptions& options)
{
    if (const auto named = options.current ? options.game : options.impliedGame())
        return *named;
    const Clues clues = cluesIn(moves, options.current ? sureOthelloMoves : 4);
    const GameKind likely = clues.suggestGomoku() ? GameKind::Gomoku : GameKind::Othello;
    const bool isSure = clues.legalAtStart == sureOthelloMoves
                        || (clues.startsAtCenter && clues.strays > 0 && clues.squares >= 3)
                        || (clues.suggestGomoku() && clues.legalAtStart == 0 && clues.squares >= 5);
    return options.current && !isSure ? options.current->game : likely;
}

} // namespace banmen
