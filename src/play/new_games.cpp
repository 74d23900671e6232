#include "play/new_games.h"

#include "library/player_settings.h"

namespace banmen {

namespace {

void playAgain(Session& session, bool isMatched)
{
    const Game& current = session.controller().game();
    GameInfo last = current.info();
    last.players = session.controller().live().players();
    GameSetup setup = GameSetup::load(PlayerSettings(), current.variant().game);
    setup.matchMe = isMatched;
    // A start that was pasted or opened is not one to come back to, but a handicap is.
    Position start = session.slot()->isImported() ? Position(current.variant()) : current.start();
    if (const auto person = last.lonePerson(); person && isMatched)
        start = Position(current.variant(), setup.handicapFor(*person));
    session.play(setup.rematch(start, last));
}

} // namespace

void playAsLastTime(Session& session, GameKind game)
{
    PlayerSettings settings;
    GameSetup::saveLastGame(settings, game);
    session.play(GameSetup::load(settings, game).newGame());
}

void playAgainstCpu(Session& session, GameKind game)
{
    GameSetup setup = GameSetup::load(PlayerSettings(), game);
    setup.opponent = Opponent::Cpu;
    session.play(setup.newGame());
}

void playIntoMyLines(Session& session, const Variant& variant, Color color)
{
    PlayerSettings settings;
    GameSetup setup = GameSetup::load(settings, variant.game);
    setup.variant = variant;
    setup.opponent = Opponent::Cpu;
    setup.color = color;
    setup.handicap = {};
    setup.opening = Opening::Repertoire;
    setup.save(settings);
    session.play(setup.newGame());
}

void playAgain(Session& session)
{
    playAgain(session, session.isMatched());
}

void playSuggested(Session& session)
{
    const GameKind game = session.controller().game().variant().game;
    chooseLevel(game, std::nullopt);
    playAgain(session, true);
}

void chooseLevel(GameKind game, std::optional<Level> level)
{
    PlayerSettings settings;
    GameSetup setup = GameSetup::load(settings, game);
    setup.opponent = Opponent::Cpu;
    setup.matchMe = !level;
    setup.level = level.value_or(setup.level);
    setup.save(settings);
}

void playFrom(Session& session, const Game& game, bool keepsPlayers)
{
    ByColor<Player> players = game.info().players;
    if (!keepsPlayers && players[Color::Black].isPerson() && players[Color::White].isPerson()) {
        players = {};
        players[opponent(game.position().toMove())].kind =
            GameSetup::load(PlayerSettings(), game.variant().game).cpuLevel();
    }
    session.playOnFrom(game, players);
}

void followRatings(const Ratings& ratings)
{
    PlayerSettings settings;
    for (const GameKind game : allGames)
        GameSetup::saveMatched(settings, game, ratings.ladder(game).suggestion());
}

void playFirstGame(Session& session, GameKind game)
{
    session.play(
        GameSetup{.variant = defaultVariant(game), .level = Level(Level::weakest)}.newGame());
}

} // namespace banmen
