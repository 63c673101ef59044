#include "app/ui/input/LocalInput.h"
#include "tests/support/window/Player.h"

#include <QCheckBox>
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
        player.services().settings.set(setting::nameOfPerson(1), "Bob");
        openParty(player, "snake");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_W, Qt::Key_I})
            player.tap(key);
        QVERIFY(player.waitFor([&] { return player.textOf("personControls2") == "A D"; }));
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor([&] { return player.session() && player.session()->match().ticks() > 0; }));
        const int bob = seatOf(player, 1);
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
        QVERIFY(input.isClaimed(3, Control::Action));
        QVERIFY(!input.isClaimed(3, Control::Action)); // From then on it works the page.
        player.tap(Qt::Key_D);
        player.find<QSpinBox>("partyComputers")->setValue(1);
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor(State::Playing));
        QCOMPARE(std::ranges::count(player.session()->plan().lineup, "casual"), 1);
        QVERIFY(player.session()->match().format().kind == MatchKind::Cooperate);
        input.handlePad(3, Control::Right, true);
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
        QCOMPARE(player.services().settings.get(setting::playerName), "");
    }
};

QUARTERS_TEST(PartyPageTest)

} // namespace quarters::test

#include "PartyPageTest.moc"
