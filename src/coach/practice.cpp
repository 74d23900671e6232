#include "coach/practice.h"

#include <algorithm>

namespace banmen {

std::vector<Exercise> exercisesFrom(const Review& review, std::optional<Color> color)
{
    std::vector<Exercise> exercises;
    for (const int ply : review.mistakes(color)) {
        exercises.push_back({review.position(ply)});
        if (ply > 0 && !review.move(ply - 1).isPass())
            exercises.back().lastMove = review.move(ply - 1).square();
    }
    return exercises;
}

int daysOfRest(int streak)
{
    constexpr std::array days{0, 1, 3, 7, 16, 35, 80, 180};
    return days[std::clamp<int>(streak, 0, days.size() - 1)];
}

} // namespace banmen
