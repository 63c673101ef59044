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

struct Hosting : LanSide {
    lan::Host host;

    explicit Hosting(const lan::Timing& timing = unhurried, const std::vector<std::string>& rules = {},
                     const QString& name = "Hanna")
        : host(lan::Network({}, timing), {.setup = setupOf(lanGame(), rules), .presetName = "Trial"}, name, 0)
    {
        connect(&host, &lan::Host::guestJoined, this, &LanSide::meet);
    }

    lan::Endpoint endpoint() const { return host.endpoints().front(); }
};

struct Joining : LanSide {
    lan::Guest guest;

    explicit Joining(const lan::Endpoint& host, const lan::Timing& timing = unhurried)
        : guest(lan::Network({}, timing), catalog(), host,
                [](const GameDefinition& /*game*/) { return lanPlayer("Gus"); })
    {
        connect(&guest, &lan::Guest::joined, this, &LanSide::meet);
        connect(&guest, &lan::Guest::failed, this, [this](const QString& why) { cause = why; });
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
