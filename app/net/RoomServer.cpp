#include "app/net/RoomServer.h"

#include "app/net/Names.h"

namespace quarters::lan {

RoomServer::RoomServer(const MatchPlan& plan, party::HostRoom::Seats seats,
                       party::MemberRoom::SignupSource signUp, QObject* parent)
    : QObject(parent)
    , m_room(plan, seats)
    , m_client(
          party::MemberRoom(m_room.choice(), std::move(signUp)),
          [this](const auto& messages) { receiveOwn(messages); }, nullptr)
{
    constexpr int publishEveryMs = 50;
    m_client.flush();
    connect(&m_timer, &QTimer::timeout, this, &RoomServer::passTime);
    m_timer.start(publishEveryMs);
    m_clock.start();
    passTime();
}

void RoomServer::change(const std::function<void(party::HostRoom&)>& action)
{
    action(m_room);
    passTime();
}

void RoomServer::admit(Connection* connection, party::Token token, const party::Signup& signup)
{
    const party::MemberId guest = m_room.admit(token, signup);
    m_guests[guest] = connection;
    connection->setParent(this);
    connect(connection, &Connection::received, this,
            [this, guest](const party::Message& message) { receive(guest, message); });
    // Queued, since a write can fail while the guests are being gone through.
    connect(
        connection, &Connection::closed, this, [this, guest](const QString& cause) { drop(guest, cause); },
        Qt::QueuedConnection);
    deliver();
}

void RoomServer::remove(party::MemberId guest)
{
    if (const auto found = m_guests.find(guest); found != m_guests.end()) {
        emit guestRemoved(found->second->peer(), m_room.tokenOf(guest));
        found->second->close(ConnectionError(Bye::Reason::Removed));
    }
}

void RoomServer::receiveOwn(const std::vector<party::Message>& messages)
{
    for (const party::Message& message : messages) {
        if (std::exchange(m_isHostIn, true))
            m_room.receive(party::hostId, withPlainWords(message));
        else
            m_room.admit(party::Token(), std::get<party::Signup>(withPlainWords(message)));
    }
    if (!messages.empty())
        deliver();
}

void RoomServer::receive(party::MemberId guest, const party::Message& message)
{
    try {
        m_room.receive(guest, withPlainWords(message));
    } catch (const ConnectionError& error) {
        m_guests.at(guest)->close(error);
    }
    deliver();
    emit guestAdvanced();
}

void RoomServer::drop(party::MemberId guest, const QString& cause)
{
    Connection* connection = m_guests.extract(guest).mapped();
    const QString name = QString::fromStdString(m_room.signupOf(guest).name);
    m_room.remove(guest,
                  connection->closeReason() == Bye::Reason::Left ? party::Departure::Left
                                                                 : party::Departure::Lost);
    connection->deleteLater();
    deliver();
    emit guestGone(name, cause);
}

void RoomServer::passTime()
{
    const qint64 before = std::exchange(m_passedMs, m_clock.elapsed());
    if (m_passedMs / 1000 != before / 1000) {
        for (const auto& [guest, connection] : m_guests)
            m_room.setRoundTrip(
                guest,
                static_cast<int>(
                    std::chrono::ceil<std::chrono::milliseconds>(connection->roundTrip()).count()));
    }
    for (const party::MemberId frozen : m_room.passTime(static_cast<int>(m_passedMs - before)))
        m_guests.at(frozen)->close(ConnectionError(
            Bye::Reason::Stalled, phrase("Lan", "The other computer has stopped answering.")));
    deliver();
}

void RoomServer::deliver()
{
    for (const auto& [guest, connection] : m_guests)
        connection->send(m_room.takeOutgoing(guest));
    // Queued, so that the host's own answer to these messages cannot re-enter this function.
    if (std::vector<party::Message> own = m_room.takeOutgoing(party::hostId); !own.empty()) {
        QMetaObject::invokeMethod(
            &m_client,
            [this, own = std::move(own)] {
                for (const party::Message& message : own)
                    m_client.receive(message);
            },
            Qt::QueuedConnection);
    }
}

} // namespace quarters::lan
