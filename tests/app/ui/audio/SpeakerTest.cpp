// Listens through SDL's "disk" driver, which writes to a file what a device would play.
#include "app/ui/audio/Speaker.h"
#include "tests/support/qt/TestMain.h"

#include <QDir>
#include <QFile>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace quarters;

class SpeakerTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    static constexpr Sound beep{.wave = Waveform::Triangle, .ms = 60};

    QTemporaryDir m_folder;
    QString m_jack = m_folder.filePath("jack"); ///< Without this folder there is no device.
    QString m_recording = m_jack + "/recording.raw";

    std::vector<float> recorded() const
    {
        QFile file(m_recording);
        std::vector<float> samples(file.size() / sizeof(float));
        if (file.open(QIODevice::ReadOnly))
            file.read(reinterpret_cast<char*>(samples.data()), std::ssize(samples) * qint64{sizeof(float)});
        return samples;
    }

    /// Ticks as a game does, until the condition holds or the time is up.
    static bool playUntil(Speaker& speaker, const Events& events, const std::function<bool()>& condition,
                          int ms = patience)
    {
        const auto tick = [&] {
            speaker.play(events);
            return condition();
        };
        return QTest::qWaitFor(tick, ms);
    }

    static void playFor(Speaker& speaker, const Events& events, int ms)
    {
        playUntil(speaker, events, [] { return false; }, ms);
    }

    bool hasSounded() const
    {
        return std::ranges::any_of(recorded(), [](float sample) { return sample != 0; });
    }

private slots:
    void init()
    {
        QFile::remove(m_recording);
        QDir().mkpath(m_jack);
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", m_recording.toLocal8Bit());
    }

    void theDeviceGetsTheWholeSoundAndIsThenClosed()
    {
        Mixer mixer;
        mixer.play({.sounds = {beep}});
        std::vector<float> expected(samplesIn(beep.ms));
        mixer.render(expected);

        Speaker speaker;
        for (int time = 0; time < 2; ++time) {
            QFile::remove(m_recording);
            speaker.play({.sounds = {beep}});
            QTRY_VERIFY_WITH_TIMEOUT(!speaker.isAwake(), patience);
            const std::vector<float> heard = recorded();
            QVERIFY(!std::ranges::search(heard, expected).empty());
        }
    }

    void theDeviceSleepsInASilentGame()
    {
        Speaker speaker;
        playFor(speaker, {}, 100);
        QVERIFY(!speaker.isAwake());
        speaker.play({.sounds = {beep}});
        QVERIFY(speaker.isAwake());
        QVERIFY(playUntil(speaker, {}, [&] { return !speaker.isAwake(); }));
        QVERIFY(hasSounded());
    }

    void aMutedSpeakerOpensNothing()
    {
        Speaker speaker;
        speaker.setVolume(0);
        speaker.play({.sounds = {beep}});
        QVERIFY(!speaker.isAwake());
        QVERIFY(!QFile::exists(m_recording));
    }

    void aDeviceThatComesInMidGameIsUsed()
    {
        QVERIFY(QDir().rmdir(m_jack));
        Speaker speaker;
        playFor(speaker, {}, 500);
        QVERIFY(QDir().mkdir(m_jack));
        QVERIFY(playUntil(speaker, {.sounds = {beep}}, [this] { return hasSounded(); }));
    }

    void anUnpluggedDeviceIsReplacedAndWhatWasMissedStaysUnheard()
    {
#ifdef Q_OS_UNIX
        // A pipe is a device that can be unplugged, by closing its other end.
        const auto onBrokenPipe = std::signal(SIGPIPE, SIG_IGN);
        const auto restore = qScopeGuard([=] { std::signal(SIGPIPE, onBrokenPipe); });
        QCOMPARE(mkfifo(qPrintable(m_recording), 0600), 0);
        const int cable = open(qPrintable(m_recording), O_RDONLY | O_NONBLOCK);
        Speaker speaker;
        char byte = 0;
        QVERIFY(playUntil(speaker, {.sounds = { beep }}, [&] { return read(cable, &byte, 1) == 1; }));
        QVERIFY(QDir().rename(m_jack, m_jack + "-old"));
        close(cable);
        playFor(speaker, {.sounds = { beep }}, 1500);
        constexpr Sound hush{.volume = 0}; // It asks for the device, and adds nothing.
        playFor(speaker, {.sounds = { hush }}, 500);

        QVERIFY(QDir().mkdir(m_jack));
        QVERIFY(playUntil(speaker, {.sounds = { hush }}, [this] { return !recorded().empty(); }));
        QVERIFY(!hasSounded());
        QVERIFY(playUntil(speaker, {.sounds = { beep }}, [this] { return hasSounded(); }));
#else
        QSKIP("It needs a named pipe.");
#endif
    }

    void aMissingDeviceMakesNoNoiseOnTheTerminal()
    {
#ifdef Q_OS_UNIX
        qputenv("SDL_AUDIODRIVER", "alsa");
        qputenv("AUDIODEV", "no-such-device");
        QFile errors(m_folder.filePath("errors"));
        QVERIFY(errors.open(QIODevice::WriteOnly));
        const int terminal = dup(STDERR_FILENO);
        dup2(errors.handle(), STDERR_FILENO);

        Speaker speaker;
        speaker.play({.sounds = { beep }});
        const bool gaveUp = QTest::qWaitFor([&] { return !speaker.isAwake(); }, patience);
        std::fputs("still heard", stderr);

        dup2(terminal, STDERR_FILENO);
        close(terminal);
        qunsetenv("AUDIODEV");
        QVERIFY(gaveUp);
        QCOMPARE(errors.size(), qstrlen("still heard"));
#else
        QSKIP("Only Unix sound drivers write to the terminal.");
#endif
    }
};

QUARTERS_TEST(SpeakerTest)
#include "SpeakerTest.moc"
