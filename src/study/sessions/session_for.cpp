#include "study/sessions/session_for.h"

#include "study/sessions/lesson_session.h"
#include "study/sessions/mistake_session.h"
#include "study/sessions/problem_session.h"
#include "study/sessions/puzzle_session.h"
#include "study/sessions/repertoire_session.h"
#include "study/sessions/rules_session.h"
#include "study/sessions/trainer_session.h"

namespace banmen {

std::unique_ptr<DrillSession> sessionFor(const DrillRequest& request, Drill& drill, School& school,
                                         Session& games)
{
    using enum DrillRequest::Kind;
    switch (request.kind) {
    case Practice:
    case Retry:
        break;
    case HowToPlay:
        return std::make_unique<RulesSession>(drill, school, games, request.game);
    case Lesson:
        return std::make_unique<LessonSession>(drill, school,
                                               findLesson(request.game, request.topic).value());
    case Puzzles:
    case OnePuzzle:
        return std::make_unique<PuzzleSession>(drill, school, request);
    case Repertoire:
        return std::make_unique<RepertoireSession>(drill, school, request);
    case Problems:
        return std::make_unique<ProblemSession>(drill, school, request);
    case Trainer:
    case Counting:
        if (traitsOf(request.game).wonByCount)
            return std::make_unique<EndingSession>(drill, school, request);
        return std::make_unique<ReadingSession>(drill, school, request);
    }
    return std::make_unique<MistakeSession>(drill, school, request);
}

} // namespace banmen
