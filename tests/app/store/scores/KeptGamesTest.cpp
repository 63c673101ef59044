#include "app/store/scores/KeptGames.h"

#include "tests/app/store/scores/Samples.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class KeptGamesTest : public QObject {
    Q_OBJECT

    static PlayedGame midGame(int score)
    {
        return Sample{.scores = {score}, .names = {"Ada"}, .outcome = Outcome::Playing}.played();
    }

private slots:
    void aKeptGameComesBackWholeAndIsNotYetEntered()
    {
        TemporaryStore scores;
        KeptGames window(scores.store);
        window.keep("a", midGame(3), KeptGames::Hold::StillPlaying);
        window.keep("a", midGame(4), KeptGames::Hold::LetGo);
        const std::vector<KeptGame> kept = KeptGames(scores.store).waiting("clicker");
        QCOMPARE(kept.size(), 1U);
        QVERIFY(kept[0].game.replay == midGame(4).replay && kept[0].game.status == midGame(4).status);
        QVERIFY(window.waiting("another").empty());
        QVERIFY(scores.listing().isEmpty());
    }

    void everySeatKeepsItsNameScoreAndRank()
    {
        TemporaryStore scores;
        const Sample party{{5, 3, 8, 1, 3, 9, 2, 7},
                           {"Ada", "", "\"Cy\"", "Di", "山田", "Flo", "Gus", "Hal"},
                           {"seats=8", "fewestWins=true"},
                           Outcome::Playing};
        PlayedGame game = party.played();
        game.status.scores[5] = INT64_MAX; // More than a double holds.
        KeptGames window(scores.store);
        window.keep("a", game, KeptGames::Hold::LetGo);
        const PlayedGame kept = window.waiting("clicker").at(0).game;
        QVERIFY(kept.replay == game.replay && kept.names == party.names && kept.status == game.status);

        QList<int> places;
        for (const Placing& placing : window.giveUp("clicker"))
            places.push_back(placing.entry.place);
        QCOMPARE(places, QList({5, 3, 7, 1, 3, 8, 2, 6}));
    }

    void aGameInPlayIsLeftAloneUntilItsWindowIsGone()
    {
        TemporaryStore scores;
        KeptGames second(scores.store);
        {
            KeptGames first(scores.store);
            first.keep("a", midGame(3), KeptGames::Hold::StillPlaying);
            QTest::qSleep(20); // Past the age at which a lock file alone proves nothing.
            QVERIFY(second.waiting("clicker").empty());
            QVERIFY(second.giveUp("clicker").empty());
        }
        QCOMPARE(second.waiting("clicker").size(), 1U);
    }

    void onlyOneWindowCanContinue()
    {
        TemporaryStore scores;
        KeptGames first(scores.store);
        KeptGames second(scores.store);
        first.keep("a", midGame(3), KeptGames::Hold::LetGo);
        QVERIFY(second.take("clicker", "a"));
        QVERIFY(!first.take("clicker", "a"));
        second.finish("a", Sample{{9}, {"Ada"}}.played());
        QVERIFY(first.giveUp("clicker").empty());
        QCOMPARE(scores.listing(), QStringList{"Ada 9"});
    }

    void givingUpEntersWhatEveryWindowLeftOnce()
    {
        TemporaryStore scores;
        KeptGames window(scores.store);
        for (const int score : {0, 3, 5})
            window.keep(KeptGames::newId(), midGame(score), KeptGames::Hold::LetGo);
        QCOMPARE(window.giveUp("clicker").size(), 2U);
        QVERIFY(window.waiting("clicker").empty());
        QCOMPARE(scores.listing(), QStringList({"Ada 5", "Ada 3"}));
    }

    void aGameOfAnyLengthIsKept()
    {
        TemporaryStore scores;
        const PlayedGame marathon = oversized(midGame(7));
        KeptGames kept(scores.store);
        kept.keep("a", marathon, KeptGames::Hold::LetGo);
        QVERIFY(kept.waiting("clicker").at(0).game.replay == marathon.replay);
    }
};

QUARTERS_TEST(KeptGamesTest)

} // namespace quarters::test

#include "KeptGamesTest.moc"
