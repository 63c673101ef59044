// One attempt to join a host: finds its address, connects, and enters its room. With a host from the
// first release it calls again, for a duel.
#pragma once

#include "app/net/Attendance.h"
#include "app/net/Endpoint.h"
#include "app/net/Peer.h"

namespace quarters::lan {

class Guest : public QObject {
    Q_OBJECT

public:
    /// Exactly one of the signals follows, from the event loop. The introduction may throw a Refusal.
    Guest(const Network& network, GameList games, Endpoint host, party::Visit::Introduction introduce,
          int version = roomProtocol, QObject* parent = nullptr);

signals:
    // What they give is this object's child.
    void entered(quarters::lan::Attendance* attendance);
    void duelBegan(quarters::lan::Peer* peer);
    void failed(const QString& cause);

private:
    void findAddresses();
    void dialAny(QList<QHostAddress> addresses);
    void dialNext();
    void greet();
    void receive(const Message& message);
    void enter(const party::Message& message);
    void answerClosing(const QString& cause);
    void timeOut();
    void fail(const QString& cause);

    Network m_network;
    GameList m_games;
    Endpoint m_host;
    party::Visit::Introduction m_introduce;
    int m_version;
    QHostAddress m_reached;
    QList<QHostAddress> m_untried;
    QTimer m_deadline;
    QTcpSocket* m_dialling = nullptr;
    Connection* m_connection = nullptr;
    std::optional<Session> m_session;
    bool m_hasFailed = false;
};

} // namespace quarters::lan
