#include "formats/plain/numbered_grid.h"

#include "formats/plain/text_facts.h"
#include "formats/reading/read_error.h"
#include "rules/notation.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace banmen {

std::string numberedGrid(const Game& game)
{
    std::vector<Move> moves = game.moves();
    std::erase(moves, Move::pass());
    const Board& start = game.start().board();
    const int width = moves.size() < 100 ? 3 : 4;

    std::ostringstream grid;
    grid << "  ";
    for (int column = 0; column < start.size(); ++column)
        grid << std::setw(width) << columnLetter(column);
    for (const Square square : start.squares()) {
        if (square.column == 0)
            grid << '\n' << std::setw(2) << rowNumber(game.variant(), square.row);
        grid << std::setw(width);
        if (const auto move = std::ranges::find(moves, Move(square)); move != moves.end())
            grid << move - moves.begin() + 1;
        else if (const auto stone = start.at(square))
            grid << (stone == Color::Black ? 'X' : 'O');
        else
            grid << '.';
    }
    return grid.str() + '\n' + factLines(game);
}

std::string movesOfGrid(const Variant& variant, const std::multimap<int, Square>& numbered,
                        const std::vector<int>& passes)
{
    std::string moves;
    int last = 0;
    const auto addPasses = [&] {
        for (auto count = std::ranges::count(passes, last); count > 0; --count)
            moves += "pass ";
    };
    addPasses();
    for (const auto& [number, square] : numbered) {
        if (number != ++last)
            throw ReadFailure(ReadError::Cause::BadGrid, std::to_string(std::min(number, last)));
        moves += moveName(variant, square) + ' ';
        addPasses();
    }
    return moves;
}

} // namespace banmen
