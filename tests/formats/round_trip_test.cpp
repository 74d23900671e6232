#include "formats/othello/ggf.h"
#include "formats/othello/ggf_ending.h"
#include "formats/record/labels.h"
#include "support/game_equality.h"
#include "support/games.h"
#include "support/property.h"

#include <QTest>

#include <algorithm>
#include <stdexcept>

using namespace banmen;
using namespace banmen::test;

namespace {

/// Made of what each format's syntax could take for its own.
std::string awkwardText(Dice& dice)
{
    constexpr std::array pieces{"]", "[",   "\\",   "\"", "\"]", "(;GM[1]", ";)", "{",
                                " ", "1,2", "名人", "é",  "<b>", "%1",      "'"};
    std::string text = "A";
    for (int count = dice.roll(5); count > 0; --count)
        text += dice.pick(pieces);
    return text + "z";
}

Position randomStart(Dice& dice, const Variant& variant)
{
    if (dice.roll(3) > 0)
        return Position(variant);
    const std::array<std::optional<Color>, 3> cells{std::nullopt, Color::Black, Color::White};
    Board board = Position(variant).board();
    for (int count = dice.roll(20); count > 0; --count)
        board.set(dice.pick(board.squares()), dice.pick(cells));
    return {variant, board, dice.pick(bothColors)};
}

Game randomGame(Dice& dice, Variant variant, bool hasSetUp)
{
    if (variant.game == GameKind::Gomoku && dice.roll(3) == 0)
        variant.size = maxBoardSize;
    Game game(hasSetUp ? randomStart(dice, variant) : Position(variant));
    for (const Color color : bothColors) {
        game.info().players[color].name = dice.roll(2) == 0 ? "" : awkwardText(dice);
        if (dice.roll(2) == 1)
            game.info().players[color].kind = dice.pick(Level::allFor(variant.game));
    }
    game.info().event = awkwardText(dice);
    game.info().date = dice.pick(std::array{"", "1977", "2024-02", "2026-12-25"});
    if (const int minutes = dice.roll(3); minutes > 0) {
        game.info().clock =
            GameClock{{std::chrono::minutes(minutes), Milliseconds(dice.roll(5000))},
                      {Milliseconds(dice.roll(60'000)), Milliseconds(dice.roll(2))}};
    }
    const auto reason = static_cast<DeclaredResult::Reason>(dice.roll(3));
    const bool declares = dice.roll(3) == 1;

    while (dice.hasMore()) {
        const int action = dice.roll(60);
        if (action == 1)
            game.setComment(game.cursor(), awkwardText(dice) + "\n second line ");
        else if (action == 2 || game.position().isOver())
            game.stepBack();
        else
            game.play(action == 3 && hasSetUp && game.start().traits().recordsMayPass
                          ? Move::pass()
                          : dice.move(game.position()));
    }
    if (declares && !game.atMainLineEnd().position().isOver())
        game.info().declared = {Outcome::WhiteWins, reason};
    if (!game.position().isOver())
        game.promote();
    return game;
}

Game throughFile(const Game& game, OutputFormat format, const ReadOptions& options = {})
{
    // Twice over, since convert writes one game after another.
    const QByteArray text = QByteArray::fromStdString(writeGame(game, format).value());
    const GameFile file = GameFile::fromBytes(text + text, options);
    if (file.gameCount() != 2)
        throw std::runtime_error(text.toStdString());
    return std::get<Game>(file.game(1));
}

bool sameMainLine(const Game& a, const Game& b)
{
    return a.start() == b.start() && a.atMainLineEnd().moves() == b.atMainLineEnd().moves();
}

bool sameNames(const Game& written, const Game& read, std::string_view lost)
{
    return std::ranges::all_of(bothColors, [&](Color color) {
        std::string name = written.info().players[color].name;
        std::ranges::replace_if(
            name, [&](char c) { return lost.find(c) != std::string::npos; }, ' ');
        return name == read.info().players[color].name;
    });
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void sgfLosesNothing()
    {
        QVERIFY(holds([](Dice& dice) {
            const Game game = randomGame(dice, dice.variant(), true);
            return sameGame(game, throughFile(game, OutputFormat::Sgf));
        }));
    }

    void ggfAndPgnKeepTheMainLineNamesDateAndResult()
    {
        QVERIFY(holds([](Dice& dice) {
            const Game game = randomGame(dice, othelloBoard, true);
            const auto keeps = [&](OutputFormat format, std::string_view lost) {
                const Game read = throughFile(game, format);
                return sameMainLine(game, read) && sameNames(game, read, lost)
                       && read.info().date == game.info().date
                       && read.info().declared == game.info().declared;
            };
            return keeps(OutputFormat::Ggf, "[]\\") && keeps(OutputFormat::Pgn, "");
        }));
    }

    void ggfKeepsTheTimeControlAndAddsNothingForUntimedMoves()
    {
        Game game = gameFrom("f5d6");
        game.info().clock = GameClock{{Milliseconds(62'000), Milliseconds(3'000)}};
        QCOMPARE(othello::ggfEnding(othello::ggfText(game)).clock, game.info().clock);
    }

    void obfKeepsTheFinalPosition()
    {
        QVERIFY(holds([](Dice& dice) {
            const Game game = randomGame(dice, othelloBoard, true);
            return throughFile(game, OutputFormat::Obf).position()
                   == game.atMainLineEnd().position();
        }));
    }

    void ggfClocksHaveDaysButNoFractions()
    {
        Game game;
        game.info().clock = GameClock{{Milliseconds(90'500), Milliseconds(500)}};
        std::string text = othello::ggfText(game);
        const std::size_t clock = text.find("TI[1:30/0:00]");
        QVERIFY(clock != std::string::npos);
        QCOMPARE(othello::ggfEnding(text.replace(clock, 7, "TI[2.12:00:00")).clock->control.total,
                 std::chrono::hours(60));
    }

    void psqMarksItsNamesAsThoseOfPeople()
    {
        const Game game = gameFrom("(;GM[4]PB[Ann];B[hh])", freestyle);
        QVERIFY(writeGame(game, OutputFormat::Psq)->find("\nhomo-Ann\r\nhomo-2\r")
                != std::string::npos);
    }

    void psqKeepsTheMainLineRuleAndNames()
    {
        QVERIFY(holds([](Dice& dice) {
            const Game game = randomGame(dice, dice.gomokuVariant(), false);
            const Game read = throughFile(game, OutputFormat::Psq);
            return sameMainLine(game, read) && sameNames(game, read, ",;");
        }));
    }

    void moveTextKeepsTheMainLine()
    {
        QVERIFY(holds([](Dice& dice) {
            const Variant variant = dice.variant();
            const Game game = randomGame(dice, variant, variant == othelloBoard);
            // Lines of one move each are one game.
            return game.atMainLineEnd().moves().size() <= 1
                   || sameMainLine(
                       game, throughFile(game, OutputFormat::Moves, {.current = game.variant()}));
        }));
    }

    void renLibKeepsTheTreeWithItsCommentsAndLabels()
    {
        QVERIFY(holds([](Dice& dice) {
            Game game{Position(renju)};
            while (dice.hasMore()) {
                const int action = dice.roll(8);
                const NodeId node = game.cursor();
                const PointLabel label{dice.pick(game.start().board().squares()),
                                       awkwardText(dice)};
                if (action == 1)
                    game.setComment(node, awkwardText(dice) + "\nsecond\nthird");
                else if (action == 2 && labelsOf(game, node).empty())
                    game.addNotes(node, {.foreign = labelNote(renju, label, true)});
                else if (action == 3 || game.position().isOver())
                    game.stepBack();
                else
                    game.play(action == 4 ? Move::pass() : dice.move(game.position()));
            }
            Game back = gameFrom(writeGame(game, OutputFormat::Lib).value());
            back.info().encoding.clear();
            return sameGame(game.atMainLineEnd(), back);
        }));
    }

    void aFormatRefusesWhatItCannotHold()
    {
        const Game setUp(stones(renju, "h8", ""));
        for (const OutputFormat format : allOutputFormats)
            QCOMPARE(writeGame(setUp, format).has_value(), format == OutputFormat::Sgf);
        QVERIFY(!writeGame(Game(), OutputFormat::Psq));
        QVERIFY(!writeGame(gameFrom("h8 pass", renju), OutputFormat::Psq));
    }
};

QTEST_APPLESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
