#include "app/CommandLine.h"

#include "gamecore/Catalog.h"
#include "tests/support/qt/TestMain.h"

#include <QProcess>
#include <QTest>

namespace quarters::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    static auto parsed(const QString& line)
    {
        return parseCommandLine(("quarters " + line).split(u' '), catalog());
    }

private slots:
    void aGameTakesAPresetAndASeed()
    {
        const auto options = std::get<LaunchOptions>(parsed("Tetris --preset Sprint --seed 7"));
        QCOMPARE(options.game, "Tetris");
        QCOMPARE(options.preset, "Sprint");
        QCOMPARE(options.seed.value_or(0), 7U);
    }

    void hostingTakesAPortAndAnAddress()
    {
        const auto options = std::get<LaunchOptions>(parsed("--host --port 65535 --bind 127.0.0.1"));
        QVERIFY(options.host);
        QCOMPARE(options.port.value_or(0), 65535);
        QCOMPARE(options.bind, "127.0.0.1");
    }

    void qtsOwnOptionsAreLeftToQt()
    {
        const auto errorsOf = [](const QStringList& words) {
            QProcess window;
            window.start(programPath("quarters"), words);
            return window.waitForFinished() && window.exitCode() == 2 ? window.readAllStandardError() : "";
        };
        QVERIFY(errorsOf({"-platform", "offscreen", "-style=fusion", "snek", "--reverse"})
                    .contains("no game or file \"snek\""));
        QVERIFY(errorsOf({"-platform", "offscreen", "--fast"}).contains("Unknown option 'fast'"));
    }

    void anUnknownOptionNeedsNoDisplay()
    {
        QProcess window;
        window.start(programPath("quarters"), {"-platform", "noSuchPlatform", "--fast"});
        QVERIFY(window.waitForFinished());
        QCOMPARE(window.exitCode(), 2);
        QVERIFY(window.readAllStandardError().startsWith("Unknown option 'fast'"));
    }

    void helpAndVersionEndWell()
    {
        QCOMPARE(std::get<EarlyExit>(parsed("-v")).status, 0);
        QVERIFY(std::get<EarlyExit>(parsed("-h"))
                    .message.contains("\n  --port N            Host on this port.\n"));
        QCOMPARE(std::get<EarlyExit>(parsed("--version")).status, 0);
        QVERIFY(std::get<EarlyExit>(parsed("--help")).message.contains("snake, blockade"));
    }

    void wrongUsageEndsWithTwo()
    {
        for (const char* line : {"snek", "snake tetris", "--fast", "snake --seed x", "--host --port 70000",
                                 "--host --join here", "--seed 1", "--port 1"})
            QCOMPARE(std::get<EarlyExit>(parsed(line)).status, 2);
    }
};

QUARTERS_TEST(CommandLineTest)

} // namespace quarters::test

#include "CommandLineTest.moc"
