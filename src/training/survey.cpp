#include "training/survey.h"

#include "coach/reviewing.h"
#include "coach/speech.h"
#include "engine/cpu_player.h"
#include "formats/game_file.h"
#include "formats/io/text.h"
#include "formats/plain/move_names.h"
#include "library/coach_store.h"
#include "rules/notation.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>

namespace banmen::training {

namespace {

class Survey {
public:
    explicit Survey(GameKind game) : m_tutor(tutorOf(game)), m_judge(game) {}

    /// Returns the ideas that fit, if the move is a mistake.
    std::optional<QString> add(const Position& position, const MoveReview& move)
    {
        // Once a game is decided, bad moves pass as good too.
        const bool isGood =
            move.label == Label::Good && move.bestChance > 0.1 && move.bestChance < 0.9;
        if (!isGood && !move.isMistake())
            return std::nullopt;
        const auto [best, played] = candidatesOf(move);
        const std::vector<Reason> reasons = m_judge.reasons(position, best, played);
        if (isGood) {
            ++m_goodMoves;
            count(reasons, &Counts::good);
            return std::nullopt;
        }

        ++m_mistakes;
        count(reasons, &Counts::mistakes);
        const Evidence exchanged(position, move.exchanged());
        std::vector<Reason> mirrored = m_tutor.findings(position, played, best);
        std::erase_if(mirrored, [&](const Reason& reason) { return !exchanged.supports(reason); });
        count(mirrored, &Counts::exchanged);
        if (!reasons.empty())
            ++m_counts[reasons.front().idea].given;
        QStringList ids;
        for (const Reason& reason : reasons)
            ids << wordingOf(reason);
        return ids.join(u' ');
    }

    [[nodiscard]] QString table()
    {
        const auto percent = [](int part, int whole) { return 100.0 * part / std::max(whole, 1); };
        QString rows = QString::asprintf("%-18s %7s %9s %10s %7s\n", "idea, in percent", "given",
                                         "mistakes", "exchanged", "good");
        int explained = 0;
        for (const Idea& idea : m_tutor.ideaTable()) {
            const Counts& counts = m_counts[&idea];
            explained += idea.isOutcome ? 0 : counts.given;
            rows += text::toQString(idea.id).leftJustified(18)
                    + QString::asprintf(
                        " %7.1f %9.1f %10.1f %7.1f\n", percent(counts.given, m_mistakes),
                        percent(counts.mistakes, m_mistakes), percent(counts.exchanged, m_mistakes),
                        percent(counts.good, m_goodMoves));
        }
        return rows
               + QString::asprintf(
                   "An idea for %d of %d mistakes and blunders: %.1f%%. Good moves: %d.\n",
                   explained, m_mistakes, percent(explained, m_mistakes), m_goodMoves);
    }

private:
    struct Counts {
        int given = 0; ///< As the first that fits a mistake.
        int mistakes = 0;
        int exchanged = 0;
        int good = 0;
    };

    void count(const std::vector<Reason>& reasons, int Counts::*column)
    {
        std::set<const Idea*> fitting;
        for (const Reason& reason : reasons) {
            if (fitting.insert(reason.idea).second)
                ++(m_counts[reason.idea].*column);
        }
    }

    const Tutor& m_tutor;
    Judge m_judge;
    std::map<const Idea*, Counts> m_counts;
    int m_mistakes = 0;
    int m_goodMoves = 0;
};

} // namespace

Game noviceGame(GameKind game, Random random)
{
    constexpr int noviceLevels = 4;
    Variant variant = defaultVariant(game);
    if (traitsOf(game).hasRuleChoice)
        variant.rule = allRules[random.below(allRules.size())];
    const auto novice = [&] { return Level(Level::weakest + random.below(noviceLevels)); };
    const ByColor<Level> levels{novice(), novice()};
    const std::uint64_t seed = random.below(INT32_MAX);

    CpuPlayer cpu;
    Game played{Position(variant)};
    while (!played.outcome())
        played.play(
            cpu.decide({played.position(), levels[played.position().toMove()], seed}).choice.move);
    return played;
}

std::vector<Game> noviceGames(GameKind game, int count, Random random, const Workspace& workspace)
{
    std::vector<Game> games(count);
    workspace.forEach(count,
                      [&](int index) { games[index] = noviceGame(game, random.branch(index)); });
    return games;
}

std::vector<Game> sampleOfFile(const QString& path, GameKind game, int count, Random random)
{
    const GameFile file = GameFile::open(path, {.game = game});
    std::vector<int> order(file.gameCount());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(std::span(order));
    std::vector<Game> games;
    for (const int index : std::span(order).first(std::min(count, file.gameCount()))) {
        const ReadResult result = file.game(index);
        if (!std::holds_alternative<Game>(result))
            throw std::runtime_error("game " + std::to_string(index + 1)
                                     + " of the file cannot be read");
        games.push_back(std::get<Game>(result));
    }
    if (games.empty())
        throw std::runtime_error("the file has no game that can be read");
    return games;
}

QString wordingOf(const Reason& reason)
{
    return text::toQString(reason.idea->id) + u'/' + text::toQString(reason.wording->id);
}

QString gameUpTo(const Review& review, int ply)
{
    std::vector<Move> moves;
    for (int each = 0; each <= ply; ++each)
        moves.push_back(review.move(each));
    const Variant& variant = review.position(0).variant();
    return text::toQString(nameOf(variant.rule)) + u'\t' + namesOf(variant, moves);
}

Review keptReview(const Game& game, const QString& step, double effort, const Workspace& workspace)
{
    const Bytes record = workspace.step(step, [&] {
        Review review(game);
        fillIn(review, {.effort = effort});
        const QByteArray text = reviewText(review).toUtf8();
        return Bytes(text.begin(), text.end());
    });
    return reviewFromText(QString::fromUtf8(QByteArrayView(record)), game);
}

QString surveyIdeas(const std::vector<Game>& games, const QString& source, bool listsMistakes,
                    const Workspace& workspace)
{
    std::vector<Review> reviews(games.size());
    workspace.forEach(static_cast<int>(games.size()), [&](int index) {
        reviews[index] = keptReview(
            games[index], QStringLiteral("%1-review-%2").arg(source).arg(index), 1, workspace);
    });

    Survey survey(games.front().variant().game);
    QString list;
    for (const Review& review : reviews) {
        for (int ply = 0; ply < review.plies(); ++ply) {
            if (review.position(ply).check(review.move(ply)))
                continue;
            if (const auto ids = survey.add(review.position(ply), *review.at(ply));
                ids && listsMistakes)
                list += gameUpTo(review, ply) + u'\t' + *ids + u'\n';
        }
    }
    return list + survey.table();
}

} // namespace banmen::training
