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
    /// Messages that no tick of the match accounts for. Honest programs send about ten a second.
    static constexpr int maxChatterPerSecond = 200;

    /// Takes over a connected socket. A guest speaks that version, and a host answers in the guest's if it
    /// can.
    Connection(QTcpSocket* socket, int seat, int version, const GameList& games, const Timing& timing,
               QObject* parent);
    ~Connection() override;

    void send(const std::vector<Message>& messages);
    void tell(const std::vector<party::Message>& messages);
    /// Tells the other end why, and emits closed().
    void close(const Breach& breach);
    /// Says goodbye, and emits closed().
    void leave();

    bool isOpen() const { return m_isOpen; }
    /// Whether it closed because one side found fault with the other, so that their matches may differ.
    bool hasFailed() const { return m_hasFailed; }
    /// Whether it closed because the other end said goodbye.
    bool wasLeft() const { return m_wasLeft; }
    /// The other end's; 0 until it has said.
    int version() const { return m_reader.version(); }
    const Timing& timing() const { return m_timing; }
    /// The median of the last few.
    std::chrono::microseconds roundTrip() const;

signals:
    /// Both ends speak the same version of the protocol.
    void greeted();
    void received(const quarters::lan::Message& message);
    void told(const quarters::party::Message& message);
    void closed(const QString& cause);

private:
    void read();
    void greet();
    void handle(const Message& message);
    void handle(const party::Message& message);
    void countChatter(bool isPacedByTicks);
    void sendAll(const auto& messages);
    bool isWithARoom() const { return m_seat == guestSeat && m_version == roomProtocol; }
    void beat();
    void write(const std::string& bytes);
    void hangUp(std::optional<Bye::Reason> reason);
    void end(const QString& cause);
    std::uint32_t stamp() const;

    QTcpSocket* m_socket;
    StreamReader m_reader;
    int m_seat;
    int m_version;
    Timing m_timing;
    bool m_isOpen = true;
    bool m_hasFailed = false;
    bool m_wasLeft = false;
    bool m_isGreeted = false;
    bool m_hasSpoken = false;
    QTimer m_heartbeat;
    QElapsedTimer m_clock;
    QElapsedTimer m_lastHeard;
    RateLimit m_chatter{maxChatterPerSecond};
    std::deque<std::uint32_t> m_roundTrips;
};

} // namespace quarters::lan
