#include "coach/illustration.h"
#include "coach/judge.h"
#include "rules/notation.h"
#include "support/games.h"

#include <QTest>

#include <algorithm>

using namespace banmen;
using namespace banmen::test;

namespace {

/// An idea's example must show it. The twin is the same game with one move changed, and must not.
struct Case {
    GameKind game;
    const char* idea;
    const char* firstMark;
    const char* changed;
    const char* twin;
};

constexpr auto cases = std::to_array<Case>({
    {GameKind::Othello, "x_square", "h8", "g7", "f5"},
    {GameKind::Othello, "c_square", "h1", "h2", "g2"},
    {GameKind::Othello, "corner", "h1", "h3", "d6"},
    {GameKind::Othello, "stoner_trap", "b2", "f7", "g7"},
    {GameKind::Othello, "wedge", "h5", "h4", "g3"},
    {GameKind::Othello, "unbalanced_edge", "g8", "b8", "g1"},
    {GameKind::Othello, "edge_attack", "a8", "b8", "a4"},
    {GameKind::Othello, "tempo", "e8", "f8", "e7"},
    {GameKind::Othello, "key_square", "c5", "d6", "b4"},
    {GameKind::Othello, "quiet_move", "c6", "c7", "f6"},
    {GameKind::Othello, "wall", "e4", "g4", "g3"},
    {GameKind::Othello, "access", "c6", "b5", "c6"},
    {GameKind::Othello, "safe_moves", "a7", "b3", "a7"},
    {GameKind::Othello, "parity", "a4", "a4", "a2"},
    {GameKind::Othello, "last_move", "g6", "h7", "b6"},
    {GameKind::Othello, "stable_edge", "a1", "d2", "c5"},
    {GameKind::Othello, "opened_moves", "c1", "d1", "g1"},
    {GameKind::Othello, "mobility", "e3", "d2", "d3"},
    {GameKind::Othello, "costly_flip", "d8", "c6", "c2"},
    {GameKind::Othello, "missed_win", "b2", "c7", "b2"},
    {GameKind::Gomoku, "missed_five", "l8", "j9", "l8"},
    {GameKind::Gomoku, "ignored_four", "l12", "k12", "k11"},
    {GameKind::Gomoku, "ignored_three", "f10", "g9", "g10"},
    {GameKind::Gomoku, "wrong_block", "j9", "f9", "f10"},
    {GameKind::Gomoku, "missed_attack", "h11", "j9", "j10"},
    {GameKind::Gomoku, "ignored_threat", "l8", "k7", "m3"},
    {GameKind::Gomoku, "forbidden_trap", "f9", "g8", "h6"},
    {GameKind::Gomoku, "four_three", "g12", "k8", "i8"},
    {GameKind::Gomoku, "double_three", "k10", "l9", "l10"},
    {GameKind::Gomoku, "wasted_four", "e8", "d8", "d9"},
    {GameKind::Gomoku, "premature_three", "j8", "i8", "h7"},
    {GameKind::Gomoku, "open_two", "g9", "g8", "f8"},
    {GameKind::Gomoku, "needless_defence", "h7", "g6", "g8"},
    {GameKind::Gomoku, "lost_initiative", "g10", "g11", "g10"},
    {GameKind::Gomoku, "foul", "h8", "h8", "i8"},
    {GameKind::Gomoku, "key_point", "g6", "f6", "f7"},
    {GameKind::Gomoku, "missed_win", "g9", "i6", "g9"},
    {GameKind::Gomoku, "forced_loss", "g9", "k7", "g7"},
    {GameKind::Gomoku, "too_far", "l8", "l8", "i9"},
});

MoveReview verdictOn(const Example& example)
{
    return Judge(example.position.variant().game).review(example.position, example.move).value();
}

/// Not only the first, and whether or not the move is a mistake.
std::vector<Reason> reasonsFor(const Example& example)
{
    const MoveReview verdict = verdictOn(example);
    if (example.position.check(example.move))
        return {verdict.reason.value()};
    const auto [best, played] = candidatesOf(verdict);
    return Judge(example.position.variant().game).reasons(example.position, best, played);
}

} // namespace

class IdeasTest : public QObject {
    Q_OBJECT

private slots:
    void eachIdeaShowsInItsExampleAndNotInItsTwin_data()
    {
        QTest::addColumn<GameKind>("game");
        QTest::addColumn<QByteArray>("id");
        for (const GameKind game : allGames) {
            for (const Idea& idea : tutorOf(game).ideaTable()) {
                const QByteArray id = QByteArrayView(idea.id).toByteArray();
                QTest::addRow("%s %s", std::string(nameOf(game)).c_str(), id.constData())
                    << game << id;
            }
        }
    }

    void eachIdeaShowsInItsExampleAndNotInItsTwin()
    {
        QFETCH(const GameKind, game);
        QFETCH(const QByteArray, id);
        const auto* row = std::ranges::find_if(
            cases, [&](const Case& each) { return each.game == game && id == each.idea; });
        QVERIFY(row != cases.end());
        const Idea* idea = findIdea(tutorOf(game).ideaTable(), row->idea);

        const Example example = exampleOf(game, *idea);
        const MoveReview verdict = verdictOn(example);
        QVERIFY(verdict.isMistake());
        QVERIFY(verdict.idea() == idea);
        const Reason& reason = *verdict.reason;
        const Square mark = (reason.squares.empty() ? reason.betterSquares : reason.squares).at(0);
        QCOMPARE(namesOf({mark}, example.position.variant()), row->firstMark);

        QStringList moves = QString::fromLatin1(QByteArrayView(idea->example)).split(' ');
        moves[moves.indexOf(row->changed)] = row->twin;
        const std::string twinGame = moves.join(' ').toStdString();
        Idea twin = *idea;
        twin.example = twinGame;
        QCOMPARE(std::ranges::count(reasonsFor(exampleOf(game, twin)), idea, &Reason::idea), 0);
    }

    void aStableDiscWeakensNoEdge()
    {
        const Game game =
            gameFrom("e6f6f5f4g3e7f7d6d7g4h3h4c6c8d8g6c4c5b4f8h5e8f3e3g5h6h7c7d3b6g7b5a5c3d2a6a7d1"
                     "b7g8c1f2b3a4a3c2b2a2a1b1e2h8g1b8e1");
        const Idea* cSquare = findIdea(tutorOf(GameKind::Othello).ideaTable(), "c_square");
        QCOMPARE(
            std::ranges::count(reasonsFor({game.position(), at("h2")}), cSquare, &Reason::idea), 0);
    }

    void aDoubleFourIsNoOpenThree()
    {
        const Game game = gameFrom(
            "h8 h9 j10 g7 i9 i10 j8 j11 g8 k8 i7 h11 g12 k9 i8 f8 i5 i6 l11 k10", freestyle);
        const Reason reason = verdictOn({game.position(), at("k7", freestyle)}).reason.value();
        QVERIFY(reason.idea->id == "ignored_threat");
        QCOMPARE(reason.squares.front(), at("k12", freestyle));
    }

    void aFourThreeThatIsBlockedWithAFourIsNoFork()
    {
        const Game game = gameFrom("h8 h9 j6 i8 g10 k5 f10 i9 h10 i10 d10 e10 i11 j9", freestyle);
        const MoveReview verdict = verdictOn({game.position(), at("k9", freestyle)});
        QVERIFY(verdict.isMistake() && verdict.bestLine.front() == Move(at("g9", freestyle)));
        const Reason& reason = verdict.reason.value();
        QVERIFY(reason.idea->id != "missed_attack"
                || reason.betterSquares.front() != at("g9", freestyle)
                || reason.wording->id == "long");
    }

    void aHintIsExplainedByAWorseMove()
    {
        const Position position = stones(freestyle, "f8 g8 h8 i8", "e8 k12 l11 m13", Color::White);
        const MoveReview contrast = contrastTo(position, at("j8", freestyle)).value();
        QVERIFY(contrast.idea()->id == "ignored_four");
        QVERIFY(!contrastTo(position, at("a1", freestyle)));
    }
};

QTEST_APPLESS_MAIN(IdeasTest)
#include "ideas_test.moc"
