// What the rest of the program meets while a sound driver takes its time. Here that is SDL's "disk" driver,
// with a pipe that nobody reads yet.
#include "app/ui/sdl/SdlSubsystem.h"
#include "app/ui/audio/Speaker.h"
#include "app/ui/input/Gamepads.h"
#include "tests/app/ui/input/VirtualPad.h"
#include "tests/support/qt/TestMain.h"

#include <QTemporaryDir>
#include <QTest>

#include <csignal>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace quarters;

class SdlSubsystemTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    /// Calls it while the device is being opened, and returns when that has been closed again.
    static void whileSoundOpens([[maybe_unused]] const std::function<void()>& action)
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QByteArray path = folder.filePath("pipe").toLocal8Bit();
        QCOMPARE(mkfifo(path.constData(), 0600), 0);
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", path);
        Speaker speaker;
        speaker.play({.sounds = { {.ms = 10} }});
        const bool isOpening = QTest::qWaitFor(
            [] { return !std::unique_lock(sdlMutex(), std::try_to_lock).owns_lock(); }, patience);
        if (isOpening)
            action();

        const int reader = open(path.constData(), O_RDONLY | O_NONBLOCK);
        const auto hasPlayed = [&] {
            std::array<char, 1 << 16> samples{};
            return read(reader, samples.data(), samples.size()) == 0 && !speaker.isAwake();
        };
        QVERIFY(QTest::qWaitFor(hasPlayed, patience));
        close(reader);
        QVERIFY(isOpening);
#else
        QSKIP("It needs a named pipe.");
#endif
    }

private slots:
    void init() { test::ignoreRealPads(); }
    void cleanup() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void gamepadsNeitherStartNorHoldUpTheWindowMeanwhile()
    {
        std::optional<Gamepads> pads;
        whileSoundOpens([&] {
            pads.emplace().poll();
            QCOMPARE(SDL_WasInit(SDL_INIT_GAMECONTROLLER), 0U);
        });
        QTRY_VERIFY_WITH_TIMEOUT(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0, patience);
    }

    void aPressMeanwhileComesAfterwardsAndThePadOutlivesTheSound()
    {
        Gamepads pads;
        pads.poll();
        test::VirtualPad pad;
        pads.poll();
        int changes = 0;
        connect(&pads, &Gamepads::buttonChanged, this, [&] { ++changes; });
        whileSoundOpens([&] {
            pad.tap(SDL_CONTROLLER_BUTTON_A);
            pads.poll();
            QCOMPARE(changes, 0);
        });
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QTRY_COMPARE_WITH_TIMEOUT(changes, 4, patience);
    }

    void standardErrorIsLeftAlone()
    {
#ifdef Q_OS_UNIX
        const auto fileOfErrors = [] {
            struct stat status{};
            fstat(STDERR_FILENO, &status);
            return std::pair(status.st_dev, status.st_ino);
        };
        const auto before = fileOfErrors();
        whileSoundOpens([&] { QVERIFY(fileOfErrors() == before); });
#else
        QSKIP("It needs a named pipe.");
#endif
    }

    void soundAloneTakesNoSignal()
    {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "0");
        const auto before = std::signal(SIGTERM, SIG_DFL);
        const SdlSubsystem sound(SDL_INIT_AUDIO);
        QVERIFY(std::signal(SIGTERM, before) == SIG_DFL);
        QVERIFY(sound.isRunning());
    }
};

QUARTERS_TEST(SdlSubsystemTest)
#include "SdlSubsystemTest.moc"
