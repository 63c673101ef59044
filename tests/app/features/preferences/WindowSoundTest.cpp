// What the real window sends to the sound device, which SDL's "disk" driver writes to a file.
#include "app/features/preferences/SoundSettings.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QTemporaryDir>

using namespace quarters;
using test::Player;
using test::State;

class WindowSoundTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_recording = m_folder.filePath("recording.raw");

    bool hasSounded() const
    {
        QFile file(m_recording);
        return file.open(QIODevice::ReadOnly)
            && std::ranges::any_of(file.readAll(), [](char byte) { return byte != 0; });
    }

private slots:
    void init()
    {
        test::forgetUserData();
        QFile::remove(m_recording);
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", m_recording.toLocal8Bit());
    }

    void cleanup() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void musicPlaysInTheLobbyAndInAGameButNotInAPauseOrOutOfSight()
    {
        Player player;
        const Speaker& speaker = player.services().speaker;
        QVERIFY(player.waitFor([this] { return hasSounded(); }));
        player.shell().hide();
        QVERIFY(player.waitFor([&] { return !speaker.isAwake(); }));
        player.shell().show();
        QVERIFY(speaker.isAwake());

        player.play(player.selection().plan());
        QCOMPARE(player.matchPage()->music().tune, &player.selection().game().music());
        player.game()->setPaused(true);
        QVERIFY(player.waitFor([&] { return !speaker.isAwake(); }));
    }

    void withoutMusicTheLobbyIsSilentAndAGameIsNot()
    {
        Settings().set(setting::musicVolume, 0);
        Player player;
        QTest::qWait(300); // The demo plays.
        QVERIFY(!player.services().speaker.isAwake());
        QVERIFY(!QFile::exists(m_recording));
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor([this] { return hasSounded(); }));
    }

    void aMutedGameLeavesTheDeviceAlone()
    {
        Settings().set(setting::muted, true);
        Player player;
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor(State::Playing));
        QVERIFY(!QFile::exists(m_recording));
    }
};

QUARTERS_TEST(WindowSoundTest)
#include "WindowSoundTest.moc"
