#include "tests/app/features/lan/LanWindow.h"

namespace quarters::test {

class SeatNamesTest : public QObject {
    Q_OBJECT

    static QString hostsCaption(const QString& name)
    {
        const Hosting host(unhurried, slowMatch, name);
        Player player(joining(host.endpoint()));
        if (!startMatch(player, host))
            return {};
        const Frame& frame = player.matchPage()->area().playfield().frame();
        return QString::fromStdString(frame.readouts.at(0).caption.english());
    }

private slots:
    void init()
    {
        forgetUserData();
        prepareLanTest();
    }

    void theScoresCarryTheNames() { QCOMPARE(hostsCaption("Hanna %1"), "Hanna %1"); }

    void aPointerShowsTheGuestItsOwnSeat()
    {
        const Hosting host;
        Player player(joining(host.endpoint()));
        QVERIFY(lists(player, 2));
        host.sayReady();
        player.click("ready");
        QVERIFY(eventually([&] { return player.find("youPointer") != nullptr; }));
        QVERIFY(player.find("youPointer")->x() > player.shell().width() / 2);
    }

    void aLongNameIsCutSoThatItCanBeRead()
    {
        const QString caption = hostsCaption(QString(24, u'W'));
        QVERIFY(caption.startsWith(u'W') && caption.contains(u'…'));
    }
};

QUARTERS_TEST(SeatNamesTest)

} // namespace quarters::test

#include "SeatNamesTest.moc"
