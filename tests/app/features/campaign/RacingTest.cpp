// Racing a recorded run, and taking one over.
#include "app/formats/ReplayFormat.h"
#include "app/store/files/ShareCode.h"
#include "tests/app/features/campaign/PackWindow.h"
#include "tests/support/qt/TestMain.h"

namespace quarters::test {

class RacingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetUserData(); }

    void aRunIsRacedOrTakenOverAndOnlyTheRaceIsRanked()
    {
        const Replay run = runOf(straightLevel("A", 24));
        Player player({.file = QString::fromStdString(shareCodeOf(writeReplay(run)))});
        QVERIFY(player.waitFor(
            [&] { return player.find("takeOver") != nullptr && player.find("takeOver")->isEnabled(); }));
        player.tap(Qt::Key_Space);
        player.tap(Qt::Key_Home);
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_T);
        QCOMPARE(player.session()->match().ticks(), 5 * ticksPerSecond);
        QVERIFY(playOut(player));
        QVERIFY(player.textOf("notEntered").contains("not ranked"));
        player.click("playAgain");
        QCOMPARE(player.session()->match().ticks(), 5 * ticksPerSecond);
        player.tap(Qt::Key_Escape);
        player.services().scores.waitUntilIdle();
        QVERIFY(!QFile::exists(dataFolder() + "/scores.sqlite") || enteredResults().isEmpty());

        player.tap(Qt::Key_G);
        QVERIFY(player.waitFor(State::CountingDown));
        QVERIFY(player.game()->ghost()->run() == run);
        QCOMPARE(categoryOf(player.session()->plan(), 0), Category::Ordinary);
    }

    void anEntryOfTheLeaderboardIsRaced()
    {
        const PlayedGame game = snakeGame("Ada", 2000);
        scoresOnDisk().enter(game);
        Player player;
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(waitForNames(player, {"Ada"}));
        player.tap(Qt::Key_G);
        QVERIFY(player.waitFor(State::CountingDown));
        QCOMPARE(player.matchPage()->area().playfield().frame().readouts.at(1).caption.english(), "Ada");
    }
};

QUARTERS_TEST(RacingTest)

} // namespace quarters::test

#include "RacingTest.moc"
