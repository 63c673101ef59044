#include "app/net/Redial.h"

#include <QTcpSocket>

namespace quarters::lan {

Redial::Redial(Network network, GameList games, const QHostAddress& address, quint16 port)
    : m_network(std::move(network))
    , m_games(std::move(games))
    , m_address(address)
    , m_port(port)
{
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    m_deadline.callOnTimeout(this, [this] {
        stop();
        emit timedOut();
    });
    m_retry.callOnTimeout(this, &Redial::dial);
}

void Redial::start()
{
    if (!isActive())
        m_deadline.start(m_network.timing().absence);
    m_retry.start(m_network.timing().heartbeat);
}

void Redial::stop()
{
    m_deadline.stop();
    m_retry.stop();
    hangUp();
}

/// A call that gets no answer is made afresh, since the system waits ever longer between its own tries.
void Redial::dial()
{
    hangUp();
    m_retry.start(m_network.timing().search);
    try {
        m_dialling = m_network.dial(m_address, m_port, this);
    } catch (const Refusal&) {
        return; // This computer's own address has gone with the link, and may come back.
    }
    connect(m_dialling, &QTcpSocket::connected, this, [this] {
        m_retry.stop();
        m_dialling->disconnect(this);
        emit connected(new Connection(std::exchange(m_dialling, nullptr), Side::Guest, m_games,
                                      m_network.timing(), this));
    });
}

void Redial::hangUp()
{
    if (QTcpSocket* last = std::exchange(m_dialling, nullptr)) {
        last->disconnect(this);
        last->abort();
        last->deleteLater();
    }
}

} // namespace quarters::lan
