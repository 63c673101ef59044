#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/scores/KeptGames.h"
#include "app/store/scores/Migrations.h"
#include "app/store/scores/ReplayCheck.h"
#include "gamecore/Catalog.h"
#include "gamecore/rules/Fingerprint.h"
#include "tests/app/store/scores/Samples.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static void enterTwo(TemporaryStore& scores)
    {
        scores.store.enter(Sample{{1}, {"Ada"}}.played());
        scores.store.enter(Sample{{2}, {"Bo"}}.played());
    }

    static QByteArrayList setAside(const TemporaryStore& scores)
    {
        return scores.filesLike("scores-damaged-*");
    }

private slots:
    void damageIsSetAsideAndTheBackupRestored_data()
    {
        TemporaryStore scores;
        enterTwo(scores);
        const QByteArray whole = bytesOf(scores.store.file().path());
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("emptied") << QByteArray("");
        QTest::newRow("not a database") << QByteArray("my shopping list\n").repeated(50);
        QTest::newRow("cut in half") << whole.left(whole.size() / 2);
        QTest::newRow("a byte short") << whole.chopped(1);
        for (int page = 0; page < whole.size() / 4096; ++page)
            QTest::addRow("page %d", page)
                << QByteArray(whole).replace(page * 4096, 4096, QByteArray(4096, 'U'));
    }

    void damageIsSetAsideAndTheBackupRestored()
    {
        QFETCH(QByteArray, damaged);
        TemporaryStore scores;
        enterTwo(scores);
        overwrite(scores.store.file().path(), damaged);
        scores.store.enter(Sample{{3}, {"Cy"}}.played());
        QCOMPARE(scores.listing(), QStringList({"Cy 3", "Bo 2", "Ada 1"}));
        QCOMPARE(setAside(scores), QByteArrayList{damaged});
        QCOMPARE(scores.news.size(), 1);
        QVERIFY(scores.news[0].contains("scores-damaged-") && scores.news[0].contains("restored"));
    }

    void aDamagedBackupIsPassedOver()
    {
        TemporaryStore scores;
        enterTwo(scores);
        overwrite(scores.folder.filePath("backups/scores-1.sqlite"), "rubbish");
        overwrite(scores.store.file().path(), "more rubbish");
        QCOMPARE(scores.listing(), QStringList{"Ada 1"});
    }

    void withoutABackupItStartsAfreshAndKeepsEveryDamagedFile()
    {
        TemporaryStore scores;
        for (const char* rubbish : {"first rubbish", "other rubbish"}) {
            QFile::remove(scores.store.file().path());
            overwrite(scores.store.file().path(), rubbish);
            QVERIFY(scores.listing().isEmpty());
            QVERIFY(setAside(scores).contains(rubbish));
        }
        QCOMPARE(setAside(scores).size(), 2);
        QVERIFY(scores.news.value(1).contains("no good backup"));
    }

    void aNewerDatabaseIsLeftUntouched()
    {
        TemporaryStore scores;
        enterTwo(scores);
        const QString path = scores.store.file().path();
        sql::Connection(path).run("DROP TABLE entries");
        sql::Connection(path).run(QString("PRAGMA user_version = %1").arg(scoresFormatVersion + 1));
        const QByteArray before = bytesOf(path);
        QVERIFY(mentions(refusalOf([&] { scores.listing(); }), "newer version"));
        QVERIFY(mentions(refusalOf([&] { scores.store.file().verify(); }), "newer version"));
        QVERIFY(mentions(refusalOf([&] { enterTwo(scores); }), "newer version"));
        QCOMPARE(bytesOf(path), before);
        QVERIFY(setAside(scores).isEmpty());
    }

    void theDatabaseAndPresetOfFormatOneStillOpen()
    {
        const QTemporaryDir folder;
        overwrite(folder.filePath("scores.sqlite"),
                  QByteArray::fromStdString(contentsOf(sourcePath("tests/golden/scores-1.sqlite"))));
        ScoreStore store(catalog(), folder.path(), [](const Text& news) { QFAIL(news.english().c_str()); });
        store.file().verify();

        // Were the fingerprint to change, every player's tables would split.
        const Preset preset = readPreset(contentsOf(sourcePath("tests/golden/preset-1.json")), catalog());
        const GameDefinition& snake = findGame(catalog(), preset.game);
        QCOMPARE(fingerprint(snake.rules, preset.rules), "8ead2ea44dfa92b3");
        const ScoreTable table = store.tables("snake").at(0);
        QVERIFY(table.key == (TableKey{"snake", "8ead2ea44dfa92b3", Category::Computer}));
        QCOMPARE(fingerprint(snake.rules, table.rules(snake)), table.key.fingerprint);

        const Entries entries = store.entries(table.key);
        QCOMPARE(entries.size(), 2U);
        QCOMPARE(entries[0].player.name, "Première");
        const Timeline timeline = checkReplay(readReplay(store.replayFile(entries[0].id), catalog()));
        QCOMPARE(timeline.checked().status().scores[0], entries[0].score);
        QVERIFY(!store.enter({timeline.replay(), timeline.checked().status()}).at(0).isNew);
        QVERIFY(recordsOf(store.entries(store.tables("blockade").at(0).key)).at(0).tally == (Tally{1, 0, 0}));

        const KeptGame kept = KeptGames(store).waiting("tetris").at(0);
        QCOMPARE(kept.game.status.scores[0], 102);
        QCOMPARE(checkReplay(kept.game.replay).checked().status().scores[0], 102);
    }
};

QUARTERS_TEST(RecoveryTest)

} // namespace quarters::test

#include "RecoveryTest.moc"
