// Being in a room, as a guest or as its host: a Visit joined to whatever carries its messages.
#pragma once

#include "gamecore/party/Visit.h"

#include <QObject>

namespace quarters::lan {

class Connection;

/// Deleting it leaves the room. From one of its own signals, use deleteLater().
class Attendance : public QObject {
    Q_OBJECT
public:
    using Carrier = std::function<void(const std::vector<party::Message>&)>;

    /// The host's own.
    Attendance(party::Visit visit, Carrier carry, QObject* parent);
    /// A guest's. It takes over the connection.
    Attendance(party::Visit visit, Connection* connection, QObject* parent);

    const party::Visit& visit() const { return m_visit; }
    bool isConnected() const { return m_cause.isEmpty(); }
    /// Why it is no longer connected.
    const QString& cause() const { return m_cause; }

    void hear(const party::Message& message);
    /// Does something in the room, and sends what follows from it.
    void act(const std::function<void(party::Visit&)>& action);
    /// Sends what the visit has to say.
    void speak() { m_carry(m_visit.takeOutgoing()); }
    /// As act(), in the match, if one is under way.
    void play(const std::function<void(party::Follower&)>& action);

signals:
    /// The choice, the roster, or whether this member is ready.
    void changed();
    void matchBegan();
    /// The host has confirmed further ticks.
    void matchAdvanced();
    /// With a result, or broken off.
    void matchEnded();
    void ended(const QString& cause);

private:
    party::Visit m_visit;
    Carrier m_carry;
    Connection* m_connection = nullptr;
    QString m_cause;
};

} // namespace quarters::lan
