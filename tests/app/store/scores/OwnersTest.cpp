// Whose a result is, and what is entered of a match that was broken off.
#include "app/store/scores/Csv.h"
#include "app/store/scores/KeptGames.h"
#include "app/store/scores/ResultTexts.h"
#include "app/store/scores/Wins.h"
#include "tests/app/store/scores/Samples.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class OwnersTest : public QObject {
    Q_OBJECT

    static PlayedGame ownedBy(const Sample& sample, const SeatOwners& owners)
    {
        PlayedGame game = sample.played();
        game.owners = owners;
        return game;
    }

    static bool hasWon(ScoreStore& store, const OwnerId& profile, const Sample& sample)
    {
        return Wins::read(store, profile)
            .bestProof(PackLevel::playedIn(sample.played().replay.plan))
            .has_value();
    }

private slots:
    void aWinIsOnlyItsOwners()
    {
        TemporaryStore scores;
        Sample win{{5}, {"Ada"}, {}, Outcome::Won};
        for (const OwnerId& other : {guestOwner, remoteOwner, OwnerId("bo")}) {
            ++win.seed;
            scores.store.enter(ownedBy(win, {other}));
        }
        QVERIFY(!hasWon(scores.store, "ada", win) && hasWon(scores.store, "bo", win));
        QCOMPARE(scores.listing().size(), 3);

        scores.store.reassign(3, {"Ada", "ada"});
        QVERIFY(hasWon(scores.store, "ada", win) && !hasWon(scores.store, "bo", win));
    }

    void aCrewSharesItsWinAndARivalDoesNot()
    {
        TemporaryStore scores;
        const Sample crew{{5, 1}, {}, {"seats=2", "cooperate=true"}, Outcome::Won};
        const Sample duel{{5, 1}, {}, {"seats=2", "ranking=duel"}, Outcome::Won};
        for (const Sample& sample : {crew, duel})
            scores.store.enter(ownedBy(sample, {remoteOwner, "bo"}));
        QVERIFY(hasWon(scores.store, "bo", crew));
        QVERIFY(!hasWon(scores.store, "bo", duel));
    }

    void aTeamSharesItsWinAndHasLostEachRoundOnce()
    {
        TemporaryStore scores;
        const Sample duel{{3, 2, 3, 2}, {}, {"seats=4", "ranking=duel", "teams=[1,2,1,2]"}, Outcome::Won};
        const Placings placings = scores.store.enter(ownedBy(duel, {"ada", "bo", "cy"}));
        QCOMPARE(placings.at(2).entry.opponent.seat, 1);
        QCOMPARE(placings.at(3).entry.place, 2);
        QVERIFY(!hasWon(scores.store, "bo", duel));
        const PackLevel level = PackLevel::playedIn(duel.played().replay.plan);
        QCOMPARE(Wins::read(scores.store, "cy").best(level).value().win.roundsLost, 2);
    }

    void twoWindowsOfOneComputerEachKeepTheirSeatInARoom()
    {
        TemporaryStore scores;
        const Sample crew{{5, 1}, {}, {"seats=2", "cooperate=true"}, Outcome::Won};
        scores.store.enter(ownedBy(crew, {"ada", remoteOwner}));
        scores.store.enterImported(ownedBy(crew, {"cy", "cy"}), {});
        scores.store.enter(ownedBy(crew, {remoteOwner, "bo"}));
        QVERIFY(hasWon(scores.store, "ada", crew) && hasWon(scores.store, "bo", crew));
        QVERIFY(!hasWon(scores.store, "cy", crew));
    }

    void aWinAgainstAnOutsideProgramIsNoProof()
    {
        TemporaryStore scores;
        const Sample duel{{5, 1}, {}, {"seats=2", "ranking=duel"}, Outcome::Won};
        PlayedGame game = ownedBy(duel, {"ada"});
        game.replay.plan.lineup[1] = outsideKey;
        QCOMPARE(scores.store.enter(game).size(), 2);
        QVERIFY(!hasWon(scores.store, "ada", duel));
    }

    void aNewNameReachesEntriesRecordsAndKeptGamesButNoNamesakeElsewhere()
    {
        TemporaryStore scores;
        Sample duel{{1}, {"Ada", "Bo"}, {"seats=2", "ranking=duel"}, Outcome::Won};
        scores.store.enter(ownedBy(duel, {"ada", "bo"}));
        ++duel.seed;
        scores.store.enter(ownedBy(duel, {remoteOwner, "bo"}));
        KeptGames kept(scores.store);
        duel.outcome = Outcome::Playing;
        kept.keep("a", ownedBy(duel, {"ada", "bo"}), KeptGames::Hold::LetGo);

        scores.store.renameProfile({"Ada", "ada"}, "\"Eve\"");
        QCOMPARE(scores.listing(duel.table()), QStringList({"Ada 1", "Bo 0", "\"Eve\" 1", "Bo 0"}));
        QVERIFY(scores.store.record(duel.table(), {"Bo"}, {"\"Eve\""}) == (Tally{0, 0, 1}));
        const PlayedGame waiting = kept.waiting("clicker").at(0).game;
        QCOMPARE(waiting.names[0] + waiting.owners[0] + waiting.names[1], "\"Eve\"adaBo");
    }

    void aKeptGameIsOfferedToItsPlayersOrIfNoProfileHasItToAll()
    {
        TemporaryStore scores;
        KeptGames kept(scores.store);
        const std::vector<Profile> family{{"ada"}, {"bo"}, {"cy"}};
        Sample left{{1, 2}, {}, {"seats=2"}, Outcome::Playing};
        for (const auto& [id, owners] : std::map<QString, SeatOwners>{
                 {"both", {"ada", "bo"}}, {"guests", {}}, {"removed", {"di"}}, {"solo", {"ada"}}}) {
            ++left.seed;
            kept.keep(id, ownedBy(left, owners), KeptGames::Hold::LetGo);
        }
        const auto offered = [&](const OwnerId& profile) {
            QStringList ids;
            for (const KeptGame& game : kept.waiting("clicker", KeptGames::offeredTo(profile, family)))
                ids << game.id;
            ids.sort();
            return ids.join(' ');
        };
        QCOMPARE(offered("bo"), "both guests removed");
        QCOMPARE(offered("cy"), "guests removed");
        kept.giveUp("clicker", KeptGames::offeredTo("cy", family));
        QCOMPARE(offered("ada"), "both solo");
    }

    void nobodyWinsAMatchThatWasBrokenOff()
    {
        for (const char* ranking : {"ranking=score", "ranking=race", "ranking=duel"}) {
            TemporaryStore scores;
            const Sample sample{{2, 0, 1}, {"Ada", "Bo", "Cy"}, {"seats=3", ranking}, Outcome::Won};
            PlayedGame game = ownedBy(sample, {"ada", remoteOwner, remoteOwner});
            game.brokenOff = LostSeats().set(1);
            scores.store.enter(game);

            const Entries entries = scores.store.entries(sample.table());
            QCOMPARE(entries.size(), 3);
            QVERIFY(std::ranges::none_of(entries, &Entry::isFinished));
            QCOMPARE(breakOffText(entries.back(), *sampleGames().front()),
                     "Broken off at Ada (2), Bo (0), Cy (1). The connection to Bo was lost.");
            QVERIFY(recordsOf(entries).empty() && !scores.store.best(sample.table()));
            QVERIFY(!hasWon(scores.store, "ada", sample));
            QCOMPARE(csvLines(scores.store, sampleGames()).filter(",brokenOff,").size(), 3);
        }
    }

    void aRaceThatWasBrokenOffRanksBelowTheSlowestWin()
    {
        TemporaryStore scores;
        const Sample slow{{1}, {"Slow"}, {"ranking=race"}, Outcome::Won, 50};
        PlayedGame brief = Sample{{1}, {"Brief"}, slow.rules, Outcome::Playing, 5}.played();
        brief.brokenOff = LostSeats();
        scores.store.enter(brief);
        scores.store.enter(slow.played());
        QCOMPARE(scores.listing(slow.table()), QStringList({"Slow 1", "Brief 1"}));
    }
};

QUARTERS_TEST(OwnersTest)

} // namespace quarters::test

#include "OwnersTest.moc"
