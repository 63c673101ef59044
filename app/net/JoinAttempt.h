// One attempt to join a host: finds its address, connects, and enters its room.
#pragma once

#include "app/net/Connection.h"
#include "app/net/Endpoint.h"
#include "app/net/RoomClient.h"

namespace quarters::lan {

class JoinAttempt : public QObject {
    Q_OBJECT

public:
    /// Either entered() or failed() follows, from the event loop. `signUp` may throw a Refusal.
    JoinAttempt(const Network& network, GameList games, Endpoint host, party::Hello hello,
                party::MemberRoom::SignupSource signUp, QObject* parent = nullptr);

signals:
    /// The host is being asked whether to let this computer in.
    void waitingForHost();
    /// The client is this object's child until the receiver takes it over.
    void entered(quarters::lan::RoomClient* client);
    void failed(const QString& cause);

private:
    void findAddresses();
    void dialAny(QList<QHostAddress> addresses);
    void dialNext();
    void greet();
    void receive(const party::Message& message);
    void timeOut();
    void fail(const QString& cause);

    Network m_network;
    GameList m_games;
    Endpoint m_host;
    party::Hello m_hello;
    party::MemberRoom::SignupSource m_signUp;
    QList<QHostAddress> m_untried;
    QTimer m_deadline;
    QTcpSocket* m_dialling = nullptr;
    Connection* m_connection = nullptr;
    bool m_hasFailed = false;
};

} // namespace quarters::lan
