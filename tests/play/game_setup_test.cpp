#include "play/game_setup.h"
#include "support/games.h"
#include "support/private_home.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

class GameSetupTest : public QObject {
    Q_OBJECT

private slots:
    void byDefaultThePersonIsBlackAgainstLevelTwo()
    {
        const PrivateHome home;
        const Game game = GameSetup::load(QSettings(), GameSetup::lastGame(QSettings())).newGame();
        QCOMPARE(game.start(), Position());
        QCOMPARE(game.info().players, ByColor<Player>({}, {.kind = Level(2)}));
    }

    void remembersEachGameApart()
    {
        const PrivateHome home;
        QSettings settings;
        const GameSetup othello{.color = Color::White,
                                .level = Level(9),
                                .handicap = {0, 3},
                                .opening = Opening::Random,
                                .timeControl = {Milliseconds(60'000), Milliseconds(2000)},
                                .thinkingTime = Milliseconds(500)};
        const GameSetup gomoku{.variant = {GameKind::Gomoku, 16, Rule::Renju},
                               .opponent = Opponent::Watch,
                               .level = Level::classic(),
                               .secondLevel = Level::random()};
        othello.save(settings);
        gomoku.save(settings);
        QCOMPARE(GameSetup::load(settings, GameKind::Othello), othello);
        QCOMPARE(GameSetup::load(settings, GameKind::Gomoku), gomoku);
        QCOMPARE(GameSetup::lastGame(settings), GameKind::Gomoku);
    }

    void damagedValuesFallBackToTheDefaults()
    {
        const PrivateHome home;
        QSettings settings;
        settings.setValue("othello/level", "classic");
        settings.setValue("othello/clockMs", -5);
        settings.setValue("othello/thinkingMs", 0);
        settings.setValue("othello/size", 15);
        settings.setValue("othello/rule", "renju");
        settings.setValue("othello/opponent", "?");
        settings.setValue("othello/blackHandicap", 5);
        QCOMPARE(GameSetup::load(settings, GameKind::Othello), GameSetup());
    }
};

QTEST_GUILESS_MAIN(GameSetupTest)
#include "game_setup_test.moc"
