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
               QObject* parent = nullptr);

    const party::HostRoom& room() const { return m_room; }
    /// The host as a member of its own room.
    RoomClient& client() { return m_client; }

    /// Does what only the host can do.
    void change(const std::function<void(party::HostRoom&)>& action);
    /// Takes over the connection. The room is not full, and the names are plain.
    void admit(Connection* connection, party::Token token, const party::Signup& signup);
    void remove(party::MemberId guest);

signals:
    void guestRemoved(const QHostAddress& address, quarters::party::Token token);
    void guestGone(const QString& name, const QString& cause);
    /// A guest has taken in more of the match, or pressed something.
    void guestAdvanced();

private:
    void receiveOwn(const std::vector<party::Message>& messages);
    void receive(party::MemberId guest, const party::Message& message);
    void drop(party::MemberId guest, const QString& cause);
    void passTime();
    void deliver();

    party::HostRoom m_room;
    RoomClient m_client;
    std::map<party::MemberId, Connection*> m_guests;
    bool m_isHostIn = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_passedMs = 0;
};

} // namespace quarters::lan
