// A host and a guest on loopback, and a bare socket with which to play a faulty one.
#pragma once

#include "app/net/Guest.h"
#include "app/net/Host.h"
#include "tests/support/LanGame.h"
#include "tests/support/qt/LanProcess.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace quarters::test {

using namespace std::chrono_literals;

/// For tests in which nothing should time out, however busy the machine.
inline constexpr lan::Timing unhurried{.heartbeat = 100ms, .silence = 120s, .search = 100ms};

/// What becomes of one side.
struct LanSide : QObject {
    lan::Peer* peer = nullptr;
    QString cause;

    void meet(lan::Peer* met)
    {
        peer = met;
        cause.clear();
        connect(met, &lan::Peer::ended, this, [this](const QString& why) { cause = why; });
    }

    bool isSeated() const
    {
        return eventually([this] { return peer != nullptr || !cause.isEmpty(); }) && peer != nullptr;
    }

    QString ending() const
    {
        eventually([this] { return !cause.isEmpty(); });
        return cause;
    }
};

/// Stands in front of a host and turns away the room protocol, as the first release does.
class ReleasedDoor : public QObject {
public:
    explicit ReleasedDoor(const lan::Endpoint& host)
    {
        connect(m_server, &QTcpServer::newConnection, this, [this, host] {
            QTcpSocket* caller = m_server->nextPendingConnection();
            connect(
                caller, &QTcpSocket::readyRead, this, [caller, host] { answer(caller, host); },
                Qt::SingleShotConnection);
        });
    }

    lan::Endpoint endpoint() const { return {m_server->serverAddress().toString(), m_server->serverPort()}; }

private:
    static void answer(QTcpSocket* caller, const lan::Endpoint& host)
    {
        if (!caller->peek(lan::maxMessageBytes).toStdString().starts_with(lan::preamble(lan::duelProtocol))) {
            caller->write(QByteArray::fromStdString(lan::preamble()
                                                    + lan::framed(lan::Bye{lan::Bye::Reason::OtherVersion})));
            caller->disconnectFromHost();
            return;
        }
        QTcpSocket* inner = lan::Network().dial(QHostAddress(host.host), host.port, caller);
        connect(inner, &QTcpSocket::connected, caller, [=] {
            for (const auto& [from, to] : {std::pair(caller, inner), std::pair(inner, caller)}) {
                const auto pass = [from, to] { to->write(from->readAll()); };
                connect(from, &QTcpSocket::readyRead, to, pass);
                connect(from, &QTcpSocket::disconnected, to, &QTcpSocket::disconnectFromHost);
                pass();
            }
        });
    }

    QTcpServer* m_server = lan::Network().listen(0, this);
};

/// A host, as the first release's guests meet it.
struct Hosting : LanSide {
    lan::Host host;
    ReleasedDoor asReleased{endpoint()};

    explicit Hosting(const lan::Timing& timing = unhurried, const std::vector<std::string>& rules = {},
                     const QString& name = "Hanna", quint16 port = 0)
        : host(lan::Network({}, timing), catalog(),
               {.setup = setupOf(lanGame(), rules), .presetName = "Trial"}, party::Room::Seats::Fitted,
               peopleCalled(name.toStdString()), port)
    {
        connect(&host, &lan::Host::duelBegan, this, &LanSide::meet);
    }

    lan::Endpoint endpoint() const { return host.endpoints().front(); }
};

/// A guest who speaks the first release's protocol.
struct Joining : LanSide {
    lan::Guest guest;

    explicit Joining(const lan::Endpoint& host, const lan::Timing& timing = unhurried,
                     int version = lan::duelProtocol)
        : guest(lan::Network({}, timing), catalog(), host, peopleCalled("Gus"), version)
    {
        connect(&guest, &lan::Guest::duelBegan, this, &LanSide::meet);
        connect(&guest, &lan::Guest::failed, this, [this](const QString& why) { cause = why; });
    }
};

/// A guest in a room, who presses nothing and keeps up with the others.
struct Visiting : QObject {
    lan::Guest guest;
    lan::Attendance* attendance = nullptr;
    QString cause;

    explicit Visiting(const lan::Endpoint& host, const std::string& name = "Gus", int people = 1,
                      const lan::Timing& timing = unhurried)
        : guest(lan::Network({}, timing), catalog(), host, peopleCalled(name, people))
    {
        const auto note = [this](const QString& why) { cause = why; };
        connect(&guest, &lan::Guest::failed, this, note);
        connect(&guest, &lan::Guest::entered, this, [this, note](lan::Attendance* entered) {
            attendance = entered;
            connect(entered, &lan::Attendance::ended, this, note);
            keepUp(*entered);
        });
    }

    static void keepUp(lan::Attendance& member)
    {
        for (const auto signal : {&lan::Attendance::matchBegan, &lan::Attendance::matchAdvanced}) {
            connect(&member, signal, &member, [&member] {
                member.play([](party::Follower& match) {
                    // Several at once, since a waiting test sleeps between messages.
                    for (Input nothing; match.canCommit() && match.lead() < 15;)
                        match.commit(nothing);
                });
            });
        }
    }

    bool isIn() const
    {
        return eventually([this] {
                   return !cause.isEmpty() || (attendance != nullptr && !visit().roster().members.empty());
               })
            && cause.isEmpty();
    }
    const party::Visit& visit() const { return attendance->visit(); }
    void sayReady() const
    {
        attendance->act([](party::Visit& own) { own.setReady(true); });
    }
    QString ending() const
    {
        eventually([this] { return !cause.isEmpty(); });
        return cause;
    }
};

/// Says exactly what the test tells it to.
struct BareSocket : QObject {
    QTcpSocket* socket = nullptr;
    QByteArray heard;

    /// As a caller.
    explicit BareSocket(const lan::Endpoint& host)
        : socket(lan::Network().dial(QHostAddress(host.host), host.port, this))
    {
        eventually([this] { return socket->state() == QAbstractSocket::ConnectedState; });
    }

    /// As a server, for its next caller.
    explicit BareSocket(QTcpServer* server)
    {
        eventually([server] { return server->hasPendingConnections(); });
        socket = server->nextPendingConnection();
    }

    void say(const std::string& bytes) const
    {
        socket->write(QByteArray::fromStdString(bytes));
        socket->flush();
    }

    bool isTurnedAway()
    {
        return eventually([this] {
            heard += socket->isOpen() ? socket->readAll() : QByteArray();
            return socket->state() == QAbstractSocket::UnconnectedState;
        });
    }
};

inline lan::Endpoint endpointOf(const QTcpServer* server)
{
    return {server->serverAddress().toString(), server->serverPort()};
}

/// For as many ticks as the other side allows.
inline void pressNothing(lan::Lockstep& lockstep)
{
    for (Input nothing; lockstep.canCommit() || lockstep.step();)
        lockstep.commit(nothing);
}

/// With nothing pressed, so that the snakes meet.
inline bool playToTheEnd(lan::Peer* host, lan::Peer* guest)
{
    const int matches = host->session().matchesStarted() + 1;
    const auto hasFinished = [&](const lan::Peer* peer) {
        return peer->session().matchesStarted() == matches && !peer->session().isPlaying();
    };
    const QObject scope;
    for (lan::Peer* peer : {host, guest}) {
        QObject::connect(peer, &lan::Peer::heard, &scope, [peer] { peer->play(pressNothing); });
        peer->sayReady();
    }
    return eventually([&] { return hasFinished(host) && hasFinished(guest); })
        && host->session().lockstep().replay() == guest->session().lockstep().replay();
}

inline const std::vector<std::string> briefMatch{"width=8", "movesPerSecond=30", "roundsToWin=1"};

} // namespace quarters::test
