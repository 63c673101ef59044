#include "app/ui/input/Gamepads.h"
#include "tests/app/ui/input/VirtualPad.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

using namespace quarters;
using test::VirtualPad;

class GamepadsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Gamepads> m_pads;
    QStringList m_news;

    /// Such as "0+← 0-← 1:out": the seat, and what happened there.
    QString news()
    {
        m_pads->poll();
        return std::exchange(m_news, {}).join(u' ');
    }

private slots:
    void init()
    {
        test::ignoreRealPads();
        m_pads = std::make_unique<Gamepads>();
        connect(m_pads.get(), &Gamepads::buttonChanged, [this](int seat, PadButton button, bool pressed) {
            m_news << QString::number(seat) + (pressed ? "+" : "-") + labelOf(button);
        });
        connect(m_pads.get(), &Gamepads::pluggedIn,
                [this](int seat) { m_news << QString("%1:in").arg(seat); });
        connect(m_pads.get(), &Gamepads::unplugged,
                [this](int seat) { m_news << QString("%1:out").arg(seat); });
        news();
    }

    void cleanup() { m_pads.reset(); }

    void aPadIsFoundAtAnyTimeAndOnlyThenReadOften()
    {
        QCOMPARE(m_pads->pollIntervalMs(), 1000);
        {
            const VirtualPad pad;
            QTRY_VERIFY_WITH_TIMEOUT(!m_pads->nameAt(0).isEmpty(), 60'000);
            QCOMPARE_LE(m_pads->pollIntervalMs(), 8);
        }
        QCOMPARE(news(), "0:in 0:out");
        QCOMPARE(m_pads->pollIntervalMs(), 1000);
    }

    void tapsBetweenTwoLooksArriveInOrder()
    {
        VirtualPad pad;
        news();
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        pad.tap(SDL_CONTROLLER_BUTTON_GUIDE);
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        QCOMPARE(news(), "0+↑ 0-↑ 0+A 0-A 0+Start 0-Start");
    }

    void theStickHasADeadZoneAndDoesNotChatter()
    {
        VirtualPad pad;
        news();
        const auto afterTilts = [&](std::initializer_list<int> percents) {
            for (const int percent : percents)
                pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, percent);
            return news();
        };
        QCOMPARE(afterTilts({20, -30, 45}), "");
        QCOMPARE(afterTilts({55, 45, 55, 40}), "0+LS →");
        QCOMPARE(afterTilts({-100}), "0-LS → 0+LS ←");
        QCOMPARE(afterTilts({-20}), "0-LS ←");
    }

    void eachStickAndTriggerIsKnownApart()
    {
        VirtualPad pad;
        news();
        for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; ++axis)
            pad.tilt(static_cast<SDL_GameControllerAxis>(axis), 100);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        QCOMPARE(news(), "0+LS → 0+LS ↓ 0+RS → 0+RS ↓ 0+LT 0+RT 0+↓ 0-↓");
    }

    void unpluggingLetsGoOfEverything()
    {
        auto pad = std::make_unique<VirtualPad>();
        news();
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, -100);
        pad->set(SDL_CONTROLLER_BUTTON_A, true);
        QCOMPARE(news(), "0+LS ← 0+A");
        pad.reset();
        QCOMPARE(news(), "0-LS ← 0-A 0:out");
    }

    void eachPadKeepsItsSeatAndANinthWaitsForOne()
    {
        auto first = std::make_unique<VirtualPad>();
        VirtualPad second;
        const std::array<VirtualPad, Gamepads::mostPads - 2> others;
        VirtualPad ninth;
        QCOMPARE(news(), "0:in 1:in 2:in 3:in 4:in 5:in 6:in 7:in");
        ninth.tap(SDL_CONTROLLER_BUTTON_X);
        QCOMPARE(news(), "");
        first.reset();
        QCOMPARE(news(), "0:out 0:in");
        second.tap(SDL_CONTROLLER_BUTTON_B);
        ninth.tap(SDL_CONTROLLER_BUTTON_X);
        QCOMPARE(news(), "1+B 1-B 0+X 0-X");
    }
};

QUARTERS_TEST(GamepadsTest)
#include "GamepadsTest.moc"
