// Hosts a room on the network: listens, answers those who search, and hands callers to the RoomServer.
#pragma once

#include "app/net/DiscoveryResponder.h"
#include "app/net/Endpoint.h"
#include "app/net/RoomServer.h"

namespace quarters::lan {

class Host : public QObject {
    Q_OBJECT

public:
    /// Callers who have not said yet who they are. One more displaces the oldest, so idle ones cannot keep a
    /// guest out.
    static constexpr int maxCallers = 16;

    /// Port 0 picks a free one. Throws a Refusal if the plan has problems or the port cannot be had.
    Host(const Network& network, GameList games, const MatchPlan& plan, party::HostRoom::Seats seats,
         party::MemberRoom::SignupSource signUp, quint16 port, QObject* parent = nullptr);

    RoomServer& server() { return m_roomServer; }
    quint16 port() const;
    QList<Endpoint> endpoints() const;

signals:
    void otherVersionRefused(const QString& cause);

private:
    bool isFull() const { return m_roomServer.room().guestCount() == party::maxGuests; }
    Announcement announcement() const;

    void answer(QTcpSocket* socket);
    void greet(Connection* caller);
    void admit(Connection* caller, const party::Message& message);
    void dismiss(Connection* caller);

    Network m_network;
    GameList m_games;
    RoomServer m_roomServer;
    QTcpServer* m_listener;
    std::uint64_t m_id;
    QList<Connection*> m_callers;
    RateLimit m_refusalNotices{1};
};

} // namespace quarters::lan
