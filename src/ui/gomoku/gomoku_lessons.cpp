#include "ui/gomoku/gomoku_lessons.h"

#include <QCoreApplication>

namespace banmen::gomoku {
namespace {

class GomokuLessons {
    Q_DECLARE_TR_FUNCTIONS(GomokuLessons)

public:
    static std::vector<Lesson> all()
    {
        return {
            {"", "", tr("Place a stone"),
             tr("You are Black. Put a stone on any point where two lines cross."),
             tr("Players take turns, and stones never move. The middle leaves you the most room.")},
            {"e5e6d5d4f5f4c5b5", "g5", tr("Make five"),
             tr("Five in a row wins: across, down or diagonally. Finish your line."),
             tr("Five in a row, and you win.")},
            {"e4e5d5d4f4f6b2c3", "g7", tr("Block a four"),
             tr("White has four in a row, and wins with the next stone. Stop it."),
             tr("A four must be blocked at once, unless you can make five yourself.")},
            {"e5e6d5d4f5g7", "c5g5", tr("Make an open four"),
             tr("White has ignored your three. Make four in a row with both ends open."),
             tr("White can block only one end, so you win at the other.")},
            {"e5e6d4f6g4d6", "c6g6", tr("Block an open three"),
             tr("Now White has three in a row with both ends open. Do not let it become an open "
                "four."),
             tr("With one end closed, the line is harmless. Look for open threes before every "
                "move.")},
            {"e5d4d5e7c5b5f6c7f7e3", "f5", tr("Make two threats at once"),
             tr("Find the one stone that makes both a four and an open three."),
             tr("White must block the four, and then your three becomes an open four. Most games "
                "are won this way.")},
        };
    }
};

} // namespace

std::vector<Lesson> lessons()
{
    return GomokuLessons::all();
}

} // namespace banmen::gomoku
