// The real window as a host who keeps order in a room, and as a guest or a spectator who gets what is theirs.
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "tests/app/features/lan/LanWindow.h"

#include <QCheckBox>
#include <QPushButton>
#include <QTemporaryDir>

namespace quarters::test {

class RoomOrderTest : public QObject {
    Q_OBJECT

    using Phase = Driver::Phase;
    using Request = party::Request::Kind;

    QTemporaryDir m_folder;

    /// Under these rules nobody crashes while a test runs.
    LaunchOptions hostingASlowMatch() const
    {
        const QString path = m_folder.filePath("slow.json");
        writeFileAtomically(
            path,
            R"({"game": "blockade", "name": "Slow", "rules": {"width": 255, "height": 255, "movesPerSecond": 1}})");
        LaunchOptions options = hosting();
        options.preset = path;
        return options;
    }

    static QString scores(Player& player)
    {
        player.services().scores.waitUntilIdle();
        return runCli({"scores", "--csv"}).output;
    }

    /// Of each seat of the only match that has been entered.
    static std::vector<OwnerId> ownersOf(Player& player, const MatchPlan& plan)
    {
        player.services().scores.waitUntilIdle();
        Entries entries = ScoreStore(catalog(), dataFolder()).entries(TableKey::of(plan));
        std::ranges::sort(entries, {}, [](const Entry& entry) { return entry.player.seat; });
        std::vector<OwnerId> owners;
        std::ranges::transform(entries, std::back_inserter(owners), &Entry::owner);
        return owners;
    }

    static bool confirm(Player& player)
    {
        if (!eventually([&] { return player.find("confirm") != nullptr; }))
            return false;
        player.find<QPushButton>("confirm")->click();
        return true;
    }

    static void remove(Player& player, const QString& name)
    {
        auto* roster = player.find<QTreeWidget>("roster");
        roster->setCurrentItem(roster->findItems(name, Qt::MatchExactly, 1).at(0));
        player.click("removeMember");
    }

private slots:
    void init()
    {
        forgetUserData();
        prepareLanTest();
    }

    void theHostIsToldOfArrivalsIsAskedAboutADoubtfulCallerAndCanLock()
    {
        Player player(hosting());
        const Joining pest(addressShown(player), "<b>Pest</b>");
        QVERIFY(shows(player, "notice", "<b>Pest</b> has joined") && lists(player, 2));
        remove(player, "<b>Pest</b>");
        QVERIFY(pest.ending().contains("removed"));

        const Joining caller(addressShown(player), "Eve");
        QVERIFY(shows(player, "callerQuestion", "Eve asks to join"));
        player.tap(Qt::Key_Return); // It was meant for Ready.
        QCOMPARE(player.textOf("ready"), "Not ready");
        for (int presses = 0; presses < 4 && !player.find("letIn")->hasFocus(); ++presses)
            player.tap(Qt::Key_Tab);
        QVERIFY(player.find("letIn")->hasFocus());
        player.tap(Qt::Key_Space);
        QVERIFY(caller.isIn() && player.find("callerQuestion") == nullptr);

        player.find<QCheckBox>("lockRoom")->click();
        QVERIFY(Joining(addressShown(player), "New").ending().contains("locked"));
    }

    void aPlayingHostSeesWhoPausedAndRemovesThem()
    {
        Player player(hostingASlowMatch());
        const Joining pest(addressShown(player), "Pest");
        QVERIFY(pest.isIn() && startMatch(player, pest));
        pest.request(Request::Pause);
        QVERIFY(shows(player, "overlayDetail", "Pest paused"));
        player.click("showRoom");
        remove(player, "Pest");
        QVERIFY(pest.ending().contains("removed"));
        player.tap(Qt::Key_Escape);
        QVERIFY(shows(player, "overlayDetail", "The connection to Pest was lost"));
        QCOMPARE(scores(player).count(",brokenOff"), 2);
    }

    void aWatchingHostResumesAndIsAskedBeforeClosingTheRoom_data()
    {
        QTest::addColumn<QKeyCombination>("keys");
        QTest::newRow("Escape") << QKeyCombination(Qt::Key_Escape);
        QTest::newRow("Quit") << (Qt::CTRL | Qt::Key_Q);
    }

    void aWatchingHostResumesAndIsAskedBeforeClosingTheRoom()
    {
        QFETCH(const QKeyCombination, keys);
        Player player(hostingASlowMatch());
        player.click("watch");
        Joining first(addressShown(player), "Ann");
        Joining second(addressShown(player), "Bob");
        QVERIFY(first.isIn() && second.isIn() && lists(player, 3));
        first.keepsUp = second.keepsUp = false;
        first.sayReady();
        second.sayReady();
        player.click("ready");
        QVERIFY(eventually([&] { return first.room().isPlaying(); }));
        first.request(Request::Pause);
        QVERIFY(reaches(player, Phase::Paused));
        player.click("resume");
        QVERIFY(reaches(player, Phase::Playing));
        second.request(Request::Pause);
        QVERIFY(reaches(player, Phase::Paused));

        player.tap(Qt::Key_Escape);
        player.tap(keys.key(), keys.keyboardModifiers());
        QVERIFY(eventually([&] { return player.find("confirm") != nullptr; }));
        QVERIFY(first.room().isPlaying() && player.shell().isVisible());
        QVERIFY(confirm(player));
        QVERIFY(first.seesTheEnd() && first.match().end()->isBrokenOff);
        QVERIFY(eventually([&] { return player.shell().isAtHome() || !player.shell().isVisible(); }));
    }

    void aGuestKeepsTheMatchWhenTheHostClosesTheRoom()
    {
        auto host = std::make_unique<Hosting>(unhurried, slowMatch);
        Player player(joining(host->endpoint()));
        QVERIFY(startMatch(player, *host));
        QVERIFY(eventually([&] { return scores(player).contains(",brokenOff"); }));
        host.reset();
        QVERIFY(shows(player, "overlayDetail", "Broken off at Hanna (0)"));
        QCOMPARE(scores(player).count(",brokenOff"), 2);
    }

    void escapeInAPauseGoesBackAfterAQuestionAndResumesNobody()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(startMatch(player, host));
        host.request(Request::Pause);
        QVERIFY(shows(player, "overlayDetail", "Hanna paused"));
        player.tap(Qt::Key_Escape);
        QVERIFY(eventually([&] { return player.find("confirm") != nullptr; }));
        QVERIFY(host.isPaused());
        QVERIFY(confirm(player));
        QVERIFY(host.seesTheEnd() && host.match().hasResult());
        QVERIFY(player.find("roomPage") != nullptr);
    }

    void aGuestWithoutPausesIsToldSoAndCanStillLeave()
    {
        const Hosting host(unhurried, slowMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(startMatch(player, host));
        for (int left = party::HostMatch::pausesPerGuest - 1; left >= 0; --left) {
            player.tap(Qt::Key_P);
            QVERIFY(shows(player, "overlayDetail", "left: " + QString::number(left)));
            host.request(Request::Resume);
            QVERIFY(reaches(player, Phase::Playing));
        }
        player.tap(Qt::Key_P);
        QVERIFY(shows(player, "notice", "no pauses left"));
        player.tap(Qt::Key_Escape);
        QVERIFY(confirm(player));
        QVERIFY(host.seesTheEnd());
    }

    void aSpectatorStoresAResultOnlyWhenAskedAndOwnsNoSeatOfIt()
    {
        const Hosting host(unhurried, briefMatch);
        const Joining guest(host.endpoint());
        Player player(joining(host.endpoint()));
        QVERIFY(guest.isIn() && lists(player, 3));
        player.click("watch");
        QVERIFY(eventually([&] {
            return std::ranges::any_of(host.room().roster().members,
                                       [](const auto& member) { return member.people.empty(); });
        }));
        QVERIFY(playToTheEnd(host, guest) && reaches(player, Phase::Over));
        QVERIFY(!scores(player).contains("Hanna"));
        player.click("keepResult");
        QVERIFY(scores(player).contains("Hanna"));
        QVERIFY(ownersOf(player, host.match().begin().plan) == (std::vector{remoteOwner, remoteOwner}));
    }

    void onlyTheSeatThatWasPlayedHereIsThisProfiles()
    {
        const Hosting host(unhurried, briefMatch);
        Player player(joining(host.endpoint()));
        QVERIFY(lists(player, 2));
        host.sayReady();
        player.click("ready");
        QVERIFY(reaches(player, Phase::Over));
        QVERIFY(ownersOf(player, host.match().begin().plan) == (std::vector{remoteOwner, firstProfile}));
    }

    void aMatchOnAChosenSeedIsRankedWithTheChosenSeeds()
    {
        LaunchOptions options = hostingASlowMatch();
        options.seed = 7;
        Player player(options);
        const Joining guest(addressShown(player));
        QVERIFY(guest.isIn() && startMatch(player, guest));
        guest.request(Request::Resign);
        QVERIFY(reaches(player, Phase::Over) && guest.seesTheEnd());
        QCOMPARE(scores(player).count(",chosenSeed,"), 2);
        QCOMPARE(readReplay(writeReplay(guest.match().replay()), catalog()).plan.origin,
                 Origin::LanChosenSeed);
    }
};

QUARTERS_TEST(RoomOrderTest)

} // namespace quarters::test

#include "RoomOrderTest.moc"
