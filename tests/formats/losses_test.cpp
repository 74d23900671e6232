#include "formats/losses.h"
#include "formats/record/comment_index.h"
#include "formats/record/tree_merge.h"
#include "formats/sgf/sgf.h"
#include "support/game_equality.h"
#include "support/games.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;
using enum Loss;

namespace {

GameFile sample(const char* name)
{
    return GameFile::open(QString(BANMEN_SOURCE_DIR "/tests/formats/losses/") + name);
}

Game gameIn(const char* name)
{
    return std::get<Game>(sample(name).game(0));
}

Losses lossesOf(const Game& game, OutputFormat format, const QByteArray& usual = {})
{
    return writeChecked(game, format, usual).value().losses;
}

std::string commentAt(const Game& game, std::size_t ply)
{
    return game.tree().notes(game.tree().pathTo(game.mainLineEnd()).at(ply - 1)).comment;
}

} // namespace

class LossesTest : public QObject {
    Q_OBJECT

private slots:
    void eachFormatNamesWhatItDrops()
    {
        const Game notes = gameIn("notes.pgn");
        QCOMPARE(lossesOf(notes, OutputFormat::Sgf), Losses());
        QCOMPARE(lossesOf(notes, OutputFormat::Pgn), Losses());
        QCOMPARE(lossesOf(notes, OutputFormat::Ggf), (Losses{Variations, Comments}));
        QCOMPARE(lossesOf(notes, OutputFormat::Moves), (Losses{Variations, Comments, Names}));
        QCOMPARE(lossesOf(gameFrom("f5d6"), OutputFormat::Obf), Losses{Moves});
        QCOMPARE(lossesOf(gameFrom("f5d6"), OutputFormat::Moves), Losses());
        QCOMPARE(lossesOf(gameIn("free.sgf"), OutputFormat::Lib),
                 (Losses{Loss::Rule, Result, Names, OtherWinner}));
        QCOMPARE(lossesOf(gameIn("s19.sgf"), OutputFormat::Moves), (Losses{Size, Loss::Rule}));
        QCOMPARE(lossesOf(gameIn("s19.sgf"), OutputFormat::Psq), Losses());
        const Game rich = gameFrom("(;GM[4]RU[renju]RE[B+R]EV[e]DT[2026]XW[3]XA[1]XG[1]XT[9:0:9:9]"
                                   "XO[swap2];B[hh]LB[aa:x]TR[bb])");
        QCOMPARE(lossesOf(rich, OutputFormat::Psq),
                 (Losses{Result, Labels, OtherProperties, Event, Date, Opening, GivenMoves, Levels,
                         Clocks, Assisted}));
        QVERIFY(!lossesOf(rich, OutputFormat::Lib).contains(Labels));
    }

    void aFileThatWouldBeReplacedIsLookedAt()
    {
        QCOMPARE(lossesOfReplacing(sample("notes.pgn")), Losses());
        QCOMPARE(lossesOfReplacing(sample("past-foul.lib")), Losses{UnreadParts});
        QCOMPARE(lossesOfReplacing(sample("merge-comment.sgf")), Losses{OtherGames});
        for (const char* text : {"[Site \"Oslo\"]\n1. f5 *", "(;GM[Othello]B[f5/1.5/3];)",
                                 "Piskvorky 15x15, 1:1, 0\n8,8,120\n"})
            QCOMPARE(lossesOfReplacing(GameFile::fromBytes(text)), Losses{UnusedDetails});
    }

    void pgnKeepsAnyCommentAndNestedVariations()
    {
        Game game = gameFrom(
            "(;GM[2]C[root];B[f5](;W[d6](;B[c3])(;B[c5];W[f4]))(;W[f6](;B[e6])(;B[c4]C[x])))");
        for (const char* comment :
             {"a } b { c", "1-0\n% 32-32", "[Event \"x\"]\nwon 40-24", "(;B[f5]) ; $1"}) {
            game.setComment(game.cursor(), comment);
            const std::string text = writeGame(game, OutputFormat::Pgn).value();
            QCOMPARE(GameFile::fromBytes(QByteArray::fromStdString(text + text)).gameCount(), 2);
            QCOMPARE(sgfText(gameFrom(text)), sgfText(game));
        }
    }

    void aBookIsWrittenInAnEncodingThatRenLibReads()
    {
        const std::string gbk = "\xbb\xa8\xd4\xc2\xba\xda\xb1\xd8\xca\xa4";
        Game game = gameFrom("(;GM[4]RU[renju];B[hh]C[花月黑必胜])");
        const WrittenGame chinese = writeChecked(game, OutputFormat::Lib, "GB18030").value();
        QVERIFY(chinese.bytes.find(gbk) != std::string::npos && chinese.losses.empty());
        // Shift_JIS lacks 胜.
        for (const char* usual : {"", "Shift_JIS", "UTF-16LE"}) {
            const WrittenGame other = writeChecked(game, OutputFormat::Lib, usual).value();
            QVERIFY(other.bytes.find("花月黑必胜") != std::string::npos);
            QCOMPARE(other.losses, Losses{Encoding});
        }
        // The book's own encoding outranks the language, also after a stay in the library.
        game = std::get<Game>(
            GameFile::fromBytes(QByteArray::fromStdString(chinese.bytes), {.encoding = "GBK"})
                .game(0));
        QCOMPARE(writeGame(fromSgfText(sgfText(game)).value(), OutputFormat::Lib, "Shift_JIS"),
                 chinese.bytes);
    }

    void aMergeKeepsACommentThatIsPartOfAnother()
    {
        const auto all = [](double) { return true; };
        const Game once = mergeFile(sample("merge-comment.sgf"), {}, all).tree.value();
        QCOMPARE(commentAt(once, 1), "10\n1");
        QCOMPARE(commentAt(once, 2), "It is not true that Black wins\nBlack wins");
        QVERIFY(sameGame(mergeFile(sample("merge-comment.sgf"), once, all).tree.value(), once));

        CommentIndex index;
        QVERIFY(index.holds("a\nb\na\nc", "a\nc") && index.holds("a\nb\na\nc", "b\na"));
        QVERIFY(!index.holds("a\nb\na\nc", "b\nc") && !index.holds("a\nb\na\nc", "c\na"));
        QVERIFY(index.holds("a\nb\na\nc\na", "c\na"));
    }

    void textOutsideTheGamesIsNamed()
    {
        for (const auto& [name, line] :
             {std::pair("noparen.sgf", 2), {"early-paren.sgf", 1}, {"mixed.txt", 1}}) {
            const ReadWarning warning = sample(name).warnings().all().at(0);
            QCOMPARE(warning.kind, ReadWarning::Kind::TextOutside);
            QCOMPARE(warning.error.line, line);
        }
        QVERIFY(warningsIn("2 (;GM[Othello]B[f5];)\n% note\n").all().empty());
        QVERIFY(!fromSgfText("(;GM[4];B[hh]);W[ii])"));
    }
};

QTEST_GUILESS_MAIN(LossesTest)
#include "losses_test.moc"
