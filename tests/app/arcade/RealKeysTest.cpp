// Keys through an X server of the test's own, which shares one busy core with the game.
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Program.h"

#include <QStandardPaths>

#ifdef Q_OS_LINUX
#include <sched.h>
#endif

namespace quarters::test {

class RealKeysTest : public QObject {
    Q_OBJECT

    /// X11's codes for them, so that xdotool adds no modifiers.
    static constexpr auto keypad4 = "83";
    static constexpr auto topRow4 = "13";
    static constexpr auto numLock = "77";
    static constexpr auto leftShift = "50";
    static constexpr auto rightShift = "62";
    static constexpr auto rightControl = "105";

    static QStringList onOneCore(const QStringList& words)
    {
#ifdef Q_OS_LINUX
        static const int core = sched_getcpu();
        return QStringList{"taskset", "-c", QString::number(core)} + words;
#else
        return words;
#endif
    }

    static bool xdotool(const QString& commands)
    {
        Program tool(("xdotool " + commands).split(u' '));
        return tool.waitForFinished(patienceMs) && tool.exitCode() == 0;
    }

    static QStringList pressesIn(const Replay& replay)
    {
        QStringList names;
        for (const TimedEvent& timed : replay.inputs) {
            if (timed.event.pressed)
                names << QString::fromStdString(replay.plan.setup.game->buttons[timed.event.button].key);
        }
        return names;
    }

private slots:
    void aKeyMeansWhatTheHandDid()
    {
        for (const char* tool : {"Xvfb", "xdotool"}) {
            if (QStandardPaths::findExecutable(tool).isEmpty())
                QSKIP("It needs Xvfb and xdotool.");
        }
        forgetUserData();
        {
            Settings settings;
            for (const auto& [button, key] : {std::pair("left", "Keypad4"),
                                              {"right", "RightShift"},
                                              {"hold", "Control"},
                                              {"rotateBack", "Q"}})
                settings.set(Setting<QStringList>{QStringLiteral("keys/tetris/set1/") + button, {}}, {key});
        }

        XServer server("800x600", {}, onOneCore({"nice"}));
        QVERIFY(server.becomeDisplay());
        const Program window(onOneCore({programPath("quarters"), "tetris", "-platform", "xcb"}));
        QVERIFY(xdotool("search --sync --onlyvisible --name ^Quarters$ windowfocus --sync"));
        QVERIFY(waitForCopy([](const Replay& copy) { return copy.ticks > 0; }));

        {
            const Program load(onOneCore({"timeout", "60", "sh", "-c", "while :; do :; done"}));
            QVERIFY(xdotool("keydown space sleep 2.5 keyup space"));
            QVERIFY(xdotool("keydown m sleep 1.5 keyup m"));
        }
        QVERIFY(xdotool(
            QStringList{"key", keypad4, numLock, keypad4, topRow4, leftShift, rightShift}.join(u' ')));
        QVERIFY(xdotool(QStringLiteral("keydown %1 key q keyup %1").arg(rightControl)));
        QVERIFY(xdotool("key Alt_L x"));
        QVERIFY(waitForCopy([](const Replay& copy) { return pressesIn(copy).contains("rotate"); }));
        QCOMPARE(pressesIn(keptCopy()).join(u' '), "drop left left right hold rotateBack rotate");
        QVERIFY(Settings().get(Setting<bool>{"sound/muted", false}));
    }
};

QUARTERS_TEST(RealKeysTest)

} // namespace quarters::test

#include "RealKeysTest.moc"
