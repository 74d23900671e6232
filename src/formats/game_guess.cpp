#include "formats/game_guess.h"

#include "formats/move_tokens.h"
#include "formats/text.h"
#include "rules/notation.h"

namespace banmen {

/// Othello, unless the moves have the marks of Gomoku: they start at its centre or leave the 8×8
/// board. The better they open as Othello, the more likely a stray square is just a typing error.
GameKind guessGame(std::string_view moves)
{
    const Board largest(maxBoardSize);
    Position othello;
    int squares = 0;
    int legalAtStart = 0;
    int strays = 0;
    while (const auto token = takeMoveToken(moves)) {
        const auto square = parseSquare(othello.variant(), token->text);
        if (!square)
            continue;
        if (squares == 0 && text::lowered(token->text) == "h8")
            return GameKind::Gomoku;
        if (legalAtStart == squares++ && !othello.check(*square)) {
            othello = othello.after(*square);
            if (++legalAtStart == 4)
                return GameKind::Othello;
        }
        strays += largest.contains(*square) && !othello.board().contains(*square) ? 1 : 0;
    }
    return strays > legalAtStart ? GameKind::Gomoku : GameKind::Othello;
}

} // namespace banmen
