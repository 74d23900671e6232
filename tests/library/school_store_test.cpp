#include "library/school_store.h"
#include "support/private_library.h"

#include <QTest>

using namespace banmen;
using namespace banmen::test;

class SchoolStoreTest : public QObject {
    Q_OBJECT

private slots:
    void aStaleLineIsNotTakenForANewOne()
    {
        const QDate today(2026, 12, 1);
        PrivateLibrary library;
        addToRepertoire(library.database, {gameFrom("f5d6c3")}, Color::Black, today);
        const LineKey stale = loadSchoolRecord(library.database).repertoire.at(0).key;
        removeFromRepertoire(library.database, {stale});
        addToRepertoire(library.database, {gameFrom("f5f6e6")}, Color::Black, today);
        saveStreak(library.database, stale, 3, today);
        removeFromRepertoire(library.database, {stale});
        QCOMPARE(loadSchoolRecord(library.database).repertoire.at(0).line.streak, 0);
    }
};

QTEST_GUILESS_MAIN(SchoolStoreTest)
#include "school_store_test.moc"
