#include "app/net/Host.h"

#include "app/net/Names.h"

#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>

namespace quarters::lan {

namespace {

MatchPlan checked(MatchPlan plan)
{
    refuseIfAny(plan.setup.problems());
    return plan;
}

} // namespace

Host::Host(const Network& network, GameList games, const MatchPlan& plan, party::HostRoom::Seats seats,
           party::MemberRoom::SignupSource signUp, quint16 port, QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_games(std::move(games))
    , m_roomServer(checked(plan), seats, std::move(signUp))
    , m_listener(network.listen(port, this))
    , m_id(QRandomGenerator::global()->generate64())
{
    connect(m_listener, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_listener->nextPendingConnection())
            answer(socket);
    });
    new DiscoveryResponder(network, [this] { return announcement(); }, this);
}

Announcement Host::announcement() const
{
    const party::HostRoom& room = m_roomServer.room();
    return {.id = m_id,
            .port = port(),
            .isFull = isFull(),
            .game = room.choice().game->id,
            .name = room.signupOf(party::hostId).name,
            .presetName = plainName(room.choice().presetName, maxPresetNameLength)};
}

quint16 Host::port() const
{
    return m_listener->serverPort();
}

QList<Endpoint> Host::endpoints() const
{
    QList<Endpoint> all;
    for (const QHostAddress& address : m_network.ownAddresses())
        all.push_back({address.toString(), port()});
    return all;
}

void Host::answer(QTcpSocket* socket)
{
    if (m_callers.size() == maxCallers)
        dismiss(m_callers.front());
    auto* caller = new Connection(socket, Side::Host, m_games, m_network.timing(), this);
    m_callers.push_back(caller);
    connect(caller, &Connection::greeted, this, [this, caller] { greet(caller); });
    connect(caller, &Connection::closed, this, [this, caller](const QString& cause) {
        if (caller->closeReason() == Bye::Reason::OtherVersion && m_refusalNotices.take())
            emit otherVersionRefused(cause);
        dismiss(caller);
    });
    QTimer::singleShot(m_network.timing().silence, caller, [this, caller] { dismiss(caller); });
}

void Host::greet(Connection* caller)
{
    if (isFull()) {
        caller->close(ConnectionError(Bye::Reason::Full));
        return;
    }
    connect(caller, &Connection::received, this,
            [this, caller](const party::Message& message) { admit(caller, message); });
    caller->send({m_roomServer.room().choice()});
}

void Host::admit(Connection* caller, const party::Message& message)
{
    const auto* signup = std::get_if<party::Signup>(&message);
    if (signup == nullptr || isFull()) {
        caller->close(signup == nullptr ? ConnectionError::outOfTurn() : ConnectionError(Bye::Reason::Full));
        return;
    }
    m_callers.removeOne(caller);
    caller->disconnect(this);
    m_roomServer.admit(caller, *signup);
}

void Host::dismiss(Connection* caller)
{
    if (!m_callers.removeOne(caller))
        return;
    caller->close(ConnectionError(Bye::Reason::Left));
    caller->deleteLater();
}

} // namespace quarters::lan
