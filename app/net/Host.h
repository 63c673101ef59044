// The door of a room: listens, answers those who search, and lets callers in. A caller from the first release
// gets a duel with the host instead, if nobody else is there, and the room is shut while that lasts.
#pragma once

#include "app/net/Beacon.h"
#include "app/net/Endpoint.h"
#include "app/net/Peer.h"
#include "app/net/RoomKeeper.h"

#include <QPointer>

namespace quarters::lan {

class Host : public QObject {
    Q_OBJECT

public:
    /// Callers who have not said yet who they are. One more displaces the oldest, so idle ones cannot keep a
    /// guest out.
    static constexpr int maxCallers = 16;

    /// Port 0 picks a free one. Throws a Refusal if the plan has problems or the port cannot be had.
    Host(const Network& network, GameList games, const MatchPlan& plan, party::Room::Seats seats,
         party::Visit::Introduction introduce, quint16 port, QObject* parent = nullptr);

    RoomKeeper& keeper() { return m_keeper; }
    quint16 port() const;
    QList<Endpoint> endpoints() const;

signals:
    /// The peer is this object's child. Once it has ended, the room is open again.
    void duelBegan(quarters::lan::Peer* peer);
    void olderGuestTurnedAway();

private:
    bool isInADuel() const { return m_duel && m_duel->isConnected(); }
    bool isFull() const { return isInADuel() || m_keeper.room().guestCount() == party::maxGuests; }
    /// Nothing if the first release could not play what is going on here.
    std::optional<Offer> duelOffer() const;
    Announcement announcement() const;

    void answer(QTcpSocket* socket);
    void greet(Connection* caller);
    void admit(Connection* caller, const party::Message& message);
    void beginDuel(Connection* caller, const Offer& offer, const Message& message);
    void dismiss(Connection* caller);

    Network m_network;
    GameList m_games;
    RoomKeeper m_keeper;
    QTcpServer* m_server = nullptr;
    std::uint64_t m_id;
    QList<Connection*> m_callers;
    QPointer<Peer> m_duel;
};

} // namespace quarters::lan
