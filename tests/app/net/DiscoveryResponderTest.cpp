// Discovery as a guest's firewall sees it.
#include "tests/app/net/Loopback.h"

#include <QNetworkDatagram>
#include <QUdpSocket>

#include <list>

namespace quarters::test {

using namespace lan;

class DiscoveryResponderTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareLanTest(); }

    void eachHostOfAComputerAnswersFromWhereItWasAsked()
    {
        std::list<Hosting> hosts;
        for (int index = 0; index < Network::discoveryPorts; ++index)
            hosts.emplace_back();

        const Network network;
        const QHostAddress address = network.discoveryTargets().front();
        QUdpSocket* guest = network.openForSending(this);
        quint16 port = Network::firstDiscoveryPort;
        for (const Hosting& hosting : hosts) {
            guest->writeDatagram(QByteArrayView(discoveryQuestion).toByteArray(), address, port);
            QVERIFY(eventually([&] { return guest->hasPendingDatagrams(); }));
            const QNetworkDatagram answer = guest->receiveDatagram();
            QCOMPARE(answer.senderAddress(), address);
            QCOMPARE(answer.senderPort(), port++);
            QCOMPARE(readAnnouncement(answer.data().toStdString()).value().port, hosting.host.port());
        }
    }

    void aHostBeyondThePortsCanStillBeJoined()
    {
        const std::list<Hosting> earlier(Network::discoveryPorts);
        const Hosting host;
        QVERIFY(Joining(host.endpoint()).isIn());
    }
};

QUARTERS_TEST(DiscoveryResponderTest)

} // namespace quarters::test

#include "DiscoveryResponderTest.moc"
