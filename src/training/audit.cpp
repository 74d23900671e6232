#include "training/audit.h"

#include "coach/judge.h"
#include "coach/speech.h"
#include "coach/summary.h"
#include "text/coach_messages.h"
#include "training/survey.h"

#include <QDataStream>

#include <algorithm>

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

/// The same lines, with the scores that a deeper search gives their moves.
MoveReview rescored(MoveReview verdict, const MoveReview& played, const MoveReview& best)
{
    verdict.playedScore = played.playedScore;
    verdict.bestScore = best.playedScore;
    verdict.isProved = played.isProved;
    verdict.exact = played.isProved && best.isProved;
    verdict.isHopeless = best.isProved && best.playedScore < 0;
    return verdict;
}

Audit auditOfMistake(const Review& review, int ply, Judge& deep)
{
    const Position& position = review.position(ply);
    const MoveReview& verdict = *review.at(ply);
    const auto [best, played] = candidatesOf(verdict);
    const MoveReview deeper = deep.measure(position, played.move);
    const auto found = tutorOf(position.variant().game).findings(position, best, played);
    const std::vector<Utterance> said = allSaid(position, verdict);
    Audit audit{.mistakes = 1,
                .stayMistakes = deeper.isMistake() ? 1 : 0,
                .withIdea = verdict.reason && !verdict.idea()->isOutcome ? 1 : 0,
                .withheld = !found.empty() && found.front() != verdict.reason ? 1 : 0,
                .sentences = static_cast<int>(said.size()),
                .engineClaims = static_cast<int>(std::ranges::count_if(said, restsOnEngine))};

    if (audit.engineClaims > 0) {
        const MoveReview ofBest = deeper.bestLine.front() == best.move
                                      ? MoveReview{.playedScore = deeper.bestScore,
                                                   .isProved = deeper.provedBestScore().has_value()}
                                      : deep.measure(position, best.move);
        const std::vector<Utterance> still = allSaid(position, rescored(verdict, deeper, ofBest));
        for (const Utterance& utterance : said)
            audit.overturned +=
                restsOnEngine(utterance) && std::ranges::count(still, utterance) == 0 ? 1 : 0;
    }
    QStringList fields{gameUpTo(review, ply), CoachMessages::advice(position, verdict)};
    if (audit.withheld > 0)
        fields << "withheld: " + wordingOf(found.front());
    if (audit.overturned > 0)
        fields << "overturned";
    audit.lines << fields.join(u'\t');
    return audit;
}

Audit auditOfLastChance(const Review& review, int ply, Judge& deep)
{
    const MoveReview defence =
        deep.measure(review.position(ply), review.at(ply)->bestLine.front().square());
    const bool fails = defence.provedPlayedScore().value_or(0) < 0;
    return {.engineClaims = 1,
            .overturned = fails ? 1 : 0,
            .lines = {gameUpTo(review, ply) + "\tlast chance" + (fails ? "\toverturned" : "")}};
}

Bytes encoded(const Audit& audit)
{
    QByteArray bytes;
    QDataStream out(&bytes, QDataStream::WriteOnly);
    for (const auto count : auditCounts)
        out << audit.*count;
    out << audit.lines;
    return {bytes.begin(), bytes.end()};
}

Audit auditIn(const Bytes& bytes)
{
    QDataStream in(QByteArrayView(bytes).toByteArray());
    Audit audit;
    for (const auto count : auditCounts)
        in >> audit.*count;
    in >> audit.lines;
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
    Judge deep(review.position(0).variant().game, auditEffort * effort);
    Audit audit;
    for (const int ply : review.mistakes()) {
        if (!review.position(ply).check(review.move(ply)))
            audit.add(auditOfMistake(review, ply, deep));
    }
    if (const auto ply = lastChanceOf(review))
        audit.add(auditOfLastChance(review, *ply, deep));
    return audit;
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
            audits[job] = auditIn(workspace.step(QStringLiteral("audit-%1").arg(index), [&] {
                const Game played = noviceGame(game, random.branch(index));
                return encoded(
                    auditOf(keptReview(played, QStringLiteral("novice-review-%1").arg(index),
                                       effort, workspace),
                            effort));
            }));
        });
        for (const Audit& audit : audits)
            total.add(audit);
        workspace.log(QStringLiteral("Audit: %1 mistakes").arg(total.mistakes));
    }
    return total;
}

} // namespace banmen::training
