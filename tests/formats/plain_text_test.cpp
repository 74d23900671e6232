#include "formats/plain/plain_text.h"
#include "support/games.h"

#include <QTest>

#include <tuple>

using namespace banmen;
using namespace banmen::test;
using Cause = ReadError::Cause;

class PlainTextTest : public QObject {
    Q_OBJECT

private slots:
    void aShortRenjuOpeningIsKnownOnAnOthelloBoard()
    {
        for (const char* text : {"h8 h9 h10 h7", "h8h7\nRule: renju\nSize: 15"})
            QVERIFY2(!faultIn(text, {.current = othelloBoard}), text);
        QVERIFY(faultIn("h8 h7", {.current = othelloBoard}));
    }

    void readsMovesAsPeopleWriteThem()
    {
        for (const char* text : {"f5d6c3",
                                 "F5D6C3",
                                 "f5 d6 c3\r\n",
                                 "f5, d6, c3",
                                 "f5-d6-c3",
                                 "f5;d6;c3",
                                 "f5\td6\tc3",
                                 "\"f5d6c3\"",
                                 "1. f5 d6 2. c3",
                                 "1.f5 2.d6 3.c3",
                                 "1 f5 d6 2 c3",
                                 "1. f5 d6\n2. c3\n",
                                 "1) f5\r\n2) d6\r\n\r\n3) c3",
                                 "ｆ５ｄ６ｃ３",
                                 "Ｆ５、Ｄ６、Ｃ３",
                                 "\n\nf5d6c3\n\n",
                                 "\xef\xbb\xbf f5d6c3",
                                 "Club final, 2024\nf5d6c3",
                                 "B2 league final\n--------\nf5d6c3",
                                 "第3局\nf5d6c3",
                                 "Final: f5d6c3",
                                 "Game A1 vs B2\nf5d6c3",
                                 "# a1a2a3\nf5d6c3",
                                 "f5d6c3 40-24",
                                 "title\rf5d6c3\r",
                                 "f5?! d6!! c3?",
                                 "**f5d6c3**",
                                 "1. f5 d6 (1... f6 2. e6 (2. d3)) 2. c3",
                                 "k2: f5 d6 c3",
                                 "@k2 f5d6c3",
                                 "f5d6c3 B33 W31 v4.4",
                                 "Move 1: f5\nMove 2: d6\nMove 3: c3",
                                 "第1手 f5\n第2手 d6\n第3手 c3",
                                 "8x8 f5 d6 c3",
                                 "f5 d6 c3 +M15",
                                 "Black: Ann\nWhite: M7\nf5d6c3",
                                 "Notes: f5d6c3",
                                 "(f5 d6) (c3)",
                                 "\x1b[1;32mf5d6c3\x1b[0m",
                                 "1E+06,1,f5d6c3",
                                 "“f5d6c3”",
                                 "f5 (+2) d6 (-1.5) c3 (0)",
                                 "1. f5 +0.00 2. d6 -1.25 3. c3 +2",
                                 "Black f5, White d6, Black c3",
                                 "B f5 W d6 B c3",
                                 "●f5 ○d6 ●c3",
                                 "黒f5白d6黒c3",
                                 "1手目 f5 2手目 d6 3手目 c3",
                                 "I won with f5d6c3 yesterday, although e3 was bad",
                                 "Ann,Bob,2025-03-04,33-31,f5d6c3,1523",
                                 "f5 --> d6 --> c3",
                                 "f5d6c3 -- great game",
                                 R"(["f5","d6","c3"])",
                                 "f5 d6 (e3 was better) c3",
                                 "f5 d6 and then c3",
                                 "[game](https://example.org/?kifu=f5d6c3)",
                                 "https://example.org/v?m=f5%20d6%20c3",
                                 "https://example.org/g/12345 f5d6c3",
                                 "https://example.org/p/?g=rv+f5d6c3#3",
                                 "f5\nd6\nc3",
                                 "f5d6c\n3"}) {
            const GameFile file = GameFile::fromBytes(text);
            QVERIFY2(file.gameCount() == 1 && !faultIn(text), text);
            QCOMPARE(movesOf(std::get<Game>(file.game(0))), "f5 d6 c3");
        }
    }

    void aForcedPassMayBeWrittenOrLeftOut()
    {
        const QString expected = movesOf(gameFrom(whiteMustPass));
        for (const char* pass : {"PA", "ps", " pass", " --"})
            QCOMPARE(movesOf(gameFrom(std::string(whiteMustPass) + pass)), expected);
        QCOMPARE(faultIn(std::string(whiteMustPass) + "PAPA")->refusal, Refusal::PassNotForced);
    }

    void anUnforcedPassIsRefused()
    {
        const auto fault = faultIn("f5PAd6");
        QCOMPARE(fault->refusal, Refusal::PassNotForced);
        QCOMPARE(fault->move, 2);
    }

    void aLineOfMovesWithABadOneIsNeverATitle()
    {
        for (const char* line : {"f5d6xx",
                                 "f5 zz",
                                 "5fd6c3d3",
                                 "f5d6z9",
                                 "f5d66",
                                 "f5 d6 33 d3",
                                 "f5f5",
                                 "a1",
                                 "f5 1-0 d6",
                                 "56 64 33",
                                 "f5d6i9",
                                 "f5 d6 cc3 d3",
                                 "f5 d6 3c d3",
                                 "h8 i9 j j8",
                                 "h8 i9 jj10 j8",
                                 "h8 i9 j100 j8",
                                 "h8 i9 j10i j8",
                                 "h8 i9 j10 с9 j8",
                                 "h8 i9 9 j8",
                                 "h8 i9 j1O j8",
                                 "f5d6c3x d3",
                                 "Black f5 Black d6",
                                 "https://example.org/?kifu=f5d6c4dxc3f4"}) {
            const auto fault = faultIn(line + std::string("\nf5d6"));
            QVERIFY2(fault && fault->game == 1, line);
        }
    }

    void aBadGameIsNamedAndSparesTheOthers()
    {
        const GameFile file = GameFile::fromBytes("1. f5d6c3\n\n2. f5d6a1\n3. e6f4c3\n");
        QCOMPARE(file.gameCount(), 3);
        const ReadError error = std::get<ReadError>(file.game(1));
        QCOMPARE(std::tuple(error.game, error.line, error.move), std::tuple(2, 3, 3));
        QCOMPARE(error.text, "a1");
        QCOMPARE(movesOf(std::get<Game>(file.game(2))), "e6 f4 c3");
    }

    void textWithoutMovesHasNoGames()
    {
        for (const char* text : {"", " \n", "hello world"})
            QCOMPARE(faultIn(text)->cause, Cause::NoGames);
    }

    void whatIsPassedOverIsAWarning()
    {
        QCOMPARE(warningsIn("f5d6c3 and so on").all().at(0).text, "and so on");
        QCOMPARE(warningsIn("Club final\nf5d6c3").all().at(0).text, "Club final");
        for (const char* text :
             {"1. Black f5 2. White d6 40-24", "# mine\n`f5d6`", "f5d6\nBlack: Ann\nRound: 3"})
            QVERIFY2(warningsIn(text).all().empty(), text);
    }

    void aSentenceMayBreakIntoTheFirstMoves()
    {
        for (const char* text :
             {"I opened h8 and he played h9 j10 i9", "黑h8开局，白h9，黑j10，白i9"})
            QCOMPARE(movesOf(gameFrom(text, freestyle)), "h8 h9 j10 i9");
    }

    void aGapInTheNumbersOfGomokuMovesIsAWarning()
    {
        for (const char* text :
             {"1. h8 2. h9 3. j10 5. g9", "1. h8 h9 2. j10 3. g9 i7", "1. h8 2. h9 2. j10"})
            QVERIFY2(warningsIn(text).has(ReadWarning::Kind::WrongNumber), text);
        for (const char* text : {"1. h8 h9 2. j10 2... i9 3. g9", "1. h8 h9 3. j10 i9 5. g9",
                                 "1. h8 h9 2. j10 white 3. -- i9 4. g9"})
            QVERIFY2(warningsIn(text).all().empty(), text);
    }

    void aLinkWithOnlyAnIdSaysSo()
    {
        for (const char* link :
             {"https://example.org/game/123456", "https://example.org/game/a1b2c3d4",
              "www.example.org/p/?g=gm123456.txt"})
            QCOMPARE(faultIn(link).value().cause, Cause::LinkWithoutMoves);
    }

    void anOthelloGameMayBeWrappedAtAnyWidth()
    {
        const QByteArray moves = QByteArrayView(whiteMustPass).toByteArray();
        for (int width = 6; width < moves.size(); ++width) {
            QByteArray text;
            for (int at = 0; at < moves.size(); at += width)
                text += moves.mid(at, width) + "\r\n";
            const GameFile file = GameFile::fromBytes(text + "e6f4c3\n");
            QVERIFY2(file.gameCount() == 2, text);
            QCOMPARE(movesOf(std::get<Game>(file.game(0))), movesOf(gameFrom(whiteMustPass)));
        }
        QCOMPARE(faultIn("f5d6c3d3c4\nf4f6a1e6").value().move, 8);
        QCOMPARE(GameFile::fromBytes("f5\nd3\nc4\ne6").gameCount(), 4);
    }

    void gomokuLinesAreOneGameOnlyIfTheySaySo()
    {
        for (const char* text : {"1. h8 h9 2. j10\ni9 3. g9", "1. h8 h9 2.\nj10 i9 3. g9",
                                 "1. h8 h9 2. j10\nwhite 3. -- i9\n4. g9", "h8\nh9\n\nj10\ni9\ng9"})
            QCOMPARE(movesOf(gameFrom(text, freestyle)), "h8 h9 j10 i9 g9");

        const GameFile halves = GameFile::fromBytes("h8h9j10\ni9g9");
        QCOMPARE(halves.gameCount(), 2);
        QVERIFY(halves.read(0).warnings.has(ReadWarning::Kind::CouldBeOneGame));
        QCOMPARE(movesOf(std::get<Game>(halves.joined().value().game(0))), "h8 h9 j10 i9 g9");
        QVERIFY(!GameFile::fromBytes("h8h9j10\nh8g9").joined());
    }

    void namesGoWithTheirGameWhetherTheyStandBeforeItOrAfter()
    {
        for (const char* text :
             {"Black: Ann\nf5d6\n\nBlack: Cy\nYear: 2025\nf5f6",
              "f5d6\nBlack: Ann, White: ?\n\n黒番：Cy\nYear: 2025\nf5f6",
              "f5d6\nBlack: Ann\nNotes: c3 d3 c4 next\nf5f6\nBlack: Cy\nYear: 2025"}) {
            const GameFile file = GameFile::fromBytes(text);
            QCOMPARE(file.gameCount(), 2);
            QCOMPARE(std::get<Game>(file.game(0)).info(), (GameInfo{{{"Ann"}, {}}}));
            QCOMPARE(std::get<Game>(file.game(1)).info(), (GameInfo{{{"Cy"}, {}}, {}, "2025"}));
        }
    }

    void aResignationIsTheResult()
    {
        const DeclaredResult blackWins{Outcome::BlackWins, DeclaredResult::Reason::Resignation};
        for (const char* text : {"1. f5 d6 2. c3 resign 1-0", "f5d6 White resigns", "f5 投了"})
            QCOMPARE(gameFrom(text).info().declared, blackWins);
    }

    void readsABoard()
    {
        const std::string board(blackMustPassBoard);
        QCOMPARE(gameFrom(board + "; G5:-48;").start(), gameFrom(board).start());
        QCOMPARE(movesOf(gameFrom(board + " g5")).left(7), "pass g5");
        QCOMPARE(faultIn(board.substr(1))->cause, Cause::BadBoard);
        QCOMPARE(faultIn("O" + board)->cause, Cause::BadBoard);
    }

    void takesTheGameFromTheCallerOrElseTheMoves()
    {
        const auto variantOf = [](const char* text, const ReadOptions& options) {
            return std::get<Game>(GameFile::fromBytes(text, options).game(0)).variant();
        };
        const Variant small{GameKind::Gomoku, 9, Rule::Renju};
        QCOMPARE(variantOf("f5d6", {}), othelloBoard);
        QCOMPARE(variantOf("h8g7", {}), freestyle);
        QCOMPARE(variantOf("c4f6i4e10", {}), freestyle);
        QCOMPARE(variantOf("a1j10", {}), freestyle);
        QCOMPARE(variantOf("f5d6", {.rule = Rule::Renju}), renju);
        QCOMPARE(variantOf("f5d6", {.current = small}), small);
        QVERIFY(faultIn("h8i9", {.current = othelloBoard}));
        QCOMPARE(variantOf("h8i9j10k11g9", {.current = othelloBoard}), freestyle);
        QCOMPARE(variantOf("f5d6c3d3c4f4f6f3e6e7", {.current = small}), othelloBoard);
        QVERIFY(warningsIn("h8i9j10k11g9", {.current = othelloBoard})
                    .has(ReadWarning::Kind::OtherGame));
    }

    void writesTheMovesToTheCursor()
    {
        Game game = gameFrom(whiteMustPass);
        QCOMPARE(movesText(game), whiteMustPass);
        game.goTo(game.line()[1]);
        QCOMPARE(movesText(game), "f5d6");

        Game handicap(Position(othelloBoard, {2, 0}));
        handicap.play(at("f5"));
        QCOMPARE(gameFrom(*movesText(handicap)).position(), handicap.position());
    }
};

QTEST_APPLESS_MAIN(PlainTextTest)
#include "plain_text_test.moc"
