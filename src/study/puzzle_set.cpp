#include "study/puzzle_set.h"

#include "formats/io/text.h"
#include "formats/plain/move_list.h"
#include "rules/hash_mix.h"
#include "rules/notation.h"

#include <QFile>

#include <algorithm>
#include <map>
#include <mutex>

namespace banmen {

namespace {

enum PuzzleField : std::uint8_t {
    IdField,
    RatingField,
    ThemesField,
    GoalField,
    RuleField,
    MovesField,
    SolutionField
};

/// As in "f5d6c3". Passes come by themselves.
QString joinedNames(const Variant& variant, const std::vector<Move>& moves)
{
    std::string names;
    for (const Move move : moves)
        names += move.isPass() ? "" : moveName(variant, move);
    return text::toQString(names);
}

} // namespace

QString puzzleLine(const Puzzle& puzzle)
{
    const Variant& variant = puzzle.game.variant();
    QStringList themes;
    for (const std::string& theme : puzzle.themes)
        themes << text::toQString(theme);
    return QStringList{text::toQString(puzzle.id()),
                       QString::number(puzzle.rating),
                       themes.join(u','),
                       text::toQString(nameOf(puzzle.goal)),
                       traitsOf(variant.game).hasRuleChoice ? text::toQString(nameOf(variant.rule))
                                                            : QStringLiteral("-"),
                       joinedNames(variant, puzzle.game.moves()),
                       joinedNames(variant, puzzle.solution)}
        .join(u' ');
}

PuzzleSet::PuzzleSet(GameKind game, QByteArray lines) : m_game(game), m_text(std::move(lines))
{
    // Puzzles with the same themes share one list.
    std::map<QString, QStringList> themeLists;
    for (std::string_view rest(m_text.constData(), m_text.size()); !rest.empty();) {
        m_lines.push_back(text::takeLine(rest));
        const QStringList fields = text::toQString(m_lines.back()).split(u' ');
        const QString& themes = fields[ThemesField];
        const auto stonesIn = [&](PuzzleField field) {
            return static_cast<int>(
                std::ranges::count_if(fields[field], [](QChar each) { return each.isLetter(); }));
        };
        const bool endsInFive =
            !traitsOf(game).wonByCount && fields[GoalField].toStdString() == nameOf(Goal::Win);
        m_entries.push_back({fields[IdField], fields[RatingField].toInt(),
                             themeLists.try_emplace(themes, themes.split(u',')).first->second,
                             findByName(allRules, fields[RuleField].toStdString())
                                 .value_or(defaultVariant(game).rule),
                             (stonesIn(SolutionField) + (endsInFive ? 0 : 1)) / 2,
                             stonesIn(MovesField)});
    }
}

const PuzzleSet& PuzzleSet::builtIn(GameKind game)
{
    static std::mutex mutex;
    static std::map<GameKind, PuzzleSet> sets;
    const std::scoped_lock lock(mutex);
    if (!sets.contains(game)) {
        QFile file(QStringLiteral(":/puzzles/%1.txt").arg(text::toQString(nameOf(game))));
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
            qFatal("%s is missing", qPrintable(file.fileName()));
        sets.try_emplace(game, game, file.readAll());
    }
    return sets.at(game);
}

Puzzle PuzzleSet::at(std::size_t index) const
{
    const QStringList fields = text::toQString(m_lines[index]).split(u' ');
    Variant variant = defaultVariant(m_game);
    variant.rule = m_entries[index].rule;
    Puzzle puzzle{.game = gameAfter(Position(variant), fields[MovesField].toStdString()),
                  .goal = findByName(allGoals, fields[GoalField].toStdString()).value(),
                  .rating = m_entries[index].rating};
    puzzle.solution =
        gameAfter(puzzle.game.position(), fields[SolutionField].toStdString()).moves();
    if (puzzle.goal == Goal::BestMove)
        puzzle.solution.resize(1);
    for (const QString& theme : m_entries[index].themes)
        puzzle.themes.push_back(theme.toStdString());
    return puzzle;
}

std::optional<std::size_t> PuzzleSet::indexOf(const QString& id) const
{
    const auto found = std::ranges::find(m_entries, id, &Entry::id);
    return found == m_entries.end() ? std::nullopt
                                    : std::optional<std::size_t>(found - m_entries.begin());
}

std::vector<std::pair<PuzzleTheme, int>> PuzzleSet::themes() const
{
    std::map<QString, int> counts;
    for (const Entry& entry : m_entries) {
        for (const QString& theme : entry.themes)
            ++counts[theme];
    }
    std::vector<std::pair<PuzzleTheme, int>> found;
    for (const PuzzleTheme& theme : themesOf(m_game)) {
        if (const int count = counts[text::toQString(theme.id)]; count > 0)
            found.emplace_back(theme, count);
    }
    return found;
}

std::optional<std::size_t> PuzzleSet::near(double rating, std::uint64_t seed,
                                           const std::function<bool(const Entry&)>& isAllowed) const
{
    // Within so many points, any may come.
    constexpr std::uint64_t spread = 100;
    std::optional<std::size_t> nearest;
    double least = 0;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const double distance = std::max<double>(std::abs(m_entries[index].rating - rating), spread)
                                + static_cast<double>(hashMix(hashMix(seed) + index) % 1000) / 1000;
        if ((!nearest || distance < least) && isAllowed(m_entries[index])) {
            nearest = index;
            least = distance;
        }
    }
    return nearest;
}

std::size_t PuzzleSet::ofTheDay(QDate day) const
{
    // The file is sorted by rating. A prime step visits each puzzle before any comes again.
    constexpr std::size_t step = 7919;
    return m_entries.size() / 4
           + static_cast<std::size_t>(day.toJulianDay()) * step % (m_entries.size() / 2);
}

} // namespace banmen
