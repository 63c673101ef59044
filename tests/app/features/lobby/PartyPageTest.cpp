#include "app/ui/input/LocalInput.h"
#include "editor/shared/text/Translated.h"
#include "tests/support/window/Player.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace quarters::test {

class PartyPageTest : public QObject {
    Q_OBJECT

    static void openParty(Player& player, const std::string& game)
    {
        player.selection().select(findGame(catalog(), game));
        player.click("party");
    }

    static int seatOf(Player& player, int keySet)
    {
        const Seating seating = player.game()->seating();
        return std::ranges::find(seating.places, keySet, &Seating::Place::keySet)->seat;
    }

    static bool holds(Player& player, int seat, const std::string& button)
    {
        return player.waitFor([&] {
            const Match& match = player.session()->match();
            const Input held = match.releases(seat);
            return held.size() == 1 && match.definition().buttons[held.front().button].key == button;
        });
    }

private slots:
    void init() { forgetUserData(); }

    void aSetIsKnownByItsSteeringAndItsNameOutlastsContinue()
    {
        Player player;
        player.services().settings.set(setting::nameAtKeys(1), "Bob");
        openParty(player, "snake");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_W, Qt::Key_I})
            player.tap(key);
        QVERIFY(player.waitFor([&] { return player.textOf("personControls2") == "A D"; }));
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor([&] { return player.session() && player.session()->match().ticks() > 0; }));
        player.hold(Qt::Key_A);
        const int bob = seatOf(player, 1);
        QVERIFY(holds(player, bob, "turnLeft"));
        player.release(Qt::Key_A);
        player.tap(Qt::Key_Escape);
        player.tap(Qt::Key_Escape);
        QVERIFY(player.waitFor([&] { return player.find("continue") != nullptr; }));
        player.click("continue");
        QVERIFY(player.waitFor(State::Playing));
        QCOMPARE(seatOf(player, 1), bob);
        QCOMPARE(translated(player.game()->seatNames().at(bob)), "Bob");
    }

    void fourJoinByTheirKeysSteerWithTwoAndStartOnTheirSide()
    {
        Player player;
        openParty(player, "blockade");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_A, Qt::Key_A, Qt::Key_L, Qt::Key_V})
            player.tap(key);
        QVERIFY(player.waitFor([&] { return player.textOf("personControls4") == "V N"; }));
        QVERIFY(player.find<QCheckBox>("twoKeys")->isChecked());
        player.tap(Qt::Key_Return);
        QCOMPARE(player.session()->match().format().seats, 4);
        const Frame& frame = player.matchPage()->area().playfield().frame();
        for (const int set : {0, 1, 2, 3})
            QCOMPARE(frame.viewOf(seatOf(player, set)).focus.value().x < frame.width / 2, set % 2 == 1);
        QVERIFY(player.waitFor(State::Playing));
        player.hold(Qt::Key_J);
        QVERIFY(holds(player, seatOf(player, 2), "turnLeft"));
    }

    void aGamepadJoinsAndComputersMakeUpTheNumber()
    {
        Player player;
        openParty(player, "invaders");
        LocalInput& input = player.services().input;
        QVERIFY(input.isClaimed(3, PadButton::South));
        QVERIFY(!input.isClaimed(3, PadButton::South)); // From then on it works the page.
        player.tap(Qt::Key_D);
        player.find<QSpinBox>("partyComputers")->setValue(1);
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor(State::Playing));
        QCOMPARE(std::ranges::count(player.session()->plan().lineup, "casual"), 1);
        QVERIFY(player.session()->match().format().kind == MatchKind::Cooperate);
        input.handlePad(3, PadButton::Right, true);
        QVERIFY(holds(player, seatOf(player, Seating::noKeys), "right"));
        QVERIFY(player.session()->match().releases(seatOf(player, 1)).empty());
    }

    void aKeyThatSteersOneSnakeDoesNotSlowAnother()
    {
        Player player;
        openParty(player, "snake");
        player.tap(Qt::Key_Up);
        player.tap(Qt::Key_S);
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor(State::Playing));
        player.hold(Qt::Key_S);
        QVERIFY(holds(player, seatOf(player, 1), "down"));
        QVERIFY(player.session()->match().releases(seatOf(player, 0)).empty());
    }

    void peopleJoinAsAProfileWithItsOptionsOrAsAGuest()
    {
        Player player;
        Profiles& profiles = player.services().profiles;
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        const OwnerId bo = profiles.add("Bo");
        profiles.choose(bo);
        RuleValues options = tetris.options.defaults();
        options["repeatMs"] = 0;
        player.services().settings.setOptions(tetris, 0, options);
        profiles.choose(firstProfile);
        player.services().settings.set(setting::nameAtKeys(2), "Bo");

        openParty(player, "tetris");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_A, Qt::Key_J})
            player.tap(key);
        QVERIFY(player.waitFor([&] { return player.find("personName3") != nullptr; }));
        QCOMPARE(player.find<QComboBox>("personName3")->currentText(), "Bo");
        QTest::keyClick(player.find("personName2"), Qt::Key_Down); // Both profiles are taken.
        QCOMPARE(player.find<QComboBox>("personName2")->currentText(), "");
        QTest::keyClick(player.find("personName3"), Qt::Key_Up);
        QTest::keyClick(player.find("personName2"), Qt::Key_Down);
        player.click("startParty");
        QStringList owners;
        for (const Seating here = player.game()->seating(); const int set : {0, 1, 2})
            owners << std::ranges::find(here.places, set, &Seating::Place::keySet)->owner;
        QCOMPARE(owners, QStringList({firstProfile, bo, guestOwner}));
        QVERIFY(player.session()->plan().setup.options[seatOf(player, 1)] == options);
    }

    void theLeaderboardOpensOnThePartysTableWhoseNameSaysWhatDiffers()
    {
        Player player;
        openParty(player, "blockade");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_A, Qt::Key_J, Qt::Key_Return})
            player.tap(key);
        while (!player.session()->match().isOver())
            player.game()->tick({});
        for (const char* page : {"partyPage", "lobby"}) {
            player.click("back");
            QVERIFY(player.find(page));
            player.tap(Qt::Key_L, Qt::ControlModifier);
            QVERIFY(player.waitFor([&] { return player.find("entries") != nullptr; }));
            QVERIFY2(player.find<QComboBox>("ruleSet")->currentText().contains("(Players: 3"),
                     qPrintable(player.find<QComboBox>("ruleSet")->currentText()));
            player.tap(Qt::Key_Escape);
        }
    }

    void aNameStaysWithItsKeysAndReachesThePicture()
    {
        Player player;
        openParty(player, "blockade");
        player.tap(Qt::Key_W);
        QVERIFY(player.waitFor([&] { return player.find("personName1") != nullptr; }));
        player.find("personName1")->setFocus();
        player.type("Jill");
        player.tap(Qt::Key_Return);
        QVERIFY(player.find("personName2") == nullptr); // Typing joins nobody.
        player.tap(Qt::Key_Return);
        const Frame& frame = player.matchPage()->area().playfield().frame();
        QCOMPARE(frame.readouts.at(seatOf(player, 1)).caption.english(), "Jill");
        QCOMPARE(player.services().profiles.current().name, "");
    }
};

QUARTERS_TEST(PartyPageTest)

} // namespace quarters::test

#include "PartyPageTest.moc"
