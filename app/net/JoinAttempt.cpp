#include "app/net/JoinAttempt.h"

#include "app/net/Names.h"
#include "editor/shared/text/Translated.h"

#include <QHostInfo>
#include <QTcpSocket>

#include <algorithm>

namespace quarters::lan {

JoinAttempt::JoinAttempt(const Network& network, GameList games, Endpoint host, party::Hello hello,
                         party::MemberRoom::SignupSource signUp, QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_games(std::move(games))
    , m_host(std::move(host))
    , m_hello(std::move(hello))
    , m_signUp(std::move(signUp))
{
    m_deadline.setSingleShot(true);
    m_deadline.setInterval(network.timing().silence);
    connect(&m_deadline, &QTimer::timeout, this, &JoinAttempt::timeOut);
    QTimer::singleShot(0, this, &JoinAttempt::findAddresses);
}

void JoinAttempt::findAddresses()
{
    if (const QHostAddress address(m_host.host); !address.isNull()) {
        dialAny({address});
    } else if (m_host.host.compare(u"localhost", Qt::CaseInsensitive) == 0) {
        dialAny({QHostAddress::LocalHost, QHostAddress::LocalHostIPv6});
    } else if (!m_network.looksUpNames()) {
        fail(translated(m_network.outOfReach(m_host.host)));
    } else {
        m_deadline.start();
        QHostInfo::lookupHost(m_host.host, this,
                              [this](const QHostInfo& found) { dialAny(found.addresses()); });
    }
}

void JoinAttempt::dialAny(QList<QHostAddress> addresses)
{
    if (m_hasFailed)
        return;
    if (addresses.isEmpty()) {
        fail(tr("No computer called %1 was found.").arg(m_host.host));
        return;
    }
    // One that is out of reach is kept only if there is no other, so that dialling it says why.
    const auto isOutOfReach = [this](const QHostAddress& address) { return !m_network.reaches(address); };
    if (!std::ranges::all_of(addresses, isOutOfReach))
        addresses.removeIf(isOutOfReach);
    m_untried = std::move(addresses);
    dialNext();
}

void JoinAttempt::dialNext()
{
    if (QTcpSocket* last = std::exchange(m_dialling, nullptr)) {
        last->disconnect(this);
        last->deleteLater();
    }
    if (m_untried.isEmpty()) {
        fail(tr("Nobody is hosting at %1. Ask the other player to choose Host, then try again.")
                 .arg(m_host.toString()));
        return;
    }
    try {
        m_dialling = m_network.dial(m_untried.takeFirst(), m_host.port, this);
    } catch (const Refusal& refusal) {
        fail(translated(refusal.problems()));
        return;
    }
    connect(m_dialling, &QTcpSocket::connected, this, &JoinAttempt::greet);
    connect(m_dialling, &QTcpSocket::errorOccurred, this, &JoinAttempt::dialNext);
    m_deadline.start();
}

void JoinAttempt::greet()
{
    m_dialling->disconnect(this);
    m_connection
        = new Connection(std::exchange(m_dialling, nullptr), Side::Guest, m_games, m_network.timing(), this);
    connect(m_connection, &Connection::received, this, &JoinAttempt::receive);
    connect(m_connection, &Connection::closed, this, &JoinAttempt::fail);
    m_deadline.start();
    m_connection->send({m_hello});
}

void JoinAttempt::receive(const party::Message& message)
{
    if (std::holds_alternative<party::Wait>(message)) {
        m_deadline.stop();
        emit waitingForHost();
        return;
    }
    if (!std::holds_alternative<party::Choice>(message)) {
        m_connection->close(ConnectionError::outOfTurn());
        return;
    }
    try {
        party::MemberRoom room(std::get<party::Choice>(withPlainWords(message)), m_signUp);
        m_deadline.stop();
        m_connection->disconnect(this);
        auto* redial = new Redial(m_network, m_games, m_connection->peer(), m_host.port);
        auto* client = new RoomClient(std::move(room), std::exchange(m_connection, nullptr), redial, this);
        client->flush();
        emit entered(client);
    } catch (const Refusal& refusal) {
        fail(translated(refusal.problems()));
    }
}

void JoinAttempt::timeOut()
{
    if (m_dialling != nullptr)
        dialNext();
    else if (m_connection != nullptr)
        fail(tr("The program at %1 does not answer.").arg(m_host.toString()));
    else
        dialAny({});
}

void JoinAttempt::fail(const QString& cause)
{
    if (std::exchange(m_hasFailed, true))
        return;
    m_deadline.stop();
    if (m_connection != nullptr)
        m_connection->close(ConnectionError(Bye::Reason::Left));
    emit failed(cause);
}

} // namespace quarters::lan
