#include "app/net/HostFinder.h"

#include "app/net/Names.h"

#include <QNetworkDatagram>
#include <QTimer>
#include <QUdpSocket>

#include <algorithm>

namespace quarters::lan {

HostFinder::HostFinder(const Network& network, QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_socket(network.openForSending(this))
{
    connect(m_socket, &QUdpSocket::readyRead, this, &HostFinder::readAnswer);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &HostFinder::ask);
    timer->start(network.timing().search);
    ask();
}

void HostFinder::ask()
{
    for (const QHostAddress& target : m_network.discoveryTargets()) {
        for (int index = 0; index < Network::discoveryPorts; ++index) {
            m_socket->writeDatagram(QByteArrayView(discoveryQuestion).toByteArray(), target,
                                    static_cast<quint16>(Network::firstDiscoveryPort + index));
        }
    }

    constexpr int maxMissed = 3; // Wireless networks lose broadcasts.
    for (FoundHost& host : m_hosts)
        ++host.questionsMissed;
    if (std::erase_if(m_hosts, [](const FoundHost& host) { return host.questionsMissed > maxMissed; }) > 0)
        emit changed();
}

void HostFinder::readAnswer()
{
    const QNetworkDatagram datagram = m_socket->receiveDatagram(maxDatagramBytes);
    auto heard = readAnnouncement(datagram.data().toStdString());
    if (!heard || heard->port == 0)
        return;
    heard->name = plainName(heard->name, maxNameLength);
    heard->presetName = plainName(heard->presetName, maxPresetNameLength);

    const auto known
        = std::ranges::find(m_hosts, heard->id, [](const FoundHost& host) { return host.announcement.id; });
    if (known != m_hosts.end()) {
        known->questionsMissed = 0;
        if (std::exchange(known->announcement, *heard) != *heard)
            emit changed();
    } else if (std::ssize(m_hosts) < maxHosts) {
        m_hosts.push_back({{datagram.senderAddress().toString(), heard->port}, *heard});
        emit changed();
    }
}

} // namespace quarters::lan
