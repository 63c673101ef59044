#include "app/net/RoomClient.h"

#include "app/net/Connection.h"
#include "app/net/Names.h"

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
    connect(connection, &Connection::closed, this, [this](const QString& cause) {
        m_cause = cause;
        emit ended(cause);
    });
}

void RoomClient::receive(const party::Message& message)
{
    try {
        m_room.receive(withPlainWords(message));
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
