#include "app/net/Host.h"

#include "app/net/Names.h"

#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>

namespace quarters::lan {

namespace {

Offer offerOf(const MatchPlan& plan, const QString& name)
{
    const Setup& setup = plan.setup;
    refuseIfAny(setup.problems());
    if (!setup.game->playsOverLan || setup.format().seats != seatCount)
        throw Refusal(
            phrase("Lan", "%1 cannot be played over the LAN with these rules.").arg(setup.game->title));
    const Player host{setup.game, name.toStdString(), plan.lineup[hostSeat], setup.options[hostSeat]};
    return {withPlainName(host, hostSeat), plainName(plan.presetName, maxPresetNameLength), setup.rules};
}

} // namespace

Host::Host(const Network& network, const MatchPlan& plan, const QString& name, quint16 port, QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_offer(offerOf(plan, name))
    , m_seed(plan.setup.seed)
    , m_server(network.listen(port, this))
{
    connect(m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_server->nextPendingConnection())
            answer(socket);
    });
    const auto announce = [this, id = QRandomGenerator::global()->generate64()] {
        return Announcement{.id = id,
                            .port = m_server->serverPort(),
                            .isFull = isFull(),
                            .game = m_offer.host.game->id,
                            .name = m_offer.host.name,
                            .presetName = m_offer.presetName};
    };
    new Beacon(network, announce, this);
}

void Host::setName(const QString& name)
{
    m_offer.host.name = name.toStdString();
    m_offer.host = withPlainName(m_offer.host, hostSeat);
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
    auto* caller = new Connection(socket, hostSeat, {m_offer.host.game}, m_network.timing(), this);
    m_callers.push_back(caller);
    connect(caller, &Connection::greeted, this, [this, caller] {
        if (isFull())
            caller->close(Breach(Bye::Reason::Full));
        else
            caller->send({m_offer});
    });
    connect(caller, &Connection::received, this,
            [this, caller](const Message& message) { seat(caller, message); });
    connect(caller, &Connection::closed, this, [this, caller] { dismiss(caller); });
    QTimer::singleShot(m_network.timing().silence, caller, [this, caller] { dismiss(caller); });
}

void Host::seat(Connection* caller, const Message& message)
{
    const auto* guest = std::get_if<Player>(&message);
    if (guest == nullptr || isFull()) {
        caller->close(guest == nullptr ? Breach::outOfTurn() : Breach(Bye::Reason::Full));
        return;
    }
    m_callers.removeOne(caller);
    caller->disconnect(this);
    caller->send({Welcome{}});
    m_guest = new Peer(caller, Session(m_offer, withPlainName(*guest, guestSeat), hostSeat, m_seed), this);
    emit guestJoined(m_guest);
}

void Host::dismiss(Connection* caller)
{
    if (!m_callers.removeOne(caller))
        return;
    caller->close(Breach(Bye::Reason::Left));
    caller->deleteLater();
}

} // namespace quarters::lan
