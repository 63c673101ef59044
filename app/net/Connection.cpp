#include "app/net/Connection.h"

#include "editor/shared/text/Translated.h"

#include <QTcpSocket>

#include <algorithm>

namespace quarters::lan {

namespace {

constexpr qint64 readBufferBytes = qint64{64} * 1024;
constexpr qint64 maxUnsentBytes = 2 * maxHostMessageBytes;
constexpr std::size_t roundTripsKept = 7;

/// A socket that listens for both IP versions reports IPv4 peers as IPv6 addresses, which are in no IPv4
/// network.
QHostAddress peerOf(const QTcpSocket& socket)
{
    bool isIpv4 = false;
    const QHostAddress ipv4(socket.peerAddress().toIPv4Address(&isIpv4));
    return isIpv4 ? ipv4 : socket.peerAddress();
}

bool isPacedByTicks(const party::Message& message)
{
    return std::holds_alternative<party::Presses>(message) || std::holds_alternative<party::Seen>(message)
        || std::holds_alternative<party::Played>(message) || std::holds_alternative<party::Check>(message);
}

} // namespace

Connection::Connection(QTcpSocket* socket, Side side, const GameList& games, const Timing& timing,
                       QObject* parent)
    : QObject(parent)
    , m_socket(socket)
    , m_peer(peerOf(*socket))
    , m_reader(games, side)
    , m_side(side)
    , m_timing(timing)
{
    socket->setParent(this);
    socket->setReadBufferSize(readBufferBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
    // Queued, so that a failed write does not cut short the messages that have already arrived.
    connect(
        socket, &QTcpSocket::disconnected, this,
        [this] {
            end(std::nullopt,
                m_side == Side::Guest ? tr("The connection to the host was lost.")
                                      : tr("The connection to the other player was lost."));
        },
        Qt::QueuedConnection);
    connect(&m_heartbeat, &QTimer::timeout, this, &Connection::beat);
    m_heartbeat.start(timing.heartbeat);
    m_clock.start();
    m_lastHeard.start();
}

Connection::~Connection()
{
    hangUp(Bye::Reason::Left);
}

void Connection::send(const std::vector<party::Message>& messages)
{
    if (!m_isOpen || messages.empty())
        return;
    std::string bytes;
    for (const party::Message& message : messages)
        bytes += framed(message);
    write(bytes);
    if (m_socket->bytesToWrite() > maxUnsentBytes)
        close(ConnectionError::tooMuch());
}

void Connection::close(const ConnectionError& error)
{
    if (!m_isOpen)
        return;
    m_closeReason = error.reason();
    end(error.reason(), translated(error.problems()));
}

std::chrono::microseconds Connection::roundTrip() const
{
    std::vector sorted(m_roundTrips.begin(), m_roundTrips.end());
    std::ranges::sort(sorted);
    return std::chrono::microseconds(sorted.empty() ? 0 : sorted[(sorted.size() - 1) / 2]);
}

void Connection::read()
{
    if (!m_isOpen)
        return;
    m_reader.append(m_socket->readAll().toStdString());
    try {
        while (m_isOpen) {
            const std::optional<party::Message> message = m_reader.next();
            if (!message)
                break;
            handle(*message);
        }
    } catch (const ConnectionError& error) {
        close(error);
    }
}

void Connection::handle(const party::Message& message)
{
    m_lastHeard.restart();
    if (!isPacedByTicks(message) && !m_unpaced.take())
        throw ConnectionError::tooMuch();
    if (const auto* bye = std::get_if<Bye>(&message)) {
        m_closeReason = bye->reason;
        end(std::nullopt,
            bye->reason == Bye::Reason::Left && m_side == Side::Guest
                ? tr("The host has closed the room.")
                : translated(ConnectionError::explained(bye->reason)));
    } else if (const auto* ping = std::get_if<party::Ping>(&message)) {
        handle(*ping);
    } else {
        emit received(message);
    }
}

void Connection::handle(const party::Ping& ping)
{
    if (!ping.isEcho) {
        send({party::Ping{ping.stamp, true}});
        return;
    }
    m_roundTrips.push_back(stamp() - ping.stamp);
    if (m_roundTrips.size() > roundTripsKept)
        m_roundTrips.pop_front();
}

void Connection::beat()
{
    // If this side was the one that stalled, the other's heartbeats or its goodbye are still waiting.
    m_socket->waitForReadyRead(0);
    if (m_lastHeard.hasExpired(m_timing.silence.count()))
        end(Bye::Reason::Stalled,
            m_side == Side::Guest ? tr("The host has stopped answering.")
                                  : tr("The other computer has stopped answering."));
    else if (m_reader.hasPreamble())
        send({party::Ping{stamp()}});
}

void Connection::write(const std::string& bytes)
{
    if (m_socket->state() != QAbstractSocket::ConnectedState)
        return;
    m_socket->write(QByteArray::fromStdString(std::exchange(m_hasSpoken, true) ? bytes : preamble() + bytes));
    m_socket->flush();
}

void Connection::hangUp(std::optional<Bye::Reason> reason)
{
    if (!std::exchange(m_isOpen, false))
        return;
    m_heartbeat.stop();
    // A program that is not Quarters is sent nothing. Another version needs our preamble to say what differs.
    if (reason && (m_reader.hasPreamble() || reason == Bye::Reason::OtherVersion))
        write(framed(Bye{*reason}));
    m_socket->disconnect(this);
    m_socket->abort();
}

/// The other side is sent the reason, if there is one.
void Connection::end(std::optional<Bye::Reason> reason, const QString& cause)
{
    if (!m_isOpen)
        return;
    hangUp(reason);
    emit closed(cause);
}

std::uint32_t Connection::stamp() const
{
    return static_cast<std::uint32_t>(m_clock.nsecsElapsed() / 1000); // Differences survive the wrap.
}

} // namespace quarters::lan
