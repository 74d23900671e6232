#include "engine/gomoku/classic.h"
#include "support/games.h"

#include <QTest>

#include <algorithm>

using namespace banmen;
using namespace banmen::gomoku;
using namespace banmen::test;

class ClassicTest : public QObject {
    Q_OBJECT

private slots:
    void weighsA8_data()
    {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<int>("weight");
        const auto row = [](const char* name, const char* black, const char* white, int weight) {
            QTest::newRow(name) << black << white << weight;
        };
        row("open 1", "b8", "", 10);
        row("open 2", "", "b8 c8", 50);
        row("open 3", "b8 c8 d8", "", 100);
        row("open 4", "b8 c8 d8 e8", "", 5000);
        row("blocked 1", "b8", "c8", 8);
        row("blocked 2", "b8 c8", "d8", 40);
        row("blocked 3", "e8", "b8 c8 d8", 800);
        row("blocked 4", "b8 c8 d8 e8", "f8", 5000);
        row("seven, to the edge", "a1 a2 a3 a4 a5 a6 a7", "", 5000);
        row("sum of both colours", "a9 a10 b7", "a7 c6", 50 + 8 + 10);
    }

    void weighsA8()
    {
        QFETCH(const QString, black);
        QFETCH(const QString, white);
        QFETCH(const int, weight);
        const auto weights =
            classicWeights(stones(standard, qPrintable(black), qPrintable(white)).board());
        QCOMPARE(std::ranges::count(weights, PointWeight{at("a8", standard), weight}), 1);
    }

    void theEdgeBlocks()
    {
        const auto weights = classicWeights(stones(freestyle, "a1", "").board());
        QCOMPARE(weights.size(), 3U);
        QVERIFY(std::ranges::all_of(weights, [](PointWeight point) { return point.weight == 8; }));
    }

    void startsInTheCenterThenPrefersTopLeft()
    {
        QCOMPARE(classicMove(Position(freestyle)), at("h8", freestyle));
        QCOMPARE(classicMove(gameFrom("h8", freestyle).position()), at("g9", freestyle));
    }

    void skipsAForbiddenPoint()
    {
        const auto position = [](const Variant& variant) {
            return stones(variant, "h8 i8 j8 k8 m8", "g8");
        };
        QCOMPARE(classicMove(position(freestyle)), at("l8", freestyle));
        QVERIFY(classicMove(position(renju)) != at("l8", renju));
    }
};

QTEST_APPLESS_MAIN(ClassicTest)
#include "classic_test.moc"
