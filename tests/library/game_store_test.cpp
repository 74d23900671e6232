#include "formats/sgf/sgf.h"
#include "library/fingerprint.h"
#include "library/game_store.h"
#include "library/library.h"
#include "rules/symmetry.h"
#include "support/game_equality.h"
#include "support/private_library.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

#include <set>
#include <tuple>

using namespace banmen;
using namespace banmen::test;

namespace {

constexpr std::string_view blackWins = "e6f4e3f6g5d6e7f5c5";

} // namespace

class GameStoreTest : public QObject {
    Q_OBJECT

private slots:
    void aFingerprintIsOfAllThatARecordSays()
    {
        const auto fingerprint = [](const char* inside) {
            return fingerprintOf(gameFrom(std::string("(;GM[4]") + inside + ')'));
        };
        const qint64 plain = fingerprint(";B[hh];W[hf]");
        // Libraries store it.
        QCOMPARE(plain, 3734172849541624420);
        QCOMPARE(fingerprint("XG[2]XE[Big5];B[hh]XC[];W[hf]"), plain);
        std::set<qint64> seen{plain};
        for (const char* other : {";B[hh];W[hg]",
                                  ";B[hh]",
                                  "(;B[hh])(;B[hf])",
                                  ";B[hh](;W[hf])(;W[hg])",
                                  ";B[hh](;W[hg])(;W[hf])",
                                  ";B[hh]C[a];W[hf]",
                                  ";B[hh];W[hf]C[a]",
                                  ";B[hh];W[hf]HO[1]",
                                  "PB[a];B[hh];W[hf]",
                                  "PW[a];B[hh];W[hf]",
                                  "EV[a];B[hh];W[hf]",
                                  "GN[a];B[hh];W[hf]",
                                  "DT[2026];B[hh];W[hf]",
                                  "RE[B+R];B[hh];W[hf]",
                                  "RE[B+T];B[hh];W[hf]",
                                  "XW[3];B[hh];W[hf]",
                                  "RU[renju];B[hh];W[hf]",
                                  "SZ[19];B[hh];W[hf]",
                                  "AB[aa]PL[B];B[hh];W[hf]",
                                  "XT[9:0:8:7];B[hh];W[hf]"})
            QVERIFY2(seen.insert(fingerprint(other)).second, other);
    }

    void theGameInProgressComesBackWithItsPlayersAndRedoLine()
    {
        PrivateLibrary library;
        QVERIFY(!gameInProgress(library.database));
        Game game = againstCpu("f5d6c3d3");
        game.goTo(game.line()[1]);
        const RecordKey key = saveGame(library.database, {}, game, SaveKind::Play);
        importAll(library.database, "e6");

        Database reopened(library.path);
        QVERIFY(sameGame(gameInProgress(reopened).value().game, game));
        QCOMPARE(summariesOf(reopened, {key.id}).at(0), GameSummary::of(game));
        QCOMPARE(saveGame(reopened, key, againstCpu(blackWins), SaveKind::Play).id, key.id);
        QVERIFY(!gameInProgress(reopened));
    }

    void twoCopiesThatContinueOneGameEachKeepTheirOwn()
    {
        PrivateLibrary library;
        Database other(library.path);
        const RecordKey shared = saveGame(library.database, {}, gameFrom("f5"), SaveKind::Play);
        const RecordKey first =
            saveGame(library.database, shared, gameFrom("f5d6"), SaveKind::Play);
        const RecordKey second = saveGame(other, shared, gameFrom("f5f6"), SaveKind::Play);
        QCOMPARE(library.movesAt(first.id), "f5 d6");
        QCOMPARE(library.movesAt(second.id), "f5 f6");
        QCOMPARE(saveGame(other, shared, gameFrom("f5d6"), SaveKind::Play).id, first.id);
    }

    void theTallyCountsEachOwnGameOnce()
    {
        PrivateLibrary library;
        Game game = againstCpu(blackWins);
        RecordKey key = saveGame(library.database, {}, game, SaveKind::Play);
        game.stepBack();
        key = saveGame(library.database, key, game, SaveKind::Play);
        game.play(game.position().legalMoves().front());
        game.declare({Outcome::WhiteWins, DeclaredResult::Reason::Resignation});
        key = saveGame(library.database, key, game, SaveKind::Play);
        QCOMPARE(saveGame(library.database, key, againstCpu(blackWins), SaveKind::Edit).id, key.id);

        for (const Game& other : {againstCpu(earlyDraw, Color::Black), againstCpu(blackWins),
                                  againstCpu("f5"), gameFrom(blackWins)})
            key = saveGame(library.database, {}, other, SaveKind::Play);
        key = saveGame(library.database, {.imported = true}, againstCpu(blackWins), SaveKind::Play);
        const std::vector<Tally> expected{{GameKind::Othello, Level(4), Color::Black, 1, 1, 0},
                                          {GameKind::Othello, Level(4), Color::White, 0, 0, 1}};
        QCOMPARE(tallies(library.database), expected);
    }

    void importingTwiceAddsNothing()
    {
        PrivateLibrary library;
        const QByteArray file = "f5d6\nf5d6\nf5a1\ne6\n";
        const ImportProgress first = importAll(library.database, file);
        QCOMPARE(std::tuple(first.added, first.known, first.unreadable, first.firstError->game),
                 std::tuple(3, 0, 1, 3));

        const StoredGame annotated = loadGame(library.database, 1).value();
        QCOMPARE(saveGame(library.database, annotated.key, gameFrom("f5d6c3"), SaveKind::Edit).id,
                 1);
        QCOMPARE(importAll(library.database, file).known, 3);
        QCOMPARE(library.count(), 3U);
    }

    void filtersAndSearchesPlainText()
    {
        PrivateLibrary library;
        importAll(library.database,
                  "(;GM[2]PB[O'Neil\"); DROP TABLE games;--]DT[1999]RE[B+R];B[f5])"
                  "(;GM[4]PW[Éva 100%]EV[名人戦]DT[2001-02-03];B[hh])");
        const GameId own = saveGame(library.database, {}, gameFrom(earlyDraw), SaveKind::Play).id;
        using Ids = std::vector<GameId>;
        const auto found = [&](const GameFilter& filter) {
            return findGames(library.database, filter);
        };
        QCOMPARE(found({}), (Ids{own, 2, 1}));
        QCOMPARE(found({.game = GameKind::Gomoku}), Ids{2});
        QCOMPARE(found({.imported = false}), Ids{own});
        QCOMPARE(found({.outcome = Outcome::BlackWins}), Ids{1});
        QCOMPARE(found({.outcome = std::optional<Outcome>()}), Ids{2});
        QCOMPARE(found({.words = "o'neil\"); drop"}), Ids{1});
        QCOMPARE(found({.words = "éVA 名人 ２００１"}), Ids{2});
        QCOMPARE(found({.words = "%"}), Ids{2});
        QCOMPARE(found({.words = "_"}), Ids{});
    }

    void aDeletedGameCanBeRestoredUntilItIsErased()
    {
        PrivateLibrary library;
        importAll(library.database, "f5\ne6\nd3");
        deleteGames(library.database, {1, 2});
        QCOMPARE(library.count({.position = PositionFilter{Position()}}), 1U);
        restoreGames(library.database, {1});
        QCOMPARE(library.movesAt(1), "f5");

        Query(library.database, "UPDATE games SET deleted_at = 1 WHERE id = 2").run();
        deleteGames(library.database, {3});
        QCOMPARE(Query(library.database, "SELECT group_concat(game_id) FROM records").single(),
                 "1,3");
    }

    void findsPositionsInAnyOrientation()
    {
        PrivateLibrary library;
        importAll(library.database,
                  "f5d6c3\nd3c5f6\nc4e3f5\nf5f6\n" + QByteArray(blackWins.data()));
        const PositionReport start = PositionLookup(library.database).at(Position());
        QCOMPARE(start.continuations.size(), 1U);
        QCOMPARE(start.continuations[0].move, Move(at("f5")));
        QCOMPARE(start.continuations[0].outcomes, (std::array{1, 0, 0}));

        const Position position = gameFrom("e6f4").position();
        const auto next = PositionLookup(library.database).at(position).continuations;
        QCOMPARE(next.size(), 3U);
        QCOMPARE(std::pair(*next[0].move, next[0].games), std::pair(Move(at("c3")), 2));
        QCOMPARE(library.count({.position = PositionFilter{position}}), 4U);
        QCOMPARE(library.count({.position = PositionFilter{position, at("c3")}}), 2U);
    }

    void theIndexReachesEveryBlockOfGames()
    {
        PrivateLibrary library;
        importAll(library.database, QByteArray("f5\n").repeated(2048));
        QCOMPARE(PositionLookup(library.database).at(Position()).continuations.at(0).games, 2048);
        QCOMPARE(library.count({.position = PositionFilter{Position()}}), 2048U);
    }

    void theIndexFollowsAChangedGame()
    {
        PrivateLibrary library;
        importAll(library.database, "h8i9j10");
        QCOMPARE(library.count({.position = PositionFilter{gameFrom("h8g7", renju).position()}}),
                 1U);
        QCOMPARE(saveGame(library.database, {1, 1}, gameFrom("h8h9", freestyle), SaveKind::Edit).id,
                 1);
        QCOMPARE(PositionLookup(library.database).at(Position(renju)).gamesUnindexed, 1);
        QVERIFY(indexSomeGames(library.database, 1));
        QCOMPARE(library.count({.position = PositionFilter{gameFrom("h8g7", renju).position()}}),
                 0U);
        QCOMPARE(library.count({.position = PositionFilter{gameFrom("h8g8", renju).position()}}),
                 1U);
    }

    void editsThatWaitAreSavedOnce()
    {
        PrivateLibrary files;
        Library library(files.path);
        const QSignalSpy saves(&library, &Library::saved);
        QSemaphore gate;
        library.enqueue([&](Database&) { gate.acquire(); });
        const auto slot = std::make_shared<RecordSlot>(RecordKey{.imported = true});
        Game game = gameFrom("f5d6");
        for (const char* typed : {"g", "go", "goo", "good"}) {
            game.setComment(NodeId::Root, typed);
            library.save(slot, game, SaveKind::Edit);
        }
        gate.release();
        bool isIdle = false;
        library.ask([](Database&) { return true; }, this, [&](bool) { isIdle = true; });
        QTRY_VERIFY(isIdle);
        QCOMPARE(saves.count(), 1);
        QCOMPARE(
            loadGame(files.database, slot->id()).value().game.tree().notes(NodeId::Root).comment,
            "good");
    }
};

QTEST_GUILESS_MAIN(GameStoreTest)
#include "game_store_test.moc"
