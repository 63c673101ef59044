// The part of the network that LAN play may use, and the only place where sockets are opened.
#pragma once

#include "gamecore/base/Text.h"

#include <QHostAddress>
#include <QList>

#include <chrono>

class QTcpServer;
class QTcpSocket;
class QUdpSocket;

namespace quarters::lan {

struct Timing {
    std::chrono::milliseconds heartbeat{250};
    std::chrono::milliseconds silence{
        4000}; ///< A side that hears nothing for this long closes the connection.
    std::chrono::milliseconds search{1000}; ///< Between a guest's questions.
    /// For this long, a guest whose link has dropped calls again, and the host keeps its place.
    std::chrono::milliseconds absence{30'000};
};

class Network {
public:
    /// A host answers on the first of these that is free, so several can share a computer.
    static constexpr quint16 firstDiscoveryPort = 19761;
    static constexpr int discoveryPorts = 8;

    /// Confined to that address; if it is empty, to the one in QUARTERS_BIND; and if that is empty
    /// too, not at all. Throws a Refusal if it is not an address.
    explicit Network(const QString& bind = {}, Timing timing = {});

    const Timing& timing() const { return m_timing; }

    /// Where others can reach this computer, the most likely first.
    QList<QHostAddress> ownAddresses() const;
    bool reaches(const QHostAddress& address) const;
    Text outOfReach(const QString& host) const;
    /// Whether that address is this computer's or shares a network with it.
    bool isOnOwnNetwork(const QHostAddress& address) const;
    /// Asking a name server is traffic too, so on loopback no name is looked up.
    bool looksUpNames() const { return !m_address.isLoopback(); }
    /// Where a guest sends its question.
    QList<QHostAddress> discoveryTargets() const;

    // These throw a Refusal that names the cause. What they open belongs to the parent.
    QTcpServer* listen(quint16 port, QObject* parent) const;
    /// Connecting starts from the event loop, so the caller misses no signal.
    QTcpSocket* dial(const QHostAddress& address, quint16 port, QObject* parent) const;
    QUdpSocket* openForSending(QObject* parent) const;

    /// Where a host hears questions. Null if every discovery port is taken.
    QUdpSocket* openForQuestions(QObject* parent) const;

private:
    bool isConfined() const { return !m_address.isNull(); }
    QHostAddress datagramAddress() const;
    [[noreturn]] void refuseAddress(const QString& cause) const;

    QHostAddress m_address;
    Timing m_timing;
};

} // namespace quarters::lan
