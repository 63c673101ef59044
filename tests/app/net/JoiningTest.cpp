#include "app/net/HostFinder.h"
#include "app/net/Names.h"
#include "tests/app/net/Loopback.h"

#include <QNetworkProxy>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QUdpSocket>

namespace quarters::test {

using namespace lan;

class JoiningTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareLanTest(); }

    void theGuestPlaysTheHostsRulesAndARematch()
    {
        const std::vector<std::string> rules{"width=9", "roundsToWin=1", "walls=[\"#.##\"]"};
        const Hosting host(unhurried, rules);
        const Joining guest(host.endpoint());
        QVERIFY(guest.isIn() && host.seesMembers(2));
        QCOMPARE(guest.room().roster().members.front().name, "Hanna");
        QCOMPARE(host.room().roster().members.back().name, "Gus");
        QVERIFY(eventually([&] { return host.room().roster().members.back().roundTripMs > 0; }));
        QVERIFY(playToTheEnd(host, guest));
        QVERIFY(guest.match().begin().plan.setup.rules == setupOf(lanGame(), rules).rules);
        QVERIFY(playToTheEnd(host, guest));
    }

    void localhostIsJoinedByNameAndPastAnyProxy()
    {
        qputenv("QUARTERS_BIND", "127.0.0.1");
        const QTcpServer* proxy = Network().listen(0, this);
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", proxy->serverPort()});
        const auto restore = qScopeGuard([] { QNetworkProxy::setApplicationProxy({}); });
        QCOMPARE(proxy->proxy().type(), QNetworkProxy::NoProxy);
        const Hosting host;
        QVERIFY(Joining({"LocalHost", host.host.port()}).isIn());
    }

    void worksOverIpv6()
    {
        qputenv("QUARTERS_BIND", "::1");
        if (!refusalOf([this] { delete Network().listen(0, this); }).empty())
            QSKIP("This computer has no IPv6 loopback address.");
        const Hosting host;
        QVERIFY(Joining(Endpoint::parse(host.endpoint().toString())).isIn());
    }

    void joiningBeforeTheHostIsUpSaysSo()
    {
        QTcpSocket reserved; // Holds a port on which nobody listens.
        QVERIFY(reserved.bind(Network().ownAddresses().front()));
        const Joining guest({reserved.localAddress().toString(), reserved.localPort()});
        QVERIFY(guest.ending().contains("Nobody is hosting"));
    }

    void aFullRoomSaysSoUntilAPlaceIsFree()
    {
        const Hosting host;
        std::list<Joining> guests = guestsOf(host, party::maxGuests);
        QVERIFY(host.seesMembers(party::maxGuests + 1));
        QVERIFY(Joining(host.endpoint()).ending().contains("full"));

        guests.pop_back();
        QVERIFY(host.ending().contains("has left"));
        QVERIFY(Joining(host.endpoint()).isIn());
    }

    void ofTwoWhoCallAtOnceOneGetsTheLastPlace()
    {
        const Hosting host;
        const std::list<Joining> guests = guestsOf(host, party::maxGuests - 1);
        QVERIFY(host.seesMembers(party::maxGuests));
        const Joining first(host.endpoint());
        const Joining second(host.endpoint());
        QVERIFY(first.isIn() != second.isIn());
        QVERIFY((first.cause + second.cause).contains("full"));
    }

    void anotherVersionIsRefusedWithBothNumbers_data()
    {
        QTest::addColumn<int>("version");
        QTest::newRow("older") << protocolVersion - 1;
        QTest::newRow("newer") << protocolVersion + 1;
    }

    void anotherVersionIsRefusedWithBothNumbers()
    {
        QFETCH(const int, version);
        const QString both = QStringLiteral("protocol %1, and this one speaks protocol %2")
                                 .arg(version)
                                 .arg(protocolVersion);
        const Hosting host;
        const QSignalSpy refusals(&host.host, &Host::otherVersionRefused);
        BareSocket other(host.endpoint());
        other.say(preamble(version));
        QVERIFY(other.isTurnedAway());
        QVERIFY(other.heard.toStdString().starts_with(preamble()));
        QVERIFY(refusals.at(0).at(0).toString().contains(both));
        QVERIFY(Joining(host.endpoint()).isIn());

        QTcpServer* server = Network().listen(0, this);
        const Joining guest(endpointOf(server));
        BareSocket(server).say(preamble(version));
        QVERIFY2(guest.ending().contains(both), qPrintable(guest.cause));
    }

    void hostsAreFoundWhileTheyAreThere()
    {
        auto first = std::make_unique<Hosting>();
        const HostFinder finder(Network({}, unhurried));
        const auto& hosts = finder.hosts();
        QVERIFY(eventually([&] { return hosts.size() == 1; }));
        QCOMPARE(hosts[0].endpoint, first->endpoint());
        QCOMPARE(hosts[0].announcement.name, "Hanna");
        QCOMPARE(hosts[0].announcement.presetName, "Trial");
        QVERIFY(hosts[0].isOpen());

        const std::list<Joining> guests = guestsOf(*first, party::maxGuests);
        QVERIFY(eventually([&] { return hosts.size() == 1 && hosts[0].announcement.isFull; }));
        const Hosting second(unhurried, {}, "Hugo");
        QVERIFY(eventually([&] { return hosts.size() == 2; }));
        first.reset();
        QVERIFY(eventually([&] { return hosts.size() == 1 && hosts[0].announcement.name == "Hugo"; }));
    }

    void madeUpHostsAreLimitedInNumberAndName()
    {
        const std::unique_ptr<QUdpSocket> liar(Network().openForQuestions(nullptr));
        const HostFinder finder(Network({}, {.search = 120s}));
        QVERIFY(eventually([&] { return liar->hasPendingDatagrams(); }));
        QHostAddress asker;
        quint16 port = 0;
        liar->readDatagram(nullptr, 0, &asker, &port);
        const auto announce = [&](std::uint64_t id, const std::string& name) {
            liar->writeDatagram(
                QByteArray::fromStdString(writeAnnouncement({.id = id, .port = 1, .name = name})), asker,
                port);
        };
        liar->writeDatagram("nonsense", asker, port);
        for (int id = 0; id < 2 * HostFinder::maxHosts; ++id)
            announce(id, std::string(200, 'x'));
        announce(0, "Last");
        QVERIFY(eventually(
            [&] { return !finder.hosts().empty() && finder.hosts()[0].announcement.name == "Last"; }));
        QCOMPARE(std::ssize(finder.hosts()), HostFinder::maxHosts);
        QCOMPARE(std::ssize(finder.hosts()[1].announcement.name), maxNameLength);
    }
};

QUARTERS_TEST(JoiningTest)

} // namespace quarters::test

#include "JoiningTest.moc"
