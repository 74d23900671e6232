#include "library/coach_store.h"
#include "library/draft_store.h"
#include "library/library_status.h"
#include "library/own_games.h"
#include "library/problems/problem_results.h"
#include "library/problems/set_store.h"
#include "library/profile_store.h"
#include "library/query.h"
#include "library/restorer.h"
#include "library/result_store.h"
#include "library/schema.h"
#include "library/school_store.h"
#include "support/private_library.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

constexpr std::string_view wipeOut = "e6f4e3f6g5d6e7f5c5";

QDate today()
{
    return {2027, 1, 4};
}

ProfileId add(Database& database, const QString& name)
{
    return std::get<ProfileId>(addProfile(database, name));
}

Game between(const char* black, const char* white, std::string_view moves = wipeOut)
{
    Game game = gameFrom(moves);
    game.info().players = {{black}, {white}};
    return game;
}

int rowsOf(Database& database, const char* table)
{
    return Query(database, QString("SELECT count(*) FROM ") + table).single().toInt();
}

int gamesAtTheStart(Database& database)
{
    int games = 0;
    for (const Continuation& next : PositionLookup(database).at(Position()).continuations)
        games += next.games;
    return games;
}

/// One of all that is a player's own.
void study(Database& database)
{
    Game won = gameFrom(wipeOut);
    won.info().players[Color::White].kind = Level(4);
    std::ignore = saveGame(database, {}, won, SaveKind::Play);
    saveExercise(database, {gameFrom("f5").position()}, today());
    saveSolvedTask(database, {GameKind::Gomoku, "forks", 2});
    saveAttempt(database,
                {GameKind::Othello, "0123456789", 1200, true, false, today().startOfDay()});
    saveExperience(database, Experience::Club);
    saveCompleteLesson(database, GameKind::Othello, "walls");
    saveDeed(database, {GameKind::Gomoku, Deed::Kind::Game, {}, today().startOfDay(), today()});
    changeOwnNames(database, {"黒"}, {});
    addToRepertoire(database, {gameFrom("f5d6c3")}, Color::Black, today());
    saveNote(database, noteKeyOf(Position(), Color::Black), "note");
    addTry(database, "key", {true, false, 2, std::chrono::seconds(9)});
}

constexpr StoredCounts studied{.games = 1,
                               .exercises = 1,
                               .results = 1,
                               .solvedTasks = 1,
                               .puzzleAttempts = 1,
                               .repertoireLines = 1,
                               .ownNames = 1,
                               .repertoireNotes = 1,
                               .studyRecords = 3,
                               .problemResults = 1};

/// Ann is the first player, and Cy has been removed.
struct Family : PrivateLibrary {
    ProfileId bob = add(database, "Bob");
    ProfileId cy = add(database, "Cy");
    QString backup = folder.filePath("backup");

    Family()
    {
        std::ignore = renameProfile(database, firstProfile, "Ann");
        for (const ProfileId player : {firstProfile, bob, cy}) {
            database.choosePlayer(player);
            study(database);
            importAll(database, player == cy ? "d3c5\n" : "c4c3\nc4e3\n");
        }
        database.choosePlayer(firstProfile);
        std::ignore = saveGame(database, {}, between("Ann", "Bob"), SaveKind::Play);
        std::ignore = addSet(database, ProblemSet::of("Set", {{Game(gameFrom("f5").position())}}));
        addPupilsResults(database, {{.uuid = "far", .name = "Di"}, {{"key", {false, false, 1}}}});
        std::ignore = removeProfile(database, cy);
        database.backUp(backup);
    }
};

/// What each player has, by name.
std::map<QString, StoredCounts> everyoneIn(Database& database)
{
    std::map<QString, StoredCounts> all;
    for (const Profile& player : loadProfilesAndPupils(database))
        all[player.name + QString::number(static_cast<int>(player.standing))] =
            database.asPlayer(player.id, [&] { return statusOf(database).readable; });
    return all;
}

} // namespace

class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void nothingOfOnePlayerIsAnothers()
    {
        PrivateLibrary library;
        Database& database = library.database;
        study(database);
        std::ignore = saveGame(database, {}, gameFrom("f5"), SaveKind::Play);
        std::ignore = saveDraft(database, {}, 0, gameFrom("f5"));
        database.choosePlayer(add(database, "Bob"));
        QCOMPARE(statusOf(database).readable, StoredCounts());
        QVERIFY(!gameInProgress(database) && !latestDraft(database, 0)
                && tallies(database).empty());
        QVERIFY(colorTallies(database).empty()
                && latestCpuGames(database, GameKind::Othello, 9).empty());

        study(database);
        QCOMPARE(statusOf(database).readable, studied);
        deleteExercise(database, {gameFrom("f5").position()});
        changeOwnNames(database, {}, {"黒"});
        removeFromRepertoire(database, {loadSchoolRecord(database).repertoire.at(0).key});
        saveNote(database, noteKeyOf(Position(), Color::Black), {});
        database.choosePlayer(firstProfile);
        StoredCounts first = studied;
        ++first.games;
        ++first.drafts;
        QCOMPARE(statusOf(database).readable, first);
        QVERIFY(gameInProgress(database) && latestDraft(database, 0));
    }

    void aNameIsJustText()
    {
        PrivateLibrary library;
        Database& database = library.database;
        for (const char* name :
             {"../..", "Robert'); DROP TABLE games;--", "<b>&amp;", "CON", "%1", "?", "花子 🌸"}) {
            const ProfileId id = add(database, name);
            QVERIFY(findProfile(database, name).value().id == id
                    && loadProfiles(database).back().name == name);
        }
        const ProfileId ann = add(database, " Ann\t\x1b Lee\n");
        QCOMPARE(loadProfiles(database).back().name, "Ann Lee");
        using enum ProfileRefusal;
        const auto refusalOf = [&](const QString& name) {
            return std::get<ProfileRefusal>(addProfile(database, name));
        };
        QCOMPARE(refusalOf("ＡＮＮ　lee"), NameTaken);
        QCOMPARE(refusalOf(" \n"), NoName);
        QCOMPARE(refusalOf(QString(81, u'a')), LongName);
        QCOMPARE(renameProfile(database, ann, "ann lee"), std::nullopt);
        QCOMPARE(renameProfile(database, ann, "con"), NameTaken);
        QCOMPARE(removeProfile(database, ann), std::nullopt);
        QCOMPARE(refusalOf("Ann Lee"), NameOfRemoved);
    }

    void removingTheFirstLeavesWhatIsShared()
    {
        Family family;
        const auto before = everyoneIn(family.database);
        QCOMPARE(removeProfile(family.database, firstProfile), std::nullopt);
        QCOMPARE(removeProfile(family.database, family.bob), ProfileRefusal::LastPlayer);

        Database next(family.path);
        QCOMPARE(next.player(), family.bob);
        while (indexSomeGames(next, 100)) {
        }
        // Both collections, and the game against Ann.
        QCOMPARE(gamesAtTheStart(next), 4);
        QCOMPARE(listSets(next).size(), 1U);
        bringBackProfile(next, firstProfile);
        QVERIFY(everyoneIn(next) == before);
    }

    void aCollectionIsStoredOnce()
    {
        PrivateLibrary library;
        Database& database = library.database;
        const QByteArray games = "f5d6\nf5f6\nf5f6\n";
        importAll(database, games);
        const ProfileId bob = add(database, "Bob");
        database.choosePlayer(bob);
        QCOMPARE(library.count(), 0U);
        QCOMPARE(library.count({.hasCollections = true}), 3U);
        QCOMPARE(gamesAtTheStart(database), 3);
        QCOMPARE(importAll(database, games).added, 3);
        QCOMPARE(importAll(database, games).known, 3);
        QVERIFY(library.count() == 3 && rowsOf(database, "records") == 3
                && gamesAtTheStart(database) == 3);

        // Each deletes only for themselves, until nobody is left.
        database.asPlayer(firstProfile, [&] { deleteGames(database, {1}); });
        QCOMPARE(database.asPlayer(firstProfile, [&] { return gamesAtTheStart(database); }), 2);
        QCOMPARE(library.count(), 3U);
        deleteGames(database, {1});
        QVERIFY(!isStored(database, 1));
        restoreGames(database, {1});
        QCOMPARE(library.count(), 3U);
        QCOMPARE(database.asPlayer(firstProfile, [&] { return library.count(); }), 2U);
    }

    void nobodyChangesAnothersGame()
    {
        PrivateLibrary library;
        Database& database = library.database;
        importAll(database, "f5d6\n");
        const ProfileId bob = add(database, "Bob");
        database.choosePlayer(bob);
        importAll(database, "f5d6\n");
        StoredGame edited = loadGame(database, 1).value();
        edited.game.setComment(NodeId::Root, "Bob's");
        edited.game.info().ownColor = Color::White;
        const RecordKey key = saveGame(database, edited.key, edited.game, SaveKind::Edit);
        QCOMPARE(findGames(database, {.hasCollections = true}), std::vector{key.id});
        QCOMPARE(importAll(database, "f5d6\n").added, 0);
        QCOMPARE(ownGames(database, GameKind::Othello, OwnGames::All, 9).size(), 1U);

        database.choosePlayer(firstProfile);
        QCOMPARE(findGames(database, {.hasCollections = true}), std::vector<GameId>{1});
        edited = loadGame(database, 1).value();
        QCOMPARE(edited.game.tree().notes(NodeId::Root).comment, "");
        // Its owner's changes do not come with the file to a third.
        edited.game.info().players[Color::Black].name = "Changed";
        std::ignore = saveGame(database, edited.key, edited.game, SaveKind::Edit);
        database.choosePlayer(add(database, "Cy"));
        importAll(database, "f5d6\n");
        QCOMPARE(gamesAtTheStart(database), 1);
        QCOMPARE(summariesOf(database, findGames(database, {})).at(0).players[Color::Black].name,
                 "");
    }

    void aGameBetweenTwoIsInBothHistories()
    {
        PrivateLibrary library;
        Database& database = library.database;
        std::ignore = renameProfile(database, firstProfile, "Ann");
        const ProfileId bob = add(database, "Bob");
        const ProfileId cy = add(database, "Cy");
        std::ignore = saveGame(database, {}, between("Ann", "bob", "e6f4"), SaveKind::Play);
        database.choosePlayer(bob);
        std::ignore = saveGame(database, gameInProgress(database).value().key,
                               between("Ann", "bob"), SaveKind::Play);
        std::ignore = renameProfile(database, bob, "Robert");
        QCOMPARE(rowsOf(database, "games"), 1);
        for (const auto& [player, color] :
             {std::pair(firstProfile, Color::Black), {bob, Color::White}}) {
            database.choosePlayer(player);
            QCOMPARE(ownGames(database, GameKind::Othello, OwnGames::All, 9).at(0).color, color);
            QCOMPARE(colorTallies(database)[GameKind::Othello].wins[Color::Black], 1);
        }
        database.choosePlayer(cy);
        QCOMPARE(library.count({.hasCollections = true}), 0U);

        // It does not end a game of one's own that is waiting.
        const GameId waiting = saveGame(database, {}, gameFrom("f5"), SaveKind::Play).id;
        database.asPlayer(
            bob, [&] { return saveGame(database, {}, between("Cy", "Robert"), SaveKind::Play); });
        QCOMPARE(gameInProgress(database).value().key.id, waiting);
    }

    void aBackupHoldsEveryone()
    {
        Family family;
        PrivateLibrary fresh;
        QCOMPARE(restore(fresh.database, family.backup).added,
                 statusOf(family.database, Whose::Everyone).readable);
        QVERIFY(everyoneIn(fresh.database) == everyoneIn(family.database));
        QCOMPARE(rowsOf(fresh.database, "records"), rowsOf(family.database, "records"));
        for (Database* database : {&fresh.database, &family.database}) {
            std::ignore = renameProfile(*database, firstProfile, "Anna");
            QCOMPARE(restore(*database, family.backup).added, StoredCounts());
        }

        // Someone who has played there stays apart, even without a name.
        PrivateLibrary other;
        importAll(other.database, "e6\n");
        QCOMPARE(restore(other.database, family.backup).added.furtherPlayers, 3);
        QCOMPARE(other.count(), 1U);
    }

    void aBackupOfOneHasNoTraceOfTheOthers()
    {
        Family family;
        changeOwnNames(family.database, {"Ann's secret"}, {});
        family.database.choosePlayer(family.bob);
        family.database.backUp(family.backup, Whose::Player);
        QVERIFY(!contentsOf(family.backup).contains("Ann's secret"));
        const StoredCounts bobs = statusOf(family.database).readable;

        PrivateLibrary fresh;
        QCOMPARE(restore(fresh.database, family.backup).added, bobs);
        QCOMPARE(loadProfiles(fresh.database).size(), 1U);
        family.database.choosePlayer(firstProfile);
        QCOMPARE(restore(family.database, family.backup).added, StoredCounts());
        family.database.choosePlayer(add(family.database, "Twin"));
        QCOMPARE(restore(family.database, family.backup, true).added.results, 1);
    }

    void anOldBackupGoesToTheChosenPlayer()
    {
        const QString old = BANMEN_SOURCE_DIR "/tests/library/fixtures/version-4.sqlite";
        PrivateLibrary library;
        const StoredCounts all = restore(library.database, old).added;
        const int rows = rowsOf(library.database, "records");
        library.database.choosePlayer(add(library.database, "Bob"));
        QCOMPARE(restore(library.database, old).added, all);
        QCOMPARE(restore(library.database, old).added, StoredCounts());
        QCOMPARE(statusOf(library.database).readable, all);
        QVERIFY(rowsOf(library.database, "records") < 2 * rows);
    }

    /// Without its first page, a row is known only by its shape.
    void aRepairCarriesEveryTable()
    {
        Family family;
        const Review review(gameFrom(wipeOut));
        saveReview(family.database, 1, review);
        std::ignore = saveDraft(family.database, {}, 0, gameFrom("e6f6f5"));
        family.database.backUp(family.backup);
        for (const char* table : schema::carriedTables)
            QVERIFY2(rowsOf(family.database, table) > 0, table);
        for (const qsizetype lost : {4096, 200}) {
            PrivateLibrary library;
            writeFile(library.path,
                      contentsOf(family.backup)
                          .replace(lost == 4096 ? 0 : 100, lost, QByteArray(lost, 'x')));
            QVERIFY(!salvage(library.database).failure);
            QVERIFY(everyoneIn(library.database) == everyoneIn(family.database));
        }
    }
};

QTEST_GUILESS_MAIN(PlayersTest)
#include "players_test.moc"
