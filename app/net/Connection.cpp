#include "app/net/Connection.h"

#include "editor/shared/text/Translated.h"

#include <QTcpSocket>

#include <algorithm>

namespace quarters::lan {

namespace {

constexpr qint64 readBufferBytes = qint64{64} * 1024;
constexpr qint64 maxUnsentBytes = 2 * maxOfferBytes;
constexpr std::size_t roundTripsKept = 7;

} // namespace

Connection::Connection(QTcpSocket* socket, int seat, int version, const GameList& games, const Timing& timing,
                       QObject* parent)
    : QObject(parent)
    , m_socket(socket)
    , m_reader(games, seat)
    , m_seat(seat)
    , m_version(version)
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
            end(isWithARoom() ? tr("The connection to the host was lost.")
                              : tr("The connection to the other player was lost."));
        },
        Qt::QueuedConnection);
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

void Connection::sendAll(const auto& messages)
{
    if (!m_isOpen || messages.empty())
        return;
    std::string bytes;
    for (const auto& message : messages)
        bytes += framed(message);
    write(bytes);
    if (m_socket->bytesToWrite() > maxUnsentBytes)
        close(Breach::tooMuch());
}

void Connection::send(const std::vector<Message>& messages)
{
    sendAll(messages);
}

void Connection::tell(const std::vector<party::Message>& messages)
{
    sendAll(messages);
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
            const std::optional<AnyMessage> message = m_reader.next();
            if (m_reader.version() != 0 && !m_isGreeted)
                greet();
            if (!message || !m_isOpen)
                break;
            std::visit([this](const auto& ofItsKind) { handle(ofItsKind); }, *message);
        }
    } catch (const Breach& breach) {
        close(breach);
    }
}

void Connection::greet()
{
    if (m_seat == guestSeat && m_reader.version() != m_version)
        throw Breach(Bye::Reason::OtherVersion);
    m_version = m_reader.version();
    m_isGreeted = true;
    emit greeted(); // First, so that a refusal travels in one piece with the preamble.
    send({Ping{stamp()}});
}

void Connection::countChatter(bool isPacedByTicks)
{
    m_lastHeard.restart();
    if (!isPacedByTicks && !m_chatter.take())
        throw Breach::tooMuch();
}

void Connection::handle(const party::Message& message)
{
    countChatter(
        std::holds_alternative<party::Presses>(message) || std::holds_alternative<party::Seen>(message)
        || std::holds_alternative<party::Played>(message) || std::holds_alternative<party::Check>(message));
    emit told(message);
}

void Connection::handle(const Message& message)
{
    countChatter(std::holds_alternative<Presses>(message) || std::holds_alternative<Check>(message));
    const auto* ping = std::get_if<Ping>(&message);
    if (const auto* bye = std::get_if<Bye>(&message)) {
        m_hasFailed = bye->reason != Bye::Reason::Left;
        m_wasLeft = !m_hasFailed;
        end(m_wasLeft && isWithARoom() ? tr("The host has closed the room.")
                                       : translated(Breach::explained(bye->reason)));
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
        end(isWithARoom() ? tr("The host has stopped answering.")
                          : tr("The other computer has stopped answering."));
    else if (m_isGreeted)
        send({Ping{stamp()}});
}

void Connection::write(const std::string& bytes)
{
    if (m_socket->state() != QAbstractSocket::ConnectedState)
        return;
    m_socket->write(
        QByteArray::fromStdString(std::exchange(m_hasSpoken, true) ? bytes : preamble(m_version) + bytes));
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
