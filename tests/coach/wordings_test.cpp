#include "coach/judge.h"
#include "coach/speech.h"
#include "formats/io/text.h"
#include "formats/plain/move_names.h"
#include "rules/notation.h"
#include "support/games.h"

#include <QFile>
#include <QTest>

#include <algorithm>

using namespace banmen;
using namespace banmen::test;

namespace {

/// Two moves with their lines, as a search once gave them.
struct WordingSample {
    Game game;
    Candidate best;
    Candidate played;
};

/// A line of the file is the wording, the rule, the game, and for both moves a score and a line. A
/// score that is proved ends with "!".
std::optional<WordingSample> sampleOf(GameKind game, const QString& wording)
{
    QFile file(BANMEN_SOURCE_DIR "/tests/coach/wordings/" + text::toQString(nameOf(game)) + ".tsv");
    const bool isOpen = file.open(QFile::ReadOnly);
    while (isOpen && !file.atEnd()) {
        const QStringList fields = QString::fromLatin1(file.readLine().trimmed()).split('\t');
        if (fields[0] != wording)
            continue;
        Variant variant = defaultVariant(game);
        variant.rule = findByName(allRules, fields[1].toStdString()).value();
        const auto candidateAt = [&](int field) {
            const std::vector<Move> line = movesIn(variant, fields[field + 1]);
            return Candidate{line.at(0).square(), fields[field].section('!', 0, 0).toDouble(),
                             fields[field].endsWith('!'), line};
        };
        return WordingSample{gameFrom(fields[2].toStdString(), variant), candidateAt(3),
                             candidateAt(5)};
    }
    return std::nullopt;
}

} // namespace

class WordingsTest : public QObject {
    Q_OBJECT

private slots:
    void eachWordingIsSaidOfItsPositionAndNotOfTheMovesExchanged_data()
    {
        QTest::addColumn<GameKind>("game");
        QTest::addColumn<QString>("name");
        for (const GameKind game : allGames) {
            for (const Idea& idea : tutorOf(game).ideaTable()) {
                // A foul has no line. The test of the ideas has its position.
                for (const Wording& wording :
                     idea.wordings.first(idea.id == "foul" ? 0 : idea.wordings.size())) {
                    const QString name =
                        text::toQString(idea.id) + '/' + text::toQString(wording.id);
                    QTest::newRow(qPrintable(text::toQString(nameOf(game)) + ' ' + name))
                        << game << name;
                }
            }
        }
    }

    void eachWordingIsSaidOfItsPositionAndNotOfTheMovesExchanged()
    {
        QFETCH(const GameKind, game);
        QFETCH(const QString, name);
        const auto sample = sampleOf(game, name);
        QVERIFY(sample);
        const MoveReview verdict =
            Judge(game).compare(sample->game.position(), sample->best, sample->played);
        const Reason reason = verdict.reason.value();
        QCOMPARE(text::toQString(reason.idea->id) + '/' + text::toQString(reason.wording->id),
                 name);
        const Speech speech = Evidence(sample->game.position(), verdict).speech();
        QVERIFY(reason.wording->fault.isEmpty() || !speech.faults.empty());
        QVERIFY(!speech.faults.empty() || !speech.merits.empty());
        QVERIFY(reason.idea->isOutcome || reason.wording->moral->advice != nullptr);
        QVERIFY(!Evidence(sample->game.position(), verdict.exchanged()).supports(reason));
    }
};

QTEST_APPLESS_MAIN(WordingsTest)
#include "wordings_test.moc"
