// A virtual controller at the real window.
#include "app/features/preferences/SoundSettings.h"
#include "tests/app/features/preferences/PluggingIn.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

using namespace quarters;
using test::Player;
using test::State;

class GamepadPlayTest : public QObject {
    Q_OBJECT

    static bool focusReaches(Player& player, const QString& name)
    {
        return player.waitFor([&] { return QApplication::focusWidget() == player.find(name); });
    }

private slots:
    void init()
    {
        test::startWithReleasedDefaults();
        test::ignoreRealPads();
    }

    void aPadChoosesPlaysPausesAndLeaves()
    {
        Player player;
        const auto pad = plugIn(player);
        QVERIFY(pad);
        pad->tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        pad->tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        pad->tap(SDL_CONTROLLER_BUTTON_A);
        QVERIFY(player.waitFor(State::Playing));
        const Session& session = *player.session();
        QCOMPARE(session.match().definition().id, "tetris");

        pad->tap(SDL_CONTROLLER_BUTTON_A); // A hard drop, which scores.
        QVERIFY(player.waitFor([&] { return session.match().status().scores[0] > 0; }));
        pad->tap(SDL_CONTROLLER_BUTTON_START);
        QVERIFY(player.waitFor(State::Paused));
        pad->tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        QVERIFY(focusReaches(player, "restart"));
        pad->tap(SDL_CONTROLLER_BUTTON_B);
        QVERIFY(player.waitFor(State::Empty));
    }

    void twoPressesAddAPersonAndTwoChangeBack()
    {
        Player player;
        const auto pad = plugIn(player);
        QVERIFY(pad);
        for (const auto& [focus, name] :
             {std::pair("newProfileName", "Player 2"), {"profile1", "Player 1"}}) {
            pad->tap(SDL_CONTROLLER_BUTTON_Y);
            QVERIFY(player.waitFor([&] { return player.find(focus) && player.find(focus)->hasFocus(); }));
            pad->tap(SDL_CONTROLLER_BUTTON_A);
            QVERIFY(player.waitFor([&] { return player.textOf("profile").trimmed() == name; }));
            player.shell().activateWindow();
            QVERIFY(focusReaches(player, "cards"));
        }
    }

    void twoPressesAddAPersonHoweverManyThereAre()
    {
        Player player;
        player.services().profiles.add("Bo");
        const auto pad = plugIn(player);
        QVERIFY(pad);
        pad->tap(SDL_CONTROLLER_BUTTON_Y);
        QVERIFY(
            player.waitFor([&] { return player.find("profile2") && player.find("profile2")->hasFocus(); }));
        pad->tap(SDL_CONTROLLER_BUTTON_Y);
        QVERIFY(player.waitFor([&] { return player.textOf("profile").trimmed() == "Player 3"; }));
    }

    void aPadChoosesALevelOrFreePlay()
    {
        Settings().set(setting::freePlay, false);
        Player player;
        const auto pad = plugIn(player);
        QVERIFY(pad);
        pad->tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        QVERIFY(player.waitFor([&] { return player.textOf("choice").startsWith("2. "); }));
        pad->tap(SDL_CONTROLLER_BUTTON_X);
        QVERIFY(player.waitFor([&] { return player.textOf("choice") == "Classic"; }));
    }

    void unpluggingPausesAndLetsGo()
    {
        Player player({.game = "asteroids"});
        auto pad = plugIn(player);
        QVERIFY(pad);
        const auto holdsAButton = [&] { return !player.session()->match().releases(0).empty(); };
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, -100);
        QVERIFY(player.waitFor(holdsAButton));
        pad.reset();
        QVERIFY(player.waitFor(State::Paused));
        player.tap(Qt::Key_P);
        QVERIFY(player.waitFor([&] { return !holdsAButton(); }));
    }

    void aButtonThatWentDownInAPauseCountsOnResuming()
    {
        Player player({.game = "asteroids"});
        const auto pad = plugIn(player);
        QVERIFY(pad);
        player.tap(Qt::Key_P);
        pad->set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        QVERIFY(player.waitFor(
            [] { return qobject_cast<QPushButton*>(QApplication::focusWidget()) != nullptr; }));
        player.tap(Qt::Key_P);
        QVERIFY(player.waitFor([&] { return !player.session()->match().releases(0).empty(); }));
    }

    void aPadWorksAForm()
    {
        Player player;
        const auto pad = plugIn(player);
        QVERIFY(pad);
        const Settings& settings = player.services().settings;
        player.tap(Qt::Key_Comma, Qt::ControlModifier);
        for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                  SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                  SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                  SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_DOWN})
            pad->tap(button);
        QVERIFY(focusReaches(player, "muted"));
        QCOMPARE(settings.get(setting::musicVolume), 55);
        QCOMPARE(settings.get(setting::theme), "light");
        QVERIFY(settings.get(setting::calm));
        QCOMPARE(settings.get(setting::volume), 75);
    }
};

QUARTERS_TEST(GamepadPlayTest)
#include "GamepadPlayTest.moc"
