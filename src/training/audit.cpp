#include "training/audit.h"

#include "coach/judge.h"
#include "coach/speech.h"
#include "coach/summary.h"
#include "text/coach_messages.h"
#include "training/survey.h"

#include <QDataStream>

#include <algorithm>
#include <map>

namespace banmen::training {
namespace {

constexpr double auditEffort = 10;
constexpr std::array auditCounts{&Audit::mistakes,  &Audit::stayMistakes, &Audit::withIdea,
                                 &Audit::withheld,  &Audit::sentences,    &Audit::engineClaims,
                                 &Audit::overturned};

bool restsOnEngine(const Utterance& utterance)
{
    return std::ranges::any_of(utterance.sentence->claims, [](const Claim& each) {
        return each.check == claim::wins || each.check == claim::draws
               || each.check == claim::loses;
    });
}

std::vector<Utterance> allSaid(const Position& position, const MoveReview& verdict)
{
    Speech speech = Evidence(position, verdict).speech();
    speech.faults.insert(speech.faults.end(), speech.merits.begin(), speech.merits.end());
    return speech.faults;
}

/// What a search with ten times the effort finds for a verdict's two moves.
struct DeeperLook {
    bool isMistake = false;
    double playedScore = 0;
    bool isPlayedProved = false;
    double bestScore = 0;
    bool isBestProved = false;
};

using DeeperLooks = std::map<int, DeeperLook>;

std::vector<int> auditedMistakes(const Review& review)
{
    std::vector<int> plies = review.mistakes();
    std::erase_if(plies, [&](int ply) { return review.position(ply).check(review.move(ply)); });
    return plies;
}

/// A search of all moves may not get round to a proof that one of the line's reply finds.
bool isRefutedByReply(const Position& position, const std::vector<Move>& line, Judge& deep)
{
    if (line.size() < 2 || line[1].isPass())
        return false;
    const MoveReview reply = deep.measure(position.after(line[0]), line[1].square());
    return reply.provedPlayedScore().value_or(0) > 0;
}

/// A loss may be proved by the game itself: it holds if the player's next choice is hopeless.
bool isLostAfter(const Review& review, int ply, Judge& deep)
{
    const Color mover = review.position(ply).toMove();
    for (int next = ply + 1; next < review.plies(); ++next) {
        if (review.isChoiceOf(next, mover))
            return deep.measure(review.position(next), review.at(next)->bestLine.front().square())
                .isHopeless;
    }
    return review.position(review.plies()).outcome() == winFor(opponent(mover));
}

DeeperLooks deeperLooksAt(const Review& review, double effort)
{
    Judge deep(review.position(0).variant().game, auditEffort * effort);
    DeeperLooks looks;
    const auto lookAtBest = [&](int ply) {
        const MoveReview best =
            deep.measure(review.position(ply), review.at(ply)->bestLine.front().square());
        looks[ply].bestScore = best.playedScore;
        looks[ply].isBestProved = best.isProved;
    };
    const std::optional<int> lastChance = lastChanceOf(review);
    for (const int ply : auditedMistakes(review)) {
        const MoveReview& verdict = *review.at(ply);
        const MoveReview played = deep.measure(review.position(ply), review.move(ply).square());
        looks[ply] = {played.isMistake(), played.playedScore, played.isProved, played.bestScore,
                      played.provedBestScore().has_value()};
        const bool isClaimed =
            verdict.provedBestScore() || verdict.provedPlayedScore() || ply == lastChance;
        if (isClaimed && played.bestLine.front() != verdict.bestLine.front())
            lookAtBest(ply);
        if (verdict.provedPlayedScore().value_or(0) < 0 && !played.isProved
            && isRefutedByReply(review.position(ply), verdict.playedLine, deep)) {
            looks[ply].isPlayedProved = true;
            looks[ply].playedScore = verdict.playedScore;
        }
    }
    if (lastChance && !looks.contains(*lastChance))
        lookAtBest(*lastChance);
    if (lastChance && !looks[*lastChance].isPlayedProved
        && isLostAfter(review, *lastChance, deep)) {
        looks[*lastChance].isPlayedProved = true;
        looks[*lastChance].playedScore = review.at(*lastChance)->playedScore;
    }
    return looks;
}

Bytes encoded(const DeeperLooks& looks)
{
    QByteArray bytes;
    QDataStream out(&bytes, QDataStream::WriteOnly);
    for (const auto& [ply, look] : looks)
        out << ply << look.isMistake << look.playedScore << look.isPlayedProved << look.bestScore
            << look.isBestProved;
    return {bytes.begin(), bytes.end()};
}

DeeperLooks looksIn(const Bytes& bytes)
{
    QDataStream in(QByteArrayView(bytes).toByteArray());
    DeeperLooks looks;
    for (int ply = 0; !in.atEnd();) {
        in >> ply;
        DeeperLook& look = looks[ply];
        in >> look.isMistake >> look.playedScore >> look.isPlayedProved >> look.bestScore
            >> look.isBestProved;
    }
    return looks;
}

/// The same lines, with the scores that a deeper search gives their moves.
MoveReview rescored(MoveReview verdict, const DeeperLook& look)
{
    verdict.playedScore = look.playedScore;
    verdict.bestScore = look.bestScore;
    verdict.isProved = look.isPlayedProved;
    verdict.exact = look.isPlayedProved && look.isBestProved;
    verdict.isHopeless = look.isBestProved && look.bestScore < 0;
    return verdict;
}

Audit auditOfMistake(const Review& review, int ply, const DeeperLook& look)
{
    const Position& position = review.position(ply);
    const GameKind game = position.variant().game;
    const auto [best, played] = candidatesOf(*review.at(ply));
    const MoveReview verdict = Judge(game).compare(position, best, played);
    const auto found = tutorOf(game).findings(position, best, played);
    const std::vector<Utterance> said = allSaid(position, verdict);
    const std::vector<Utterance> still = allSaid(position, rescored(verdict, look));
    const auto isOverturned = [&](const Utterance& utterance) {
        return restsOnEngine(utterance) && std::ranges::count(still, utterance) == 0;
    };
    Audit audit{.mistakes = 1,
                .stayMistakes = look.isMistake ? 1 : 0,
                .withIdea = verdict.reason && !verdict.idea()->isOutcome ? 1 : 0,
                .withheld = !found.empty() && found.front() != verdict.reason ? 1 : 0,
                .sentences = static_cast<int>(said.size()),
                .engineClaims = static_cast<int>(std::ranges::count_if(said, restsOnEngine)),
                .overturned = static_cast<int>(std::ranges::count_if(said, isOverturned))};

    const Variant& variant = position.variant();
    const Reason reason = verdict.reason.value_or(Reason());
    const auto namesOf = [&](const auto& moves) {
        return CoachMessages::line(variant, std::vector<Move>(moves.begin(), moves.end()));
    };
    QStringList fields{gameUpTo(review, ply),       CoachMessages::advice(position, verdict),
                       namesOf(verdict.playedLine), namesOf(verdict.bestLine),
                       namesOf(reason.squares),     namesOf(reason.betterSquares)};
    if (audit.withheld > 0)
        fields << "withheld: " + wordingOf(found.front());
    if (audit.overturned > 0)
        fields << "overturned";
    if (!look.isMistake)
        fields << "no mistake";
    audit.lines << fields.join(u'\t');
    return audit;
}

Audit auditOf(const Review& review, const DeeperLooks& looks)
{
    Audit audit;
    for (const int ply : auditedMistakes(review))
        audit.add(auditOfMistake(review, ply, looks.at(ply)));
    if (const auto ply = lastChanceOf(review)) {
        const bool fails = looks.at(*ply).isBestProved && looks.at(*ply).bestScore < 0;
        audit.add(
            {.engineClaims = 1,
             .overturned = fails ? 1 : 0,
             .lines = {gameUpTo(review, *ply) + "\tlast chance" + (fails ? "\toverturned" : "")}});
    }
    return audit;
}

} // namespace

void Audit::add(const Audit& other)
{
    for (const auto count : auditCounts)
        this->*count += other.*count;
    lines += other.lines;
}

QString Audit::summary() const
{
    return QString::asprintf(
        "%d mistakes and blunders, of which %d stay so and %d get an idea.\n"
        "%d sentences passed their checks, and %d ideas were withheld by them.\n"
        "%d claims rest on the engine, and %d are overturned.\n",
        mistakes, stayMistakes, withIdea, sentences, withheld, engineClaims, overturned);
}

Audit auditOf(const Review& review, double effort)
{
    return auditOf(review, deeperLooksAt(review, effort));
}

Audit auditCoach(GameKind game, int mistakes, double effort, Random random,
                 const Workspace& workspace)
{
    constexpr int gamesAtOnce = 4;
    Audit total;
    for (int first = 0; total.mistakes < mistakes; first += gamesAtOnce) {
        std::array<Audit, gamesAtOnce> audits;
        workspace.forEach(gamesAtOnce, [&](int job) {
            const int index = first + job;
            const Review review =
                keptReview(noviceGame(game, random.branch(index)),
                           QStringLiteral("novice-review-%1").arg(index), effort, workspace);
            const Bytes looks = workspace.step(QStringLiteral("audit-%1").arg(index), [&] {
                return encoded(deeperLooksAt(review, effort));
            });
            audits[job] = auditOf(review, looksIn(looks));
        });
        for (const Audit& audit : audits)
            total.add(audit);
        workspace.log(QStringLiteral("Audit: %1 mistakes").arg(total.mistakes));
    }
    return total;
}

} // namespace banmen::training
