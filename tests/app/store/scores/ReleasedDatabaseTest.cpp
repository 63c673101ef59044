// What players stored with the release opens whole. ScoresDurabilityTest compares its CSV.
#include "app/formats/ReplayFormat.h"
#include "app/store/scores/KeptGames.h"
#include "app/store/scores/ReplayCheck.h"
#include "app/store/scores/Wins.h"
#include "gamecore/Catalog.h"
#include "tests/app/store/scores/Samples.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class ReleasedDatabaseTest : public QObject {
    Q_OBJECT

    struct Released {
        Released() { overwrite(store.file().path(), releasedDatabase()); }

        QTemporaryDir folder;
        ScoreStore store{catalog(), folder.path(), [](const Text& news) { QFAIL(news.english().c_str()); }};
    };

private slots:
    void everyReplayReachesItsEntryAndIsAlreadyEntered()
    {
        Released released;
        int entries = 0;
        int resignations = 0;
        for (qint64 id = 1; id <= releasedLastId; ++id) {
            const std::optional<Placing> stored = released.store.placing(id);
            if (!stored)
                continue;
            const Entry& entry = stored->entry;
            const Timeline timeline = checkReplay(readReplay(released.store.replayFile(id), catalog()));
            const PlayedGame game{timeline.replay(), timeline.result()};
            const Entries results = game.results();
            const auto fresh = std::ranges::find(results, entry.player.seat,
                                                 [](const Entry& result) { return result.player.seat; });
            QVERIFY(fresh != results.end());
            QCOMPARE(entry.score, fresh->score);
            QCOMPARE(entry.outcome, fresh->outcome);
            QCOMPARE(entry.place, fresh->place);
            QCOMPARE(entry.seats, fresh->seats);
            QCOMPARE(entry.opponent.seat, fresh->opponent.seat);
            QVERIFY(stored->table == TableKey::of(game.replay.plan, entry.player.seat));
            const Placing again = released.store.enter(game).at(fresh - results.begin());
            QVERIFY(!again.isNew && again.entry.id == id);
            ++entries;
            resignations += game.replay.resigned[entry.player.seat] ? 1 : 0;
        }
        QCOMPARE(entries, 29);
        QCOMPARE(resignations, 1);
    }

    void theFirstProfileOwnsWhatCountedForEverybody()
    {
        Released released;
        int wins = 0;
        for (qint64 id = 1; id <= releasedLastId; ++id) {
            const Entry entry = released.store.placing(id).value_or(Placing()).entry;
            if (entry.outcome == Outcome::Won && entry.player.seat == 0 && entry.player.computer.isEmpty()) {
                const Replay run = readReplay(released.store.replayFile(id), catalog());
                const Wins own = Wins::read(released.store, firstProfile);
                QVERIFY(own.bestProof(PackLevel::playedIn(run.plan)));
                QCOMPARE(entry.owner, firstProfile);
                ++wins;
            }
        }
        QVERIFY(wins > 0);
        const std::vector<Profile> family{{}, {"second", "Bö"}};
        KeptGames kept(released.store);
        for (const char* game : {"tetris", "invaders"}) {
            QCOMPARE(kept.waiting(game, KeptGames::offeredTo(firstProfile, family)).size(), 1);
            QVERIFY(kept.waiting(game, KeptGames::offeredTo("second", family)).empty());
        }
    }

    void aKeptGameIsOfferedAndGoesOn_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QStringList>("players");
        QTest::newRow("one seat") << "tetris" << QStringList{"Zoë 98"};
        QTest::newRow("two seats") << "invaders" << QStringList{"Ада 430", "Bö 140"};
    }

    void aKeptGameIsOfferedAndGoesOn()
    {
        QFETCH(QString, game);
        QFETCH(QStringList, players);
        Released released;
        KeptGames window(released.store);
        const KeptGame kept
            = window.take(game.toStdString(), window.waiting(game.toStdString()).at(0).id).value();
        Replay replay = kept.game.replay;
        QStringList offered;
        for (int seat = 0; seat < replay.plan.setup.format().seats; ++seat)
            offered.push_back(kept.game.names[seat] + ' ' + QString::number(kept.game.status.scores[seat]));
        QCOMPARE(offered, players);

        Match match = checkReplay(replay).checked();
        QVERIFY(match.status() == kept.game.status);
        while (!match.isOver() && match.ticks() < ticksPerHour) {
            match.step({});
            replay.record(match);
        }
        QVERIFY(match.isOver() && replay.ticks > kept.game.replay.ticks);
        const Placings placings
            = window.finish(kept.id, {replay.sealed(match), match.status(), kept.game.names});
        QCOMPARE(std::ssize(placings), players.size());
        // The release's last entry was deleted, and its id is not used again.
        QCOMPARE(placings[0].entry.id, releasedLastId + 1);
        QVERIFY(checkReplay(readReplay(released.store.replayFile(placings[0].entry.id), catalog())).result()
                == match.status());
        QVERIFY(KeptGames(released.store).waiting(game.toStdString()).empty());
    }
};

QUARTERS_TEST(ReleasedDatabaseTest)

} // namespace quarters::test

#include "ReleasedDatabaseTest.moc"
