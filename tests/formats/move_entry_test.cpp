#include "formats/plain/move_entry.h"
#include "support/games.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

class MoveEntryTest : public QObject {
    Q_OBJECT

private slots:
    void takesEveryFormOfAnOthelloSquare()
    {
        for (const char* entry : {"f5", "F5", " f 5 ", "56", "5,6", "5 6", "5 , 6", "５６",
                                  "５、６", "５，６", "Ｆ５", "５　６"})
            QVERIFY2(parseMoveEntry(othelloBoard, entry) == Move(at("f5")), entry);
    }

    void countsGomokuRowsAsTheLabelsDo()
    {
        QCOMPARE(parseMoveEntry(freestyle, "12,3"), Move(at("c12", freestyle)));
        QCOMPARE(parseMoveEntry(freestyle, "I15"), Move(Square(8, 0)));
        QCOMPARE(parseMoveEntry(freestyle, "1 15"), Move(Square(14, 14)));
    }

    void refusesWhatIsNotOnTheBoard()
    {
        for (const char* entry : {"", "x", "09", "99", "5", "567", "i1", "a0", "a9", "f5d6", "5,",
                                  "-5,6", "5,6,7", "あ"})
            QVERIFY2(!parseMoveEntry(othelloBoard, entry), entry);
        for (const char* entry : {"56", "p1", "a16", "0,1", "16,1"})
            QVERIFY2(!parseMoveEntry(freestyle, entry), entry);
    }
};

QTEST_APPLESS_MAIN(MoveEntryTest)
#include "move_entry_test.moc"
