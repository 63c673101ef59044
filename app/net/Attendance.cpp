#include "app/net/Attendance.h"

#include "app/net/Connection.h"
#include "app/net/Names.h"

namespace quarters::lan {

Attendance::Attendance(party::Visit visit, Carrier carry, QObject* parent)
    : QObject(parent)
    , m_visit(std::move(visit))
    , m_carry(std::move(carry))
{
}

Attendance::Attendance(party::Visit visit, Connection* connection, QObject* parent)
    : Attendance(std::move(visit), [connection](const auto& messages) { connection->tell(messages); }, parent)
{
    m_connection = connection;
    connection->setParent(this);
    connect(connection, &Connection::told, this, &Attendance::hear);
    connect(connection, &Connection::closed, this, [this](const QString& cause) {
        m_cause = cause;
        emit ended(cause);
    });
}

void Attendance::hear(const party::Message& message)
{
    try {
        m_visit.receive(withPlainWords(message));
    } catch (const Refusal& refusal) {
        if (m_connection == nullptr) // The host cannot differ from itself.
            throw;
        const auto* breach
            = dynamic_cast<const Breach*>(&refusal); // Or this member cannot play the new choice.
        m_connection->close(
            breach != nullptr ? *breach : Breach(Bye::Reason::Left, refusal.problems().front().message));
        return;
    }
    speak();
    if (std::holds_alternative<party::Played>(message))
        emit matchAdvanced();
    else if (std::holds_alternative<party::Begin>(message))
        emit matchBegan();
    else if (std::holds_alternative<party::End>(message))
        emit matchEnded();
    else if (!std::holds_alternative<party::Check>(message))
        emit changed();
}

void Attendance::act(const std::function<void(party::Visit&)>& action)
{
    if (!isConnected())
        return;
    action(m_visit);
    speak();
    emit changed();
}

void Attendance::play(const std::function<void(party::Follower&)>& action)
{
    if (!isConnected() || !m_visit.isPlaying())
        return;
    action(*m_visit.match());
    speak();
}

} // namespace quarters::lan
