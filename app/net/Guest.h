// One attempt to join a host: finds its address, connects, and accepts its offer.
#pragma once

#include "app/net/Endpoint.h"
#include "app/net/Peer.h"

namespace quarters::lan {

class Guest : public QObject {
    Q_OBJECT

public:
    /// Says who joins, once it is known for which game. May throw a Refusal.
    using Introduction = std::function<Player(const GameDefinition&)>;

    /// Exactly one of the signals follows, from the event loop.
    Guest(const Network& network, GameList games, Endpoint host, Introduction introduce,
          QObject* parent = nullptr);

signals:
    /// The peer is this object's child.
    void joined(quarters::lan::Peer* peer);
    void failed(const QString& cause);

private:
    void findAddresses();
    void dialAny(QList<QHostAddress> addresses);
    void dialNext();
    void greet();
    void receive(const Message& message);
    void timeOut();
    void fail(const QString& cause);

    Network m_network;
    GameList m_games;
    Endpoint m_host;
    Introduction m_introduce;
    QList<QHostAddress> m_untried;
    QTimer m_deadline;
    QTcpSocket* m_dialling = nullptr;
    Connection* m_connection = nullptr;
    std::optional<Session> m_session;
    bool m_hasFailed = false;
};

} // namespace quarters::lan
