#include "app/store/scores/KeptGames.h"
#include "tests/app/store/scores/Samples.h"
#include "tests/support/qt/TestMain.h"

#include <QSqlRecord>
#include <QTest>

namespace quarters::test {

class RowChecksumsTest : public QObject {
    Q_OBJECT

    /// It has one row in each table.
    struct SmallStore : TemporaryStore {
        SmallStore()
        {
            store.enter(Sample{{7}, {"Ada"}}.played());
            KeptGames(store).keep("mine", Sample{{3}, {"Bo"}, {}, Outcome::Playing}.played(),
                                  KeptGames::Hold::LetGo);
        }

        void harm(const QString& change) { sql::Connection(store.file().path()).run("UPDATE " + change); }
        void loseBackups() { QVERIFY(QDir(folder.filePath("backups")).removeRecursively()); }

        QSqlRecord rowOf(const QString& table)
        {
            sql::Connection database(store.file().path());
            QSqlQuery row = database.run("SELECT * FROM " + table);
            sql::nextRow(row);
            return row.record();
        }
    };

private slots:
    void anyChangedValueIsRestoredFromABackup()
    {
        SmallStore scores;
        int changes = 0;
        for (const QString table : {"entries", "rule_sets", "kept_games"}) {
            const QSqlRecord whole = scores.rowOf(table);
            for (int index = 0; index < whole.count(); ++index) {
                const QString column = whole.fieldName(index);
                if (QStringList{"id", "holder", "file", "seat"}.contains(column))
                    continue;
                const QString other = column == u"seats" ? "2" : "iif(" + column + " IS 1, 0, 1)";
                scores.harm(QString("%1 SET %2 = %3").arg(table, column, other));
                scores.store.file().verify();
                QVERIFY2(scores.rowOf(table) == whole, qPrintable(table + '.' + column));
                QCOMPARE(scores.news, QStringList(++changes, "Restored 1 damaged result from a backup."));
            }
        }
        QCOMPARE_GT(changes, 30);
    }

    void damageNeverReachesTheBackups()
    {
        SmallStore scores;
        scores.harm("entries SET score = 99");
        for (int score = 1; score <= 3; ++score)
            scores.store.enter(Sample{{score}}.played());
        QCOMPARE(sql::Connection(scores.folder.filePath("backups/scores-3.sqlite"))
                     .value("SELECT score FROM entries WHERE id = 1"),
                 7);
    }

    void withoutABackupItIsNamedAndNoChangeHidesIt()
    {
        SmallStore scores;
        scores.harm("entries SET score = 99");
        scores.loseBackups();
        scores.store.file().verify();
        QVERIFY(scores.news.value(0).startsWith("1 stored result may be wrong"));
        QVERIFY(scores.news.value(0).contains("clicker, Ada, 99, "));
        scores.store.reassign(1, {"Cy"});
        QVERIFY(scores.news.value(1).contains("clicker, Cy, 99, "));
    }

    void aBackupOfAnotherGameWithThatIdIsNotTaken()
    {
        SmallStore scores;
        const QByteArray earlier = bytesOf(scores.store.file().path());
        QVERIFY(QFile::remove(scores.store.file().path()));
        scores.store.enter(Sample{{5}, {"Cy"}}.played());
        overwrite(scores.folder.filePath("backups/scores-1.sqlite"), earlier);
        scores.harm("entries SET score = 6");
        scores.store.file().verify();
        QCOMPARE(scores.listing(), QStringList{"Cy 6"});
        QVERIFY(scores.news.value(0).contains("may be wrong"));
    }

    void ourOwnChangesAreNoDamage()
    {
        SmallStore scores;
        scores.store.reassign(1, {"Cy", firstProfile});
        scores.store.renameProfile({"Cy", firstProfile}, "Di");
        scores.store.renameProfile({"Bo", guestOwner}, "Eve");
        QVERIFY(KeptGames(scores.store).take("clicker", "mine"));
        scores.loseBackups();
        scores.store.file().verify();
        QCOMPARE(scores.news, QStringList());
    }

    void theRowsOfAMigratedDatabaseAreCheckedToo()
    {
        TemporaryStore scores;
        overwrite(scores.store.file().path(), releasedDatabase());
        scores.store.file().verify();
        QCOMPARE(scores.news, QStringList());
        sql::Connection(scores.store.file().path()).run("UPDATE entries SET level = 77 WHERE id = 1");
        scores.store.file().verify();
        QVERIFY(scores.news.value(0).contains("may be wrong"));
    }
};

QUARTERS_TEST(RowChecksumsTest)

} // namespace quarters::test

#include "RowChecksumsTest.moc"
