#include "app/formats/ReplayFormat.h"
#include "app/store/scores/KeptGames.h"
#include "tests/app/store/scores/Samples.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class ReplayRepairTest : public QObject {
    Q_OBJECT

    const PlayedGame m_game = Sample{{7}, {"Ada"}}.played();

    static void damage(TemporaryStore& scores, const QString& table = "replays")
    {
        sql::Connection(scores.store.file().path())
            .run("UPDATE " + table + " SET file = CAST(replace(file, 'Plain', 'Plaim') AS BLOB)");
    }

    static void loseBackups(TemporaryStore& scores)
    {
        QVERIFY(QDir(scores.folder.filePath("backups")).removeRecursively());
    }

    bool isWholeIn(const TemporaryStore& scores, const QString& file) const
    {
        return sql::Connection(scores.folder.filePath(file)).value("SELECT file FROM replays WHERE id = 1")
            == m_game.file();
    }

private slots:
    void damageNeverReachesTheBackups()
    {
        TemporaryStore scores;
        scores.store.enter(m_game);
        damage(scores);
        for (int score = 1; score <= 3; ++score)
            scores.store.enter(Sample{{score}}.played());
        for (const QString file : {"scores.sqlite", "backups/scores-1.sqlite", "backups/scores-2.sqlite",
                                   "backups/scores-3.sqlite"})
            QVERIFY2(isWholeIn(scores, file), qPrintable(file));
        QCOMPARE(scores.news, QStringList{"Restored 1 damaged replay from a backup."});
    }

    void aCheckMendsFromWhicheverBackupIsWhole()
    {
        TemporaryStore scores;
        scores.store.enter(m_game);
        for (int score = 1; score <= 2; ++score)
            scores.store.enter(Sample{{score}}.played());
        damage(scores);
        overwrite(scores.folder.filePath("backups/scores-1.sqlite"), "rubbish");
        overwrite(scores.folder.filePath("backups/scores-2.sqlite"), bytesOf(scores.store.file().path()));
        scores.store.file().verify();
        QVERIFY(isWholeIn(scores, "scores.sqlite"));
        QCOMPARE(scores.news.size(), 2);
        QVERIFY(scores.news[1].startsWith("2 stored replays cannot be played"));
    }

    void aReplayIsMendedOnItsWayOut()
    {
        TemporaryStore scores;
        const qint64 entry = scores.store.enter(m_game).at(0).entry.id;
        damage(scores);
        QCOMPARE(scores.store.replayFile(entry), writeReplay(m_game.replay));
    }

    void withoutABackupItIsToldOnceAndAWholeCopyMendsIt()
    {
        TemporaryStore scores;
        const qint64 entry = scores.store.enter(m_game).at(0).entry.id;
        damage(scores);
        loseBackups(scores);
        scores.store.enter(Sample{{1}}.played());
        QVERIFY(mentions(refusalOf([&] { scores.store.replayFile(entry); }), "damaged"));
        QCOMPARE(scores.news.size(), 1);
        QVERIFY2(scores.news[0].contains("clicker, Ada, 7, "), qPrintable(scores.news[0]));

        const Placing again = scores.store.enterImported(m_game, std::nullopt).at(0);
        QVERIFY(again.mendedReplay && !again.isNew && !again.entry.isUndated);
        QVERIFY(isWholeIn(scores, "scores.sqlite"));
        QVERIFY(!scores.store.enter(m_game).at(0).mendedReplay);
    }

    void anEmptiedReplayIsMendedOrToldOf()
    {
        TemporaryStore scores;
        const qint64 entry = scores.store.enter(m_game).at(0).entry.id;
        const auto empty = [&] {
            sql::Connection(scores.store.file().path()).run("UPDATE replays SET file = x'' WHERE id = 1");
        };
        empty();
        QCOMPARE(scores.store.replayFile(entry), writeReplay(m_game.replay));
        empty();
        scores.store.enter(Sample{{1}}.played());
        QVERIFY(isWholeIn(scores, "backups/scores-1.sqlite"));
        QCOMPARE(scores.news.size(), 2);

        empty();
        loseBackups(scores);
        QVERIFY(mentions(refusalOf([&] { scores.store.replayFile(entry); }), "damaged"));
        QVERIFY(scores.news.value(2).startsWith("1 stored replay cannot be played"));
    }

    void anImportMendsWhatIsStoredOfItsPlay_data()
    {
        QTest::addColumn<QString>("harm");
        for (const char* harm :
             {"entries SET score = 99", "entries SET level = 99", "entries SET ticks = 99",
              "entries SET merit = -1", "entries SET outcome = 1", "entries SET company = 2",
              "entries SET rule_set = 9", "rule_sets SET rules = '{'", "rule_sets SET ranking = 1",
              R"(rule_sets SET rules = '{"seats": 2}')",
              "replays SET file = (SELECT file FROM replays WHERE id = 2)"})
            QTest::newRow(harm) << QString("UPDATE %1 WHERE id = 1").arg(harm);
    }

    void anImportMendsWhatIsStoredOfItsPlay()
    {
        QFETCH(QString, harm);
        TemporaryStore scores;
        scores.store.enter(m_game);
        scores.store.enter(Sample{{1}}.played());
        const auto stored = [&] {
            return sql::Connection(scores.store.file().path())
                .value("SELECT json_array(name, score, level, ticks, merit, outcome, company, rule_set, "
                       "rules, ranking, hex(file)) "
                       "FROM entries, rule_sets, replays WHERE entries.id = 1 AND replays.id = 1");
        };
        const QVariant whole = stored();
        sql::Connection(scores.store.file().path()).run(harm);
        const Placing again = scores.store.enterImported(m_game, std::nullopt).at(0);
        QCOMPARE(stored(), whole);
        QVERIFY(!again.isNew && again.entry.score == 7 && again.entry.rank == 1);
        QVERIFY(again.mendedEntry != again.mendedReplay);
        const Placing third = scores.store.enterImported(m_game, std::nullopt).at(0);
        QVERIFY(!third.mendedEntry && !third.mendedReplay);
        scores.store.file().verify();
        QCOMPARE(scores.news, QStringList());
    }

    void whereNothingCanBeWrittenItIsToldAndTheScoresAreRead()
    {
        TemporaryStore scores;
        scores.store.enter(m_game);
        damage(scores);
        // No journal can be made, even by root.
        QVERIFY(
            QFile::link(scores.folder.filePath("no/such/folder"), scores.store.file().path() + "-journal"));
        scores.store.file().verify();
        QVERIFY2(scores.news.join(' ').contains("1 stored replay cannot"), qPrintable(scores.news.join(' ')));
        QCOMPARE(scores.listing(), QStringList{"Ada 7"});
    }

    void aKeptGameIsMendedOrSetAside()
    {
        TemporaryStore scores;
        KeptGames kept(scores.store);
        kept.keep("mine", Sample{{7}, {"Ada"}, {}, Outcome::Playing}.played(), KeptGames::Hold::LetGo);
        damage(scores, "kept_games");
        scores.store.file().verify();
        QCOMPARE(kept.waiting("clicker").size(), 1U);

        damage(scores, "kept_games");
        loseBackups(scores);
        scores.store.file().verify();
        scores.store.file().verify();
        QCOMPARE(scores.news.size(), 2);
        QVERIFY(scores.news[1].contains("kept-damaged-mine-"));
        QVERIFY(scores.filesLike("kept-damaged-*").value(0).contains("Plaim"));
    }
};

QUARTERS_TEST(ReplayRepairTest)

} // namespace quarters::test

#include "ReplayRepairTest.moc"
