// The host's end of a room: a HostRoom, joined to the guests' connections and to a clock.
#pragma once

#include "app/net/Connection.h"
#include "app/net/RoomClient.h"
#include "gamecore/party/HostRoom.h"

#include <QElapsedTimer>
#include <QTimer>

namespace quarters::lan {

class RoomServer : public QObject {
    Q_OBJECT
public:
    /// The plan has no problems.
    RoomServer(const MatchPlan& plan, party::HostRoom::Seats seats, party::MemberRoom::SignupSource signUp,
               const Timing& timing);

    const party::HostRoom& room() const { return m_room; }
    /// The host as a member of its own room.
    RoomClient& client() { return m_client; }

    /// Does what only the host can do.
    void change(const std::function<void(party::HostRoom&)>& action);
    void changeProgramme(const std::function<void(party::Programme&)>& action);
    /// Takes over the connection. The room is not full, and the names are plain.
    void admit(Connection* connection, party::Token token, const party::Signup& signup);
    /// Takes over the connection, and closes it unless the ticket is a guest's.
    void takeBack(Connection* connection, const party::Return& request);
    void remove(party::MemberId guest);
    bool isAnyGuestAway() const;

    /// A level that a guest has offered, and the host has not answered.
    std::optional<IncomingOffers::Waiting> waitingOffer() const { return m_offers.waiting(); }
    /// A level that is accepted becomes the room's choice when it has arrived.
    void answerWaitingOffer(bool accepts);

signals:
    void guestRemoved(const QHostAddress& address, quarters::party::Token token);
    void guestGone(const QString& name, const QString& cause);
    void offersChanged();
    /// A guest has taken in more of the match, or pressed something.
    void guestAdvanced();

private:
    struct Guest {
        Connection* connection = nullptr; ///< Null while it is away.
        party::Ticket ticket;
        QHostAddress address;
        QString causeOfDrop;
    };

    void use(party::MemberId guest, Connection* connection);
    void handleClose(party::MemberId guest, const QString& cause);
    void hangUp(party::MemberId guest, const ConnectionError& error);
    void receiveOwn(const std::vector<party::Message>& messages);
    void receive(party::MemberId guest, const party::Message& message);
    void drop(party::MemberId guest, party::Departure departure, const QString& cause);
    void passTime();
    void deliver();

    party::HostRoom m_room;
    RoomClient m_client;
    std::map<party::MemberId, Guest> m_guests;
    IncomingOffers m_offers;
    bool m_isHostIn = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_passedMs = 0;
};

} // namespace quarters::lan
