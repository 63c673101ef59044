#include "app/net/HostFinder.h"
#include "app/net/Names.h"
#include "tests/app/net/Trial.h"

#include <QNetworkProxy>
#include <QScopeGuard>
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
        QVERIFY(guest.isSeated() && host.isSeated());
        QVERIFY(guest.peer->session().plan().setup.rules == setupOf(lanGame(), rules).rules);
        QCOMPARE(guest.peer->name(hostSeat), "Hanna");
        QCOMPARE(host.peer->name(guestSeat), "Gus");
        QVERIFY(eventually([&] { return host.peer->roundTrip() > 0us; }));
        QVERIFY(playToTheEnd(host.peer, guest.peer));
        QVERIFY(playToTheEnd(host.peer, guest.peer));
    }

    void localhostIsJoinedByNameAndPastAnyProxy()
    {
        qputenv("QUARTERS_BIND", "127.0.0.1");
        const QTcpServer* proxy = Network().listen(0, this);
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", proxy->serverPort()});
        const auto restore = qScopeGuard([] { QNetworkProxy::setApplicationProxy({}); });
        QCOMPARE(proxy->proxy().type(), QNetworkProxy::NoProxy);
        const Hosting host;
        QVERIFY(Joining({"LocalHost", host.host.port()}).isSeated());
    }

    void worksOverIpv6()
    {
        qputenv("QUARTERS_BIND", "::1");
        if (!refusalOf([this] { delete Network().listen(0, this); }).empty())
            QSKIP("This computer has no IPv6 loopback address.");
        const Hosting host;
        QVERIFY(Joining(Endpoint::parse(host.endpoint().toString())).isSeated());
    }

    void joiningBeforeTheHostIsUpSaysSo()
    {
        QTcpSocket reserved; // Holds a port on which nobody listens.
        QVERIFY(reserved.bind(Network().ownAddresses().front()));
        const Joining guest({reserved.localAddress().toString(), reserved.localPort()});
        QVERIFY(guest.ending().contains("Nobody is hosting"));
    }

    void aThirdPlayerIsTurnedAwayUntilTheSeatIsFree()
    {
        Hosting host(unhurried, briefMatch);
        auto guest = std::make_unique<Joining>(host.endpoint());
        QVERIFY(guest->isSeated());
        QVERIFY(Joining(host.endpoint()).ending().contains("full"));
        QVERIFY(playToTheEnd(host.peer, guest->peer));

        guest.reset();
        QVERIFY(!host.ending().isEmpty());
        QVERIFY(Joining(host.endpoint()).isSeated());
    }

    void ofTwoWhoCallAtOnceOneGetsTheSeat()
    {
        const Hosting host;
        const Joining first(host.endpoint());
        const Joining second(host.endpoint());
        QVERIFY(first.isSeated() != second.isSeated());
        QVERIFY((first.cause + second.cause).contains("full"));
    }

    void anotherVersionIsToldSo()
    {
        const Hosting host;
        BareSocket newer(host.endpoint());
        newer.say(preamble(roomProtocol + 1));
        QVERIFY(newer.isTurnedAway());
        QVERIFY(newer.heard.toStdString().starts_with(preamble(roomProtocol)));
        QVERIFY(Joining(host.endpoint()).isSeated());

        QTcpServer* server = Network().listen(0, this);
        const Joining guest(endpointOf(server));
        BareSocket(server).say(preamble(roomProtocol + 1));
        QVERIFY(guest.ending().contains("different version"));
    }

    void aHostFromTheFirstReleaseIsCalledAgainForADuel()
    {
        const Hosting host;
        const Visiting spectator(host.asReleased.endpoint(), "Sue", 0);
        QVERIFY(spectator.ending().contains("needs a newer version"));
        const Joining guest(host.asReleased.endpoint(), unhurried, roomProtocol);
        QVERIFY(guest.isSeated() && host.isSeated());
    }

    void aGuestFromTheFirstReleaseIsOfferedNothingThatItLacks()
    {
        for (const char* rule :
             {"fixedSeed=7", "walls=[\"A.A\"]", "starts=[[3,3,\"up\"]]", "starts=[[3,3],[9,9],[12,3]]"}) {
            const Hosting host(unhurried, {rule});
            QVERIFY2(Joining(host.endpoint()).ending().contains("different version"), rule);
        }
        const Hosting host;
        const Visiting first(host.endpoint());
        QVERIFY(first.isIn());
        QVERIFY(Joining(host.endpoint()).ending().contains("different version"));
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

        const Joining guest(hosts[0].endpoint);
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
