// What people type, and what --bind allows. Nothing here opens a socket.
#include "app/net/Endpoint.h"
#include "app/net/Names.h"
#include "app/net/Network.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

using namespace lan;

class AddressesTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatPeopleType_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("meant");
        const auto row = [](const char* typed, const char* meant) { QTest::newRow(typed) << typed << meant; };
        row("attic", "attic:19760");
        row(" attic.local : 5000\n", "attic.local:5000");
        row("attic:", "attic:19760");
        row("192.0.2.7", "192.0.2.7:19760");
        row("\u00a0192. 0. 2. 010:80", "192.0.2.10:80");
        row("2001:db8::7", "[2001:db8::7]:19760");
        row("[::1]", "[::1]:19760");
        row("[ fe80::1%eth0 ] : 65535", "[fe80::1%eth0]:65535");
    }

    void readsWhatPeopleType()
    {
        QFETCH(QString, typed);
        QFETCH(QString, meant);
        QCOMPARE(Endpoint::parse(typed).toString(), meant);
        QCOMPARE(Endpoint::parse(meant), Endpoint::parse(typed));
    }

    void refusesWhatIsNoAddress()
    {
        for (const char* typed :
             {"", ":80", "192.0.2", "192.0.2.256", "two words", "a:b:c", "[::1", "<b>x</b>"})
            QVERIFY2(mentions(refusalOf([&] { Endpoint::parse(typed); }), "not the name or address"), typed);
        for (const char* typed : {"attic:0", "attic:65536", "attic:-1", "[::1]:http"})
            QVERIFY2(mentions(refusalOf([&] { Endpoint::parse(typed); }), "not a port"), typed);
    }

    void theEnvironmentConfinesToLoopback()
    {
        qputenv("QUARTERS_BIND", "127.0.0.1");
        const Network network;
        const QList<QHostAddress> loopback{QHostAddress::LocalHost};
        QCOMPARE(network.ownAddresses(), loopback);
        QCOMPARE(network.discoveryTargets(), loopback);
        QVERIFY(network.reaches(QHostAddress("127.0.0.2")));
        QVERIFY(!network.looksUpNames());
        for (const char* elsewhere : {"192.0.2.7", "255.255.255.255", "2001:db8::7", "::ffff:192.0.2.7"}) {
            QVERIFY2(!network.reaches(QHostAddress(elsewhere)), elsewhere);
            QVERIFY2(!network.isOnOwnNetwork(QHostAddress(elsewhere)), elsewhere);
        }
    }

    void namesAreShortAndPlain()
    {
        QCOMPARE(plainName(" Zoë\n\tB\x1b[2J ", maxNameLength), "Zoë B[2J");
        QCOMPARE(plainName((QString(QChar(0x202e)) + "abc").toStdString(), maxNameLength), "abc");
        QCOMPARE(plainName("😀😀😀", 5), "😀😀");
        QCOMPARE(plainName("a\xff", 2), "a\ufffd");
        QCOMPARE(std::get<party::Signup>(withPlainWords(party::Signup{.name = "\x07"})).name, "Player 2");
    }
};

QUARTERS_TEST(AddressesTest)

} // namespace quarters::test

#include "AddressesTest.moc"
