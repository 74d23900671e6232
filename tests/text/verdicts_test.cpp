#include "coach/illustration.h"
#include "coach/judge.h"
#include "support/games.h"
#include "text/coach_messages.h"
#include "text/language.h"
#include "text/messages.h"

#include <QRegularExpression>
#include <QTest>

using namespace banmen;
using namespace banmen::test;

class VerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void theGravestTrueThingIsSaid_data()
    {
        QTest::addColumn<Position>("position");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const Variant& variant, const char* game,
                            const char* move, const char* words) {
            QTest::newRow(name) << gameFrom(game, variant).position() << move << words;
        };
        row("a threat to win by threes", renju, "h8h9h6h10g6i9g9", "g8",
            "^After g8, Black wins by force");
        row("a missed win", freestyle, "l12j11l9k9k11j10j9l8i11k7k10m7n6m9n10j6i5", "l7",
            "^j7 makes an open three.* starts a forced win");
        row("a forced loss", freestyle, "l12j11l9k9k11j10j9l8i11k7k10m7n6m9n10j6i5l7j7", "k6",
            "^After k6, Black wins by force.* i8");
        row("a fatal block", freestyle, "j8g9g11i8i9h10i11g10h9f10", "i10",
            "^i10 blocks the three at the wrong point, and White then wins by force from e11");
        row("a four in a lost game", freestyle, "j8g9g11i8i9h10i11g10h9f10i10e11h8d12", "a1",
            "^a1 leaves a four unblocked");
        row("an open four", freestyle, "h8a1i8a3j8a5k8", "a7",
            "^a7 leaves a four unblocked.* It is too late");
        row("what each move does", freestyle, "h4g5g3f5", "k4",
            "^k4 makes an open two.* i5 makes an open three, and blocks");
        row("a split three", freestyle, "h4g5g3f5k4i5", "j5",
            "h5 blocks the split three in its gap");
        row("a sacrifice", othelloBoard,
            "f5f4e3f6g4c5b6c3c6f3c4d3d2b5e2b4d6d7a4a5a3a2b3f1e6a6c2f2g5c1e1g6d1h3h4g3h2f7", "h7",
            "b2 is a sacrifice: it gives up the corner a1, and ");
        row("an X-square is no quiet move", othelloBoard,
            "f5d6c3d3c4f4f6g5e6c5f3e3g4b5b4f7g6g3f2c2h4e2d1a5d2h6c6b6c7e7d7d8a3h5a4a6a7c8h7b3",
            "e8", "g7 is a sacrifice: it gives up the corner h8, and ");
        row("an X-square in a lost game", othelloBoard,
            "f5d6c3f3c5e6d3b4f6c4c6e7c7e3d7d8c8f7f8g6e8d2h5b6g5", "g7", "^g7 is an X-square");
        row("a corner in a lost game", othelloBoard,
            "f5d6c3f3c5e6d3b4f6c4c6e7c7e3d7d8c8f7f8g6e8d2h5b6g5g7a6", "a7",
            "^a7 opens the corner a8");
        row("a corner that is taken", othelloBoard,
            "f5d6c3f3c5e6d3b4f6c4c6e7c7e3d7d8c8f7f8g6e8d2h5b6g5g7a6a7a8h6g4h4f4g8h8h7a5g3b5b3a2b7f2"
            "e1f1e2a4g2",
            "g1", "h1 takes the corner");
    }

    void theGravestTrueThingIsSaid()
    {
        QFETCH(const Position, position);
        QFETCH(const QString, move);
        QFETCH(const QString, words);
        const MoveReview verdict = Judge(position.variant().game)
                                       .review(position, at(move.toStdString(), position.variant()))
                                       .value();
        QVERIFY(verdict.needsReason());
        const QString advice = CoachMessages::advice(position, verdict);
        QVERIFY2(advice.contains(QRegularExpression(words)), qPrintable(advice));
    }

    void aSentenceWhoseClaimFailsIsNotSaid()
    {
        const Position position = gameFrom("h8h9i8i9f8", freestyle).position();
        MoveReview verdict =
            Judge(GameKind::Gomoku, 0.1).review(position, at("o1", freestyle)).value();
        QVERIFY(CoachMessages::fault(position, verdict).contains("open three standing: after g8"));
        verdict.reason->squares = {at("j8", freestyle)};
        QCOMPARE(CoachMessages::fault(position, verdict),
                 "After o1, Black wins by force, starting at g8, which makes a four.");
        verdict.playedScore = -900;
        verdict.isProved = false;
        QCOMPARE(CoachMessages::fault(position, verdict), "");
    }

    void aHintSaysWhatToDoAndBlamesNoOtherMove()
    {
        const Position position = stones(freestyle, "f8 g8 h8 i8", "e8 k12 l11 m13", Color::White);
        const HintGiven hint{position, at("j8", freestyle),
                             contrastTo(position, at("j8", freestyle))};
        QCOMPARE(Messages::notice(
                     IdeaHinted{hint.contrast->idea(), hint.contrast->reason->wording->moral}),
                 "Block your opponent's four. Ask again for the move.");
        QCOMPARE(Messages::notice(hint), "Try j8\nj8 blocks a four.");
    }

private:
    Translator m_translator;
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "verdicts_test.moc"
