// Messages over one TCP socket, with a heartbeat, and with a cap on all that the other end could
// make it hold.
#pragma once

#include "app/formats/LanStream.h"
#include "app/net/Network.h"
#include "app/net/RateLimit.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

namespace quarters::lan {

class Connection : public QObject {
    Q_OBJECT

public:
    /// Messages that no tick of the match accounts for. Honest programs send about ten a second.
    static constexpr int maxChatterPerSecond = 200;

    /// Takes over a connected socket.
    Connection(QTcpSocket* socket, int seat, const GameList& games, const Timing& timing, QObject* parent);
    ~Connection() override;

    void send(const std::vector<Message>& messages);
    /// Tells the other end why, and emits closed().
    void close(const Breach& breach);
    /// Says goodbye, and emits closed().
    void leave();

    bool isOpen() const { return m_isOpen; }
    /// Whether it closed because one side found fault with the other, so that their matches may differ.
    bool hasFailed() const { return m_hasFailed; }
    const Timing& timing() const { return m_timing; }
    /// The median of the last few.
    std::chrono::microseconds roundTrip() const;

signals:
    /// The other end speaks this version of the protocol.
    void greeted();
    void received(const quarters::lan::Message& message);
    void closed(const QString& cause);

private:
    void read();
    void handle(const Message& message);
    void beat();
    void write(const std::string& bytes);
    void hangUp(std::optional<Bye::Reason> reason);
    void end(const QString& cause);
    std::uint32_t stamp() const;

    QTcpSocket* m_socket;
    StreamReader m_reader;
    Timing m_timing;
    bool m_isOpen = true;
    bool m_hasFailed = false;
    bool m_isGreeted = false;
    bool m_hasSpoken = false;
    QTimer m_heartbeat;
    QElapsedTimer m_clock;
    QElapsedTimer m_lastHeard;
    RateLimit m_chatter{maxChatterPerSecond};
    std::deque<std::uint32_t> m_roundTrips;
};

} // namespace quarters::lan
