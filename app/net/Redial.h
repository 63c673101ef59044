// Calls a host again and again after the link to it has dropped, until it answers or the time is up.
#pragma once

#include "app/net/Connection.h"

namespace quarters::lan {

class Redial : public QObject {
    Q_OBJECT

public:
    Redial(Network network, GameList games, const QHostAddress& address, quint16 port);

    /// The time counts from the first call after stop(), so a connection that drops again gains none.
    void start();
    void stop();
    bool isActive() const { return m_deadline.isActive(); }

signals:
    /// The receiver takes over the connection.
    void connected(quarters::lan::Connection* connection);
    void timedOut();

private:
    void dial();
    void hangUp();

    Network m_network;
    GameList m_games;
    QHostAddress m_address;
    quint16 m_port;
    QTimer m_deadline;
    QTimer m_retry;
    QTcpSocket* m_dialling = nullptr;
};

} // namespace quarters::lan
