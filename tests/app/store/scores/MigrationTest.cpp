// Old databases. ScoresDurabilityTest has those that need real processes: kills, crowds and bad disks.
#include "app/store/scores/Csv.h"
#include "app/store/scores/Migrations.h"
#include "gamecore/Catalog.h"
#include "tests/app/store/scores/Samples.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class MigrationTest : public QObject {
    Q_OBJECT

    struct OldStore : TemporaryStore {
        /// The released database, changed by those statements.
        explicit OldStore(const QStringList& statements = {})
        {
            overwrite(path, releasedDatabase());
            for (const QString& statement : statements)
                sql::Connection(path).run(statement);
        }
        QStringList csv() { return csvLines(store, catalog()); }

        QString path = store.file().path();
    };

    static QString valueIn(const QString& path, const QString& query)
    {
        return sql::Connection(path).value(query).toString();
    }

    static QString schemaOf(const QString& path)
    {
        return valueIn(path, "SELECT group_concat(sql) FROM (SELECT sql FROM sqlite_master ORDER BY name)");
    }

private slots:
    void anOldDatabaseEndsLikeANewOne()
    {
        TemporaryStore fresh;
        fresh.store.enter(Sample{{1}}.played());
        OldStore old;
        old.store.file().verify();
        QCOMPARE(schemaOf(old.path), schemaOf(fresh.store.file().path()));
        QCOMPARE(valueIn(old.path, "PRAGMA user_version").toInt(), scoresFormatVersion);
        QVERIFY(old.news.isEmpty());
        QVERIFY(fresh.filesLike("backups/version-*").isEmpty());
    }

    void theCopyFromBeforeOutlastsTheBackupsAndIsNeverReplaced()
    {
        OldStore old;
        const QString schema = schemaOf(old.path);
        for (int score = 1; score <= 5; ++score)
            old.store.enter(Sample{{score}}.played());
        const QString copy = old.folder.filePath("backups/version-1.sqlite");
        QCOMPARE(old.filesLike("backups/version-*").size(), 1);
        QCOMPARE(valueIn(copy, "PRAGMA user_version"), "1");
        QCOMPARE(schemaOf(copy), schema);

        const QByteArray first = bytesOf(copy);
        overwrite(old.path, first);
        sql::Connection(old.path).run("DELETE FROM entries");
        old.store.file().verify();
        QCOMPARE(old.filesLike("backups/version-*").size(), 2);
        QVERIFY(bytesOf(copy) == first);
        overwrite(old.path, first);
        QCOMPARE(old.csv(), OldStore().csv());
    }

    void idsAreNotUsedAgainEvenIfNoEntryIsLeft()
    {
        OldStore old({"DELETE FROM entries"});
        QCOMPARE(old.store.enter(Sample{{1}}.played()).at(0).entry.id, releasedLastId + 1);
    }

    void entriesWithoutAReplayGetTheirPlacesToo()
    {
        const QString query
            = "SELECT group_concat(place || '/' || seats) FROM (SELECT * FROM entries ORDER BY id)";
        OldStore whole;
        OldStore tooLong({"UPDATE replays SET file = x''"});
        QCOMPARE(tooLong.csv(), whole.csv());
        QCOMPARE(valueIn(tooLong.path, query), valueIn(whole.path, query));
        QVERIFY(mentions(refusalOf([&] { tooLong.store.replayFile(1); }), "too long"));
        QVERIFY(!tooLong.news.join(' ').contains("stored replay"));
    }

    void aSeatKeepsItsPlaceThoughTheOtherWasDeleted()
    {
        OldStore old({"DELETE FROM entries WHERE seat = 1"});
        old.store.file().verify();
        const QString query = "SELECT group_concat(place || '/' || seats) FROM (SELECT * FROM entries "
                              "WHERE seat = 0 AND outcome > 0 ORDER BY id)";
        OldStore whole;
        whole.store.file().verify();
        QVERIFY(valueIn(old.path, query).contains("1/2"));
        QCOMPARE(valueIn(old.path, query), valueIn(whole.path, query));
    }

    void aStepThatFailsIsReportedAndChangesNothing()
    {
        // The step's last statements fail, with the same code as a missing table, which is damage.
        OldStore old({"ALTER TABLE kept_games ADD COLUMN players"});
        const QByteArray before = bytesOf(old.path);
        old.store.file().folder().mkdir("backups");
        overwrite(old.folder.filePath("backups/scores-1.sqlite"), releasedDatabase());
        for (const std::string& refusal :
             {refusalOf([&] { old.csv(); }), refusalOf([&] { old.store.file().verify(); }),
              refusalOf([&] { old.store.enter(Sample{{1}}.played()); })}) {
            QVERIFY2(mentions(refusal, "step to version 2")
                         && mentions(refusal, "duplicate column name: players"),
                     refusal.c_str());
        }
        QVERIFY(old.filesLike("scores*") == QByteArrayList{before});
        QVERIFY(old.filesLike("backups/*") == QByteArrayList{releasedDatabase()});
        QVERIFY(old.news.isEmpty());
    }

    void withoutRoomForItsCopyItIsReadButNotChanged()
    {
        OldStore old;
        overwrite(old.folder.filePath("backups"), "a file where the folder should be");
        QCOMPARE(old.csv(), OldStore().csv());
        QVERIFY(mentions(refusalOf([&] { old.store.enter(Sample{{1}}.played()); }), "backups"));
        QVERIFY(old.filesLike("scores*") == QByteArrayList{releasedDatabase()});
    }

    void aDamagedOldFileRecoversFromItsOldBackup_data()
    {
        const QByteArray whole = releasedDatabase();
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("a byte short") << whole.chopped(1);
        for (const int page : {0, 1, 3, 5, 8}) // The schema and the roots of tables and indexes.
            QTest::addRow("page %d", page)
                << QByteArray(whole).replace(page * 4096, 4096, QByteArray(4096, 'U'));
    }

    void aDamagedOldFileRecoversFromItsOldBackup()
    {
        QFETCH(QByteArray, damaged);
        OldStore old;
        old.store.file().folder().mkdir("backups");
        overwrite(old.folder.filePath("backups/scores-1.sqlite"), "rubbish");
        overwrite(old.folder.filePath("backups/scores-2.sqlite"), releasedDatabase());
        overwrite(old.path, damaged);
        QCOMPARE(old.csv(), OldStore().csv());
        QVERIFY(old.news.size() == 1 && old.news[0].contains("restored"));
        QVERIFY(old.filesLike("scores-damaged-*") == QByteArrayList{damaged});
        QVERIFY(bytesOf(old.folder.filePath("backups/scores-2.sqlite")) == releasedDatabase());
        QCOMPARE(old.store.enter(Sample{{1}}.played()).at(0).entry.id, releasedLastId + 1);
    }
};

QUARTERS_TEST(MigrationTest)

} // namespace quarters::test

#include "MigrationTest.moc"
