// Listens through SDL's "disk" driver, which writes to a file what a device would play.
#include "app/ui/audio/Speaker.h"
#include "tests/support/qt/TestMain.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

using namespace quarters;

class SpeakerTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    static constexpr Sound beep{.wave = Waveform::Triangle, .ms = 60};

    QTemporaryDir m_folder;
    QString m_recording = m_folder.filePath("recording.raw");

    std::vector<float> recorded() const
    {
        QFile file(m_recording);
        std::vector<float> samples(file.size() / sizeof(float));
        if (file.open(QIODevice::ReadOnly))
            file.read(reinterpret_cast<char*>(samples.data()), std::ssize(samples) * qint64{sizeof(float)});
        return samples;
    }

private slots:
    void init()
    {
        QFile::remove(m_recording);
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

    void silentTicksGetTheDeviceReadyButALoneOneDoesNot()
    {
        Speaker speaker;
        speaker.play({});
        QVERIFY(!speaker.isAwake());
        const auto tick = [&] {
            speaker.play({});
            return QFile::exists(m_recording);
        };
        QVERIFY(QTest::qWaitFor(tick, patience));
    }

    void aMutedSpeakerOpensNothing()
    {
        Speaker speaker;
        speaker.setVolume(0);
        speaker.play({.sounds = {beep}});
        QVERIFY(!speaker.isAwake());
        QVERIFY(!QFile::exists(m_recording));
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
