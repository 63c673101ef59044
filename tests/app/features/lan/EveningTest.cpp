// The real window through an evening: a link that drops, the host's say, levels that travel, and a cup.
#include "app/formats/CupFormat.h"
#include "app/store/cups/CupStore.h"
#include "tests/app/features/lan/LanWindow.h"
#include "tests/support/Levels.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace quarters::test {

class EveningTest : public QObject {
    Q_OBJECT

    using Phase = Driver::Phase;

    static void pick(Player& player, const QStringList& names)
    {
        auto* roster = player.find<QTreeWidget>("roster");
        roster->clearSelection();
        for (const QString& name : names)
            roster->findItems(name, Qt::MatchExactly, 1).at(0)->setSelected(true);
    }

    static bool chooseInLevelsMenu(Player& player, const QString& start)
    {
        QMenu* menu = player.find<QPushButton>("levels")->menu();
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find_if(
            actions, [&](const QAction* action) { return action->text().startsWith(start); });
        if (found != actions.end())
            (*found)->trigger();
        return found != actions.end();
    }

    static std::vector<std::optional<int>> seatsIn(const TestMember& member)
    {
        std::vector<std::optional<int>> seats;
        for (const party::Roster::Member& one : member.room().roster().members)
            seats.push_back(one.people.at(0).seat);
        return seats;
    }

    /// Of two levels, of which the first has been played, so that the dialog offers it first.
    static void keepABegunCup()
    {
        party::Cup cup{"Trial cup", {}, std::vector(2, party::Cup::Level::of(briefBlockade()))};
        cup.entrants = {{{.token = tokenOf("Gus")}, "Gus", Color::Pink}, {{.token = 5}, "Gone", Color::Blue}};
        cup.rounds = {{{0, 1, 0, {0, -1}}, {1, 1, 0, {0, -2}}}, {}};
        keepCup(newCupPath(), cup);
    }

private slots:
    void init()
    {
        forgetUserData();
        prepareLanTest();
    }

    void aDuelSaysForWhomItWaitsAndGoesOnAfterwards()
    {
        Player player(hosting());
        Joining guest(addressShown(player), "Gus", 1,
                      {.heartbeat = 1500ms, .silence = 120s, .absence = 120s});
        QVERIFY(guest.isIn() && startMatch(player, guest));
        guest.client->findChild<QTcpSocket*>()->abort();
        QVERIFY(shows(player, "overlayTitle", "Waiting for Gus"));
        player.tap(Qt::Key_Return);
        QVERIFY(reaches(player, Phase::Playing));
        const Ticks back = guest.match().match().ticks();
        QVERIFY(eventually([&] { return guest.match().match().ticks() > back + 5; }));
        QVERIFY(!guest.match().match().hasLeft(0));
    }

    void theHostBenchesPairsAndFormsTeams()
    {
        Player player(hosting());
        const Joining gus(addressShown(player), "Gus");
        QVERIFY(gus.isIn());
        const Joining ida(addressShown(player), "Ida");
        QVERIFY(ida.isIn() && lists(player, 3));
        using Seats = std::vector<std::optional<int>>;
        pick(player, {"Gus"});
        player.click("bench");
        QVERIFY(eventually([&] { return seatsIn(ida) == Seats{0, {}, 1}; }));
        pick(player, {"Gus", "Ida"});
        player.click("letMeet");
        QVERIFY(eventually([&] { return seatsIn(ida) == Seats{{}, 0, 1}; }));

        player.find("teamCount")->setFocus();
        player.tap(Qt::Key_Down);
        QVERIFY(eventually([&] { return player.find("nextTeam") != nullptr; }));
        pick(player, {"Ida"});
        player.click("nextTeam");
        QVERIFY(eventually([&] { return ida.room().roster().members.back().people.front().team == 2; }));
    }

    void aGuestsLevelIsPlayedOnlyIfTheHostAcceptsAndIsNotStored()
    {
        Player player(hosting());
        const Joining guest(addressShown(player));
        QVERIFY(guest.isIn());
        const Preset level = straightLevel("<b>Mine");
        guest.client->offer(findGame(catalog(), level.game), level);
        QVERIFY(shows(player, "offerQuestion", "Gus offers the Snake level \"<b>Mine\""));
        player.click("declineOffer");
        QVERIFY(
            eventually([&] { return guest.client->offerState() == lan::OutgoingOffer::State::Declined; }));
        guest.client->offer(findGame(catalog(), level.game), level);
        QVERIFY(shows(player, "offerQuestion", "Gus"));
        player.click("acceptOffer");
        QVERIFY(eventually([&] { return guest.room().choice().rules == level.rules; }));
        QVERIFY(
            eventually([&] { return player.find<QComboBox>("partyChoice")->currentText() == "<b>Mine"; }));
        QVERIFY(!QFile::exists(dataFolder() + "/presets"));
    }

    void aGuestOffersALevelAndKeepsOneThatWasPlayed()
    {
        Hosting host(unhurried, briefMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(lists(player, 2) && chooseInLevelsMenu(player, "Offer"));
        player.find<QDialog>("offerDialog")->accept();
        QVERIFY(eventually([&] { return host.host.server().waitingOffer().has_value(); }));

        QVERIFY(!chooseInLevelsMenu(player, "Keep") && startMatch(player, host)
                && reaches(player, Phase::Over));
        player.click("back");
        QVERIFY(!QFile::exists(dataFolder() + "/presets"));
        QVERIFY(chooseInLevelsMenu(player, "Keep Blockade: Trial"));
        QVERIFY(shows(player, "notice", "is now among your presets"));
        QVERIFY(runCli({"presets", "blockade"}).output.contains("Trial"));
    }

    void aCupIsTakenUpAgainAndEndsOnAPodium()
    {
        keepABegunCup();
        Player player(hosting());
        const Joining guest(addressShown(player));
        QVERIFY(guest.isIn());
        player.click("cup");
        QCOMPARE(player.textOf("accept"), "Go on with the cup");
        player.click("accept");
        QVERIFY(shows(player, "cupProgress", "level 2 of 2"));
        QVERIFY(eventually([&] { return guest.room().choice().number == 2; }));
        QVERIFY(startMatch(player, guest) && reaches(player, Phase::Over));
        QCOMPARE(guest.match().begin().seats.at(1).color, Color::Pink);
        player.click("showPodium");
        QVERIFY(player.find("podium")->accessibleName().startsWith("Gus"));
        Problems problems;
        QVERIFY(tableOf(keptCups(catalog(), problems).at(0).cup) == guest.room().cup());
    }

    void aCommandLineGuestOnTheBenchWaitsForItsMatch()
    {
        Hosting host(unhurried, briefMatch);
        const Joining other(host.endpoint());
        QVERIFY(other.isIn());
        LanProcess guest({"join", host.endpoint().toString(), "--player", "random"});
        QVERIFY(host.seesMembers(3));
        for (const bool isBenched : {true, false}) {
            host.host.server().changeProgramme(
                [=](party::Programme& programme) { programme.people().setBenched(3, isBenched); });
            QVERIFY(playToTheEnd(host, other));
        }
        QVERIFY2(guest.exitStatus() == 0, qPrintable(guest.errors()));
        QCOMPARE(guest.output().count(u'\n'), 1);
    }

    void aCommandLineGuestStaysForTheWholeCup()
    {
        Hosting host;
        const GameDefinition& snake = findGame(catalog(), "snake");
        const party::Cup cup{"Trial cup",
                             {},
                             {party::Cup::Level::of(briefBlockade()),
                              party::Cup::Level::of({setupOf(snake, {"timeLimitSeconds=1"})})}};
        LanProcess guest({"join", host.endpoint().toString(), "--player", "random", "--name", "Gus"});
        QVERIFY(host.seesMembers(2));
        host.host.server().changeProgramme([&](party::Programme& programme) { programme.holdCup(cup); });
        for (const std::uint32_t match : {1U, 2U}) {
            QVERIFY(eventually([&] { return host.room().choice().number == match + 1; }));
            host.sayReady();
            QVERIFY(host.seesTheEnd(match));
        }
        QVERIFY2(guest.exitStatus() == 0, qPrintable(guest.errors()));
        const QStringList lines = guest.output().trimmed().split(u'\n');
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines.back().toStdString(), cupLine(host.room().cup()));
    }
};

QUARTERS_TEST(EveningTest)

} // namespace quarters::test

#include "EveningTest.moc"
