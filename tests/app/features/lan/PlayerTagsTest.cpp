#include "tests/app/net/Trial.h"
#include "tests/support/window/Player.h"

namespace quarters::test {

class PlayerTagsTest : public QObject {
    Q_OBJECT

    static QString hostsCaption(const QString& name)
    {
        const Hosting host(unhurried, {}, name);
        Player player({.join = host.asReleased.endpoint().toString()});
        if (!eventually([&] { return player.matchPage() != nullptr; }))
            return {};
        const Frame& frame = player.matchPage()->area().playfield().frame();
        return QString::fromStdString(frame.readouts.at(lan::hostSeat).caption.english());
    }

private slots:
    void init()
    {
        forgetUserData();
        prepareLanTest();
    }

    void theScoresCarryTheNames() { QCOMPARE(hostsCaption("Hanna %1"), "Hanna %1"); }

    void theCardLeavesTheGuestsPointerInView()
    {
        const Hosting host;
        Player player({.join = host.asReleased.endpoint().toString()});
        player.shell().resize(1280, 720);
        QVERIFY(eventually([&] { return player.find("ready") != nullptr; }));
        QCoreApplication::processEvents();
        QVERIFY(player.find("youPointer") != nullptr);
    }

    void aLongNameIsCutSoThatItCanBeRead()
    {
        const QString caption = hostsCaption(QString(24, u'W'));
        QVERIFY(caption.startsWith(u'W') && caption.contains(u'…'));
    }
};

QUARTERS_TEST(PlayerTagsTest)

} // namespace quarters::test

#include "PlayerTagsTest.moc"
