#include "training/othello/book_plan.h"

namespace banmen::training {

/// One tree from the start, in stages so that little is done twice after an interruption.
BookPlan othelloBookPlan(bool quick)
{
    const BookPlan::Stage stage = [quick](ValueStore&) {
        return std::vector<BookJob>{{.variant = {}, .positions = quick ? 10 : 250}};
    };
    return {quick ? 4 : 22, {Variant()}, std::vector(quick ? 2 : 62, stage)};
}

} // namespace banmen::training
