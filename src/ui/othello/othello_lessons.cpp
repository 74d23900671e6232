#include "ui/othello/othello_lessons.h"

#include <QCoreApplication>

namespace banmen::othello {
namespace {

class OthelloLessons {
    Q_DECLARE_TR_FUNCTIONS(OthelloLessons)

public:
    static std::vector<Lesson> all()
    {
        return {
            {"", "", tr("Trap a disc"),
             tr("You are Black. Put a disc where a white one then lies between it and one of "
                "yours. Dots show where you can."),
             tr("The trapped disc has flipped to your colour. Every move must flip at least one.")},
            {"f5f4e3d2f3g5c4b4", "d3", tr("Flip in many directions"),
             tr("A move flips every line that it traps: across, down and diagonally. Find the move "
                "that flips three lines at once."),
             tr("That is how it works. But more is not always better: discs in the middle soon "
                "flip back.")},
            {"d3e3f6c3e2g7c5f5", "h8", tr("Take a corner"),
             tr("White has come too close to a corner. Take it."),
             tr("A disc in a corner can never be trapped. So be wary of the squares next to an "
                "empty corner.")},
            {"f5f6d3c5d6f4g4c7g5h4b5g3f7b4h3d2h5g6f3b6g7h2f2h7b8h8c6f8e8c8e7g2h1e2e6e3d8d7h6a8f1g1c"
             "4c3b7a6e1d1a4a5b3a3a7c2c1",
             "g8", tr("Make your opponent pass"),
             tr("A player who can flip nothing must pass. Find the move that leaves White no place "
                "to play."),
             tr("White passes, and it is your turn again. Leave your opponent few moves, and you "
                "are in control.")},
            {"c4c5d6c3f5d7b5b6b2c2d8a6b3e3d2e1d3e7f6f4b4c7e2g7h8e6f7g5h4d1a5a2f2f8g3a4a3c6e8h2c1h6g"
             "4b8h7b1h5g6h3g8g2g1h1f3c8b7a1a7a8",
             "", tr("Count at the end"),
             tr("The game ends when neither side can move. You are behind, but one square is "
                "left."),
             tr("You have more discs, so you win. Only the count at the very end matters.")},
        };
    }
};

} // namespace

std::vector<Lesson> lessons()
{
    return OthelloLessons::all();
}

} // namespace banmen::othello
