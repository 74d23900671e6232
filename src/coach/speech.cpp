#include "coach/speech.h"

#include "coach/tutor.h"

#include <algorithm>

namespace banmen {
namespace {

bool holds(const Claim& claim, const Scene& scene, const Reason& reason)
{
    if (claim.check == nullptr)
        return true;
    Scene seen = claim.isOfRival ? scene.exchanged() : scene;
    if (claim.isOnTopic)
        seen.marks = reason.squares;
    const std::optional<Square> best = scene.rival.stone(1);
    return scene.line.stone(1) && best && best != scene.move()
           && claim.check(seen) != claim.isDenied;
}

bool holds(const Sentence& sentence, const Scene& scene, const Reason& reason)
{
    return sentence.text != nullptr
           && std::ranges::all_of(sentence.claims,
                                  [&](const Claim& claim) { return holds(claim, scene, reason); });
}

} // namespace

Evidence::Evidence(const Position& position, const MoveReview& verdict)
    : m_vocabulary(tutorOf(position.variant().game).vocabulary()),
      m_played(position, verdict.playedLine, verdict.provedPlayedScore()),
      m_best(position, verdict.bestLine, verdict.provedBestScore()),
      m_reason(verdict.reason.value_or(Reason()))
{
}

bool Evidence::supports(const Reason& reason) const
{
    const Sentences& merit = reason.wording->merit;
    return supportsInPart(reason)
           && (merit.isEmpty() || merit.isOptional || firstOf(merit, meritScene(reason), reason));
}

bool Evidence::supportsInPart(const Reason& reason) const
{
    const Wording& wording = *reason.wording;
    return holds(wording.contrast, meritScene(reason), reason)
           && (wording.fault.isEmpty() ? firstOf(wording.merit, meritScene(reason), reason)
                                       : firstOf(wording.fault, faultScene(reason), reason));
}

Speech Evidence::speech() const
{
    static constexpr Wording none;
    const Wording& wording = m_reason.wording != nullptr ? *m_reason.wording : none;
    const auto fault = firstOf(wording.fault, faultScene(m_reason), m_reason);
    auto merit = firstOf(wording.merit, meritScene(m_reason), m_reason);
    const auto graveOf = [&](std::span<const Sentence> sentences, const Scene& scene,
                             const std::optional<Utterance>& said) {
        return said && said->sentence->isGrave ? std::nullopt
                                               : firstOf({.shared = sentences}, scene, m_reason);
    };
    const auto graveFault = graveOf(m_vocabulary.graveFaults, faultScene(m_reason), fault);
    const auto graveMerit = graveOf(m_vocabulary.graveMerits, meritScene(m_reason), merit);
    if (graveMerit && fault)
        merit.reset();

    const auto listOf = [](std::initializer_list<std::optional<Utterance>> some) {
        std::vector<Utterance> list;
        for (const auto& utterance : some) {
            if (utterance)
                list.push_back(*utterance);
        }
        return list;
    };
    Speech speech{listOf({graveFault, fault}), listOf({graveMerit, merit})};
    const auto isGrave = [](const Utterance& utterance) { return utterance.sentence->isGrave; };
    speech.meritsLead = m_best.provedScore() > 0 && !m_best.after(0).traits().wonByCount
                        && std::ranges::any_of(speech.merits, isGrave)
                        && std::ranges::none_of(speech.faults, isGrave);
    return speech;
}

Scene Evidence::faultScene(const Reason& reason) const
{
    return {m_played, m_best, reason.squares};
}

Scene Evidence::meritScene(const Reason& reason) const
{
    return {m_best, m_played, reason.betterSquares};
}

std::optional<Utterance> Evidence::firstOf(const Sentences& sentences, const Scene& scene,
                                           const Reason& reason) const
{
    auto said = utter(sentences.own, scene, reason);
    for (const Sentence& sentence : sentences.shared)
        said = said ? said : utter(sentence, scene, reason);
    return said;
}

std::optional<Utterance> Evidence::utter(const Sentence& sentence, Scene scene,
                                         const Reason& reason) const
{
    const std::vector<Square> marks = sentence.marksOf != nullptr
                                          ? sentence.marksOf(scene)
                                          : std::vector(scene.marks.begin(), scene.marks.end());
    scene.marks = marks;
    if (!holds(sentence, scene, reason))
        return std::nullopt;

    // A blank that nothing fills makes the sentence false.
    Utterance utterance{&sentence, marks};
    const auto fill = [&](const char* blank, std::span<const Sentence> names, const Scene& about,
                          std::vector<const char*>& list) {
        if (!sentence.has(blank))
            return true;
        for (const Sentence& name : names) {
            if (holds(name, about, reason))
                list.push_back(name.text);
        }
        return !list.empty();
    };
    const bool isFilled = fill("{makes}", m_vocabulary.made, scene, utterance.made)
                          && fill("{blocks}", m_vocabulary.blocked, scene, utterance.blocked)
                          && fill("{reply makes}", m_vocabulary.made,
                                  {scene.line.fromReply(), scene.line, {}}, utterance.madeByReply);
    return isFilled ? std::optional(utterance) : std::nullopt;
}

} // namespace banmen
