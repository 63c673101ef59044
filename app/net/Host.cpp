#include "app/net/Host.h"

#include "app/net/Names.h"

#include "app/wire/LanMessages.h"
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

Host::Host(const Network& network, GameList games, const MatchPlan& plan, party::Room::Seats seats,
           party::Visit::Introduction introduce, quint16 port, QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_games(std::move(games))
    , m_keeper(checked(plan), seats, std::move(introduce))
    , m_server(network.listen(port, this))
    , m_id(QRandomGenerator::global()->generate64())
{
    connect(m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_server->nextPendingConnection())
            answer(socket);
    });
    new Beacon(network, [this] { return announcement(); }, this);
}

std::optional<Offer> Host::duelOffer() const
{
    const party::Room& room = m_keeper.room();
    const std::vector<Player>& people = room.wishOf(party::hostId).people;
    if (room.guestCount() > 0 || room.isPlaying() || !room.computers().empty() || people.size() != 1
        || people.front().game != room.choice().game)
        return std::nullopt;
    const MatchPlan& plan = room.planFor(seatCount);
    const Offer offer{people.front(), plainName(plan.presetName, maxPresetNameLength), plan.setup.rules};
    return fitsTheDuelProtocol(offer) ? std::optional(offer) : std::nullopt;
}

Announcement Host::announcement() const
{
    const party::Room& room = m_keeper.room();
    return {.version = isInADuel() || duelOffer() ? duelProtocol : roomProtocol,
            .id = m_id,
            .port = port(),
            .isFull = isFull(),
            .game = room.choice().game->id,
            .name = room.wishOf(party::hostId).name,
            .presetName = plainName(room.choice().presetName, maxPresetNameLength)};
}

quint16 Host::port() const
{
    return m_server->serverPort();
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
    auto* caller = new Connection(socket, hostSeat, roomProtocol, m_games, m_network.timing(), this);
    m_callers.push_back(caller);
    connect(caller, &Connection::greeted, this, [this, caller] { greet(caller); });
    connect(caller, &Connection::closed, this, [this, caller] { dismiss(caller); });
    QTimer::singleShot(m_network.timing().silence, caller, [this, caller] { dismiss(caller); });
}

void Host::greet(Connection* caller)
{
    if (isFull()) {
        caller->close(Breach(Bye::Reason::Full));
    } else if (caller->version() == roomProtocol) {
        connect(caller, &Connection::told, this,
                [this, caller](const party::Message& message) { admit(caller, message); });
        caller->tell({m_keeper.room().choice()});
    } else if (const std::optional<Offer> offer = duelOffer()) {
        connect(caller, &Connection::received, this,
                [this, caller, offer](const Message& message) { beginDuel(caller, *offer, message); });
        caller->send({*offer});
    } else {
        caller->close(Breach(Bye::Reason::OtherVersion));
        emit olderGuestTurnedAway();
    }
}

void Host::admit(Connection* caller, const party::Message& message)
{
    const auto* wish = std::get_if<party::Wish>(&message);
    if (wish == nullptr || isFull()) {
        caller->close(wish == nullptr ? Breach::outOfTurn() : Breach(Bye::Reason::Full));
        return;
    }
    m_callers.removeOne(caller);
    caller->disconnect(this);
    m_keeper.admit(caller, *wish);
}

void Host::beginDuel(Connection* caller, const Offer& offer, const Message& message)
{
    const auto* guest = std::get_if<Player>(&message);
    if (guest == nullptr || isFull() || !duelOffer()) {
        caller->close(guest == nullptr ? Breach::outOfTurn() : Breach(Bye::Reason::Full));
        return;
    }
    m_callers.removeOne(caller);
    caller->disconnect(this);
    caller->send({Welcome{}});
    m_duel = new Peer(
        caller, Session(offer, withPlainName(*guest, guestSeat), hostSeat, m_keeper.room().nextSeed()), this);
    emit duelBegan(m_duel);
}

void Host::dismiss(Connection* caller)
{
    if (!m_callers.removeOne(caller))
        return;
    caller->close(Breach(Bye::Reason::Left));
    caller->deleteLater();
}

} // namespace quarters::lan
