#include "play/game_setup.h"

#include "formats/io/text.h"
#include "formats/record/info_text.h"
#include "rules/notation.h"

#include <QRandomGenerator>
#include <QSettings>

#include <algorithm>
#include <cstdint>

namespace banmen {

std::string_view nameOf(Opponent opponent)
{
    constexpr std::array names{"cpu", "person", "watch"};
    return names[static_cast<std::size_t>(opponent)];
}

std::string_view nameOf(Opening opening)
{
    constexpr std::array names{"usual",   "random", "repertoire", "tournament",
                               "soosyrv", "rif",    "yamaguchi"};
    return names[static_cast<std::size_t>(opening)];
}

std::optional<OpeningRule> openingRuleOf(Opening opening, const Variant& variant)
{
    if (opening < Opening::Tournament || !traitsOf(variant.game).hasOpeningRules)
        return std::nullopt;
    if (opening == Opening::Tournament || variant.rule != Rule::Renju)
        return tournamentOpeningFor(variant.rule);
    if (opening == Opening::Soosyrv)
        return OpeningRule::Soosyrv8;
    return opening == Opening::Rif ? OpeningRule::Rif : OpeningRule::Yamaguchi;
}

namespace {

constexpr std::array allOpenings{Opening::Usual,      Opening::Random,  Opening::Repertoire,
                                 Opening::Tournament, Opening::Soosyrv, Opening::Rif,
                                 Opening::Yamaguchi};
constexpr std::array allOpponents{Opponent::Cpu, Opponent::Person, Opponent::Watch};
constexpr QLatin1String lastGameKey("game");

QString keyFor(GameKind game, std::string_view name)
{
    return text::toQString(nameOf(game)) + u'/' + text::toQString(name);
}

std::string handicapName(Color color)
{
    return std::string(nameOf(color)) + "Handicap";
}

} // namespace

ByColor<Player> GameSetup::players() const
{
    ByColor<Player> result;
    if (opponent == Opponent::Cpu)
        result[banmen::opponent(color)].kind = cpuLevel();
    else if (opponent == Opponent::Watch)
        result = {{.kind = level}, {.kind = secondLevel}};
    else
        result = {{names[Color::Black]}, {names[Color::White]}};
    return result;
}

ByColor<int> GameSetup::handicapFor(Color person) const
{
    ByColor<int> corners = handicap;
    if (isMatched() && corners == ByColor<int>())
        corners[person] = matched.corners;
    return corners;
}

Game GameSetup::newGame() const
{
    GameInfo info{.players = players()};
    if (timeControl.total > Milliseconds(0))
        info.clock = GameClock::of(timeControl, whiteTimeControl.value_or(timeControl));
    return rematch(Position(variant, handicapFor(color)), info);
}

Game GameSetup::rematch(const Position& start, const GameInfo& last) const
{
    Game game(start);
    game.info().players = last.players;
    const bool wasSwapped = last.opening && swapsColors(last.opening->declarations);
    if (wasSwapped)
        game.info().players = {last.players[Color::White], last.players[Color::Black]};
    if (const auto person = game.info().lonePerson();
        person && isMatched() && !game.info().players[banmen::opponent(*person)].isOutside())
        game.info().players[banmen::opponent(*person)].kind = matched.level;
    if (last.clock)
        game.info().clock = GameClock::of(last.clock->control, last.clock->whiteControl);
    if (last.clock && wasSwapped)
        game.info().clock->swapSides();
    if (!start.isUsualStart())
        return game;
    if (const auto rule = openingRuleOf(opening, start.variant()))
        game.info().opening = OpeningRecord{*rule};
    if (opening == Opening::Random) {
        const std::uint64_t seed = QRandomGenerator::system()->generate64();
        for (const Move move : makeEngine(variant.game)->balancedOpening(start.variant(), seed))
            game.play(move);
        game.info().givenPlies = game.tree().ply(game.cursor());
    }
    return game;
}

GameSetup GameSetup::load(const QSettings& settings, GameKind game)
{
    const auto value = [&](std::string_view name) {
        return settings.value(keyFor(game, name)).toString().toStdString();
    };
    const auto level = [&](std::string_view name) {
        const auto stored = Level::parse(value(name));
        return stored && stored->canPlay(game) ? *stored : Level();
    };
    const auto time = [&](std::string_view name, Milliseconds usual) {
        const Milliseconds stored(text::toInt(value(name)).value_or(0));
        return stored > Milliseconds(0) && stored <= std::chrono::hours(24) ? stored : usual;
    };
    const GameTraits traits = traitsOf(game);

    GameSetup setup{.variant = defaultVariant(game),
                    .opponent = findByName(allOpponents, value("opponent")).value_or(Opponent::Cpu),
                    .color = findByName(bothColors, value("color")).value_or(Color::Black),
                    .level = level("level"),
                    .secondLevel = level("secondLevel"),
                    .names = {cleanName(value("blackName")), cleanName(value("whiteName"))},
                    .matchMe = value("matchMe") == "true" || value("level").empty(),
                    .opening = findByName(allOpenings, value("opening")).value_or(Opening::Usual),
                    .timeControl = {time("clockMs", {}), time("incrementMs", {})},
                    .thinkingTime = time("thinkingMs", GameSetup().thinkingTime)};
    if (!value("matchedLevel").empty())
        setup.matched = {
            level("matchedLevel"),
            std::clamp(text::toInt(value("matchedCorners")).value_or(0), 0, traits.maxHandicap)};
    if (const Milliseconds total = time("whiteClockMs", {}); total > Milliseconds(0))
        setup.whiteTimeControl = {total, time("whiteIncrementMs", {})};
    if (const auto size = text::toInt(value("size")); size && supportsSize(game, *size))
        setup.variant.size = *size;
    if (setup.opening >= Opening::Tournament && !traits.hasOpeningRules)
        setup.opening = Opening::Usual;
    if (traits.hasRuleChoice)
        setup.variant.rule = findByName(allRules, value("rule")).value_or(Rule::Freestyle);
    for (const Color side : bothColors) {
        const int stones = text::toInt(value(handicapName(side))).value_or(0);
        if (stones > 0 && stones <= traits.maxHandicap) {
            setup.handicap[side] = stones;
            break;
        }
    }
    return setup;
}

GameKind GameSetup::lastGame(const QSettings& settings)
{
    return findByName(allGames, settings.value(lastGameKey).toString().toStdString())
        .value_or(allGames.front());
}

void GameSetup::save(QSettings& settings) const
{
    const auto set = [&](std::string_view name, std::string_view value) {
        settings.setValue(keyFor(variant.game, name), text::toQString(value));
    };
    saveLastGame(settings, variant.game);
    set("opponent", nameOf(opponent));
    set("color", nameOf(color));
    set("level", level.name());
    set("secondLevel", secondLevel.name());
    set("matchMe", matchMe ? "true" : "false");
    set("opening", nameOf(opening));
    set("clockMs", std::to_string(timeControl.total.count()));
    set("incrementMs", std::to_string(timeControl.increment.count()));
    const TimeControl whites = whiteTimeControl.value_or(TimeControl());
    set("whiteClockMs", std::to_string(whites.total.count()));
    set("whiteIncrementMs", std::to_string(whites.increment.count()));
    set("blackName", names[Color::Black]);
    set("whiteName", names[Color::White]);
    set("thinkingMs", std::to_string(thinkingTime.count()));
    set("size", std::to_string(variant.size));
    set("rule", nameOf(variant.rule));
    for (const Color side : bothColors)
        set(handicapName(side), std::to_string(handicap[side]));
}

void GameSetup::saveLastGame(QSettings& settings, GameKind game)
{
    settings.setValue(lastGameKey, text::toQString(nameOf(game)));
}

void GameSetup::saveMatched(QSettings& settings, GameKind game, const Rung& rung)
{
    if (load(settings, game).matched == rung)
        return;
    settings.setValue(keyFor(game, "matchedLevel"), text::toQString(rung.level.name()));
    settings.setValue(keyFor(game, "matchedCorners"), rung.corners);
}

} // namespace banmen
