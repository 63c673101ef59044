// Offers a match: listens, answers those who search, and gives the one free seat to the first
// caller that accepts the offer. It goes on listening after that, to tell others that it is full.
#pragma once

#include "app/net/Beacon.h"
#include "app/net/Endpoint.h"
#include "app/net/Peer.h"

#include <QPointer>

namespace quarters::lan {

class Host : public QObject {
    Q_OBJECT

public:
    /// Callers without a seat yet. One more displaces the oldest, so idle ones cannot keep a guest out.
    static constexpr int maxCallers = 16;

    /// The host sits in the plan's first seat. Port 0 picks a free one. Throws a Refusal if the
    /// plan is not for two or the port cannot be had.
    Host(const Network& network, const MatchPlan& plan, const QString& name, quint16 port,
         QObject* parent = nullptr);

    /// For those who call from now on.
    void setName(const QString& name);

    quint16 port() const;
    QList<Endpoint> endpoints() const;

signals:
    /// The peer is this object's child. Once it has ended, the seat is free again.
    void guestJoined(quarters::lan::Peer* peer);

private:
    bool isFull() const { return m_guest && m_guest->isConnected(); }
    void answer(QTcpSocket* socket);
    void seat(Connection* caller, const Message& message);
    void dismiss(Connection* caller);

    Network m_network;
    Offer m_offer;
    std::uint64_t m_seed;
    QTcpServer* m_server = nullptr;
    QList<Connection*> m_callers;
    QPointer<Peer> m_guest;
};

} // namespace quarters::lan
