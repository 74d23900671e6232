#pragma once

#include "coach/review.h"
#include "formats/reading/read_error.h"
#include "rules/opening.h"

#include <cstdint>
#include <variant>

namespace banmen {

/// Things to tell the player that need no detail.
enum class Remark : std::uint8_t {
    Passed,
    ChoseToPass,
    ColorsKept,
    ColorsSwapped,
    Paused,
    ClocksPaused,
    ClocksRemoved,
    NothingToUndo,
    NothingToRedo,
    NothingToCopy,
    Copied,
    CopiedPicture,
    VariationRemoved,
    BranchRemoved,
    BranchCopied,
    BranchPastedInPart,
    NothingToPaste,
    LineAdded,
    ValuesWritten,
    NoValuesToWrite,
    BecameCopy,
    TriedAsVariation,
    PlayerForNextGame,
    FormerGameKept,
    AddedToHistory,
    AlreadyInHistory,
    TryAnotherMove,
    ClickToLabel,
};

/// What to say of a pass that has just been made.
[[nodiscard]] inline Remark passRemark(const Variant& variant)
{
    return traitsOf(variant.game).fewLegalMoves ? Remark::Passed : Remark::ChoseToPass;
}

struct HintGiven {
    Position position;
    Square move;
    /// The verdict on a worse move, which says why.
    std::optional<MoveReview> contrast = {};
};

/// The first step of a hint.
struct IdeaHinted {
    const Idea* idea = nullptr;
    const Moral* moral = nullptr;
};

struct ChoiceHinted {
    Choice choice;
    Color holder;
};

struct LongThought {
    int depth = 0;
};

/// Why an outside engine has given no move.
struct EngineFault {
    enum class Cause : std::uint8_t {
        NotAdded,
        NoSetUp,
        NotStarted,
        Hung,
        Died,
        IllegalMove,
        Refused,
        Resigned
    };

    Cause cause = Cause::Died;
    QString engine = {};
    QString detail = {}; ///< The move, or the command.
};

/// What the message line has to say, kept as facts so that it can be said again in another
/// language. Messages::notice() puts it into words.
using Notice = std::variant<std::monostate, Remark, Refusal, IdeaHinted, HintGiven, ChoiceHinted,
                            LongThought, ReadError, EngineFault>;

/// Whether it tells of something that went wrong.
[[nodiscard]] inline bool isComplaint(const Notice& notice)
{
    return std::holds_alternative<Refusal>(notice) || std::holds_alternative<ReadError>(notice)
           || std::holds_alternative<EngineFault>(notice);
}

[[nodiscard]] inline bool isHint(const Notice& notice)
{
    return std::holds_alternative<HintGiven>(notice) || std::holds_alternative<IdeaHinted>(notice);
}

/// Null unless the notice is a hint that names an idea.
[[nodiscard]] inline const Idea* hintedIdea(const Notice& notice)
{
    if (const auto* hint = std::get_if<HintGiven>(&notice); hint && hint->contrast)
        return hint->contrast->idea();
    const auto* firstStep = std::get_if<IdeaHinted>(&notice);
    return firstStep ? firstStep->idea : nullptr;
}

} // namespace banmen
