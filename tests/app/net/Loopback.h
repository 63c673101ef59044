// A host and guests on loopback, and a bare socket with which to play a faulty one.
#pragma once

#include "app/net/Host.h"
#include "app/net/JoinAttempt.h"
#include "gamecore/base/Hash.h"
#include "tests/support/LanGame.h"
#include "tests/support/qt/LanProcess.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <list>

namespace quarters::test {

using namespace std::chrono_literals;

/// For tests in which nothing should time out, however busy the machine.
inline constexpr lan::Timing unhurried{.heartbeat = 100ms, .silence = 120s, .search = 100ms, .absence = 120s};

inline const std::vector<std::string> briefMatch{"width=8", "movesPerSecond=30", "roundsToWin=1"};
inline const std::vector<std::string> slowMatch{"width=255", "height=255", "movesPerSecond=1"};

/// A member of a room who presses nothing, and keeps up with the others.
struct TestMember : QObject {
    lan::RoomClient* client = nullptr;
    QString cause; ///< Why its connection ended. For a host, why a guest's did.
    bool keepsUp = true;

    void takePart(lan::RoomClient* member)
    {
        client = member;
        for (const auto signal : {&lan::RoomClient::matchBegan, &lan::RoomClient::matchAdvanced,
                                  &lan::RoomClient::matchRewound}) {
            connect(member, signal, this, [this] {
                client->play([this](party::MemberMatch& own) {
                    // Several at once, since a waiting test sleeps between messages.
                    for (Input nothing; keepsUp && own.canCommit() && own.lead() < 15;)
                        own.commit(nothing);
                });
            });
        }
    }

    const party::MemberRoom& room() const { return client->room(); }
    const party::MemberMatch& match() const { return *room().match(); }
    bool isPaused() const { return room().roster().pausedBy.has_value(); }

    void sayReady() const
    {
        client->act([](party::MemberRoom& own) { own.setReady(true); });
    }
    void request(party::Request::Kind kind) const
    {
        client->play([kind](party::MemberMatch& own) { own.request(kind); });
    }

    // These wait.
    bool seesMembers(int count) const
    {
        return eventually([&] { return std::ssize(room().roster().members) == count; });
    }
    bool seesTheMatchRun() const
    {
        return eventually([this] { return room().isPlaying() && match().match().ticks() > 0; });
    }
    bool seesTheEnd(std::uint32_t number = 1) const
    {
        return eventually([&] { return room().match() && match().begin().match == number && match().end(); });
    }
    QString ending() const
    {
        eventually([this] { return !cause.isEmpty(); });
        return cause;
    }
};

struct Hosting : TestMember {
    lan::Host host;

    explicit Hosting(const lan::Timing& timing = unhurried, const std::vector<std::string>& rules = {},
                     const QString& name = "Hanna", quint16 port = 0)
        : host(lan::Network({}, timing), catalog(),
               {.setup = setupOf(lanGame(), rules), .presetName = "Trial"}, party::HostRoom::Seats::Fitted,
               peopleCalled(name.toStdString()), port)
    {
        takePart(&host.server().client());
        connect(&host.server(), &lan::RoomServer::guestGone, this,
                [this](const QString& /*name*/, const QString& why) { cause = why; });
    }

    lan::Endpoint endpoint() const { return host.endpoints().front(); }
};

/// In these tests, guests of one name are at one computer.
inline party::Token tokenOf(const std::string& name)
{
    return Hash().add(name).value();
}

/// The bytes with which a caller begins.
inline std::string greetingOf(const std::string& name)
{
    return lan::preamble() + lan::framed(party::Hello{tokenOf(name), name});
}

struct Joining : TestMember {
    lan::JoinAttempt attempt;

    explicit Joining(const lan::Endpoint& host, const std::string& name = "Gus", int people = 1,
                     const lan::Timing& timing = unhurried)
        : attempt(lan::Network({}, timing), catalog(), host, {tokenOf(name), name},
                  peopleCalled(name, people))
    {
        const auto note = [this](const QString& why) { cause = why; };
        connect(&attempt, &lan::JoinAttempt::failed, this, note);
        connect(&attempt, &lan::JoinAttempt::entered, this, [this, note](lan::RoomClient* entered) {
            connect(entered, &lan::RoomClient::ended, this, note);
            takePart(entered);
        });
    }

    bool isIn() const
    {
        return eventually([this] {
                   return !cause.isEmpty() || (client != nullptr && !room().roster().members.empty());
               })
            && cause.isEmpty();
    }
};

inline std::list<Joining> guestsOf(const Hosting& host, int count)
{
    std::list<Joining> guests;
    while (std::ssize(guests) < count)
        guests.emplace_back(host.endpoint());
    return guests;
}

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

/// Whether the next match ends with the same replay on both sides. Nothing is pressed, so the snakes meet.
inline bool playToTheEnd(const TestMember& host, const TestMember& guest)
{
    const std::uint32_t number = host.room().match() ? host.match().begin().match + 1 : 1;
    host.sayReady();
    guest.sayReady();
    return host.seesTheEnd(number) && guest.seesTheEnd(number) && host.match().hasResult()
        && host.match().replay() == guest.match().replay();
}

} // namespace quarters::test
