#include "formats/format.h"
#include "formats/plain/numbered_grid.h"
#include "formats/record/tree_merge.h"
#include "formats/sgf/sgf.h"
#include "play/branches.h"
#include "rules/symmetry.h"
#include "support/games.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

namespace {

Game treeFrom(std::string_view sgf)
{
    Game tree = gameFrom(sgf, renju);
    tree.goTo(NodeId::Root);
    return tree;
}

/// As in "h9:a j9:Win", with a star for a mark.
QString described(const std::vector<Branch>& branches, const Variant& variant = renju)
{
    QStringList words;
    for (const Branch& branch : branches)
        words << namesOf({branch.square}, variant) + ':' + branch.text.c_str()
                     + (branch.isMarked ? "*" : "");
    return words.join(' ');
}

constexpr std::string_view book =
    "(;GM[4]RU[renju];B[hh]LB[ig:a](;W[hg];B[ig]C[Kagetsu];W[gi](;B[jf]HO[1])(;B[ih]))(;W[ig]))";

} // namespace

class BranchesTest : public QObject {
    Q_OBJECT

private slots:
    void aBranchHasItsLabelOrALetterThatIsFree()
    {
        Game tree = treeFrom(book);
        tree.stepForward();
        QCOMPARE(described(branchesOf(tree)), "h9:b i9:a");
        QVERIFY(branchesOf(tree).at(0).isMain && !branchesOf(tree).at(1).isMain);
    }

    void aPositionIsFoundInEveryOrientation()
    {
        for (std::size_t symmetry = 0; symmetry < symmetryCount; ++symmetry) {
            const Board board =
                mirrored(gameFrom("h8 h9 i9 g7", renju).position().board(), symmetry);
            const TreeEntry entry =
                lookUp(treeFrom(book), Position(freestyle, board, Color::Black)).value();
            QCOMPARE(entry.branches.size(), 2U);
            QCOMPARE(entry.branches[0].square, mirrored(at("j10", renju), 15, symmetry));
            QCOMPARE(entry.branches[1].square, mirrored(at("i8", renju), 15, symmetry));
        }
    }

    void aPositionIsFoundByAnotherOrderOfMovesAndByNoOtherColours()
    {
        QCOMPARE(
            described(
                lookUp(treeFrom(book), gameFrom("i9 g7 h8 h9", renju).position()).value().branches),
            "j10:a* i8:b");
        QCOMPARE(lookUp(treeFrom(book), gameFrom("h8 g8 g7", renju).position()).value().comment,
                 "Kagetsu");
        QVERIFY(!lookUp(treeFrom(book), gameFrom("h9 h8 i9 g7", renju).position()));
        QVERIFY(!lookUp(treeFrom(book), Position()));
        QCOMPARE(
            described(lookUp(gameFrom("f5d6c3d3c4"), gameFrom("c4e3").position()).value().branches,
                      othelloBoard),
            "f6:a");
    }

    void labelsMarksAndCommentsSurviveSgfAndRenLib()
    {
        Game tree = treeFrom(book);
        tree.stepForward();
        setLabel(tree, tree.cursor(), {at("h9", renju), "必勝"});
        setLabel(tree, tree.cursor(), {at("i9", renju), ""});
        setLabel(tree, tree.cursor(), {at("a1", renju), "a]:"});
        setMarked(tree, tree.tree().children(tree.cursor()).back(), true);
        tree.setComment(tree.cursor(), "one\ntwo");
        for (const OutputFormat format :
             {OutputFormat::Sgf, OutputFormat::Lib, OutputFormat::Sgf}) {
            tree = treeFrom(writeGame(tree, format).value());
            tree.stepForward();
            QCOMPARE(described(branchesOf(tree)), "h9:必勝 i9:a*");
            QVERIFY(labelsOf(tree, tree.cursor()).back() == (PointLabel{at("a1", renju), "a]:"}));
            QCOMPARE(tree.tree().notes(tree.cursor()).comment, "one\ntwo");
        }
    }

    void aMergeDoublesNothingAndKeepsAResultWithItsLine()
    {
        Game tree = treeFrom("(;GM[4]RU[renju]RE[B+R];B[hh]C[mine]LB[ig:x];W[hg])");
        TreeMerger merger(tree);
        QVERIFY(merger.add(treeFrom(book)));
        const std::string once = sgfText(merger.tree().value());
        QVERIFY(merger.add(treeFrom(book)) && !merger.add(Game()));
        tree = merger.tree().value();
        QCOMPARE(sgfText(tree), once);
        tree.stepForward();
        QCOMPARE(described(branchesOf(tree)), "h9:a i9:x");
        QVERIFY(!tree.info().declared
                && tree.tree().notes(*tree.tree().firstChild(tree.cursor())).ending);
    }

    void aGraftIsTurnedToFitAndLeavesOutIllegalMoves()
    {
        Game source = treeFrom(book);
        for (int ply = 0; ply < 3; ++ply)
            source.stepForward();
        Game turned = gameFrom("h8 h7 i7", renju);
        QVERIFY(!graft(turned, source).leftSome);
        QCOMPARE(movesOf(turned.atMainLineEnd()), "h8 h7 i7 g9 j6");

        Game other = gameFrom("h8 j10 a1", renju);
        QVERIFY(graft(other, source).leftSome);
        QCOMPARE(movesOf(other.atMainLineEnd()), "h8 j10 a1 g7 i8");
    }

    void aSearchIgnoresCaseAndWhatWasRemoved()
    {
        Game tree = treeFrom(book);
        const NodeId found = findComments(tree, "ＫＡＧＥ").at(0);
        tree.remove(tree.tree().parent(found));
        QVERIFY(findComments(tree, "kage").empty());
    }

    void aNumberedGridReadsBackAsItsGame()
    {
        const Game game = gameFrom(whiteMustPass);
        QCOMPARE(movesOf(gameFrom(numberedGrid(game))), movesOf(game));
        QVERIFY(numberedGrid(gameFrom("h8 i8", renju)).find("\n 8  .  .  .  .  .  .  .  1  2  .")
                != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(BranchesTest)
#include "branches_test.moc"
