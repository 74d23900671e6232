#include "coach/reviewing.h"
#include "coach/summary.h"
#include "formats/game_file.h"
#include "support/games.h"
#include "training/audit.h"

#include <QTemporaryDir>
#include <QTest>

using namespace banmen;
using namespace banmen::test;
using namespace banmen::training;

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void aSeededSampleHolds()
    {
        // With a twentieth of the usual work, more is overturned than in a real review.
        constexpr double effort = 0.05;
        for (const GameKind game : allGames) {
            const QTemporaryDir folder;
            const Workspace workspace(folder.path(), "test", 2, [](const QString&) {});
            const Audit audit = auditCoach(game, 15, effort, Random(1), workspace);
            QVERIFY2(audit.withIdea > audit.mistakes / 2 && audit.withheld < audit.mistakes / 4
                         && audit.sentences > audit.withIdea
                         && audit.overturned <= audit.engineClaims / 5,
                     qPrintable(audit.summary()));
            QCOMPARE(auditCoach(game, 15, effort, Random(1), workspace).lines, audit.lines);
        }
    }

    void aGameBetweenEnginesHasATurningPointAndALastChanceThatHolds()
    {
        if (corpusFile("records").isEmpty())
            QSKIP("BANMEN_CORPUS is not set");
        for (const char* name : {"0_0_10_2", "0_0_1_1"}) {
            const QString path = QString("records/gomoku/gomocup2022_Renju_%1.psq").arg(name);
            Review review(std::get<Game>(GameFile::open(corpusFile(path), {}).game(0)));
            fillIn(review, {.threads = 2});
            const int turn = review.turningPoint().value();
            const bool blackLoses = review.position(turn).toMove() == Color::Black;
            for (int ply = turn + 2; ply <= review.plies(); ++ply)
                QCOMPARE(review.blackChance(ply) < 0.5, blackLoses);
            if (const auto ply = lastChanceOf(review))
                QVERIFY(review.at(*ply)->needsReason() && *ply >= turn);
            QCOMPARE(auditOf(review, 1).overturned, 0);
        }
    }

    void anInventedWinIsOverturned()
    {
        Review review(gameFrom("h8i9o1", freestyle));
        fillIn(review, {.effort = 0.02});
        QCOMPARE(auditOf(review, 0.02).overturned, 0);

        MoveReview verdict = *review.at(2);
        verdict.label = Label::Blunder;
        verdict.bestScore = Candidate::winningScore - 9;
        review.set(2, verdict);
        QCOMPARE(auditOf(review, 0.02).overturned, 1);
    }
};

QTEST_GUILESS_MAIN(AuditTest)
#include "audit_test.moc"
