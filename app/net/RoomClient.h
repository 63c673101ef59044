// One member's end of a room: a MemberRoom, joined to a guest's connection or directly to the host's
// RoomServer.
#pragma once

#include "gamecore/party/MemberRoom.h"

#include <QObject>

namespace quarters::lan {

class Connection;

/// Deleting it leaves the room. From one of its own signals, use deleteLater().
class RoomClient : public QObject {
    Q_OBJECT
public:
    using Sender = std::function<void(const std::vector<party::Message>&)>;

    /// For the host.
    RoomClient(party::MemberRoom room, Sender send, QObject* parent);
    /// For a guest. It takes over the connection.
    RoomClient(party::MemberRoom room, Connection* connection, QObject* parent);

    const party::MemberRoom& room() const { return m_room; }
    bool isConnected() const { return m_cause.isEmpty(); }
    /// Why it is no longer connected.
    const QString& cause() const { return m_cause; }

    void receive(const party::Message& message);
    /// Does something in the room, and sends what follows from it.
    void act(const std::function<void(party::MemberRoom&)>& action);
    /// Sends the messages that are waiting.
    void flush() { m_send(m_room.takeOutgoing()); }
    /// As act(), in the match, if one is under way.
    void play(const std::function<void(party::MemberMatch&)>& action);

signals:
    /// The choice, the roster or this member's readiness has changed.
    void changed();
    void memberArrived(const QString& name);
    void matchBegan();
    /// The host has confirmed further ticks.
    void matchAdvanced();
    /// The match has a result, or was broken off.
    void matchEnded();
    void ended(const QString& cause);

private:
    void announceArrivals(const party::Roster& next);
    void end(const QString& cause);
    party::MemberRoom m_room;
    Sender m_send;
    Connection* m_connection = nullptr;
    QString m_cause;
};

} // namespace quarters::lan
