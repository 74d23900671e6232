#include "coach/review.h"

#include "engine/engine.h"

#include <algorithm>
#include <cmath>

namespace banmen {
namespace {

constexpr double clearLead = 0.55;
constexpr double winningLead = 0.7;

/// No estimate comes near the score of a five.
std::optional<double> ifProved(double score, bool isKnownToBe)
{
    return isKnownToBe || std::abs(score) > Candidate::winningScore / 2 ? std::optional(score)
                                                                        : std::nullopt;
}

double forBlack(Color mover, double chance)
{
    return mover == Color::Black ? chance : 1 - chance;
}

std::optional<int> lastThrownWin(const Review& review)
{
    for (int ply = review.plies() - 1; ply >= 0; --ply) {
        const MoveReview& move = *review.at(ply);
        if (move.forced() == Forced::MissedWin
            || (move.isMistake() && move.bestChance >= winningLead))
            return ply;
    }
    return std::nullopt;
}

std::optional<int> worstSlip(const Review& review, Color color, int firstPly)
{
    std::optional<int> worst;
    for (int ply = firstPly; ply < review.plies(); ++ply) {
        const MoveReview& move = *review.at(ply);
        if (!review.isChoiceOf(ply, color) || move.label <= Label::Good)
            continue;
        const bool givesUpLead =
            (move.isMistake() && move.bestChance > 0.5 && move.playedChance <= 0.5)
            || (move.exact && move.forced());
        if (!worst || givesUpLead || move.drop() > review.at(*worst)->drop())
            worst = ply;
    }
    return worst;
}

/// The move after which the graph falls most, with the reply to it.
std::optional<int> steepestFall(const Review& review, Color color, int firstPly)
{
    std::optional<int> steepest;
    double most = 0;
    for (int ply = firstPly; ply < review.plies(); ++ply) {
        const double fall =
            forBlack(color, *review.blackChance(ply))
            - forBlack(color, *review.blackChance(std::min(ply + 2, review.plies())));
        if (review.isChoiceOf(ply, color) && !review.at(ply)->isHopeless && fall > most) {
            steepest = ply;
            most = fall;
        }
    }
    return steepest;
}

} // namespace

std::string_view nameOf(Label label)
{
    constexpr std::array names{"best", "good", "inaccuracy", "mistake", "blunder", "forced"};
    return names[static_cast<std::size_t>(label)];
}

std::string_view nameOf(Forced forced)
{
    return forced == Forced::MissedWin ? "missed_win" : "allowed_loss";
}

std::optional<double> MoveReview::provedBestScore() const
{
    return ifProved(bestScore, hasScores() && (exact || isHopeless));
}

std::optional<double> MoveReview::provedPlayedScore() const
{
    return ifProved(playedScore, hasScores() && (exact || isProved));
}

std::optional<Forced> MoveReview::forced() const
{
    const double best = provedBestScore().value_or(0);
    const double played = provedPlayedScore().value_or(0);
    if (label == Label::Forced || (loss && !exact))
        return std::nullopt;
    if (best > 0 && played <= 0)
        return Forced::MissedWin;
    return best == 0 && played < 0 ? std::optional(Forced::AllowedLoss) : std::nullopt;
}

MoveReview MoveReview::exchanged() const
{
    MoveReview other = *this;
    std::swap(other.bestLine, other.playedLine);
    std::swap(other.bestScore, other.playedScore);
    other.isProved = other.isHopeless = false;
    return other;
}

Review::Review(const Game& game)
    : m_positions{game.start()},
      m_moves(game.atMainLineEnd().moves()),
      m_givenPlies(game.info().givenPlies),
      m_reviews(m_moves.size())
{
    for (const Move move : m_moves)
        m_positions.push_back(m_positions.back().after(move));
    const auto& opening = game.info().opening;
    while (opening && m_bargainingPlies < plies()
           && openingState(*opening, std::span(m_moves).first(m_bargainingPlies)).step)
        ++m_bargainingPlies;
}

/// In a game that was given up, the ply may be the one that would have come next.
int Review::numberOf(int ply) const
{
    const auto played = std::span(m_moves).first(std::min(ply + 1, plies()));
    return static_cast<int>(std::ranges::count(played, false, &Move::isPass))
           + (ply == plies() ? 1 : 0);
}

bool Review::isDeep() const
{
    return std::ranges::all_of(m_reviews,
                               [](const auto& review) { return review && review->isDeep; });
}

void Review::adopt(const Review& other)
{
    const int common = position(0) == other.position(0) ? std::min(plies(), other.plies()) : 0;
    for (int ply = 0; ply < common && move(ply) == other.move(ply); ++ply) {
        if (other.at(ply) && isJudged(ply) == other.isJudged(ply))
            m_reviews[ply] = other.at(ply);
    }
}

bool Review::isOfSameGame(const Review& other) const
{
    return position(0) == other.position(0) && m_moves == other.m_moves
           && m_givenPlies == other.m_givenPlies && m_bargainingPlies == other.m_bargainingPlies;
}

bool Review::isChoiceOf(int ply, Color color) const
{
    return at(ply) && isJudged(ply) && at(ply)->label != Label::Forced
           && position(ply).toMove() == color;
}

int Review::reviewedCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_reviews, [](const auto& review) { return review.has_value(); }));
}

bool Review::isOutdated() const
{
    return std::ranges::any_of(m_reviews, [](const auto& review) {
        return review && review->edition < MoveReview::currentEdition;
    });
}

bool Review::hasScores() const
{
    return std::ranges::all_of(m_reviews,
                               [](const auto& review) { return !review || review->hasScores(); });
}

std::optional<double> Review::blackChance(int ply) const
{
    if (const auto outcome = position(ply).outcome())
        return pointsFor(Color::Black, *outcome);

    // The position was searched once for each side. Their mean favours neither.
    double sum = 0;
    int count = 0;
    if (ply > 0 && at(ply - 1)) {
        sum += forBlack(position(ply - 1).toMove(), at(ply - 1)->playedChance);
        ++count;
    }
    if (ply < plies() && at(ply)) {
        sum += forBlack(position(ply).toMove(), at(ply)->bestChance);
        ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

std::optional<double> Review::blackScore(int ply) const
{
    // Stored reviews have no score for a pass, and where one is forced, it changes nothing.
    if (ply > 0 && position(ply - 1).mustPass())
        return blackScore(ply - 1);
    const int judged = std::max(ply - 1, 0);
    if (judged >= plies() || !at(judged) || !at(judged)->hasScores())
        return std::nullopt;
    const double score = ply == 0 ? at(0)->bestScore : at(judged)->playedScore;
    return position(judged).toMove() == Color::Black ? score : 0 - score;
}

double Review::discsLost(Color color) const
{
    double sum = 0;
    for (int ply = 0; ply < plies(); ++ply)
        sum += isChoiceOf(ply, color) ? at(ply)->loss.value_or(0) : 0;
    return sum;
}

std::optional<double> Review::accuracy(Color color, std::optional<Phase> phase) const
{
    // Moves in a decided game cannot go far wrong, and say little.
    double sum = 0;
    double weights = 0;
    for (int ply = 0; ply < plies(); ++ply) {
        if (!isChoiceOf(ply, color) || (phase && phaseOf(position(ply)) != phase))
            continue;
        const auto& review = at(ply);
        const double openness = 4 * review->bestChance * (1 - review->bestChance);
        const double weight = 0.2 + std::max(openness, 4 * review->drop());
        sum += weight * 100 * std::exp(-4 * review->drop());
        weights += weight;
    }
    return weights > 0 ? std::optional(sum / weights) : std::nullopt;
}

std::vector<int> Review::mistakes(std::optional<Color> color) const
{
    std::vector<int> found;
    for (int ply = 0; ply < plies(); ++ply) {
        if (at(ply) && at(ply)->isMistake() && (!color || position(ply).toMove() == color))
            found.push_back(ply);
    }
    return found;
}

std::optional<int> Review::turningPoint() const
{
    if (!isComplete() || plies() == 0)
        return std::nullopt;
    const double end = *blackChance(plies());
    if (end == 0.5)
        return lastThrownWin(*this);

    const Color loser = end > 0.5 ? Color::White : Color::Black;
    int lastLead = plies();
    while (lastLead > 0 && forBlack(loser, *blackChance(lastLead)) < clearLead)
        --lastLead;
    const auto slip = worstSlip(*this, loser, lastLead);
    return slip || !position(plies()).isOver() ? slip : steepestFall(*this, loser, lastLead);
}

} // namespace banmen
