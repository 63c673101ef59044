// Messages over one TCP socket, with a heartbeat, and with a cap on all that the other end could
// make it hold.
#pragma once

#include "app/net/Network.h"
#include "app/net/RateLimit.h"
#include "app/wire/LanStream.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

namespace quarters::lan {

class Connection : public QObject {
    Q_OBJECT

public:
    /// The limit on messages whose rate the ticks of the match do not bound. Quarters sends about ten a
    /// second.
    static constexpr int maxUnpacedPerSecond = 200;

    /// Takes over a connected socket. The guest has to send first.
    Connection(QTcpSocket* socket, Side side, const GameList& games, const Timing& timing, QObject* parent);
    ~Connection() override;

    void send(const std::vector<party::Message>& messages);
    /// Tells the other end why, and emits closed().
    void close(const ConnectionError& error);

    const QHostAddress& peer() const { return m_peer; }
    bool isOpen() const { return m_isOpen; }
    /// The reason that either side gave for closing. Nothing while it is open, and if the link was lost.
    std::optional<Bye::Reason> closeReason() const { return m_closeReason; }
    /// Whether it has ended by silence or by a failure of the network, which may pass.
    bool hasDropped() const
    {
        return !m_isOpen && m_closeReason.value_or(Bye::Reason::Stalled) == Bye::Reason::Stalled;
    }
    /// The median of the last few measurements.
    std::chrono::microseconds roundTrip() const;

signals:
    void received(const quarters::party::Message& message);
    void closed(const QString& cause);

private:
    void read();
    void handle(const party::Message& message);
    void handle(const party::Ping& ping);
    void beat();
    void write(const std::string& bytes);
    void hangUp(std::optional<Bye::Reason> reason);
    void end(std::optional<Bye::Reason> reason, const QString& cause);
    std::uint32_t stamp() const;

    QTcpSocket* m_socket;
    QHostAddress m_peer;
    StreamReader m_reader;
    Side m_side;
    Timing m_timing;
    bool m_isOpen = true;
    std::optional<Bye::Reason> m_closeReason;
    bool m_hasSpoken = false;
    QTimer m_heartbeat;
    QElapsedTimer m_clock;
    QElapsedTimer m_lastHeard;
    RateLimit m_unpaced{maxUnpacedPerSecond};
    std::deque<std::uint32_t> m_roundTrips;
};

} // namespace quarters::lan
