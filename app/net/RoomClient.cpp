#include "app/net/RoomClient.h"

#include "app/net/Names.h"

#include <algorithm>

namespace quarters::lan {

RoomClient::RoomClient(party::MemberRoom room, Sender send, QObject* parent)
    : QObject(parent)
    , m_room(std::move(room))
    , m_send(std::move(send))
{
}

RoomClient::RoomClient(party::MemberRoom room, Connection* connection, Redial* redial, QObject* parent)
    : RoomClient(std::move(room), [this](const auto& messages) { m_connection->send(messages); }, parent)
{
    m_redial = redial;
    redial->setParent(this);
    connect(redial, &Redial::connected, this, &RoomClient::askToReturn);
    connect(redial, &Redial::timedOut, this, [this] {
        m_connection->disconnect(this);
        m_connection->close(ConnectionError(Bye::Reason::Stalled));
        end(m_causeOfDrop);
    });
    use(connection);
}

void RoomClient::use(Connection* connection)
{
    if (Connection* last = std::exchange(m_connection, connection))
        last->deleteLater();
    connection->setParent(this);
    connect(connection, &Connection::received, this, &RoomClient::receive);
    connect(connection, &Connection::closed, this, &RoomClient::handleClose);
}

void RoomClient::handleClose(const QString& cause)
{
    if (!m_connection->hasDropped() || !m_room.prepareReturn()) {
        m_redial->stop();
        end(cause);
        return;
    }
    if (!isCallingAgain())
        m_causeOfDrop = cause;
    m_offer.forget();
    m_redial->start();
    emit changed();
}

void RoomClient::askToReturn(Connection* connection)
{
    use(connection);
    if (const std::optional<party::Return> request = m_room.prepareReturn())
        connection->send({*request});
}

void RoomClient::flush()
{
    if (!isCallingAgain())
        m_send(m_room.takeOutgoing());
}

void RoomClient::end(const QString& cause)
{
    m_cause = cause;
    if (m_room.isPlaying()) {
        // A host who cannot be reached has vanished. One who gives any reason but a goodbye has dropped this
        // member.
        const party::MemberId lost = m_connection->hasDropped() ? party::hostId : m_room.roster().you;
        m_room.match()->endWithoutHost(
            m_connection->closeReason() == Bye::Reason::Left ? std::nullopt : std::optional(lost));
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
    if (isCallingAgain())
        m_redial->stop(); // The host answers only a member whom it has taken back.
    if (const auto* fetch = std::get_if<party::Fetch>(&message)) {
        if (const std::optional<party::Part> part = m_offer.answer(*fetch))
            m_send({*part});
        emit changed();
        return;
    }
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
    else if (std::holds_alternative<party::Rewind>(message))
        emit matchRewound();
    else if (std::holds_alternative<party::End>(message))
        emit matchEnded();
    else if (!std::holds_alternative<party::Check>(message)
             && !std::holds_alternative<party::Ticket>(message))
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

void RoomClient::offer(const GameDefinition& game, const Preset& preset)
{
    if (!isConnected() || isCallingAgain())
        return;
    m_send({m_offer.make(game, preset)});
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
