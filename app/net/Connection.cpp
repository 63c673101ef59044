#include "app/net/Connection.h"

#include "editor/text/Translated.h"

#include <QTcpSocket>

#include <algorithm>

namespace quarters::lan {

namespace {

constexpr qint64 readBufferBytes = qint64{64} * 1024;
constexpr qint64 maxUnsentBytes = 2 * maxOfferBytes;
constexpr std::size_t roundTripsKept = 7;

} // namespace

Connection::Connection(QTcpSocket* socket, int seat, const GameList& games, const Timing& timing,
                       QObject* parent)
    : QObject(parent)
    , m_socket(socket)
    , m_reader(games, seat)
    , m_timing(timing)
{
    socket->setParent(this);
    socket->setReadBufferSize(readBufferBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
    // Queued, so that a failed write does not cut short the messages that have already arrived.
    connect(
        socket, &QTcpSocket::disconnected, this,
        [this] { end(tr("The connection to the other player was lost.")); }, Qt::QueuedConnection);
    connect(&m_heartbeat, &QTimer::timeout, this, &Connection::beat);
    m_heartbeat.start(timing.heartbeat);
    m_clock.start();
    m_lastHeard.start();
    if (seat == guestSeat)
        write({}); // The guest speaks first.
}

Connection::~Connection()
{
    hangUp(Bye::Reason::Left);
}

void Connection::send(const std::vector<Message>& messages)
{
    if (!m_isOpen || messages.empty())
        return;
    std::string bytes;
    for (const Message& message : messages)
        bytes += framed(message);
    write(bytes);
    if (m_socket->bytesToWrite() > maxUnsentBytes)
        close(Breach::tooMuch());
}

void Connection::close(const Breach& breach)
{
    if (!m_isOpen)
        return;
    m_hasFailed = breach.reason() != Bye::Reason::Left;
    hangUp(breach.reason());
    emit closed(translated(breach.problems()));
}

void Connection::leave()
{
    close(Breach(Bye::Reason::Left));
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
            const std::optional<Message> message = m_reader.next();
            if (m_reader.hasPreamble() && !std::exchange(m_isGreeted, true)) {
                emit greeted(); // First, so that a refusal travels in one piece with the preamble.
                send({Ping{stamp()}});
            }
            if (!message || !m_isOpen)
                break;
            handle(*message);
        }
    } catch (const Breach& breach) {
        close(breach);
    }
}

void Connection::handle(const Message& message)
{
    m_lastHeard.restart();
    const bool isPacedByTicks
        = std::holds_alternative<Presses>(message) || std::holds_alternative<Check>(message);
    if (!isPacedByTicks && !m_chatter.take())
        throw Breach::tooMuch();

    const auto* ping = std::get_if<Ping>(&message);
    if (const auto* bye = std::get_if<Bye>(&message)) {
        m_hasFailed = bye->reason != Bye::Reason::Left;
        end(translated(Breach::explained(bye->reason)));
    } else if (ping == nullptr) {
        emit received(message);
    } else if (!ping->isEcho) {
        send({Ping{ping->stamp, true}});
    } else {
        m_roundTrips.push_back(stamp() - ping->stamp);
        if (m_roundTrips.size() > roundTripsKept)
            m_roundTrips.pop_front();
    }
}

void Connection::beat()
{
    // If this side was the one that stalled, the other's heartbeats or its goodbye are still waiting.
    m_socket->waitForReadyRead(0);
    if (m_lastHeard.hasExpired(m_timing.silence.count()))
        end(tr("The other computer has stopped answering."));
    else if (m_isGreeted)
        send({Ping{stamp()}});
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
    // A stranger is told nothing. Another version learns from the preamble that it is one.
    if (reason && (m_isGreeted || reason == Bye::Reason::OtherVersion))
        write(framed(Bye{*reason}));
    m_socket->disconnect(this);
    m_socket->abort();
}

void Connection::end(const QString& cause)
{
    if (!m_isOpen)
        return;
    hangUp(std::nullopt);
    emit closed(cause);
}

std::uint32_t Connection::stamp() const
{
    return static_cast<std::uint32_t>(m_clock.nsecsElapsed() / 1000); // Differences survive the wrap.
}

} // namespace quarters::lan
