#include "formats/sgf/sgf.h"
#include "support/game_equality.h"
#include "support/games.h"
#include "support/property.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

/// The fuzzers' check, on a short and fixed series of inputs.
class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void whateverIsReadFromADamagedInputSurvivesSaving()
    {
        std::vector<QByteArray> samples;
        for (const QJsonObject& row : broughtExpectations())
            samples.push_back(contentsOf(broughtFile(row["file"].toString())));
        int gamesRead = 0;
        QVERIFY(holds([&](Dice& dice) {
            bool survives = true;
            while (dice.hasMore() && survives) {
                QByteArray bytes = dice.pick(samples);
                for (int edits = 1 + dice.roll(3); edits > 0; --edits) {
                    const QByteArray other = dice.pick(samples);
                    const QByteArray piece = other.mid(dice.roll(other.size()));
                    const int at = dice.roll(bytes.size() + 1);
                    const int length = dice.roll(4);
                    bytes = bytes.left(at) + piece.left(dice.roll(6)) + bytes.mid(at + length);
                }
                const GameFile file = GameFile::fromBytes(bytes);
                for (int index = 0; index < file.gameCount(); ++index) {
                    const ReadResult result = file.game(index);
                    if (const auto* game = std::get_if<Game>(&result)) {
                        ++gamesRead;
                        survives = survives && sameGame(*game, fromSgfText(sgfText(*game)).value());
                    }
                }
            }
            return survives;
        }));
        QVERIFY(gamesRead > 100);
    }
};

QTEST_APPLESS_MAIN(MutationTest)
#include "mutation_test.moc"
