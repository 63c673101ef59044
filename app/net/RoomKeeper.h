// A room joined to its guests' connections and to a clock.
#pragma once

#include "app/net/Attendance.h"
#include "app/net/Connection.h"
#include "gamecore/party/Room.h"

#include <QElapsedTimer>
#include <QTimer>

namespace quarters::lan {

class RoomKeeper : public QObject {
    Q_OBJECT
public:
    /// The plan has no problems.
    RoomKeeper(const MatchPlan& plan, party::Room::Seats seats, party::Visit::Introduction introduce,
               QObject* parent = nullptr);

    const party::Room& room() const { return m_room; }
    /// The host's own part in it.
    Attendance& attendance() { return m_attendance; }

    /// Does what only the host can do.
    void change(const std::function<void(party::Room&)>& action);
    /// Takes over the connection. The room is not full.
    void admit(Connection* connection, const party::Wish& wish);
    void remove(party::MemberId guest);

signals:
    void guestGone(const QString& name, const QString& cause);
    /// A guest has taken in more of the match, or pressed something.
    void guestAdvanced();

private:
    void receiveOwn(const std::vector<party::Message>& messages);
    void receive(party::MemberId guest, const party::Message& message);
    void part(party::MemberId guest, const QString& cause);
    void passTime();
    void deliver();

    party::Room m_room;
    Attendance m_attendance;
    std::map<party::MemberId, Connection*> m_guests;
    bool m_isHostIn = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_passedMs = 0;
};

} // namespace quarters::lan
