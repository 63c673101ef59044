#include "app/net/RoomServer.h"

#include "app/net/Names.h"
#include "editor/shared/text/Translated.h"

#include <QPointer>
#include <QRandomGenerator>

#include <ranges>

namespace quarters::lan {

RoomServer::RoomServer(const MatchPlan& plan, party::HostRoom::Seats seats,
                       party::MemberRoom::SignupSource signUp, const Timing& timing)
    : m_room(plan, seats, static_cast<int>(timing.absence.count()))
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

void RoomServer::changeProgramme(const std::function<void(party::Programme&)>& action)
{
    change([&action](party::HostRoom& room) { action(room.programme()); });
}

void RoomServer::admit(Connection* connection, party::Token token, const party::Signup& signup)
{
    if (const std::optional<party::MemberId> earlier = m_room.memberReplacedBy(token, signup))
        drop(*earlier, party::Departure::Left, {});
    const party::MemberId guest = m_room.admit(token, signup);
    m_guests[guest].ticket = {QRandomGenerator::system()->generate64()};
    use(guest, connection);
    connection->send({m_guests[guest].ticket});
    deliver();
}

void RoomServer::takeBack(Connection* connection, const party::Return& request)
{
    const auto found
        = std::ranges::find(m_guests, request.ticket, [](const auto& entry) { return entry.second.ticket; });
    try {
        if (found == m_guests.end())
            throw ConnectionError(Bye::Reason::PlaceGone);
        m_room.takeBack(found->first, request);
    } catch (const ConnectionError& error) {
        connection->close(error);
        connection->deleteLater();
        return;
    }
    hangUp(found->first, ConnectionError(Bye::Reason::Stalled));
    use(found->first, connection);
    passTime();
}

void RoomServer::use(party::MemberId guest, Connection* connection)
{
    m_guests.at(guest).connection = connection;
    m_guests.at(guest).address = connection->peer();
    connection->setParent(this);
    connect(connection, &Connection::received, this,
            [this, guest](const party::Message& message) { receive(guest, message); });
    // Queued, since a write can fail while the guests are being gone through.
    connect(
        connection, &Connection::closed, this,
        [this, guest, closed = QPointer(connection)](const QString& cause) {
            if (closed && m_guests.contains(guest) && m_guests.at(guest).connection == closed)
                handleClose(guest, cause);
        },
        Qt::QueuedConnection);
}

void RoomServer::handleClose(party::MemberId guest, const QString& cause)
{
    const Connection& connection = *m_guests.at(guest).connection;
    if (!connection.hasDropped()) {
        drop(guest,
             connection.closeReason() == Bye::Reason::Left ? party::Departure::Left : party::Departure::Lost,
             cause);
        return;
    }
    hangUp(guest, ConnectionError(Bye::Reason::Stalled));
    m_guests.at(guest).causeOfDrop = cause;
    m_room.noteAway(guest);
}

/// Does nothing to a guest who is away.
void RoomServer::hangUp(party::MemberId guest, const ConnectionError& error)
{
    if (Connection* connection = std::exchange(m_guests.at(guest).connection, nullptr)) {
        connection->close(error);
        connection->deleteLater();
        m_offers.forget(guest);
        emit offersChanged();
    }
}

void RoomServer::remove(party::MemberId guest)
{
    if (!m_guests.contains(guest))
        return;
    const ConnectionError removal(Bye::Reason::Removed);
    emit guestRemoved(m_guests.at(guest).address, m_room.tokenOf(guest));
    hangUp(guest, removal);
    drop(guest, party::Departure::Lost, translated(removal.problems()));
}

bool RoomServer::isAnyGuestAway() const
{
    return std::ranges::count(std::views::values(m_guests), nullptr, &Guest::connection) > 0;
}

void RoomServer::answerWaitingOffer(bool accepts)
{
    m_offers.answerWaiting(accepts);
    emit offersChanged();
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
    const party::Message plain = withPlainWords(message);
    try {
        if (const auto* offer = std::get_if<party::Offer>(&plain)) {
            m_offers.receive(guest, *offer);
            emit offersChanged();
        } else if (const auto* part = std::get_if<party::Part>(&plain)) {
            if (const std::optional<party::Cup::Level> level = m_offers.receive(guest, *part))
                m_room.programme().choose(level->plan());
        } else {
            m_room.receive(guest, plain);
        }
    } catch (const ConnectionError& error) {
        m_guests.at(guest).connection->close(error);
    }
    deliver();
    emit guestAdvanced();
}

void RoomServer::drop(party::MemberId guest, party::Departure departure, const QString& cause)
{
    const QString name = QString::fromStdString(m_room.signupOf(guest).name);
    hangUp(guest, ConnectionError(Bye::Reason::PlaceGone));
    m_guests.erase(guest);
    m_room.remove(guest, departure);
    deliver();
    emit guestGone(name, cause);
}

void RoomServer::passTime()
{
    const qint64 before = std::exchange(m_passedMs, m_clock.elapsed());
    for (const auto& [id, guest] : m_guests) {
        if (guest.connection == nullptr)
            continue;
        if (m_passedMs / 1000 != before / 1000)
            m_room.setRoundTrip(
                id,
                static_cast<int>(
                    std::chrono::ceil<std::chrono::milliseconds>(guest.connection->roundTrip()).count()));
        if (const std::optional<party::Fetch> fetch = m_offers.takeFetch(id))
            guest.connection->send({*fetch});
    }
    const auto [frozen, lost] = m_room.passTime(static_cast<int>(m_passedMs - before));
    const ConnectionError silence(Bye::Reason::Stalled,
                                  phrase("Lan", "The other computer has stopped answering."));
    for (const party::MemberId guest : frozen)
        m_guests.at(guest).connection->close(silence);
    for (const party::MemberId guest : lost)
        drop(guest, party::Departure::Lost, QString(m_guests.at(guest).causeOfDrop));
    deliver();
}

void RoomServer::deliver()
{
    for (const auto& [id, guest] : m_guests) {
        if (guest.connection != nullptr)
            guest.connection->send(m_room.takeOutgoing(id));
    }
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
