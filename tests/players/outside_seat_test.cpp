#include "players/outside_seat.h"
#include "support/games.h"
#include "support/own_engine.h"
#include "support/patience.h"

#include <QSignalSpy>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

/// Nothing if the seat gives up.
std::optional<Square> answerOf(Seat& seat, const Game& game)
{
    const QSignalSpy answered(&seat, &Seat::answered);
    const QSignalSpy gaveUp(&seat, &Seat::gaveUp);
    seat.request(game, std::nullopt);
    if (!QTest::qWaitFor([&] { return answered.size() + gaveUp.size() > 0; }, patience)
        || answered.size() != 1)
        return std::nullopt;
    return answered.front().front().value<Answer>().move.square();
}

} // namespace

class OutsideSeatTest : public QObject {
    Q_OBJECT

private slots:
    void aSuggestedMoveIsPlayed()
    {
        OutsideSeat seat(
            {.protocol = Protocol::Gomocup, .command = "\"" BANMEN_FAULTY_ENGINE "\" suggests"});
        QCOMPARE(answerOf(seat, Game(Position(freestyle))), at("d11", freestyle));
    }

    void followsUndoOtherGamesAndEitherColour_data()
    {
        QTest::addColumn<Protocol>("protocol");
        for (const Protocol protocol : allProtocols)
            QTest::addRow("%s", nameOf(protocol).data()) << protocol;
    }

    /// The seat itself refuses an illegal move, so an engine that is out of step soon gives up.
    void followsUndoOtherGamesAndEitherColour()
    {
        QFETCH(const Protocol, protocol);
        OutsideSeat seat(ownEngine(protocol));
        Game game{Position(defaultVariant(traitsOf(protocol).game))};
        for (int turn = 1; turn <= 30; ++turn) {
            if (game.outcome())
                game = Game(game.start());
            const auto move = answerOf(seat, game);
            QVERIFY2(move, qPrintable(movesOf(game)));
            game.play(*move);
            for (int skipped = 0; skipped < turn % 4 && !game.outcome(); ++skipped)
                game.play(game.position().legalMoves().back());
            for (int undone = 0; turn % 7 == 0 && undone < 5; ++undone)
                game.stepBack();
        }
    }

    void aHangingEngineHoldsNothingUpAndCanBeCancelled()
    {
        OutsideSeat seat({.protocol = Protocol::Gtp,
                          .command = "\"" BANMEN_FAULTY_ENGINE "\" hangs",
                          .timeout = std::chrono::hours(1)});
        const QSignalSpy began(&seat, &Seat::began);
        const QSignalSpy gaveUp(&seat, &Seat::gaveUp);
        for (const int request : {1, 2}) {
            seat.request(Game(), std::nullopt);
            QTRY_COMPARE_WITH_TIMEOUT(began.size(), request, patience);
        }
        seat.retire();
        QCoreApplication::processEvents();
        QVERIFY(gaveUp.isEmpty());
    }

    void aMissingProgramGivesUp()
    {
        OutsideSeat seat({.protocol = Protocol::Gtp, .command = "/no/such/program"});
        QVERIFY(!seat.launch());
        const QSignalSpy gaveUp(&seat, &Seat::gaveUp);
        seat.request(Game(), std::nullopt);
        QTRY_COMPARE(gaveUp.size(), 1);
    }
};

QTEST_GUILESS_MAIN(OutsideSeatTest)
#include "outside_seat_test.moc"
