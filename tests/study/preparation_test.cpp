#include "formats/record/labels.h"
#include "formats/sgf/sgf.h"
#include "play/branches.h"
#include "study/preparation.h"
#include "study/value_tree.h"
#include "support/private_library.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

constexpr const char* clubGames =
    "(;GM[2]PB[Ann]PW[Bo]DT[2020];B[f5];W[d6];B[c3];W[d3];B[c4];W[b5])"
    "(;GM[2]PB[Cy]PW[ＢＯ]DT[2022-05];B[d3];W[c5];B[f6];W[f5];B[e6];W[d7])"
    "(;GM[2]PB[Ann]PW[Bob]DT[2024];B[f5];W[f6])"
    "(;GM[2]PB[Bo]PW[Ann];B[f5];W[f4])";

Repertoire repertoireWith(Color color, std::initializer_list<const char*> lines)
{
    Repertoire repertoire(color);
    for (const char* line : lines)
        repertoire.add(gameFrom(line));
    return repertoire;
}

QString branchesAt(const Game& game)
{
    QStringList words;
    for (const Branch& branch : branchesOf(game))
        words << namesOf({branch.square}, game.variant())
                     + (branch.origin == Branch::Origin::Elsewhere ? "*" : "");
    return words.join(' ');
}

} // namespace

class PreparationTest : public QObject {
    Q_OBJECT

private slots:
    void aSelectionNarrowsTheGames()
    {
        PrivateLibrary library;
        Game againstCpu = gameFrom("f5d6");
        againstCpu.info().players[Color::White].kind = Level(3);
        static_cast<void>(saveGame(library.database, {}, againstCpu, SaveKind::Play));
        importAll(library.database, clubGames);
        const auto count = [&](const GameSelection& selection) {
            const int games =
                PositionLookup(library.database, selection).at(Position()).continuations.size() == 1
                    ? PositionLookup(library.database, selection)
                          .at(Position())
                          .continuations.front()
                          .games
                    : 0;
            const auto listed =
                library.count({.position = PositionFilter{Position(), {}, selection}});
            return games == static_cast<int>(listed) ? games : -1;
        };
        QCOMPARE(count({}), 4);
        QCOMPARE(count({.includesCpu = true}), 5);
        QCOMPARE(count({.imported = false, .includesCpu = true}), 1);
        QCOMPARE(count({.player = "bo"}), 3);
        QCOMPARE(count({.player = "Bo", .color = Color::White}), 2);
        QCOMPARE(count({.player = "B%' OR 1 --"}), 0);
        QCOMPARE(count({.since = 2022}), 2);
        QCOMPARE(count({.since = 2020, .until = 2022}), 2);
        QCOMPARE(count({.until = 2019}), 0);
        QCOMPARE(playersOf(library.database, GameKind::Othello).front().name, "Ann");
    }

    void gamesAreFoundUpToMoveForty()
    {
        PrivateLibrary library;
        importAll(library.database, QByteArray(whiteMustPass.data(), whiteMustPass.size()));
        PositionLookup lookup(library.database);
        QCOMPARE(
            lookup.at(gameFrom(whiteMustPass.substr(0, 80)).position()).continuations.at(0).move,
            Move(at("h1")));
        QVERIFY(lookup.at(gameFrom(whiteMustPass.substr(0, 82)).position()).continuations.empty());
    }

    void gapsAreTheCommonestRepliesWithoutAnAnswer()
    {
        PrivateLibrary library;
        importAll(library.database, clubGames);
        const auto gaps = [&](const Repertoire& repertoire, const GameSelection& selection = {}) {
            QStringList words;
            for (const Gap& gap : gapsOf(library.database, repertoire, Position(), selection))
                words << QString("%1 %2/%3").arg(movesOf(gap.line)).arg(gap.games).arg(gap.ofGames);
            return words.join(", ");
        };
        const Repertoire tiger = repertoireWith(Color::Black, {"d3c5f6f5e6", "f5f4e3"});
        QCOMPARE(gaps(tiger), "f5 d6 c3 d3 c4 b5 2/2, f5 f6 1/4");
        QCOMPARE(gaps(tiger, {.player = "Bo"}), "f5 d6 c3 d3 c4 b5 2/2");
        // A line that ends with the other side's move has no answer to that.
        QCOMPARE(gaps(repertoireWith(Color::Black, {"f5d6"}), {.player = "Bo"}), "f5 d6 2/2");
        QCOMPARE(gaps(repertoireWith(Color::White, {"f5d6"}), {.player = "Cy"}), "f5 d6 c3 1/1");
    }

    void aRepertoireIsOneTreeInTheOrientationOfItsLine()
    {
        const Game tree =
            treeOf(repertoireWith(Color::Black, {"d3c5f6", "f5f6e6"}), gameFrom("d3c5f6"));
        QCOMPARE(movesOf(tree), "d3 c5 f6");
        QCOMPARE(tree.tree().size(), 5U);
        QVERIFY(tree.tree().hasChild(tree.line().front(), at("c3")));
    }

    void aMirrorImageFindsItsBranches()
    {
        Game game = gameFrom("(;GM[4]RU[renju];B[hh];W[hg];B[ig](;W[gi];B[jj])(;W[jf]))", renju);
        game.goTo(game.line().at(1));
        QCOMPARE(branchesAt(game), "i9");
        game.play(at("g9", renju));
        QCOMPARE(branchesAt(game), "i7* f10*");
        game.play(at("i7", renju));
        QCOMPARE(branchesAt(game), "f6*");
        game.stepBack();
        QCOMPARE(branchesAt(game), "i7 f10*");
    }

    void valuesGoIntoTheTreeAndSpareItsLabels()
    {
        Game game = gameFrom("f5");
        setLabel(game, game.cursor(), {at("f6"), "mine"});
        setLabel(game, game.cursor(), {at("d6"), "+9.9"});
        const std::vector<ValuedPosition> values{
            {{},
             {{at("d6"), 1, false, {at("d6"), at("c5")}},
              {at("f6"), -1, false, {at("f6"), at("e6")}},
              {at("f4"), -5}}},
            {{at("d6")}, {{at("c3"), -1, false, {at("c3"), at("d3")}}}}};
        const Game written = withValues(game, values, 2);
        QCOMPARE(written.cursor(), game.cursor());
        QCOMPARE(movesOf(written.atMainLineEnd()), "f5 d6 c3 d3");
        QCOMPARE(written.tree().size(), 6U);
        QCOMPARE(
            labelsOf(written, written.cursor()),
            (std::vector<PointLabel>{{at("f6"), "mine"}, {at("d6"), "+1.0"}, {at("f4"), "−5.0"}}));
        QCOMPARE(sgfText(withValues(written, values, 2)), sgfText(written));
    }
};

QTEST_GUILESS_MAIN(PreparationTest)
#include "preparation_test.moc"
