// Changing a gamepad's buttons at the real window, and playing with them.
#include "tests/app/features/preferences/PluggingIn.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>

namespace quarters::test {

class PadRebindingTest : public QObject {
    Q_OBJECT

    static void tap(Player& player, VirtualPad& pad, SDL_GameControllerButton button)
    {
        pad.tap(button);
        player.services().pads.poll();
        QCoreApplication::processEvents();
    }

    static void tilt(Player& player, VirtualPad& pad, SDL_GameControllerAxis axis, int percent)
    {
        pad.tilt(axis, percent);
        player.services().pads.poll();
    }

    static QString focusName() { return QApplication::focusWidget()->objectName(); }

    static bool tapUntil(Player& player, VirtualPad& pad, SDL_GameControllerButton button,
                         const QString& name)
    {
        for (int taps = 0; taps < 30 && focusName() != name; ++taps)
            tap(player, pad, button);
        return focusName() == name;
    }

    static void openPadTable(Player& player, const QString& game)
    {
        player.tap(Qt::Key_Comma, Qt::ControlModifier);
        player.click(game);
        QCoreApplication::processEvents();
        player.click("gamepad");
        QCoreApplication::processEvents();
    }

    static void bindFire(Player& player, PadButton padButton)
    {
        const GameDefinition& game = findGame(catalog(), "invaders");
        player.services().input.padBindings().bind(game, game.buttons.back(), 0, padButton);
    }

    static QString hintsIn(Player& player, const QString& name)
    {
        const QWidget* hints = player.find(name);
        return hints != nullptr ? hints->accessibleName() : QString();
    }

private slots:
    void init()
    {
        startWithReleasedDefaults();
        ignoreRealPads();
    }

    void aPadAloneGivesATriggerAJobInTheSmallestWindow()
    {
        {
            Player player;
            player.shell().resize(800, 600);
            const auto pad = plugIn(player);
            QVERIFY(pad);
            QVERIFY(tapUntil(player, *pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "settings"));
            tap(player, *pad, SDL_CONTROLLER_BUTTON_A);
            QVERIFY(tapUntil(player, *pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, "tetris"));
            tap(player, *pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
            QVERIFY(tapUntil(player, *pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, "drop1"));
            tap(player, *pad, SDL_CONTROLLER_BUTTON_A);
            QCOMPARE(player.textOf("drop1"), "Press a button");
            tilt(player, *pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100);
            tilt(player, *pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -100);
            QCOMPARE(player.textOf("drop1"), "RT");
            QCOMPARE(player.find("drop1")->accessibleName(), "Hard drop, Button");
            QCOMPARE(player.find("drop1")->accessibleDescription(), "Right trigger");
            QVERIFY(tapUntil(player, *pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, "resetPadButtons"));
            QVERIFY(!QApplication::focusWidget()->visibleRegion().isEmpty());
            tap(player, *pad, SDL_CONTROLLER_BUTTON_B);
            QVERIFY(player.shell().isAtHome());
        }
        Player player({.game = "tetris"});
        const auto pad = plugIn(player);
        QVERIFY(pad && player.waitFor([&] { return player.session()->match().ticks() > 0; }));
        pad->tap(SDL_CONTROLLER_BUTTON_A);
        player.services().pads.poll();
        QVERIFY(player.session()->replay().inputs.empty() && !player.services().input.hasPresses());
        tilt(player, *pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100);
        QVERIFY(player.waitFor([&] { return player.session()->match().status().scores[0] > 0; }));
    }

    void startBackAndEscapeKeepTheButtonAndThePage()
    {
        Player player;
        const auto pad = plugIn(player);
        QVERIFY(pad);
        openPadTable(player, "invaders");
        for (const auto button : {SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_BACK}) {
            player.click("fire1");
            tap(player, *pad, button);
            QCOMPARE(player.textOf("fire1"), "A");
        }
        player.click("fire1");
        player.tap(Qt::Key_K);
        QCOMPARE(player.textOf("fire1"), "Press a button");
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.textOf("fire1"), "A");
    }

    void aButtonThatIsBeingBoundDoesNotAlsoWorkTheMenus()
    {
        Player player;
        const auto pad = plugIn(player);
        QVERIFY(pad);
        openPadTable(player, "invaders");
        player.click("fire1");
        tap(player, *pad, SDL_CONTROLLER_BUTTON_B);
        QCOMPARE(player.textOf("fire1"), "B");

        player.click("fire2");
        tilt(player, *pad, SDL_CONTROLLER_AXIS_LEFTY, -90);
        tilt(player, *pad, SDL_CONTROLLER_AXIS_LEFTX, 60);
        QCOMPARE(player.textOf("fire2"), "LS ↑");
        QCOMPARE(focusName(), "fire2");
        tilt(player, *pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
        tilt(player, *pad, SDL_CONTROLLER_AXIS_LEFTY, -90);
        QCOMPARE(focusName(), "right2");
    }

    void clashesAreNamedUntilTheyAreMended()
    {
        Player player;
        const auto pad = plugIn(player);
        QVERIFY(pad);
        openPadTable(player, "invaders");
        player.click("left2");
        tap(player, *pad, SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(player.textOf("conflicts"), "A does more than one thing: Left, Fire.");
        QCOMPARE(player.textOf("fire1"), "⚠ A");
        tap(player, *pad, SDL_CONTROLLER_BUTTON_Y);
        QCOMPARE(player.textOf("conflicts"), "");

        player.click("left1");
        tap(player, *pad, SDL_CONTROLLER_BUTTON_A);
        player.click("resetPadButtons");
        QCOMPARE(player.textOf("conflicts"), "");
        QCOMPARE(player.textOf("left1"), "←");
    }

    void hintsAndHelpShowWhatIsBoundOnTheDeviceInUse()
    {
        Player player({.game = "invaders"});
        bindFire(player, PadButton::RightStickUp);
        auto pad = plugIn(player);
        QVERIFY(pad);
        const QString keys = hintsIn(player, "matchHints");
        QVERIFY(keys.contains("Fire: Space"));
        tap(player, *pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        const QString buttons = "Move: ← →, Fire: RS ↑, Pause: Start, Back: Back";
        QCOMPARE(hintsIn(player, "matchHints"), buttons);
        player.tap(Qt::Key_Left);
        QCOMPARE(hintsIn(player, "matchHints"), keys);

        player.tap(Qt::Key_F1);
        QCOMPARE(hintsIn(player, "helpPadButtons"), buttons);
        pad.reset();
        QVERIFY(player.waitFor([&] { return player.find("helpPadButtons") == nullptr; }));
    }

    void inAPartyEachPadHasTheButtonsOfItsPerson()
    {
        Player player;
        Profiles& profiles = player.services().profiles;
        profiles.choose(profiles.add("Bo"));
        bindFire(player, PadButton::West);
        profiles.choose(firstProfile);
        bindFire(player, PadButton::North);
        player.services().settings.set(setting::nameAtPad(0), "Gus");
        player.services().settings.set(setting::nameAtPad(1), "Bo");
        const auto guests = plugIn(player);
        const auto bos = plugIn(player);
        QVERIFY(guests && bos);
        player.selection().select(findGame(catalog(), "invaders"));
        player.click("party");
        tap(player, *guests, SDL_CONTROLLER_BUTTON_A);
        tap(player, *bos, SDL_CONTROLLER_BUTTON_A);
        tap(player, *bos, SDL_CONTROLLER_BUTTON_START);
        QVERIFY(player.waitFor([&] { return player.session() && player.session()->match().ticks() > 0; }));
        const QString hints = hintsIn(player, "matchHints");
        QVERIFY2(hints.contains("Gus: Fire: A") && hints.contains("Bo: Fire: X"), qPrintable(hints));

        const auto seatsThatFire = [&](SDL_GameControllerButton button) {
            guests->tap(button);
            bos->tap(button);
            player.services().pads.poll();
            QStringList names;
            const Seating seating = player.game()->seating();
            for (const ButtonEvent& event : player.services().input.take())
                names << std::ranges::find(seating.places, event.seat, &Seating::Place::seat)->name;
            names.removeDuplicates();
            return names.join(u' ');
        };
        QCOMPARE(seatsThatFire(SDL_CONTROLLER_BUTTON_A), "Gus");
        QCOMPARE(seatsThatFire(SDL_CONTROLLER_BUTTON_X), "Bo");
        QCOMPARE(seatsThatFire(SDL_CONTROLLER_BUTTON_Y), "");
        player.tap(Qt::Key_F1);
        QCOMPARE(hintsIn(player, "helpPadButtons"), hints);
    }

    void theHelpForTwoIsWholeInTheSmallestWindow()
    {
        Player player;
        player.shell().resize(800, 600);
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        player.services().input.padBindings().bind(tetris, tetris.buttons.front(), 1, PadButton::LeftTrigger);
        const auto pad = plugIn(player);
        QVERIFY(pad);
        player.play({.setup = setupOf(tetris, {"players=2"})});
        player.tap(Qt::Key_F1);
        QCoreApplication::processEvents();
        QVERIFY(hintsIn(player, "helpPadButtons").contains("Player 2: Drop: A"));
        for (const QWidget* hints : {player.find("helpKeys"), player.find("helpPadButtons")})
            QTRY_VERIFY(hints->height() >= hints->heightForWidth(hints->width()));
        QCOMPARE(player.shell().size(), QSize(800, 600));
    }

    void everyTableFitsTheSmallestWindowInEveryLanguage()
    {
        for (const QString& code : Languages::codes()) {
            Settings().set(setting::language, code);
            Player player;
            player.shell().resize(800, 600);
            for (const GameDefinition* game : catalog()) {
                openPadTable(player, QString::fromStdString(game->id));
                QVERIFY(player.find("noGamepad") != nullptr);
                const auto* area = player.find("settingsPage")->findChild<QScrollArea*>();
                QCOMPARE(player.shell().size(), QSize(800, 600));
                QCOMPARE(area->horizontalScrollBar()->maximum(), 0);
            }
        }
    }
};

QUARTERS_TEST(PadRebindingTest)

} // namespace quarters::test

#include "PadRebindingTest.moc"
