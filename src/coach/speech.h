#pragma once

#include "coach/review.h"

namespace banmen {

/// A sentence whose claims hold, with what fills its blanks.
struct Utterance {
    const Sentence* sentence = nullptr;
    std::vector<Square> marks = {};
    std::vector<const char*> made = {};
    std::vector<const char*> blocked = {};
    std::vector<const char*> madeByReply = {};

    bool operator==(const Utterance&) const = default;
};

/// All that may be said of a verdict, the gravest first.
struct Speech {
    std::vector<Utterance> faults = {}; ///< About the played move.
    std::vector<Utterance> merits = {}; ///< About the better one.
    /// A missed win is graver than a fault that loses nothing by force.
    bool meritsLead = false;
};

/// Checks claims against the two lines of a verdict. Nothing holds of a pass, or of a move that is
/// itself the best.
class Evidence {
public:
    /// `position` is the one before the move.
    Evidence(const Position& position, const MoveReview& verdict);

    /// Whether what the reason says of both moves holds.
    [[nodiscard]] bool supports(const Reason& reason) const;
    /// Whether its main sentence does: that on the played move, if it has one.
    [[nodiscard]] bool supportsInPart(const Reason& reason) const;
    /// Of the verdict's own reason.
    [[nodiscard]] Speech speech() const;

private:
    [[nodiscard]] Scene faultScene(const Reason& reason) const;
    [[nodiscard]] Scene meritScene(const Reason& reason) const;
    [[nodiscard]] std::optional<Utterance> firstOf(const Sentences& sentences, const Scene& scene,
                                                   const Reason& reason) const;
    [[nodiscard]] std::optional<Utterance> utter(const Sentence& sentence, Scene scene,
                                                 const Reason& reason) const;

    const Vocabulary& m_vocabulary;
    ShownLine m_played;
    ShownLine m_best;
    Reason m_reason;
};

} // namespace banmen
