// Teams and a cup for a party at one keyboard.
#include "app/store/cups/CupStore.h"
#include "gamecore/game/Seats.h"
#include "gamecore/party/CupTable.h"
#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/qt/TestMain.h"

#include <QSpinBox>

namespace quarters::test {

class PartyCupTest : public QObject {
    Q_OBJECT

    static void gatherTwo(Player& player)
    {
        player.click("party");
        player.tap(Qt::Key_Up);
        player.tap(Qt::Key_W);
        player.find<QSpinBox>("partyComputers")->setValue(2);
    }

    /// Everyone but the first seat gives up.
    static void finishMatch(Player& player)
    {
        Input leaving;
        for (int seat = 1; seat < player.session()->match().format().seats; ++seat)
            leaving.push_back({seat, leaveButton});
        player.game()->tick(leaving);
        while (!player.session()->match().isOver())
            player.game()->tick({});
    }

private slots:
    void init() { forgetUserData(); }

    void twoPeopleFormATeamAgainstTwoComputerPlayers()
    {
        Player player;
        gatherTwo(player);
        choose(player, "teamCount", "2");
        player.click("teamOf2");
        player.click("teamOf3");
        player.click("startParty");
        const MatchPlan& plan = player.session()->plan();
        const NumberList teams = teamsIn(plan.setup.rules);
        QCOMPARE(teams.size(), 4);
        for (std::size_t seat = 0; seat < teams.size(); ++seat)
            QCOMPARE(teams[seat], plan.lineup[seat].empty() ? 1 : 2);
    }

    void aCupShowsItsTableBetweenMatchesSurvivesARestartAndEndsOnAPodium()
    {
        const std::size_t levels = builtInCups(catalog()).front().levels.size();
        {
            Player player;
            gatherTwo(player);
            player.click("cup");
            player.click("accept");
            QVERIFY(waitForText(player, "cupProgress", "level 1 of"));
            player.click("startParty");
            finishMatch(player);
            QVERIFY(waitForText(player, "overlayDetail", "level 2 of") && player.find("standings"));
        }
        Player player;
        gatherTwo(player);
        player.click("cup");
        player.click("accept");
        QVERIFY(waitForText(player, "cupProgress", "level 2 of"));
        player.click("startParty");
        for (std::size_t level = 2; level <= levels; ++level) {
            finishMatch(player);
            player.click(level < levels ? "nextHeat" : "showPodium");
        }
        QVERIFY(player.find("podium"));
        Problems problems;
        const party::CupTable table = tableOf(keptCups(catalog(), problems).at(0).cup);
        QVERIFY(table.isOver && table.rows.size() == 4 && table.rows.front().points.size() == levels);
    }
};

QUARTERS_TEST(PartyCupTest)

} // namespace quarters::test

#include "PartyCupTest.moc"
