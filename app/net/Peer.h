// The other player, once both have their seats: a lockstep session joined to its connection.
#pragma once

#include "app/net/Connection.h"
#include "gamecore/match/LockstepSession.h"

#include <functional>

namespace quarters::lan {

/// Deleting it leaves the game. From one of its own signals, use deleteLater().
class Peer : public QObject {
    Q_OBJECT

public:
    /// Takes over the connection.
    Peer(Connection* connection, Session session, QObject* parent);

    const Session& session() const { return m_session; }
    QString name(int seat) const { return QString::fromStdString(m_session.name(seat)); }
    bool isConnected() const { return m_connection->isOpen(); }
    std::chrono::microseconds roundTrip() const { return m_connection->roundTrip(); }

    void sayReady();
    /// Does something in the match, if one is under way, and sends what follows from it.
    void play(const std::function<void(Lockstep&)>& action);
    /// Says goodbye. ended() follows once the other side has taken in all that came before.
    void leave() { m_connection->send({Bye{}}); }
    /// Gives up the match under way. ended() follows when the result is agreed, or else after as long as
    /// the other side may be silent.
    void resignAndLeave();

signals:
    void matchStarted();
    /// Both sides agree on the result, or it was certain when the other side went.
    void matchFinished();
    /// A message has been taken in.
    void heard();
    void ended(const QString& cause);

private:
    void update(const std::function<void()>& change);
    void end(const QString& cause);

    Connection* m_connection;
    Session m_session;
};

} // namespace quarters::lan
