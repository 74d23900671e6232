#include "formats/io/save_file.h"
#include "formats/record/labels.h"
#include "formats/sgf/sgf.h"
#include "support/game_equality.h"
#include "support/games.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <filesystem>

using namespace banmen;
using namespace banmen::test;
using namespace std::string_literals;
using Cause = ReadError::Cause;

namespace {

constexpr std::string_view ggfStart =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

std::string wthor(char size, const std::string& moves)
{
    std::string record = "\1\0\0\0\1\0\50\50"s + moves;
    record.resize(68);
    return "\24\32\14\31\1\0\0\0\0\0\xea\7"s + size + "\0\0\0"s + record;
}

std::string renLib(const std::string& nodes)
{
    return "\xffRenLib\xff\3\0"s + std::string(10, '\xff') + nodes;
}

std::string repeated(const char* piece, std::size_t times)
{
    return QByteArray(piece).repeated(static_cast<qsizetype>(times)).toStdString();
}

} // namespace

/// Each format as real files have it, in samples of our own.
class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void recognisesOthelloByContent()
    {
        for (const std::string& text :
             {"(;GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];)"s,
              "(;GM[2]AB[ed][de]AW[dd][ee];B[fe];W[DF])"s,
              "A title (2024)\r\n\r\n( ;GaMe[2] ;B [f5] ;W[d6] )"s,
              "1 (;GM[Othello]TY[s8r4]" + std::string(ggfStart) + "B[F5//0.01]W[d6/-1.00];)",
              "[Event \"x\"]\n\n[Result \"*\"]\n1. F5 {good} d6! (1... f6 $2) *\n"s,
              wthor(8, "\70\100"), wthor(0, "\70\100")}) {
            QVERIFY2(!faultIn(text), text.c_str());
            QCOMPARE(movesOf(gameFrom(text, renju)), "f5 d6");
        }
    }

    void recognisesGomokuByContent()
    {
        for (const std::string& text : {"(;GM[4];B[hh];W[ig])"s, "(;GM[1]SZ[15]B[hh]W[ig])"s,
                                        "(;GM[5];B[hh](;W[ig])(;W[ih]))"s,
                                        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7\r\n-1\r\n"s,
                                        renLib("\0\0\x78\0\x69\x40"s)}) {
            QVERIFY2(!faultIn(text), text.c_str());
            QCOMPARE(movesOf(gameFrom(text)), "h8 i9");
        }
    }

    void refusesOtherGamesByName()
    {
        const std::vector<std::pair<std::string, QString>> files{
            {"(;GM[1]SZ[19];B[pd])", "Go"},
            {"(;GM[4]RU[9];B[hh])", "Caro"},
            {"Piskvorky 15x15, 0:0, 0\n8,8\nA\nB\n-1\n1,Caro", "Caro"},
            {"(;GM[Othello]TY[8a];)", "anti-Othello"},
            {"(;GM[Othello]TY[10];)", "10×10"},
            {"(;GM[2]SZ[10])", "10×10"},
            {wthor(10, ""), "10×10"},
            {"(;GM[Amazons];)", "Amazons"},
            {"Piskvorky 15x20, 0:0, 0\n", "15×20"},
            {"(;GM[4]SZ[21])", "21×21"}};
        for (const auto& [text, name] : files)
            QCOMPARE(faultIn(text).value().text, name);
    }

    void aGgfRecordMayEndOnAPass()
    {
        std::string board(blackMustPassBoard);
        std::ranges::replace(board, 'X', '*');
        const Game game = gameFrom("(;GM[Othello]BO[8 " + board + "]B[PA//1.0];)");
        QCOMPARE(movesOf(game), "pass");
        QCOMPARE(game.position().toMove(), Color::White);
    }

    void sgfLettersAreAPassOnlyOffTheBoard()
    {
        QCOMPARE(movesOf(gameFrom("(;GM[4]SZ[15];B[hh];W[tt];B[])")), "h8 pass pass");
        QCOMPARE(movesOf(gameFrom("(;GM[4]SZ[20];B[tt];W[pa])")), "t1 p20");
    }

    void sgfSetUpCommentsAndForeignProperties()
    {
        const Game game = gameFrom(
            "(;AB[aa:bb]SZ[9]GM[4]RU[Soosyrv-8]BR[3d]RE[B+Resign];C[a\\]b]W[ee]LB[aa:x][bb:y])");
        QCOMPARE(game.start(),
                 stones({GameKind::Gomoku, 9, Rule::Renju}, "a9 b9 a8 b8", "", Color::White));
        QCOMPARE(game.tree().notes(game.cursor()), Notes("a]b", "LB[aa:x][bb:y]"));
        QCOMPARE(game.info().declared,
                 DeclaredResult(Outcome::BlackWins, DeclaredResult::Reason::Resignation));
        QVERIFY(sgfText(game).find("BR[3d]") != std::string::npos);
        QCOMPARE(faultIn("(;GM[4];B[hh];AW[aa])")->cause, Cause::LateSetUp);
    }

    void aSpareValueOfOurOwnPropertyKeepsItsName()
    {
        const std::string written = sgfText(gameFrom("(;GM[4]XA[1][zz]XT[1:0:1:1][yy];B[hh])"));
        QVERIFY(written.find("XA[zz]XT[yy]") != std::string::npos);
        QCOMPARE(sgfText(gameFrom(written)), written);
    }

    void renLibIsATreeWithComments()
    {
        const Game game = gameFrom(renLib("\x78\x08hi\0\0\x69\xc0\x68\x40"s));
        QCOMPARE(game.variant(), renju);
        QCOMPARE(game.tree().children(game.line()[0]).size(), 2U);
        QCOMPARE(game.tree().notes(game.line()[0]).comment, "hi");
    }

    void wthorTakesNamesFromTheFilesBesideIt()
    {
        const QTemporaryDir folder;
        const auto record = [](const char* name, int length) {
            return QByteArray(name).leftJustified(length, '\0');
        };
        writeFile(folder.filePath("a.wtb"), wthor(8, "8"));
        writeFile(folder.filePath("wthor.jou"),
                  record("", 16) + record("First", 20) + record("Second", 20));
        writeFile(folder.filePath("WTH.TRN"),
                  record("", 16) + record("", 26) + record("Coupe d'\xe9t\xe9", 26));
        const GameInfo expected{
            {{"First"}, {"Second"}}, "Coupe d'été", "2026", DeclaredResult{Outcome::BlackWins}};
        QCOMPARE(std::get<Game>(GameFile::open(folder.filePath("a.wtb")).game(0)).info(), expected);
    }

    void aDamagedGameIsNamedAndSparesTheOthers()
    {
        for (const char* text :
             {"(;GM[2];B[f5];W[a1])(;GM[2];B[e6])", "(;GM[2];B[f5];W[d6]\n(;GM[2];B[e6])",
              "(;GM[2];B[f5];B[d6])(;GM[2];B[e6])",
              "[A \"\"]\n1. f5 zz *\nTitle\n[A \"\"]\n1. e6 *",
              "Piskvorky 9x9, 0:0, 0\n1,1\n2,x\n3,3\nPiskvorky 9x9, 0:0, 0\n5,4\n"}) {
            QVERIFY2(faultIn(text).value_or(ReadError()).game == 1, text);
            QCOMPARE(movesOf(std::get<Game>(GameFile::fromBytes(text).game(1))), "e6");
        }
        QCOMPARE(faultIn(wthor(8, "8").substr(0, 50))->cause, Cause::CutShort);
    }

    void aBadVariationCostsOnlyItself()
    {
        for (const char* text :
             {"(;GM[2];B[f5](;W[d6];B[c3])(;W[f6];B[a1]C[lost](;W[f4])(;W[e6]))(;W[f4]))",
              "(;GM[2];B[f5](;W[d6];B[c3])(;W[f6];AB[a1];B[e6])(;W[f4]))",
              "[Event \"x\"]\n1. f5 d6 (1... f6 2. zz {lost} f4) (1... f4) 2. c3 *"}) {
            const Game game = gameFrom(text);
            QCOMPARE(movesOf(game), "f5 d6 c3");
            QCOMPARE(game.tree().size(), 5U);
            QCOMPARE(sgfText(game).find("lost"), std::string::npos);
            QVERIFY(warningsIn(text).has(ReadWarning::Kind::BadVariation));
        }
        QCOMPARE(faultIn("(;GM[2];B[f5](;W[a1])(;W[f6]))").value().move, 2);
    }

    void aResultThatTheBoardContradictsIsAWarning()
    {
        const std::string moves = "\"]\n" + std::string(earlyDraw);
        QVERIFY(warningsIn("[Result \"1-0" + moves).has(ReadWarning::Kind::WrongResult));
        QVERIFY(warningsIn("[Result \"32-32" + moves).all().empty());
    }

    void aRenLibLabelIsTextOnAPointAndNoMove()
    {
        const Game game = gameFrom(renLib("\x78\0\xe1\xc3\0\1A\0\x69\x51\0\1bc\0\0"s));
        QCOMPARE(game.tree().size(), 2U);
        QCOMPARE(labelsOf(game, game.line()[0]),
                 (std::vector<PointLabel>{{at("a1", renju), "A"}, {at("i9", renju), "bc"}}));
        QCOMPARE(game.tree().notes(game.line()[1]).foreign, "HO[1]");
        QVERIFY(sameGame(gameFrom(writeGame(game, OutputFormat::Lib).value()).movesToCursor(),
                         game.movesToCursor()));
    }

    void aRenLibLineThatGoesOnAfterAFiveIsCutThere()
    {
        const std::string book =
            renLib("\x78\0\1\0\x79\0\3\0\x7a\0\5\0\x7b\0\7\0\x7c\0\x09\0\x11\x40"s);
        QCOMPARE(gameFrom(book).outcome(), Outcome::BlackWins);
        QCOMPARE(warningsIn(book).all().at(0).error.refusal, Refusal::GameOver);
    }

    void anOldRenLibCommentEndsAtItsTopBit()
    {
        for (const auto& [bytes, comment] :
             {std::pair("goo\xe4"s, "good"), std::pair("ba\xe4\0"s, "bad")}) {
            const Game game =
                gameFrom(renLib(std::string{0x78, 0x20} + bytes + std::string{0x69, 0x40}));
            QCOMPARE(game.tree().notes(game.line()[0]).comment, comment);
            QCOMPARE(movesOf(game), "h8 i9");
        }
    }

    void onPlayOkTheNamesAndTheResultFollowTheSeats()
    {
        const QByteArray record = "[Black \"ann\"]\n[White \"bob\"]\n[Result \"1-0\"]\n[GameType "
                                  "\"61,19\"]\n\n1. h8 h9 2. j10 black 3. i9 g9 1-0\n";
        for (const QByteArray& text :
             {record, QByteArray("https://example.org/p/?g=gm." + record.toBase64())}) {
            const Game game = gameFrom(text.toStdString());
            QCOMPARE(game.variant(), (Variant{GameKind::Gomoku, 19, Rule::Standard}));
            QCOMPARE(movesOf(game), "h8 h9 j10 i9 g9");
            QVERIFY(warningsIn(text.toStdString()).all().empty());
            QCOMPARE(game.info(),
                     (GameInfo{{{"bob"}, {"ann"}}, {}, {}, DeclaredResult{Outcome::WhiteWins}}));
        }
    }

    void onPlayOkAChoiceOfColourCountsWithoutAMoveAfterIt()
    {
        const Game game = gameFrom("[Black \"ann\"]\n[GameType \"61\"]\n1. h8 h9 2. j10 black *");
        QCOMPARE(game.info().players[Color::White].name, "ann");
    }

    void othelloQuestHasADrawnOpeningAndAnEndForTheSideToMove()
    {
        const QByteArray record =
            R"({"position":{"startPos":"f5d6","moves":[{"m":"c3"},{"s":"LOSE:TIMEUP"}]}})";
        const GameFile file =
            GameFile::fromBytes("```json\n[" + record + ",\n" + record.chopped(3));
        const Game game = std::get<Game>(file.game(0));
        QCOMPARE(movesOf(game), "f5 d6 c3");
        QCOMPARE(game.info().givenPlies, 2);
        QCOMPARE(game.info().declared,
                 DeclaredResult(Outcome::BlackWins, DeclaredResult::Reason::Time));
        QCOMPARE(std::get<ReadError>(file.game(1)).cause, Cause::BadJson);
    }

    void egaroucidsBoardsKeepAllTheirBits()
    {
        // White has a1 and h8, which a double cannot hold together.
        const Game game = gameFrom(
            R"({"3":{"board_player":9223372036854775809,"board_opponent":4611686018427387904,"player":1,"policy":-1}})");
        QCOMPARE(game.start(), stones(othelloBoard, "b1", "a1 h8", Color::White));
    }

    void renjuNetKeepsItsAlternativesAndTheGamesBeforeAFault()
    {
        QByteArray text = contentsOf(broughtFile("rif-xml.rif"))
                              .replace(R"(alt="")", R"(alt="g7, k11")")
                              .replace("RIF", "Gomoku Swap2");
        text.replace("</games>", "<game black=\"2\"><move>h8 & h9</move></game></games>");
        const GameFile file = GameFile::fromBytes(text);
        const Game game = std::get<Game>(file.game(0));
        QCOMPARE(game.variant(), standard);
        QCOMPARE(game.info().event + game.info().date, "Club night2025-03-01");
        QCOMPARE(game.tree().children(game.line()[3]).size(), 3U);
        QCOMPARE(file.gameCount(), 2);
        QCOMPARE(std::get<ReadError>(file.game(1)).cause, Cause::BadXml);
    }

    void aTextOfTheRightLengthIsNoPosFile()
    {
        QCOMPARE(movesOf(gameFrom("\tf5d6c3f4\n")), "f5 d6 c3 f4");
        QCOMPARE(movesOf(gameFrom("\3\x70\xf0\x61")), "h8 pass h9");
        QVERIFY(warningsIn("\3\x70\xf0\x61").has(ReadWarning::Kind::MayBeMirrored));
    }

    void aYixinSaveMustHoldTheMovesThatItCounts()
    {
        QCOMPARE(faultIn("15\n15\n2\n7 7\n").value().cause, Cause::CutShort);
        QVERIFY(warningsIn("15\n15\n1\n7 7\n6 7\n").has(ReadWarning::Kind::WrongCount));
    }

    void aLongReadingReportsAndCanBeCancelled()
    {
        const GameFile file =
            GameFile::fromBytes(QByteArray::fromStdString(renLib(repeated("\x78\xc0", 100'000))));
        std::vector<double> shares;
        const ReadGame read = file.read(0, [&](double share) {
            shares.push_back(share);
            return share < 0.5;
        });
        QCOMPARE(std::get<ReadError>(read.result).cause, Cause::Cancelled);
        QCOMPARE(shares.size(), 2U);
    }

    void whatFuzzingFoundSurvivesSaving()
    {
        for (const char* text : {"(;GM[5]EP[a];EP[a];W[gi])"}) {
            const Game game = gameFrom(text);
            QVERIFY2(sameGame(game, gameFrom(sgfText(game))), text);
        }
    }

    void refusesPastTheLimits()
    {
        QCOMPARE(faultIn("(;GM[4]" + repeated("(;", limits::nesting))->cause, Cause::TooDeep);
        QVERIFY(!faultIn("(;GM[4]" + repeated("(;", limits::nesting - 1)
                         + repeated(")", limits::nesting)));
        QCOMPARE(faultIn("(;GM[4]" + repeated(";B[];W[]", limits::movesInLine) + ')')->cause,
                 Cause::TooManyMoves);
        QCOMPARE(faultIn(repeated("f5\n", limits::gamesInFile + 1))->cause, Cause::TooManyGames);
        const std::string prose = repeated("Nothing here is a game.\n", limits::idleTextBytes / 20);
        QCOMPARE(faultIn("f5d6c3\n" + prose)->cause, Cause::TooMuchText);
        QCOMPARE(faultIn(prose.substr(0, limits::idleTextBytes - 1) + "\nf5d6c3"), std::nullopt);

        QCOMPARE(faultIn(renLib(repeated("\x78\xc0", limits::movesInGame + 1)))->cause,
                 Cause::TooManyMoves);
        QCOMPARE(faultIn(repeated("f5 ", limits::plainGameBytes))->cause, Cause::TooManyMoves);

        const QTemporaryDir folder;
        writeFile(folder.filePath("large"), "f5");
        QVERIFY(QFile::resize(folder.filePath("large"), limits::fileBytes + 1));
        QCOMPARE(GameFile::open(folder.filePath("large")).error()->cause, Cause::FileTooLarge);
    }

    void aSaveReplacesTheFileOrFailsWithAReason()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.sgf");
        writeFile(path, "old");
        std::filesystem::create_hard_link(QFileInfo(path).filesystemFilePath(),
                                          QFileInfo(path + ".old").filesystemFilePath());
        QCOMPARE(saveFile(path, "new"), std::nullopt);
        QCOMPARE(contentsOf(path + ".old"), "old"); // It was never written in place.
        QVERIFY(saveFile(path + "/below", "newer"));
        QCOMPARE(contentsOf(path), "new");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 2);
    }
};

QTEST_APPLESS_MAIN(ReadersTest)
#include "readers_test.moc"
