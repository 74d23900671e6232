#include "coach/practice.h"

#include <algorithm>

namespace banmen {

Exercise exerciseAt(const Review& review, int ply)
{
    Exercise exercise{review.position(ply)};
    if (ply > 0 && !review.move(ply - 1).isPass())
        exercise.lastMove = review.move(ply - 1).square();
    return exercise;
}

std::vector<Exercise> exercisesFrom(const Review& review, std::optional<Color> color)
{
    std::vector<Exercise> exercises;
    for (const int ply : review.mistakes(color))
        exercises.push_back(exerciseAt(review, ply));
    return exercises;
}

int daysOfRest(int streak)
{
    constexpr std::array days{0, 1, 3, 7, 16, 35, 80, 180};
    return days[std::clamp<int>(streak, 0, days.size() - 1)];
}

} // namespace banmen
