#include "app/net/Peer.h"

namespace quarters::lan {

Peer::Peer(Connection* connection, Session session, QObject* parent)
    : QObject(parent)
    , m_connection(connection)
    , m_session(std::move(session))
{
    connection->setParent(this);
    connect(connection, &Connection::closed, this, &Peer::end);
    connect(connection, &Connection::received, this, [this](const Message& message) {
        update([&] { m_session.receive(message); });
        if (isConnected())
            emit heard();
    });
}

void Peer::sayReady()
{
    update([this] { m_session.sayReady(); });
}

void Peer::play(const std::function<void(Lockstep&)>& action)
{
    if (m_session.isPlaying())
        update([&] { action(m_session.lockstep()); });
}

void Peer::resignAndLeave()
{
    if (!m_session.isPlaying()) {
        m_connection->leave();
        return;
    }
    connect(this, &Peer::matchFinished, m_connection, &Connection::leave);
    QTimer::singleShot(m_connection->timing().silence, m_connection, &Connection::leave);
    play(&Lockstep::resign);
}

void Peer::end(const QString& cause)
{
    if (m_session.isPlaying() && !m_connection->hasFailed()) {
        m_session.lockstep().finishAlone();
        if (!m_session.isPlaying())
            emit matchFinished();
    }
    emit ended(cause);
}

void Peer::update(const std::function<void()>& change)
{
    if (!isConnected())
        return;
    const bool wasPlaying = m_session.isPlaying();
    if (!wasPlaying)
        m_session.setRoundTrip(roundTrip().count());
    try {
        change();
    } catch (const Breach& breach) {
        m_connection->close(breach);
        return;
    }
    m_connection->send(m_session.takeOutgoing());
    if (wasPlaying && !m_session.isPlaying())
        emit matchFinished();
    else if (!wasPlaying && m_session.isPlaying())
        emit matchStarted();
}

} // namespace quarters::lan
