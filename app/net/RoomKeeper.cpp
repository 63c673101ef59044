#include "app/net/RoomKeeper.h"

#include "app/net/Names.h"

namespace quarters::lan {

RoomKeeper::RoomKeeper(const MatchPlan& plan, party::Room::Seats seats, party::Visit::Introduction introduce,
                       QObject* parent)
    : QObject(parent)
    , m_room(plan, seats)
    , m_attendance(
          party::Visit(m_room.choice(), std::move(introduce)),
          [this](const auto& messages) { receiveOwn(messages); }, nullptr)
{
    constexpr int publishEveryMs = 50;
    m_attendance.speak();
    connect(&m_timer, &QTimer::timeout, this, &RoomKeeper::passTime);
    m_timer.start(publishEveryMs);
    m_clock.start();
    passTime();
}

void RoomKeeper::change(const std::function<void(party::Room&)>& action)
{
    action(m_room);
    passTime();
}

void RoomKeeper::admit(Connection* connection, const party::Wish& wish)
{
    const party::MemberId guest = m_room.admit(std::get<party::Wish>(withPlainWords(wish)));
    m_guests[guest] = connection;
    connection->setParent(this);
    connect(connection, &Connection::told, this,
            [this, guest](const party::Message& message) { receive(guest, message); });
    // Queued, since a write can fail while the guests are being gone through.
    connect(
        connection, &Connection::closed, this, [this, guest](const QString& cause) { part(guest, cause); },
        Qt::QueuedConnection);
    deliver();
}

void RoomKeeper::remove(party::MemberId guest)
{
    if (const auto found = m_guests.find(guest); found != m_guests.end())
        found->second->close(Breach(Bye::Reason::Removed));
}

void RoomKeeper::receiveOwn(const std::vector<party::Message>& messages)
{
    for (const party::Message& message : messages) {
        if (std::exchange(m_isHostIn, true))
            m_room.receive(party::hostId, withPlainWords(message));
        else
            m_room.admit(std::get<party::Wish>(withPlainWords(message)));
    }
    if (!messages.empty())
        deliver();
}

void RoomKeeper::receive(party::MemberId guest, const party::Message& message)
{
    try {
        m_room.receive(guest, withPlainWords(message));
    } catch (const Breach& breach) {
        m_guests.at(guest)->close(breach);
    }
    deliver();
    emit guestAdvanced();
}

void RoomKeeper::part(party::MemberId guest, const QString& cause)
{
    Connection* connection = m_guests.extract(guest).mapped();
    const QString name = QString::fromStdString(m_room.wishOf(guest).name);
    m_room.remove(guest, connection->wasLeft() ? party::Room::Parting::Left : party::Room::Parting::Lost);
    connection->deleteLater();
    deliver();
    emit guestGone(name, cause);
}

void RoomKeeper::passTime()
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
        m_guests.at(frozen)->close(
            Breach(Bye::Reason::Stalled, phrase("Lan", "The other computer has stopped answering.")));
    deliver();
}

void RoomKeeper::deliver()
{
    for (const auto& [guest, connection] : m_guests)
        connection->tell(m_room.takeOutgoing(guest));
    // Later, as over a wire: what the host's player does in answer must not come back into this call.
    if (std::vector<party::Message> own = m_room.takeOutgoing(party::hostId); !own.empty()) {
        QMetaObject::invokeMethod(
            &m_attendance,
            [this, own = std::move(own)] {
                for (const party::Message& message : own)
                    m_attendance.hear(message);
            },
            Qt::QueuedConnection);
    }
}

} // namespace quarters::lan
