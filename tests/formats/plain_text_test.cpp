#include "formats/plain_text.h"
#include "support/games.h"

#include <QTest>

#include <tuple>

using namespace banmen;
using namespace banmen::test;
using Cause = ReadError::Cause;

class PlainTextTest : public QObject {
    Q_OBJECT

private slots:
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
                                 "title\rf5d6c3\r"}) {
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
        for (const char* line :
             {"f5d6xx", "f5 zz", "5fd6c3d3", "f5d6z9", "f5d66", "f5 d6 33 d3", "f5f5", "a1",
              "f5 1-0 d6", "56 64 33", "f5d6i9", "f5 d6 c3 and so on and so forth"}) {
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

    void readsABoard()
    {
        const std::string board(blackMustPassBoard);
        QCOMPARE(gameFrom(board + "; G5:-48;").start(), gameFrom(board).start());
        QCOMPARE(movesOf(gameFrom(board + " g5")).left(7), "pass g5");
        QCOMPARE(faultIn(board.substr(1))->cause, Cause::BadBoard);
        QCOMPARE(faultIn("O" + board)->cause, Cause::BadBoard);
        QCOMPARE(faultIn(board.substr(0, 64))->cause, Cause::BadBoard);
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
