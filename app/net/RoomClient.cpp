#include "app/net/RoomClient.h"

#include "app/net/Connection.h"
#include "app/net/Names.h"

#include <algorithm>

namespace quarters::lan {

RoomClient::RoomClient(party::MemberRoom room, Sender send, QObject* parent)
    : QObject(parent)
    , m_room(std::move(room))
    , m_send(std::move(send))
{
}

RoomClient::RoomClient(party::MemberRoom room, Connection* connection, QObject* parent)
    : RoomClient(std::move(room), [connection](const auto& messages) { connection->send(messages); }, parent)
{
    m_connection = connection;
    connection->setParent(this);
    connect(connection, &Connection::received, this, &RoomClient::receive);
    connect(connection, &Connection::closed, this, &RoomClient::end);
}

void RoomClient::end(const QString& cause)
{
    m_cause = cause;
    if (m_room.isPlaying()) {
        // Without a reason the host has vanished. With any reason but a goodbye, this member has been
        // dropped.
        const std::optional<Bye::Reason> reason = m_connection->closeReason();
        const party::MemberId lost = reason ? m_room.roster().you : party::hostId;
        m_room.match()->endWithoutHost(reason == Bye::Reason::Left ? std::nullopt : std::optional(lost));
        emit matchEnded();
    }
    emit ended(cause);
}

void RoomClient::announceArrivals(const party::Roster& next)
{
    const std::vector<party::Roster::Member>& known = m_room.roster().members;
    for (const party::Roster::Member& member : next.members) {
        if (!known.empty() && std::ranges::count(known, member.id, &party::Roster::Member::id) == 0)
            emit memberArrived(QString::fromStdString(member.name));
    }
}

void RoomClient::receive(const party::Message& message)
{
    const party::Message plain = withPlainWords(message);
    if (const auto* roster = std::get_if<party::Roster>(&plain))
        announceArrivals(*roster);
    try {
        m_room.receive(plain);
    } catch (const Refusal& refusal) {
        if (m_connection == nullptr) // The host has no connection to close, so this is a bug.
            throw;
        // Any other refusal means that this member cannot play the new choice.
        const auto* error = dynamic_cast<const ConnectionError*>(&refusal);
        m_connection->close(error != nullptr
                                ? *error
                                : ConnectionError(Bye::Reason::Left, refusal.problems().front().message));
        return;
    }
    flush();
    if (std::holds_alternative<party::Played>(message))
        emit matchAdvanced();
    else if (std::holds_alternative<party::Begin>(message))
        emit matchBegan();
    else if (std::holds_alternative<party::End>(message))
        emit matchEnded();
    else if (!std::holds_alternative<party::Check>(message))
        emit changed();
}

void RoomClient::act(const std::function<void(party::MemberRoom&)>& action)
{
    if (!isConnected())
        return;
    action(m_room);
    flush();
    emit changed();
}

void RoomClient::play(const std::function<void(party::MemberMatch&)>& action)
{
    if (!isConnected() || !m_room.isPlaying())
        return;
    action(*m_room.match());
    flush();
}

} // namespace quarters::lan
