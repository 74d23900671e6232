#include "formats/reading/limits.h"
#include "formats/sgf/sgf.h"
#include "library/problems/problem_file.h"
#include "library/problems/problem_text.h"
#include "library/problems/results_file.h"
#include "library/problems/set_store.h"
#include "library/query.h"
#include "library/restorer.h"
#include "support/private_library.h"

#include <QStringEncoder>
#include <QTest>

using namespace banmen;
using namespace banmen::test;
using Cause = ReadError::Cause;

namespace {

/// Black has an open three on h8, i8 and j8.
constexpr const char* openThree = "GM[4]SZ[15]RU[renju]AB[hh][ih][jh]AW[aa][ao][oa]PL[B]";

ProblemFile problemsIn(const QByteArray& bytes)
{
    return readProblems(GameFile::fromBytes(bytes));
}

QString answersOf(const Problem& problem)
{
    QStringList lines;
    for (const std::vector<Move>& line : problem.answers()) {
        Game game(problem.position());
        for (const Move move : line)
            game.play(move);
        lines << movesOf(game);
    }
    return lines.join(" | ");
}

Problem after(std::string_view moves, const char* title = "")
{
    return {.game = Game(gameFrom(moves).position()), .title = title};
}

QString titlesOf(Database& database, SetId id)
{
    QString titles;
    for (const ProblemSet set = loadSet(database, id).value();
         const Problem& problem : set.problems)
        titles += QString::fromStdString(problem.title);
    return titles;
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void aSetCarriesAllOfAProblem()
    {
        Problem win{.game = Game(stones(renju, "h8 i8 j8", "a1 a15 o1", Color::Black)),
                    .goal = Goal::Win,
                    .title = "三] \\ (;B[aa])",
                    .hint = "Both ends]",
                    .comment = "By\nme",
                    .theme = "open_four",
                    .isClosed = true};
        win.setAnswers({{at("k8", renju), at("l8", renju), at("g8", renju)}, {at("g8", renju)}});
        const Problem marks{.game = win.game.movesToCursor(),
                            .goal = Goal::Forbidden,
                            .forbidden = {at("a2", renju), at("b2", renju)}};
        Problem none = marks;
        none.forbidden.clear();
        const std::string text = problemText(win) + problemText(marks) + problemText(none);

        const std::vector<Problem> read = problemsIn(QByteArray::fromStdString(text)).problems();
        QCOMPARE(read.size(), 3U);
        QCOMPARE(answersOf(read[0]), "k8 l8 g8 | g8");
        QVERIFY(read[0].title == win.title && read[0].hint == win.hint
                && read[0].comment == win.comment);
        QVERIFY(read[0].theme == win.theme && read[0].isClosed && read[0].goal == Goal::Win);
        QVERIFY(read[1].forbidden == marks.forbidden && read[2].forbidden.empty());
        QVERIFY(isProblemSet(GameFile::fromBytes(QByteArray::fromStdString(text))));
        QVERIFY(!isProblemSet(GameFile::fromBytes("(;GM[2];B[f5])")));

        // As an editor on Windows saves it.
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                QString::fromStdString(text).replace("\n", "\r\n"));
        QCOMPARE(ProblemSet::of({}, problemsIn(utf16).problems()).text(), text);
    }

    void progressFollowsThePositionAndTheGoal()
    {
        // Libraries store it.
        QCOMPARE(QString::fromStdString(after("f5").key()), "58ea450c5738fd51-f-best");
        QCOMPARE(after("d3", "Turned, and with a title").key(), after("f5").key());
        Problem win = after("f5");
        win.goal = Goal::Win;
        QVERIFY(win.key() != after("f5").key() && after("f5d6").key() != after("f5f6").key());
        const auto under = [](const Variant& variant) {
            return Problem{Game(stones(variant, "h8", "h9", Color::Black))}.key();
        };
        QVERIFY(under(renju) != under(freestyle));
    }

    void aCollectionsVariationsAreNoAnswers()
    {
        const Problem problem = problemsIn(QByteArray("(;") + openThree
                                           + "C[k8 wins](;B[kh];W[lh];B[gh])(;B[bb]C[Wrong]))")
                                    .problems()
                                    .at(0);
        QCOMPARE(answersOf(problem), "k8 l8 g8");
        QCOMPARE(problem.goal, Goal::Win);
        // Nothing that is shown before the answer names it.
        QVERIFY(problem.title.empty() && problem.hint.empty()
                && problem.game.tree().notes(NodeId::Root) == Notes());
    }

    void oneTreeMayHoldEverySetUp()
    {
        const auto problems =
            problemsIn("(;GM[4]SZ[15]GN[Book](;N[One]AB[hh][ih]AW[aa][ao]PL[B];B[jh])"
                       "(;GN[Two]AB[cc]AW[dd][de]PL[W](;W[df])(;W[dc])))")
                .problems();
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].title == "One" && problems[1].title == "Two");
        QCOMPARE(problems[1].position().board().stoneCount(), 3);
        QCOMPARE(answersOf(problems[1]), "d10");
    }

    void obfGivesItsBestScoredMoves()
    {
        const QByteArray board = "---------------------------OX------XXX--------------------------";
        const auto problems =
            problemsIn(board + " O; D6:+2; f4:-1; F6:+2;\r\n" + board + " O\n").problems();
        QCOMPARE(answersOf(problems.at(0)), "d6 | f6");
        QVERIFY(problems[0].isClosed && !problems.at(1).game.hasNext());
    }

    void aRenLibBookHasAProblemAtEachComment()
    {
        const Game book =
            fromSgfText("(;GM[4]SZ[15]RU[renju];B[hh]C[My book];W[aa];B[ih];W[ao];B[jh]"
                        "(;W[oa]C[First\nk8 wins];B[kh];W[lh];B[gh])(;W[gh]))")
                .value();
        const auto problems =
            problemsIn(QByteArray::fromStdString(writeGame(book, OutputFormat::Lib).value()))
                .problems();
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].title == "First" && problems[0].position().board().stoneCount() == 6);
        QCOMPARE(answersOf(problems[0]), "k8 l8 g8");
        QVERIFY(!problems[1].game.hasNext());
    }

    void aBadProblemIsNamedAndTheRestOpen()
    {
        const QByteArray good = QByteArray("(;GN[Good]") + openThree + ";B[kh])";
        const ProblemFile file =
            problemsIn(good + "(;GN[Taken]" + openThree
                       + ";B[hh])(;GN[Empty]GM[4])(;GN[Goal]XP[forbidden]GM[2]AB[aa]PL[B])"
                         "(;GN[Foul]GM[4]RU[renju]AB[hh][ih][gf][gg]AW[aa][ao][oa][oo]PL[B];B[gh])"
                       + good + "(;GN[Cut]GM[4]AB[h");
        QCOMPARE(file.problems().size(), 2U);
        QStringList named;
        for (const BadProblem& bad : file.badProblems())
            named << QString::number(bad.error.game) + bad.title;
        QCOMPARE(named.join(' '), "2Taken 3Empty 4Goal 5Foul 7Cut");
        QCOMPARE(file.badProblems().at(3).error.refusal, Refusal::DoubleThree);
        QCOMPARE(problemsIn(good.repeated(limits::problemsInSet + 1)).error.value().cause,
                 Cause::TooManyProblems);
    }

    void twoWindowsKeepEachOthersEdits()
    {
        PrivateLibrary library;
        const ProblemSet made =
            ProblemSet::of("Set", {after("f5", "a"), after("f5d6", "b"), after("f5f6", "c")});
        const SetId id = addSet(library.database, made);
        QCOMPARE(addSet(library.database, made), id);
        const ProblemSet stale = loadSet(library.database, id).value();

        Database other(library.path);
        removeProblems(other, {stale.places[0]});
        QVERIFY(addProblems(other, id, {after("f5f4", "d")}));
        QVERIFY(replaceProblem(library.database, stale.places[1], after("f5d6", "B")));
        moveProblem(library.database, stale.places[2], 1);
        QVERIFY(replaceProblem(library.database, stale.places[0], after("f5", "A")));
        QCOMPARE(titlesOf(other, id), "BdcA");

        QCOMPARE(loadSet(other, addSet(other, made)).value().entry.title, "Set (2)");
        deleteSet(other, id);
        QVERIFY(!addProblems(library.database, id, {after("f5")}));
    }

    void aDamagedProblemCostsOnlyItselfAndARestoreBringsItBack()
    {
        PrivateLibrary library;
        const SetId id =
            addSet(library.database, ProblemSet::of("Set", {after("f5", "a"), after("f5d6", "b")}));
        const QString backup = library.folder.filePath("backup");
        library.database.backUp(backup);
        QVERIFY(replaceProblem(library.database, loadSet(library.database, id).value().places[0],
                               after("f5", "A")));
        Query(library.database,
              "UPDATE problem_sets SET sgf = replace(sgf, 'GN[b]', 'GN[b]SZ[77]')")
            .run();
        QCOMPARE(loadSet(library.database, id).value().unreadable, 1);
        for (const int added : {1, 0}) {
            Restorer restorer(backup, library.database);
            while (!restorer.isDone())
                restorer.restoreSome(library.database);
            QCOMPARE(restorer.progress().added.problemSets, added);
            QCOMPARE(titlesOf(library.database, id), "Ab");
        }
    }

    void aResultStandsOnceItIsSolved()
    {
        using std::chrono::seconds;
        PrivateLibrary library;
        addTry(library.database, "key", {.wasHelped = true});
        QVERIFY(loadResults(library.database, firstProfile).isEmpty());
        for (const ProblemResult& more : {ProblemResult{false, false, 1, seconds(5)},
                                          {true, false, 1, seconds(3)},
                                          {false, false, 1, seconds(60)}})
            addTry(library.database, "key", more);
        QCOMPARE(loadResults(library.database, firstProfile)["key"],
                 (ProblemResult{true, true, 2, seconds(8)}));
    }

    void aPupilsFilesCanComeInAnyOrder()
    {
        PrivateLibrary library;
        const PlayerResults early{{.uuid = "pc", .name = "花子"}, {{"a", {false, false, 1}}}};
        const PlayerResults late{early.player, {{"a", {true, false, 3}}, {"b", {false, true, 1}}}};
        const PlayerResults namesake{{.uuid = "other pc", .name = "花子"}, early.results};
        const PlayerResults classmate{{.uuid = "pc", .name = "Di"}, early.results};
        for (const PlayerResults& sent : {early, late, early, late, namesake, classmate})
            addPupilsResults(library.database, std::get<PlayerResults>(readResults(
                                                   "\xef\xbb\xbf" + resultsFile(sent, "Set"))));
        const auto all = loadAllResults(library.database);
        QCOMPARE(all.size(), 4U);
        QVERIFY(all[1].results == late.results && all[2].results == early.results);
        forgetPupil(library.database, all[1].player.id);
        forgetPupil(library.database, firstProfile);
        QCOMPARE(loadAllResults(library.database).size(), 3U);

        const auto faultOf = [](const QByteArray& bytes) {
            return std::get<ReadError>(readResults(bytes)).cause;
        };
        const QByteArray file = resultsFile(late, "Set");
        QCOMPARE(faultOf(file.chopped(20)), Cause::NotResults);
        QCOMPARE(faultOf(QByteArray(file).replace("\"tries\": 3", "\"tries\": -3")),
                 Cause::Unexpected);
        QCOMPARE(faultOf(QByteArray(file).replace("results\": 1", "results\": 2")),
                 Cause::NewerResults);
    }
};

QTEST_GUILESS_MAIN(ProblemsTest)
#include "problems_test.moc"
