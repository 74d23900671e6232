#include "text/coach_messages.h"

#include "coach/speech.h"
#include "text/messages.h"

#include <algorithm>
#include <cmath>

namespace banmen {
namespace {

QString translated(const char* source, int count = -1)
{
    return QCoreApplication::translate("Ideas", source, nullptr, count);
}

QString listOf(const std::vector<const char*>& names)
{
    QString list;
    for (const char* name : names)
        list = list.isEmpty() ? translated(name)
                              : CoachMessages::tr("%1 and %2").arg(list, translated(name));
    return list;
}

/// `line` is that of the move that they are about.
QString wordsOf(const std::vector<Utterance>& utterances, const Position& position,
                const MoveReview& move, std::span<const Move> line)
{
    const auto nameAt = [&](const auto& moves, std::size_t index) {
        return index < moves.size() ? Messages::name(position.variant(), moves[index]) : QString();
    };
    const std::vector<Square> topic = move.reason.value_or(Reason()).squares;
    QString text;
    for (const auto& [sentence, marks, made, blocked, madeByReply] : utterances) {
        QString words =
            translated(sentence->text, sentence->has("%n") ? static_cast<int>(marks.size()) : -1);
        for (const auto& [blank, filling] : std::initializer_list<std::pair<const char*, QString>>{
                 {"{mover}", Messages::name(position.toMove())},
                 {"{other}", Messages::name(opponent(position.toMove()))},
                 {"{played}", nameAt(move.playedLine, 0)},
                 {"{best}", nameAt(move.bestLine, 0)},
                 {"{move}", nameAt(line, 0)},
                 {"{reply}", nameAt(line, 1)},
                 {"{square}", nameAt(marks, 0)},
                 {"{topic}", nameAt(topic, 0)},
                 {"{disc}", nameAt(topic, topic.size() - 1)},
                 {"{makes}", listOf(made)},
                 {"{reply makes}", listOf(madeByReply)},
                 {"{blocks}", listOf(blocked)}})
            words.replace(QLatin1String(blank), filling);
        text = CoachMessages::joined(text, words);
    }
    return text;
}

/// `preface` comes before what is said of the better move.
QString wordsOf(const Speech& speech, const Position& position, const MoveReview& move,
                const QString& preface)
{
    const QString faults = wordsOf(speech.faults, position, move, move.playedLine);
    const QString merits =
        CoachMessages::joined(preface, wordsOf(speech.merits, position, move, move.bestLine));
    return speech.meritsLead ? CoachMessages::joined(merits, faults)
                             : CoachMessages::joined(faults, merits);
}

} // namespace

QString CoachMessages::name(Label label)
{
    const std::array names{tr("Best"),    tr("Good"),    tr("Inaccuracy"),
                           tr("Mistake"), tr("Blunder"), tr("Forced")};
    return names.at(static_cast<std::size_t>(label));
}

QString CoachMessages::sign(Label label)
{
    constexpr std::array signs{"", "", "?!", "?", "??", ""};
    return QString::fromLatin1(signs.at(static_cast<std::size_t>(label)));
}

QString CoachMessages::percent(double chance)
{
    return QStringLiteral("%1%").arg(std::lround(100 * chance));
}

QString CoachMessages::accuracies(const Review& review)
{
    const auto figure = [&](Color color) {
        const auto accuracy = review.accuracy(color);
        return accuracy ? percent(*accuracy / 100) : QStringLiteral("–");
    };
    return tr("Accuracy: Black %1, White %2").arg(figure(Color::Black), figure(Color::White));
}

QString CoachMessages::headline(const Review& review, int ply)
{
    if (review.move(ply).isPass())
        return headline(review.position(ply), *review.at(ply));
    const QString label = review.isGiven(ply) ? tr("Set opening") : name(review.at(ply)->label);
    const Position& position = review.position(ply);
    return tr("%1. %2 %3: %4")
        .arg(QString::number(review.numberOf(ply)), Messages::name(position.toMove()),
             Messages::name(position.variant(), review.move(ply)), label);
}

QString CoachMessages::headline(const Position& position, const MoveReview& move)
{
    return tr("%1 %2: %3", "colour, move and label")
        .arg(Messages::name(position.toMove()),
             Messages::name(position.variant(), move.playedLine.front()), name(move.label));
}

QString CoachMessages::discs(double score, bool isExact)
{
    const QString size = QString::number(std::abs(score), 'f', isExact ? 0 : 1);
    return size.toDouble() == 0 ? size : QChar(score > 0 ? u'+' : u'−') + size;
}

QString CoachMessages::discsLost(const Review& review)
{
    if (!review.position(0).traits().wonByCount)
        return {};
    return tr("Discs lost: Black %1, White %2")
        .arg(std::lround(review.discsLost(Color::Black)))
        .arg(std::lround(review.discsLost(Color::White)));
}

QString CoachMessages::scoreChange(const Position& position, const MoveReview& move)
{
    if (!position.traits().wonByCount || !move.hasScores() || move.playedLine.front().isPass())
        return {};
    const QString mover = Messages::name(position.toMove());
    const QString before = discs(move.bestScore, move.exact);
    const QString after = discs(move.playedScore, move.exact);
    return before == after ? tr("Score for %1: %2").arg(mover, after)
                           : tr("Score for %1: %2 → %3").arg(mover, before, after);
}

QString CoachMessages::cost(const MoveReview& move)
{
    const auto lost = static_cast<int>(std::lround(move.loss.value_or(0)));
    // Where the result is proved, chances would only seem to contradict it.
    if (move.exact && move.loss)
        return lost == 0 ? tr("No discs lost") : tr("%n disc(s) lost", nullptr, lost);
    const QString before = percent(move.bestChance);
    const QString after = percent(move.playedChance);
    const QString chances = before == after ? tr("Winning chances %1").arg(after)
                                            : tr("Winning chances %1 → %2").arg(before, after);
    const QString all =
        lost == 0 ? chances : tr("%1, about %n disc(s) lost", nullptr, lost).arg(chances);
    return move.isFromBook ? tr("%1 (from the book)").arg(all) : all;
}

QString CoachMessages::advice(const Position& position, const MoveReview& move)
{
    if (move.bestLine.front() == move.playedLine.front() || move.label == Label::Forced)
        return {};
    const Speech speech = Evidence(position, move).speech();
    // Only a merit that names the move as the better one makes that needless to say.
    const bool namesBest =
        move.reason && !speech.merits.empty() && speech.merits.front().sentence->has("{best}");
    const QString better =
        tr("The best move was %1.").arg(Messages::name(position.variant(), move.bestLine.front()));
    return wordsOf(speech, position, move, namesBest ? QString() : better);
}

QString CoachMessages::reason(const Position& position, const MoveReview& move)
{
    return wordsOf(Evidence(position, move).speech(), position, move, {});
}

QString CoachMessages::fault(const Position& position, const MoveReview& move)
{
    return wordsOf(Evidence(position, move).speech().faults, position, move, move.playedLine);
}

QString CoachMessages::merit(const Position& position, const MoveReview& move)
{
    return wordsOf(Evidence(position, move).speech().merits, position, move, move.bestLine);
}

QString CoachMessages::fault(const Moral& moral)
{
    return translated(moral.fault);
}

QString CoachMessages::advice(const Moral& moral)
{
    return translated(moral.advice);
}

QString CoachMessages::name(const Idea& idea)
{
    return translated(idea.name);
}

QString CoachMessages::lesson(const Idea& idea)
{
    return translated(idea.lesson);
}

QString CoachMessages::name(const PuzzleTheme& theme)
{
    return translated(theme.name);
}

QString CoachMessages::lesson(const PuzzleTheme& theme)
{
    return translated(theme.lesson);
}

QString CoachMessages::name(Phase phase)
{
    switch (phase) {
    case Phase::Opening:
        return tr("Opening", "a phase of the game");
    case Phase::MiddleGame:
        return tr("Middle game");
    case Phase::Endgame:
        return tr("Endgame");
    }
    return {};
}

QString CoachMessages::joined(const QString& first, const QString& second)
{
    return first.isEmpty() || second.isEmpty() ? first + second
                                               : tr("%1 %2", "two sentences").arg(first, second);
}

QString CoachMessages::score(const Position& position, const Candidate& move)
{
    if (position.traits().wonByCount)
        return discs(move.score, move.exact);
    // Only a proof is certain.
    const double chance = move.winningChance.value_or(0.5);
    return percent(move.exact ? chance : std::clamp(chance, 0.01, 0.99));
}

QString CoachMessages::line(const Variant& variant, std::span<const Move> moves)
{
    QStringList names;
    for (const Move move : moves)
        names << Messages::name(variant, move);
    return names.join(u' ');
}

QString CoachMessages::objection(Flaw flaw, const Board& board)
{
    switch (flaw) {
    case Flaw::GameOver:
        return tr("The game would already be over.");
    case Flaw::EmptyCenter:
        return tr("The four centre squares are never empty.");
    case Flaw::CutOff:
        return tr(
            "The marked discs are cut off from the centre. Every disc is played next to another.");
    case Flaw::FlippedNothing:
        return tr(
            "The marked discs cannot have flipped anything: no two discs follow them in a line.");
    case Flaw::UnevenStones:
        return tr("Players take turns, so the stones cannot be %1 black to %2 white.")
            .arg(board.count(Color::Black))
            .arg(board.count(Color::White));
    case Flaw::Overline:
        return tr("In Renju, Black would have lost by six in a row.");
    }
    return {};
}

} // namespace banmen
