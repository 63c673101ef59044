#include "app/net/Network.h"

#include "editor/shared/text/Translated.h"
#include "gamecore/base/Words.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <QUdpSocket>

#include <algorithm>
#include <memory>

namespace quarters::lan {

namespace {

struct Attachment {
    QNetworkInterface card;
    QNetworkAddressEntry entry;
};

/// This computer's addresses on the networks that are up: all, or only the one that is given.
QList<Attachment> attachments(const QHostAddress& only)
{
    QList<Attachment> found;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (card.flags().testFlag(QNetworkInterface::IsUp) && (only.isNull() || entry.ip() == only))
                found.push_back({card, entry});
        }
    }
    return found;
}

bool isIpv4(const QHostAddress& address)
{
    return address.protocol() == QAbstractSocket::IPv4Protocol;
}

/// Reaches every computer on that network. Null if it has no such address.
QHostAddress everybodyOn(const Attachment& attachment)
{
    if (!attachment.card.flags().testFlag(QNetworkInterface::CanBroadcast))
        return {};
    if (!isIpv4(attachment.entry.ip()))
        return QHostAddress("ff02::1%" + attachment.card.name());
    // The broadcast address is computed, because an address that was set by hand often comes without one.
    return QHostAddress(attachment.entry.ip().toIPv4Address() | ~attachment.entry.netmask().toIPv4Address());
}

/// A proxy from the environment would otherwise capture LAN addresses.
template <typename Socket>
std::unique_ptr<Socket> directSocket(QObject* parent)
{
    auto socket = std::make_unique<Socket>(parent);
    socket->setProxy(QNetworkProxy::NoProxy);
    return socket;
}

} // namespace

Network::Network(const QString& bind, Timing timing) : m_timing(timing)
{
    QString text = (bind.trimmed().isEmpty() ? qEnvironmentVariable("QUARTERS_BIND") : bind).trimmed();
    if (text.startsWith(u'[') && text.endsWith(u']'))
        text = text.sliced(1, text.size() - 2);
    if (text.compare(u"localhost", Qt::CaseInsensitive) == 0)
        m_address = QHostAddress::LocalHost;
    else if (!text.isEmpty() && !m_address.setAddress(text))
        throw Refusal(phrase("Lan", "\"%1\" is not an IP address.").arg(excerpt(text.toStdString())));
    if (m_address == QHostAddress::AnyIPv4 || m_address == QHostAddress::AnyIPv6)
        m_address.clear();
}

QList<QHostAddress> Network::ownAddresses() const
{
    if (isConfined())
        return {m_address};
    QList<QHostAddress> addresses;
    for (const auto& [card, entry] : attachments({})) {
        // A link-local IPv6 address means nothing without the name of the guest's own network card.
        if (!entry.ip().isLoopback() && !entry.isTemporary()
            && (isIpv4(entry.ip()) || !entry.ip().isLinkLocal()))
            addresses.push_back(entry.ip());
    }
    std::ranges::stable_partition(addresses, isIpv4);
    return addresses.isEmpty() ? QList{QHostAddress(QHostAddress::LocalHost)} : addresses;
}

bool Network::reaches(const QHostAddress& address) const
{
    return !isConfined()
        || (address.protocol() == m_address.protocol() && (address.isLoopback() || !m_address.isLoopback()));
}

Text Network::outOfReach(const QString& host) const
{
    return phrase("Lan", "%1 is out of reach, because LAN play is confined to %2.")
        .arg(literal(host))
        .arg(literal(m_address.toString()));
}

bool Network::isOnOwnNetwork(const QHostAddress& address) const
{
    if (address.isLoopback() || m_address.isLoopback())
        return address.isLoopback();
    return std::ranges::any_of(attachments(m_address), [&](const Attachment& own) {
        return address.isInSubnet(own.entry.ip(), own.entry.prefixLength());
    });
}

QList<QHostAddress> Network::discoveryTargets() const
{
    QList<QHostAddress> targets;
    for (const Attachment& attachment : attachments(m_address)) {
        const QHostAddress target = everybodyOn(attachment);
        if (!target.isNull() && (isConfined() || isIpv4(target)) && !targets.contains(target))
            targets.push_back(target);
    }
    if (targets.isEmpty())
        targets.push_back(isConfined() ? m_address : QHostAddress(QHostAddress::LocalHost));
    return targets;
}

QTcpServer* Network::listen(quint16 port, QObject* parent) const
{
    auto server = directSocket<QTcpServer>(parent);
    if (server->listen(isConfined() ? m_address : QHostAddress(QHostAddress::Any), port))
        return server.release();
    if (server->serverError() == QAbstractSocket::AddressInUseError)
        throw Refusal(phrase("Lan", "Port %1 is already in use on this computer.").arg(std::to_string(port)));
    refuseAddress(server->errorString());
}

QTcpSocket* Network::dial(const QHostAddress& address, quint16 port, QObject* parent) const
{
    if (!reaches(address))
        throw Refusal(outOfReach(address.toString()));
    auto socket = directSocket<QTcpSocket>(parent);
    if (isConfined() && !socket->bind(m_address))
        refuseAddress(socket->errorString());
    QTimer::singleShot(0, socket.get(),
                       [opened = socket.get(), address, port] { opened->connectToHost(address, port); });
    return socket.release();
}

QUdpSocket* Network::openForSending(QObject* parent) const
{
    auto socket = directSocket<QUdpSocket>(parent);
    if (!socket->bind(datagramAddress()))
        refuseAddress(socket->errorString());
    return socket.release();
}

QUdpSocket* Network::openForQuestions(QObject* parent) const
{
    // Unix gives broadcasts only to a socket that is bound to their address, or to none. Windows
    // refuses that, and gives them to one that is bound to the card's own.
    const QHostAddress everybody = isConfined() ? discoveryTargets().front() : datagramAddress();
    for (const QHostAddress& address : {everybody, datagramAddress()}) {
        for (int index = 0; index < discoveryPorts; ++index) {
            auto socket = directSocket<QUdpSocket>(parent);
            if (socket->bind(address, static_cast<quint16>(firstDiscoveryPort + index),
                             QUdpSocket::DontShareAddress))
                return socket.release();
        }
    }
    return nullptr;
}

QHostAddress Network::datagramAddress() const
{
    return isConfined() ? m_address : QHostAddress(QHostAddress::AnyIPv4);
}

void Network::refuseAddress(const QString& cause) const
{
    throw Refusal(phrase("Lan", "The network cannot be used at %1: %2")
                      .arg(literal(datagramAddress().toString()))
                      .arg(literal(cause)));
}

} // namespace quarters::lan
